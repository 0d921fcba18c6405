#include "checker/analysis/SetUp.h"

namespace ttidy::analysis {
namespace {

/// Choosing among more candidates than this would be guessing.
constexpr size_t MostCandidates = 16;

/// Two units' copies of an inline function are one function.
bool isSame(FunctionRef A, FunctionRef B) {
  return A.Item == B.Item ||
         (A->Link == ir::Linkage::Inline && A->Symbol == B->Symbol);
}

bool calls(Summaries &Code, FunctionRef Caller, FunctionRef Callee) {
  llvm::DenseSet<const ir::Function *> Seen;
  llvm::SmallVector<FunctionRef> Open{Caller};
  while (!Open.empty()) {
    for (FunctionRef Called : Code.program().calleesOf(Open.pop_back_val())) {
      if (isSame(Called, Callee))
        return true;
      if (Code.of(Called).UsesDevice && Seen.insert(Called.Item).second)
        Open.push_back(Called);
    }
  }
  return false;
}

bool prepares(Summaries &Code, FunctionRef Binder, FunctionRef Entry,
              const ir::Global *Reference) {
  const Summary &Does = Code.of(Binder);
  auto IsReference = [&](const auto &Each) { return Each.second == Reference; };
  if (Reference)
    return llvm::any_of(Does.Launches ? Does.Changed : Does.Named, IsReference);
  if (!Entry->Class.empty() && Binder->Class == Entry->Class)
    return true;
  const Summary &Uses = Code.of(Entry);
  return llvm::any_of(Does.Changed, [&](const auto &Each) {
    return Each.second->Ty.Kind != ir::TypeKind::Pointer &&
           Each.second->Ty.Size >= 8 && Uses.Named.contains(Each);
  });
}

FunctionRef findSetUp(Summaries &Code, FunctionRef Entry,
                      const ir::Global *Reference,
                      llvm::ArrayRef<FunctionRef> Binders) {
  llvm::SmallVector<FunctionRef> Candidates;
  for (FunctionRef Each : Binders)
    if (!isSame(Each, Entry) && prepares(Code, Each, Entry, Reference) &&
        llvm::none_of(Candidates,
                      [&](auto Known) { return isSame(Known, Each); }))
      Candidates.push_back(Each);
  if (Candidates.size() > MostCandidates)
    return {};
  llvm::erase_if(Candidates, [&](FunctionRef Each) {
    return calls(Code, Each, Entry) || calls(Code, Entry, Each);
  });
  if (llvm::any_of(Candidates,
                   [&](auto Each) { return !Code.of(Each).Launches; }))
    llvm::erase_if(Candidates,
                   [&](auto Each) { return Code.of(Each).Launches; });
  // The one that the others go through, or else the one that goes through them.
  for (bool IsOutermost : {true, false})
    for (FunctionRef Each : Candidates)
      if (llvm::all_of(Candidates, [&](FunctionRef Other) {
            return Other.Item == Each.Item ||
                   (IsOutermost ? calls(Code, Each, Other)
                                : calls(Code, Other, Each));
          }))
        return Each;
  return {};
}

} // namespace

WantedTextures findWantedTextures(const Trace &Run) {
  WantedTextures Wanted;
  for (const Launch &Each : Run.Launches)
    for (const Access &Use : Each.Accesses) {
      if (!Use.usesTexture())
        continue;
      Term Flag =
          Use.Sampling ? Use.Sampling->NormalizedCoordinates.Is : nullptr;
      if (Use.Texture ? Use.Reference && Flag && Flag->has(Input) &&
                            !Use.Form.IsLinearFetch
                      : Use.Through.Sym->has(Input))
        Wanted.insert(Use.Reference ? Use.Reference->Global.Item : nullptr);
    }
  return Wanted;
}

llvm::SmallVector<FunctionRef> withSetUp(Summaries &Code, FunctionRef Entry,
                                         const WantedTextures &Wanted,
                                         llvm::ArrayRef<FunctionRef> Binders) {
  llvm::SmallVector<FunctionRef> Sequence;
  for (const ir::Global *Reference : Wanted)
    if (FunctionRef Found = findSetUp(Code, Entry, Reference, Binders);
        Found &&
        llvm::none_of(Sequence, [&](auto S) { return isSame(S, Found); }))
      Sequence.push_back(Found);
  // What also allocates is called once, and then Entry any number of times.
  bool IsOneOff = !Sequence.empty() && !Entry->IsDestructor &&
                  llvm::all_of(Sequence, [&](FunctionRef Each) {
                    return Code.of(Each).Allocates;
                  });
  Sequence.append(IsOneOff ? 2 : 1, Entry);
  return Sequence;
}

} // namespace ttidy::analysis
