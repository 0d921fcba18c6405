// Has the driver assemble PTX, and shows the machine code that it made. The
// device must be idle. Throws Unsupported.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_ASSEMBLER_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_ASSEMBLER_H

#include "runtime-check/inject/Driver.h"
#include "runtime-check/ptx/Assembly.h"

namespace ttidy::sanitizer {

struct Assembled {
  CUmodule Module = nullptr;
  CUfunction Function = nullptr;
  std::string Cubin; ///< With a line table.
};

Assembled assemble(const std::string &Ptx, const std::string &Symbol,
                   const ptx::Assembly &Options);

/// Unlike assemble, this loads nothing and works on several threads at once.
/// It may fuse other sums than the loader would.
std::string linkCubin(CUcontext Context, std::string Ptx,
                      const ptx::Assembly &Options);
Assembled loadCubin(std::string Cubin, const std::string &Symbol);

/// CUPTI has shown this thread a module that is being loaded.
void noteCubin(std::string_view Cubin);

} // namespace ttidy::sanitizer

#endif
