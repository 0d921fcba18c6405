// texture-legacy-reference: a reference, which CUDA 12 removed.
#include "rules/Rules.h"

namespace ttidy::rules {

void checkLegacyReference(llvm::StringRef Rule, const ir::Module &Unit,
                          std::vector<Story> &Stories) {
  for (const ir::Global &Global : Unit.Globals) {
    if (!isReference(Global) || !Global.IsDefined || Global.IsSystem)
      continue;
    llvm::StringRef Kind =
        Global.Space == ir::Storage::SurfaceReference ? "surface" : "texture";
    Stories
        .emplace_back(Rule, placeOf(Unit, Global.Loc),
                      "'" + Global.Name + "' is a " + Kind +
                          " reference, which CUDA 12 removed")
        .mend("create a " + Kind +
              " object and pass it to the kernel, or build with "
              "texture_references.h");
  }
}

} // namespace ttidy::rules
