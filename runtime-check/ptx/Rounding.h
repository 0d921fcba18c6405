// What keeps a checked copy's arithmetic that of the original.
//
// PTX leaves it to the assembler whether a sum takes a product rounded or
// fused, which changes the last bit, and any added code can sway that choice.
// A line table tells what became of each sum, and a copy spells that out. The
// table is the running cubin's, or else that of the unchanged kernel, assembled
// with a line number for each sum and product.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_PTX_ROUNDING_H
#define TEXTURE_TIDY_RUNTIME_CHECK_PTX_ROUNDING_H

#include "runtime-check/ptx/Arithmetic.h"
#include "runtime-check/ptx/Kernel.h"
#include "runtime-check/ptx/Module.h"
#include <array>
#include <optional>

namespace ttidy::sanitizer::ptx {

class Rounding {
public:
  /// Points into M. At first it changes no statement.
  Rounding(const Module &M, const Kernel &K);

  bool leavesChoice() const { return !Sums.empty(); }
  /// For an original that was assembled with no fusing at all.
  void forbidFusing();
  /// As if the kernel had been assembled with our lines. Nothing unless it is
  /// one function of that very PTX, with a line for each sum and product.
  std::optional<Arithmetic> relabel(const PtxArithmetic &Running) const;
  void imitate(Arithmetic Original);
  /// Throws Unsupported unless the copy rounds as the original does. A scout
  /// answers for the sums that it keeps.
  void verify(const Arithmetic &Copy, const Scout *Part = nullptr) const;

  /// The registers that the new statements of a function need.
  std::string declarations(const Function &F) const;
  /// What to write for S, with its line; nothing unless it is a sum or product.
  std::optional<std::string> textOf(const Statement &S) const;

  /// An operand of a sum that is sure to be this product.
  struct Factor {
    const Statement *Product;
    bool IsNegated;
  };

private:
  struct Sum {
    const Function *In;
    const Statement *Made;
    std::array<std::optional<Factor>, 2> Sides;
    size_t Value;
    bool MayTakeProduct;
    const Sum *Model = nullptr; ///< Itself, or the one whose code it shares.
    bool IsSpelled = false;     ///< Or else it is left to the assembler again.
  };

  Emitted emitted(const Arithmetic &In, const Statement *S) const;
  /// Whether the product on this side has an instruction of its own.
  bool isKept(const Arithmetic &In, const Sum &S, size_t Side) const;
  bool isAlike(const Sum &S, const Arithmetic &Copy) const;
  std::optional<size_t> fusedSide(const Sum &S) const;
  void round(Sum &S);
  void fuse(Sum &S, size_t Side);

  const Module &M;
  const bool HasCallees;
  std::vector<Sum> Sums;
  std::map<const Statement *, unsigned> Lines;
  Arithmetic Reference;
  std::map<const Statement *, std::string> Replacements;
  std::map<const Function *, std::string> Declarations;
};

} // namespace ttidy::sanitizer::ptx

#endif
