#include "checker/frontend/TextureUse.h"
#include "checker/source/CudaWords.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"

namespace ttidy::frontend {

using llvm::StringRef;

bool mayUseTexture(const ir::Module &Module, StringRef Name) {
  if (!Module.HasTextureCode)
    return false;
  llvm::SetVector<uint32_t> Reached;
  for (auto [Index, F] : llvm::enumerate(Module.Functions))
    if (F.IsKernel &&
        (F.Name == Name || StringRef(F.Name).ends_with("::" + Name.str())))
      Reached.insert(Index);
  for (size_t Next = 0; Next < Reached.size(); ++Next) {
    const ir::Function &F = Module.Functions[Reached[Next]];
    if (F.HasErrors || (!F.HasBody && !F.IsSystem) ||
        source::isTextureAccess(F.Name) || F.Name == "__ldg" ||
        F.Name == "__tt_unread_fetch")
      return true;
    if (F.DeviceVersion != ir::NoIndex)
      Reached.insert(F.DeviceVersion);
    for (const ir::Instruction &Step : F.Body) {
      if (Step.Code != ir::Opcode::Call && Step.Code != ir::Opcode::Launch)
        continue;
      if (Step.Operands[0].Kind != ir::OperandKind::Function)
        return true;
      Reached.insert(Step.Operands[0].Index);
    }
  }
  return Reached.empty();
}

} // namespace ttidy::frontend
