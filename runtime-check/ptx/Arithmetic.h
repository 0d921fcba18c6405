// The floating-point sums and products in machine code, and the lines that they
// come from. Throws Unsupported.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_PTX_ARITHMETIC_H
#define TEXTURE_TIDY_RUNTIME_CHECK_PTX_ARITHMETIC_H

#include "runtime-check/ptx/Cubin.h"
#include <map>
#include <set>

namespace ttidy::sanitizer {

/// Whether it adds a product that it has not rounded.
bool isFused(Instruction I);

/// What the assembler made of one line, which it may have repeated.
struct Emitted {
  unsigned Sums = 0, Products = 0, Fused = 0;
  /// The lines of the rounded products that its fused sums add.
  std::set<unsigned> Addends;
};
using Arithmetic = std::map<unsigned, Emitted>;

/// The cubin must have a line table.
Arithmetic arithmeticOf(std::string_view Bytes);

/// A cubin that was built with line information also has its PTX, and a table
/// that leads there.
struct PtxArithmetic {
  std::vector<std::string_view> Text; ///< From line 1 on; empty if it has none.
  Arithmetic ByLine;                  ///< In the kernel's own code.
};
PtxArithmetic ptxArithmeticOf(std::string_view Bytes, std::string_view Kernel);

} // namespace ttidy::sanitizer

#endif
