// The options with which PTX becomes machine code.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_PTX_ASSEMBLY_H
#define TEXTURE_TIDY_RUNTIME_CHECK_PTX_ASSEMBLY_H

#include "runtime-check/ptx/Module.h"
#include <optional>

namespace ttidy::sanitizer::ptx {

struct Assembly {
  std::optional<unsigned> Level; ///< Of optimization, unless the default.
  std::optional<unsigned> Registers;
  bool Fuses = true;
};

/// Reads those of ptxas. Throws Unsupported for one that a copy can't be given.
Assembly assemblyOf(const Module &M, std::string_view Options);

} // namespace ttidy::sanitizer::ptx

#endif
