// What the program has made, in terms that need no CUDA header.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_RESOURCES_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_RESOURCES_H

#include "checker/base/CudaLimits.h"
#include "runtime-check/device/Layout.h"
#include "runtime-check/ptx/Kernel.h"
#include "runtime-check/report/Finding.h"
#include <array>
#include <map>
#include <memory>
#include <optional>

namespace ttidy::sanitizer {

using StreamId = uint64_t;
using ContextId = uint64_t;

/// The bounds of the bytes that something used, and how many it used.
struct Extent {
  uint64_t Low = 0, High = 0, Bytes = 0;

  bool isDense() const { return Bytes >= High - Low; }
  bool meets(const Extent &Other) const {
    return Low < Other.High && Other.Low < High;
  }
};

/// A place in the order of one stream.
struct Moment {
  StreamId Stream = 0;
  uint64_t Tick = 0;
};

/// A fetch or write that the host may not have waited for yet.
struct Access {
  Moment When;
  bool Writes = false;
  std::optional<Extent> Bytes; ///< Unless the launch ran unmeasured.
  StackId Stack = 0;
  std::shared_ptr<const Kernel> By; ///< Null for a copy or a fill.
};

struct Format {
  unsigned ComponentBytes = 0; ///< 0 for compressed and planar formats.
  unsigned Components = 1;
  bool IsFloat = false;

  unsigned texelBytes() const { return ComponentBytes * Components; }
};

struct ArrayShape {
  std::array<uint64_t, 3> Size{}; ///< 0 for an axis that it doesn't have.
  Format Texel;
  bool Layered = false, Cubemap = false;
};

struct Memory;
using MemoryPtr = std::shared_ptr<Memory>;

/// An array's contents as a copy of linear memory.
struct Snapshot {
  MemoryPtr Source;
  Extent Bytes;
  StackId Copied = 0;
  bool OfKernelOutput = false;
  /// Set while the source holds newer data that nothing has read.
  std::optional<StackId> Outdated;
  std::string Producer; ///< The arguments of the launch that outdated it.
  /// A fetch of the old data. A read of the new data withdraws it.
  std::optional<Finding> Pending;
};

/// An allocation or an array.
struct Memory {
  uint64_t Base = 0, Bytes = 0; ///< An array counts from 0.
  ContextId Context = 0;
  std::optional<ArrayShape> Array;
  uint64_t Id = 0;     ///< Never used twice.
  uint64_t Mipmap = 0; ///< The Id of the mipmapped array that it is a level of.
  /// False if we only asked the driver about it, and don't know its true end.
  bool SawAllocation = true;
  bool KernelMayHaveWritten = false;
  StackId Allocated = 0;
  std::optional<StackId> Freed;
  std::optional<Snapshot> Copy;
  std::vector<Access> Unfinished;

  uint64_t end() const { return Base + Bytes; }
};

enum class Layout : uint8_t { Linear, Pitched, Array, Mipmapped };

struct Resource {
  Layout Kind = Layout::Linear;
  uint64_t Address = 0; ///< Or the array's handle.
  uint64_t Bytes = 0;   ///< Linear.
  uint64_t Offset = 0;  ///< Linear: how far before Address the fetches start.
  uint64_t Width = 0, Height = 0, Pitch = 0;
  Format Texel;

  bool Reinterpreted = false; ///< By a resource view.

  bool isArray() const { return Kind >= Layout::Array; }
  /// From Address to the end of the last texel.
  uint64_t span() const {
    return Kind == Layout::Linear ? Bytes
           : Height ? (Height - 1) * Pitch + Width * Texel.texelBytes()
                    : 0;
  }
};

struct Sampler {
  std::array<AddressMode, 3> Modes = {AddressMode::Clamp, AddressMode::Clamp,
                                      AddressMode::Clamp};
  bool Normalized = false, Filtered = false;
  bool ReadsNormalized = true; ///< The driver's default; moot for floats.
  bool ChoseReadMode = false;
};

enum class Standing : uint8_t { NeverBound, Live, Unbound, Destroyed };

/// A texture or surface, reference or object.
struct Texture {
  std::string Name; ///< Of a reference.
  bool IsReference = false, IsSurface = false;
  ContextId Context = 0;
  Standing State = Standing::NeverBound;
  /// Its bind was reported, so what follows from that is not.
  bool Explained = false;
  Resource Bound;
  Sampler Sampling;
  MemoryPtr Storage; ///< Null if it is not CUDA's memory.
  StackId BoundAt = 0, EndedAt = 0, SampledAt = 0;
  std::optional<Access> LastUse;

  /// Since it was bound: the buffers written by the launches that
  /// fetched it, by kernel and word of the arguments.
  struct Output {
    std::weak_ptr<Memory> Buffer;
    StackId Launched;
  };
  std::map<std::pair<const Kernel *, uint32_t>, Output> Outputs;

  bool isLive() const { return State == Standing::Live; }
  bool returnsFloat() const {
    return Bound.Texel.IsFloat ||
           (Sampling.ReadsNormalized && Bound.Texel.ComponentBytes <= 2);
  }
  /// "texture 'image'", "a surface object".
  std::string title() const {
    const std::string Noun = IsSurface ? "surface" : "texture";
    return Name.empty() ? "a " + Noun + (IsReference ? " reference" : " object")
                        : Noun + " '" + Name + "'";
  }
};
using TexturePtr = std::shared_ptr<Texture>;

struct Launch {
  std::shared_ptr<const Kernel> Code;
  std::string Arguments; ///< Their bytes, laid out as Kernel::Parameters says.
  std::array<uint32_t, 3> Grid{1, 1, 1}, Block{1, 1, 1};
  StreamId Stream = 0;
  ContextId Context = 0;
  StackId Stack = 0;
  /// The address of each variable, and the handle of each reference.
  const std::map<std::string, uint64_t> *Symbols = nullptr;

  uint64_t word(uint32_t Offset) const {
    uint64_t Value = 0;
    if (Offset + sizeof Value <= Arguments.size())
      Arguments.copy(reinterpret_cast<char *>(&Value), sizeof Value, Offset);
    return Value;
  }
};

} // namespace ttidy::sanitizer

#endif
