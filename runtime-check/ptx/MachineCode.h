// What the machine code of a cubin tells of its kernels: whether they use
// textures and surfaces, and through which arguments. Throws Unsupported.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_PTX_MACHINECODE_H
#define TEXTURE_TIDY_RUNTIME_CHECK_PTX_MACHINECODE_H

#include "runtime-check/ptx/Kernel.h"
#include <map>

namespace ttidy::sanitizer {

/// The size of the ELF file that starts at Image, which is trusted.
size_t elfSize(const char *Image);

/// How many floating-point products, sums and fused ones a cubin has, by
/// opcode.
std::map<unsigned, size_t> arithmeticOf(std::string_view Cubin);

class MachineCode {
public:
  /// Keeps nothing of Cubin.
  explicit MachineCode(std::string_view Cubin);

  /// The result has only sites that use a handle, and no parameters.
  Kernel describe(const std::string &Symbol) const;

  /// One section of code.
  struct Function {
    std::vector<Site> Sites;
    std::set<size_t> Names; ///< The functions that it calls or launches.
    /// The names of its references, by where their handles follow the
    /// arguments.
    std::map<uint32_t, std::string> References;
    bool IsKernel = false, CallsIndirectly = false;
  };

private:
  std::map<size_t, Function> Functions; ///< By section.
  std::map<std::string, size_t> Kernels;
  std::set<std::string> Surfaces;
};

} // namespace ttidy::sanitizer

#endif
