// What all the code that makes a class's handle agrees on: the texture is made
// from a pointer that the object keeps beside it.
#ifndef TEXTURE_TIDY_CHECKER_EXEC_CONTRACT_H
#define TEXTURE_TIDY_CHECKER_EXEC_CONTRACT_H

#include "checker/exec/Machine.h"

namespace ttidy::analysis {

struct Contract {
  /// A constant, or a field of the same object.
  struct Part {
    enum Kind : uint8_t { Unknown, Constant, Field };
    Kind Is = Unknown;
    int64_t Value = 0; ///< Of a field, how far after the handle it lies.
    ir::Type Ty;

    bool operator==(const Part &) const = default;
  };

  Site Where; ///< One of the calls that make it.
  Layout Shape = Layout::Linear;
  bool IsSurface = false;
  ir::NameId PointerField = 0;
  Part Pointer, Size, Width, Height, Pitch;
};

/// Null if the field has none.
using ContractOf = std::function<const Contract *(const ir::Member &)>;

/// Gives a binding to the handle at \p Field, if that is unknown and its field
/// has a contract.
void applyContract(Machine &State, const ContractOf &Find,
                   const ir::Member &Named, const Target &Field);

/// The contracts that the objects in memory keep for the field \p Handle.
llvm::SmallVector<Contract> contractsIn(Machine &State, ir::NameId Handle);

} // namespace ttidy::analysis

#endif
