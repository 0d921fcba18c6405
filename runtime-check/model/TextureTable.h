// The program's texture objects and references, and the faults in making them.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_TEXTURETABLE_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_TEXTURETABLE_H

#include "runtime-check/model/MemoryMap.h"
#include "runtime-check/model/StreamOrder.h"
#include <set>

namespace ttidy::sanitizer {

class TextureTable {
public:
  TextureTable(Reports &Out, const MemoryMap &Memories,
               const StreamOrder &Order, Backlog &Steps)
      : Out(Out), Memories(Memories), Order(Order), Steps(Steps) {}

  /// The reference with this handle, which is made if it is new.
  Texture &reference(ContextId Context, uint64_t Handle);
  void unbind(Texture &T);
  void samplerChanged(Texture &T);
  /// A launch that uses T reached the driver.
  void acceptSampler(const Texture &T);
  /// OnHost says that the address is mapped in the process and unknown to CUDA.
  struct BindResult {
    bool Accepted = true, OnHost = false;
    CudaLimits Limits;
    Caller By;
  };
  void bind(Texture &T, const Resource &To, const BindResult &Result);
  void createObject(uint64_t Handle, Texture T, const Resource &To,
                    const BindResult &Result);
  void destroyObject(ContextId Context, uint64_t Handle);
  /// The handle for `reference` of a TextureBinding at this address, which has
  /// a state in each context.
  uint64_t keyOfBinding(ContextId Context, uint64_t Address);
  /// From now on the object's Handle stands for that reference as it is now.
  void lendHandle(ContextId Context, uint64_t Key, uint64_t Handle);

  // For calls that failed. What follows from an explained failure is not
  // reported.
  void refuseArray(std::optional<Finding> Why);
  void refuseObject(std::optional<Finding> Why);
  void refuseBind(Texture &T, Finding Why);
  /// An object was refused for want of its array.
  void refuseMissingArray();

  /// In one context, or in all.
  void reportLeaks(std::optional<ContextId> Context);
  void endContext(ContextId Context);
  void finish();

  TexturePtr object(ContextId Context, uint64_t Handle) const;
  TexturePtr findReference(uint64_t Handle) const;
  /// The live objects, by handle, and references that other devices have.
  std::multimap<uint64_t, TexturePtr> objectsBeyond(int Device) const;
  TexturePtr referenceBeyond(int Device, const std::string &Name) const;

  std::map<std::pair<ContextId, uint64_t>, TexturePtr> Objects;
  std::map<uint64_t, TexturePtr> References;
  bool ExplainedNullHandle = false, ExplainedNullArray = false;

private:
  void judgeIdleSampler(Texture &T);

  Reports &Out;
  const MemoryMap &Memories;
  const StreamOrder &Order;
  Backlog &Steps;
  std::set<int> DevicesWithTextures;
  std::map<std::pair<ContextId, uint64_t>, uint64_t> BindingKeys;
  std::map<uint64_t, uint64_t> LentHandles; ///< The latest, by key.
};

} // namespace ttidy::sanitizer

#endif
