// The life of a texture or surface, whichever API spells it: bind, use, end.
#ifndef TEXTURE_TIDY_CHECKER_MODELS_CUDA_TEXTURES_H
#define TEXTURE_TIDY_CHECKER_MODELS_CUDA_TEXTURES_H

#include "checker/models/Vocabulary.h"
#include "checker/models/cuda/Devices.h"

namespace ttidy::analysis::models {

/// A reference as it is at one moment.
struct Snapshot {
  Target Reference;
  const Sampler *Sampling = nullptr;
  /// The handle of its binding, for each device that may be current.
  llvm::SmallVector<std::pair<Condition, Value>, 1> Bindings;
};

/// The bindings of one run.
class Textures : public LibraryState {
public:
  explicit Textures(Machine &State) : State(State) {}

  void afterKernel(Launch &Running) override;
  void afterCopy(Object *Copy) override {
    if (Copy->Bound)
      ByMemory[Copy->Bound->Memory].push_back(Copy->Bound);
  }

  /// In order of time.
  llvm::DenseMap<const Object *, std::vector<const Binding *>> ByMemory;
  llvm::DenseMap<const Object *, Binding *> LatestByReference;
  /// Each mipmapped array and its levels, which end with it.
  llvm::DenseMap<const Object *, std::vector<Object *>> Parts;
  /// The paths on which a binding or an allocation has been ended.
  llvm::DenseMap<const Object *, Condition> Ended;
  /// What the results of lendHandle stand for.
  std::deque<Snapshot> Lent;
  llvm::DenseSet<const Object *> Lenders;

private:
  Machine &State;
};

/// An `int` of a descriptor or reference, with its history.
Setting readSetting(Machine &State, Value Struct, Field Member);

/// Returns the handle.
Term createObject(Call &C, const Resource &Viewed, bool IsSurface,
                  const Sampler &Sampling, llvm::StringRef Name);

/// Where a bind stores how far before its pointer texel 0 lies.
struct ShiftOut {
  Value Address; ///< Unset or null if it doesn't.
  int64_t Alignment = 1;
};
void bindReference(Call &C, Value Reference, const Resource &Viewed,
                   ShiftOut Shift = {});
/// Whether the driver reads small integers through \p Reference as floats.
void setPromotion(Call &C, Value Reference, Term Promotes);
void unbindReference(Call &C, Value Reference);

/// A handle through which a fetch sees \p Reference as it is now.
Value lendHandle(Call &C, Value Reference);

void release(Call &C, Value Handle, Release::Cause Why);

/// Logs a fetch or a surface access. \p Use has the kind, the function, its
/// form, the texel type, the coordinates and the handle or reference.
void useTexture(Call &C, Access Use);

} // namespace ttidy::analysis::models

#endif
