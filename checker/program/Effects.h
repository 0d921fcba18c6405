// What code and all that it calls can do, read off the instructions. It decides
// where to start and what can be skipped.
#ifndef TEXTURE_TIDY_CHECKER_PROGRAM_EFFECTS_H
#define TEXTURE_TIDY_CHECKER_PROGRAM_EFFECTS_H

#include "checker/ir/Ref.h"
#include "llvm/ADT/SetVector.h"

namespace ttidy::analysis {

/// What a call of a modelled function does.
enum class Role : uint8_t {
  Computes,
  UsesDevice,
  Launches,
  Allocates,
  Frees,
  Destroys,
  Binds,
  Unbinds,
  ReadsCached, ///< `__ldg`, or a surface access.
  Fetches,
};

using GlobalSet =
    llvm::SmallSetVector<std::pair<const ir::Module *, const ir::Global *>, 4>;

struct Effects {
  enum Flag : uint16_t {
    UsesDevice = 1,
    Allocates = 2,
    Binds = 4,
    Launches = 8,
    Fetches = 16,   ///< Through a texture, a surface or `__ldg`.
    Restricts = 32, ///< Device code with a `__restrict__` parameter.
    CallsIndirectly = 64,
    StoresPointers = 128, ///< Other than in its own locals.
    /// A table of functions leads to code that uses textures.
    LeadsToTextures = 256,
    Destroys = 512, ///< A texture or surface object.
    Unbinds = 1024,
    DoesMoreThanReals = 2048, ///< It stores or calls something else.
    Loops = 4096,
    Branches = 8192,
    Frees = 16384, ///< Memory of the device.
    ReadsCached = Fetches | Restricts,
    UsesTextures = Binds | ReadsCached | LeadsToTextures,
  };
  uint16_t Flags = 0;
  /// The user's mutable globals that it may change, and that it names at all.
  GlobalSet Changed, Named;

  bool has(unsigned Mask) const { return (Flags & Mask) != 0; }
  /// Whether it only ends things.
  bool tearsDown() const {
    return has(Frees | Destroys | Unbinds) &&
           !has(Allocates | Binds | Launches);
  }
  /// Adds what \p Callee does. Says whether that was news.
  bool absorb(const Effects &Callee);
};

Effects effectsOf(Role Modelled);

} // namespace ttidy::analysis

#endif
