// Finds the accesses to global memory in the text of inline PTX.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_PTXACCESS_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_PTXACCESS_H

#include "checker/ir/IR.h"
#include "llvm/ADT/StringRef.h"

namespace ttidy::frontend {

struct PtxAccess {
  enum class Kind : uint8_t { Load, ReadOnlyLoad, Store, Update };
  Kind What = Kind::Load;
  bool IsPredicated = false;
  ir::Type Element;
  uint32_t Address = 0; ///< The number of an asm operand.
  int64_t Offset = 0;
  /// For each element, the asm operand that is loaded or stored, or NoIndex.
  std::vector<uint32_t> Values;
};

std::vector<PtxAccess> findPtxAccesses(llvm::StringRef Text);

} // namespace ttidy::frontend

#endif
