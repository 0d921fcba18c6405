// A library often allocates in a constructor, binds in one function and
// launches in another. This finds the calls that a working caller makes before
// an entry.
#ifndef TEXTURE_TIDY_CHECKER_PROGRAM_SETUP_H
#define TEXTURE_TIDY_CHECKER_PROGRAM_SETUP_H

#include "checker/program/Program.h"

namespace ttidy::analysis {

/// Functions that a caller which we don't have calls in turn. The methods among
/// them share one object.
using CallSequence = llvm::SmallVector<FunctionRef, 4>;

/// What a run had to take from its caller.
struct Wanted {
  /// The references whose binding or sampler it didn't see. Null stands for any
  /// texture objects.
  llvm::SmallSetVector<const ir::Global *, 4> Textures;
  bool Buffers = false; ///< That a launch with a texture fetches or writes.

  bool empty() const { return Textures.empty() && !Buffers; }
};

/// The sequences worth trying, which each end with \p Entry. \p Neighbours are
/// the constructors nearby, and the functions that bind or allocate.
llvm::SmallVector<CallSequence>
findSetUps(const Program &Code, FunctionRef Entry, const Wanted &Missing,
           llvm::ArrayRef<FunctionRef> Neighbours);

/// Whether one of \p Neighbours sets up a texture that \p Entry misses.
FunctionRef findAnyBinder(const Program &Code, FunctionRef Entry,
                          const Wanted &Missing,
                          llvm::ArrayRef<FunctionRef> Neighbours);

} // namespace ttidy::analysis

#endif
