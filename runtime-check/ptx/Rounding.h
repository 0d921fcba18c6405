// What keeps a checked copy's arithmetic that of the original. The assembler
// may fuse a product with a sum, which changes the last bit, and its choice
// depends on the branches around them. A full copy adds branches, so it spells
// out every choice.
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

/// Whether the assembler has any such choice in F.
bool mayFuse(const Function &F);

/// Statements that fuse what the assembler probably would, with the registers
/// that they need. It is a prediction, for the caller to verify.
struct Fusions {
  std::string Declarations;
  std::map<const Statement *, std::string> Replacements;
};
Fusions predictFusions(const Function &F);

} // namespace ttidy::sanitizer::ptx

#endif
