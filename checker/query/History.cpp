#include "checker/query/History.h"

namespace ttidy::analysis {

llvm::StringRef outermostName(Value Pointer) {
  llvm::StringRef Name;
  for (const Provenance *From = Pointer.From; From;
       From = From->towardsBase()) {
    if (From->spelling().empty())
      continue;
    Name = From->spelling();
    if (!From->Holder->Parameter)
      break;
  }
  return Name;
}

const Site *outermostPassing(Value Pointer) {
  const Site *Call = nullptr;
  for (const Provenance *From = Pointer.From; From && From->isLoad();
       From = From->previous())
    if (From->Source && From->Source->IsArgument)
      Call = From->Source->Where->Caller;
  return Call;
}

llvm::SmallVector<const Site *> storesBehind(Value Pointer) {
  llvm::SmallVector<const Site *> Stores;
  for (const Provenance *From = Pointer.From; From; From = From->towardsBase())
    if (const Assignment *Store = From->Source)
      if (const Site *Where =
              Store->IsArgument ? Store->Where->Caller : Store->Where)
        Stores.push_back(Where);
  return Stores;
}

/// The parameters that an access's pointer came through.
static llvm::SmallVector<const Object *> parametersBehind(const Access &Each) {
  llvm::SmallVector<const Object *> Parameters;
  for (const Provenance *Step = Each.Through.From; Step;
       Step = Step->towardsBase()) {
    if (!Step->isLoad())
      continue;
    if (!Step->Holder->IsOnDevice && Step->Holder->Kind == ObjectKind::Local)
      break;
    if (Step->Holder->Parameter)
      Parameters.push_back(Step->Holder);
  }
  return Parameters;
}

bool isRestricted(const Access &Each) {
  return llvm::any_of(parametersBehind(Each), [](const Object *Of) {
    return Of->Parameter->IsRestrict;
  });
}

const Object *brokenPromise(const Access &Write, const Access &Read) {
  for (const Object *Written : parametersBehind(Write))
    for (const Object *Loaded : parametersBehind(Read))
      if (Written != Loaded && Written->Frame == Loaded->Frame)
        for (const Object *Either : {Loaded, Written})
          if (Either->Parameter->IsRestrict)
            return Either;
  return nullptr;
}

bool isUnsetHandle(Term Handle) {
  const Atom *Bytes = Handle->asAtom(AtomKind::Content);
  return Handle->isConstant() ||
         (Bytes && Bytes->has(Uninitialized) && !Bytes->has(Lost | Foreign) &&
          Bytes->Right->isConstant());
}

llvm::SmallVector<const Object *> holdersOf(const Access &Use) {
  if (Use.Reference)
    return {Use.Reference};
  return holdersOf(Use.Through);
}

llvm::SmallVector<const Object *> holdersOf(Value Pointer) {
  llvm::SmallVector<const Object *> Holders;
  const Provenance *Oldest = nullptr;
  for (const Provenance *Step = Pointer.From; Step; Step = Step->towardsBase())
    if (Step->isLoad()) {
      Holders.push_back(Step->Holder);
      Oldest = Step;
    }
  // A block copy of bytes that were never stored leaves no history.
  if (!Oldest || Oldest->Holder->IsOnDevice || !Oldest->At ||
      (Oldest->Holder->Variable && Oldest->Holder->Variable->Name.empty()))
    Holders.push_back(nullptr);
  return Holders;
}

const Assignment *lastBindOrUnbind(const Access &Use) {
  return Use.Reference && Use.Through.From ? Use.Through.From->Source : nullptr;
}

} // namespace ttidy::analysis
