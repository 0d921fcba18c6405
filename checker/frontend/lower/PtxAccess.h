// Finds the accesses to global memory and textures in the text of inline PTX.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_PTXACCESS_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_PTXACCESS_H

#include "checker/ir/IR.h"
#include "llvm/ADT/StringRef.h"

namespace ttidy::frontend {

/// Operands are named by their numbers in the asm statement.
struct PtxAccess {
  enum class Kind : uint8_t { Load, ReadOnlyLoad, Store, Update };
  Kind What = Kind::Load;
  bool IsPredicated = false;
  ir::Type Element;
  uint32_t Address = 0;
  int64_t Offset = 0;
  uint32_t OffsetOperand = ir::NoIndex; ///< Added to Offset.
  /// For each element, the operand that is loaded or stored, or NoIndex.
  std::vector<uint32_t> Values;
};

/// An access to a texture or a surface.
struct PtxFetch {
  std::string Function; ///< The one of CUDA C that does the same.
  bool IsPredicated = false;
  bool IsWrite = false;
  uint32_t Bytes = 0; ///< Of a surface access.
  uint32_t Handle = 0;
  /// In the function's order, with NoIndex for one that is no operand.
  std::vector<uint32_t> Coordinates;
};

struct PtxEffects {
  std::vector<PtxAccess> Accesses;
  std::vector<PtxFetch> Fetches;
  // Instructions of these kinds that are in neither list.
  bool HasUnreadStore = false;
  bool HasUnreadFetch = false;
};

PtxEffects readPtx(llvm::StringRef Text, uint32_t OperandCount);

} // namespace ttidy::frontend

#endif
