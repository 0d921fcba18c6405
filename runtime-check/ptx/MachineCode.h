// What the machine code of a cubin tells of its kernels: whether they use
// textures and surfaces, and through which arguments. Throws Unsupported.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_PTX_MACHINECODE_H
#define TEXTURE_TIDY_RUNTIME_CHECK_PTX_MACHINECODE_H

#include "runtime-check/ptx/Kernel.h"
#include <map>

namespace ttidy::sanitizer {

class MachineCode {
public:
  /// Keeps nothing of the cubin.
  explicit MachineCode(std::string_view Bytes);

  /// The result has only sites that use a handle, and no parameters.
  Kernel describe(const std::string &Symbol) const;

  /// One section of code.
  struct Function {
    std::vector<Site> Sites;
    std::set<size_t> Names; ///< The functions that it calls or launches.
    /// The names of its references, by where their handles follow the
    /// arguments.
    std::map<uint32_t, std::string> References;
    size_t FusedSums = 0;
    bool IsKernel = false, CallsIndirectly = false;
  };

private:
  std::map<size_t, Function> Functions; ///< By section.
  std::map<std::string, size_t> Kernels;
  std::set<std::string> Surfaces;
};

} // namespace ttidy::sanitizer

#endif
