// What keeps a checked copy's arithmetic that of the original. The assembler
// may fuse a product with a sum, which changes the last bit. It does so only
// when it optimizes, and only inside one basic block.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_PTX_ROUNDING_H
#define TEXTURE_TIDY_RUNTIME_CHECK_PTX_ROUNDING_H

#include "runtime-check/ptx/Module.h"
#include <optional>

namespace ttidy::sanitizer::ptx {

/// How the original was assembled.
struct Assembly {
  std::optional<unsigned> Level; ///< Of optimization, unless the default.
  bool Fuses = true;
};

/// Throws Unsupported for an option of ptxas that a copy can't be given.
Assembly assemblyOf(const Module &M, std::string_view Options);

/// Gives a product or a sum an explicit rounding, which forbids fusing it.
void forbidFusing(Statement &S);

/// For each statement, whether a branch before it would part a product from a
/// later use in its basic block. Never true of a statement that ends a block.
std::vector<bool> unsplittablePlaces(const Function &F);

} // namespace ttidy::sanitizer::ptx

#endif
