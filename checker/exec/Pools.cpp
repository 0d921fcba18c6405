// A function that hands out either a new buffer or one that we have lost sight
// of, and doesn't keep it, is an allocator. The buffer is then taken for new.
#include "checker/exec/HostInterpreter.h"

namespace ttidy::analysis {

static bool mayLeadTo(Term Pointer, const Object *Wanted) {
  bool Found = false;
  forEachObject(Pointer, [&](Object *Each) { Found |= Each == Wanted; });
  return Found;
}

/// Whether \p Pointer is otherwise a buffer out of storage that isn't followed.
/// \p Before is what its place held, and may be null.
static bool isOtherwiseFromStock(Machine &State, Term Pointer, Term Before,
                                 const Allocation &Made,
                                 llvm::ArrayRef<Value> Given) {
  bool IsFromStock = false;
  for (const Target &Each : State.Store.targets(
           Pointer, State.Terms.without(State.Path, Made.When))) {
    if (!Each.isValid())
      continue;
    if ((Before && mayLeadTo(Before, Each.In)) ||
        llvm::any_of(Given, [&](Value Passed) {
          return mayLeadTo(Passed.Sym, Each.In);
        }))
      return false;
    if (Each.In->Kind != ObjectKind::Unknown)
      continue;
    // A field of an argument is no stock.
    const Atom *Root = rootOf(Each.In->Address)->asAtom();
    if (Root && Root->Holder && !Root->has(Lost | Foreign) &&
        (Root->Holder->Global
             ? Each.In->Address->asAtom()->Right->isConstant()
             : llvm::any_of(Given,
                            [&](Value Passed) {
                              return mayLeadTo(Passed.Sym, Root->Holder);
                            }) &&
                   Each.In->Address->asAtom()->Right->isConstant()))
      return false;
    IsFromStock = true;
  }
  return IsFromStock;
}

bool HostInterpreter::mayBePool(FunctionRef Callee) const {
  const Effects &Does = Code.effectsOf(Callee);
  return UsesTextures && !Callee->IsSystem && Does.has(Effects::Allocates) &&
         !Does.has(Effects::UsesTextures | Effects::Launches);
}

Value HostInterpreter::callPool(FunctionRef Callee,
                                llvm::ArrayRef<Value> Values) {
  Memory &Store = State.Store;
  Trace &Events = State.Events;
  const size_t FirstAllocation = Events.Allocations.size();
  const size_t FirstTransfer = Events.Transfers.size();
  const size_t FirstObject = Store.objects().size();
  Store.openJournal();
  Value Result = enter(Callee, Values);
  const Memory::Journal Changed = Store.closeJournal();

  auto Fresh = llvm::make_filter_range(
      llvm::drop_begin(Events.Allocations, FirstAllocation),
      [](const Allocation &Each) { return Each.Memory->isDeviceVisible(); });
  if (!llvm::hasSingleElement(Fresh) || State.Path->isFalse() ||
      Terms.isExhausted())
    return Result;
  Allocation &Made = *Fresh.begin();
  const Condition IsNew = Terms.both(Made.When, State.Path);
  if (IsNew == State.Path || IsNew->isFalse())
    return Result;

  auto Read = [&](Memory::Slot Slot, Condition When) {
    auto [In, Offset, Size] = Slot;
    return Store.read({When, In, Terms.constant(Offset)}, Size);
  };
  // The places that have it, each with what it held before.
  llvm::SmallVector<std::pair<Term, Term>> Holders;
  if (Result.Sym && mayLeadTo(Result.Sym, Made.Memory))
    Holders.emplace_back(Result.Sym, nullptr);
  for (const auto &[Slot, Before] : Changed)
    if (Term Now = Read(Slot, State.Path).first; mayLeadTo(Now, Made.Memory))
      Holders.emplace_back(Now, Before);
  for (const Object &Each : llvm::drop_begin(Store.objects(), FirstObject))
    if (!Each.Held->Expired->isTrue())
      for (const Cell &Part : Each.Held->Cells)
        if (mayLeadTo(Part.Content, Made.Memory))
          return Result;
  if (Holders.size() != 1 ||
      !isOtherwiseFromStock(State, Holders[0].first, Holders[0].second, Made,
                            Values))
    return Result;

  for (Memory::Slot Slot : llvm::make_first_range(Changed)) {
    auto [In, Offset, Size] = Slot;
    auto [Content, Source] = Read(Slot, IsNew);
    Store.write({State.Path, In, Terms.constant(Offset)}, Size, Content,
                Source);
  }
  for (Transfer &Each : llvm::drop_begin(Events.Transfers, FirstTransfer))
    if (Each.To == Made.Memory && Terms.implies(IsNew, Each.When))
      Each.When = State.Path;
  Made.When = Made.Memory->Held->Birth = State.Path;
  if (Result.Sym)
    Result.Sym = Terms.under(Result.Sym, IsNew);
  return Result;
}

} // namespace ttidy::analysis
