#include "checker/exec/Model.h"

namespace ttidy::analysis {

const Model *ModelTable::find(const ir::Function &Callee) const {
  llvm::StringRef Name = Callee.Name;
  auto Found = ByName.find(Name);
  for (llvm::StringRef Suffix : Suffixes)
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

RoleOf ModelTable::roles() const {
  return [this](const ir::Function &Callee) {
    const Model *Found = find(Callee);
    return Found ? std::optional(Found->Kind) : std::nullopt;
  };
}

} // namespace ttidy::analysis
