// texture-legacy-reference: a reference, which CUDA 12 removed.
#include "rules/Rules.h"

namespace ttidy::analysis::rules {

void checkLegacyReference(llvm::StringRef Rule, const ir::Module &Unit,
                          std::vector<Diagnostic> &Diagnostics) {
  for (const ir::Global &Global : Unit.Globals) {
    if (!isReference(Global) || !Global.IsDefined || Global.IsSystem)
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
