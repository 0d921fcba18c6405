// texture-legacy-reference: a reference, which CUDA 12 removed.
#include "rules/Rules.h"

namespace ttidy::analysis::rules {

/// A migrated reference is modelled as one, and its constructor tells it apart.
static bool isBinding(const ir::Module &Unit, const ir::Global &Global) {
  if (Global.Initializer == ir::NoIndex)
    return false;
  return llvm::any_of(Unit.Functions[Global.Initializer].Body,
                      [&](const ir::Instruction &Step) {
                        if (Step.Code != ir::Opcode::Call ||
                            Step.Operands[0].Kind != ir::OperandKind::Function)
                          return false;
                        llvm::StringRef Callee =
                            Unit.Functions[Step.Operands[0].Index].Name;
                        return Callee.starts_with("TextureBinding::") ||
                               Callee.starts_with("SurfaceBinding::");
                      });
}

void checkLegacyReference(llvm::StringRef Rule, const ir::Module &Unit,
                          std::vector<Diagnostic> &Diagnostics) {
  for (const ir::Global &Global : Unit.Globals) {
    if (!isReference(Global) || !Global.IsDefined || Global.IsSystem ||
        isBinding(Unit, Global))
      continue;
    llvm::StringRef Kind =
        Global.Space == ir::Storage::SurfaceReference ? "surface" : "texture";
    Diagnostics
        .emplace_back(Rule, placeOf(Unit, Global.Loc),
                      "'" + Global.Name + "' is a " + Kind +
                          " reference, which CUDA 12 removed")
        .advise("create a " + Kind +
                " object and pass it to the kernel, or build with "
                "texture_references.h");
  }
}

} // namespace ttidy::analysis::rules
