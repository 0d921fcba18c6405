#include "checker/check/Dependencies.h"
#include "checker/base/Archive.h"
#include "checker/base/Cache.h"
#include "llvm/ADT/SetVector.h"

namespace ttidy::analysis {

/// What the index tells a run about \p Unit.
static std::string factsAbout(const SymbolIndex &Index,
                              const ir::Module &Unit) {
  std::string Facts;
  for (const ir::Global &Each : Unit.Globals)
    Facts += encode(Index.mutationsOf({&Unit, &Each}),
                    isReference(Each) && Index.isNamedElsewhere(Each));
  for (const ir::Function &Each : Unit.Functions)
    Facts += encode(!Each.IsSystem && Index.isCalled(Each),
                    Each.Class.empty() ? 0 : Index.overridersOf(Each).size());
  return Facts;
}

Dependencies::Dependencies(const SymbolIndex &Index,
                           llvm::ArrayRef<std::string> Digests)
    : Index(Index) {
  // Null if there are several.
  llvm::DenseMap<llvm::StringRef, const ir::Module *> Definer;
  for (const ir::Module *Unit : Index.modules()) {
    auto Add = [&](const auto &Symbol, bool IsDefined) {
      if (IsDefined && Symbol.Link != ir::Linkage::Internal)
        if (auto [Known, IsNew] = Definer.try_emplace(Symbol.Symbol, Unit);
            !IsNew)
          Known->second = nullptr;
    };
    for (const ir::Function &Each : Unit->Functions)
      Add(Each, Each.HasBody);
    for (const ir::Global &Each : Unit->Globals)
      Add(Each, Each.IsDefined);
  }
  for (auto [Unit, Content] : llvm::zip_equal(Index.modules(), Digests)) {
    Summary &Own = Summaries[Unit];
    Own.Digest = digest(Content + factsAbout(Index, *Unit));
    llvm::SmallSetVector<const ir::Module *, 8> Providers;
    auto Link = [&](llvm::StringRef Symbol, size_t Number,
                    llvm::SmallVector<uint32_t> &Contested) {
      if (auto Found = Definer.find(Symbol);
          Found != Definer.end() && Found->second)
        Providers.insert(Found->second);
      else if (Found != Definer.end())
        Contested.push_back(static_cast<uint32_t>(Number));
    };
    for (auto [Number, Each] : llvm::enumerate(Unit->Functions))
      if (!Each.HasBody && Index.linksByName(*Unit, Each))
        Own.ContestedFunctions.push_back(static_cast<uint32_t>(Number));
      else if (!Each.HasBody)
        Link(Each.Symbol, Number, Own.ContestedFunctions);
    for (auto [Number, Each] : llvm::enumerate(Unit->Globals))
      if (!Each.IsDefined || Each.Link == ir::Linkage::Inline)
        Link(Each.Symbol, Number, Own.ContestedGlobals);
    for (const ir::Function &Each : Unit->Functions)
      if (!Each.Class.empty() && !Index.overridersOf(Each).empty())
        Own.OverriddenMethods.push_back(&Each);
    Own.Providers.assign(Providers.begin(), Providers.end());
  }
}

std::string
Dependencies::digestOf(const ir::Module &Root,
                       llvm::ArrayRef<const ir::Module *> Starts) const {
  const Linker Links(Index, Root);
  llvm::SetVector<const ir::Module *> Reached;
  Reached.insert(&Root);
  Reached.insert_range(Starts);
  // All copies of an inline variable lead to the same one.
  llvm::DenseSet<llvm::StringRef> Copies;
  std::string All;
  auto Follow = [&](const ir::Module *Chosen) {
    Reached.insert(Chosen);
    All += encode(Chosen->Path);
  };
  for (size_t Next = 0; Next < Reached.size(); ++Next) {
    const ir::Module &Unit = *Reached[Next];
    const Summary &Own = Summaries.at(&Unit);
    All += Own.Digest;
    Reached.insert_range(Own.Providers);
    for (uint32_t Number : Own.ContestedFunctions)
      Follow(Links.function(Unit, Number).Unit);
    for (const ir::Function *Method : Own.OverriddenMethods)
      for (FunctionRef Overrider : Links.overridersOf({&Unit, Method}))
        Follow(Overrider.Unit);
    for (uint32_t Number : Own.ContestedGlobals)
      if (!Unit.Globals[Number].IsDefined ||
          Copies.insert(Unit.Globals[Number].Symbol).second)
        Follow(Links.global(Unit, Number).Unit);
  }
  return digest(All);
}

} // namespace ttidy::analysis
