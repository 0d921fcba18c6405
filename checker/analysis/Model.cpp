#include "checker/analysis/Model.h"

namespace ttidy::analysis {

const Model *ModelTable::find(const ir::Function &Callee) const {
  llvm::StringRef Name = Callee.Name;
  auto Found = ByName.find(Name);
  // The driver's header renames its functions by version and stream mode.
  for (llvm::StringRef Suffix : {"_ptsz", "_ptds", "_v2", "_v3", "_v4"})
    if (Found == ByName.end() && Name.consume_back(Suffix))
      Found = ByName.find(Name);
  if (Found != ByName.end()) {
    const Model &Entry = Found->second;
    bool Applies = !Callee.HasBody || Entry.Applies == Model::OverAllCode ||
                   (Entry.Applies == Model::OverSystemCode && Callee.IsSystem);
    return Applies && !Callee.IsKernel ? &Entry : nullptr;
  }
  if (Callee.IsSystem && !Callee.HasBody)
    for (const auto &[Prefix, Entry] : Families)
      if (Name.starts_with(Prefix))
        return &Entry;
  return nullptr;
}

} // namespace ttidy::analysis
