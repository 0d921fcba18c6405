#include "checker/exec/Contract.h"

namespace ttidy::analysis {

static bool isHandleType(ir::Type Ty) { return Ty == SizeType; }

static void bindByContract(Machine &State, const Contract &Kept,
                           const ir::Member &Named, Object &Handle) {
  Algebra &Terms = State.Terms;
  const Atom &Bytes = *Handle.Address->asAtom();
  auto ValueOf = [&](const Contract::Part &Each) {
    if (Each.Is == Contract::Part::Constant)
      return Terms.constant(Each.Value);
    if (Each.Is == Contract::Part::Unknown)
      return Terms.invariantSymbol(Input);
    return reinterpret(Terms,
                       Terms.content(Bytes.Left,
                                     Terms.add(Bytes.Right, Each.Value),
                                     static_cast<int64_t>(Each.Ty.Size)),
                       Each.Ty);
  };
  Binding &Bound = State.Events.Promised.emplace_back();
  Bound.When = Bound.Reached = Terms.always();
  Bound.Where = State.keep(Kept.Where);
  Bound.Device = State.Device;
  Bound.Shape = Kept.Shape;
  Bound.IsSurface = Kept.IsSurface;
  Bound.Pointer = {ValueOf(Kept.Pointer)};
  if (Kept.Shape == Layout::Pitched) {
    Bound.Width = ValueOf(Kept.Width);
    Bound.Height = ValueOf(Kept.Height);
    Bound.Pitch = ValueOf(Kept.Pitch);
  } else if (Kept.Size.Is != Contract::Part::Unknown) {
    Bound.Size = ValueOf(Kept.Size);
  }
  Bound.Memory = State.Store.targets(Bound.Pointer.Sym, Terms.always())[0].In;
  Bound.Offset = Bound.Shift = Terms.constant(0);
  Bound.Handle = &Handle;
  Handle.Bound = &Bound;
  Handle.Name = Named.Name;
}

void applyContract(Machine &State, const ContractOf &Find,
                   const ir::Member &Named, const Target &Field) {
  if (!Find || !isHandleType(Named.Ty) || !holdsBytes(Field.In))
    return;
  const Term Held = State.Store.read(Field, SizeType.Size).first;
  if (!Held->has(Input | Foreign))
    return;
  const Contract *Kept = Find(Named);
  if (!Kept)
    return;
  for (const Target &Handle : State.Store.targets(Held, Field.When))
    if (Handle.In && !Handle.In->Bound &&
        Handle.In->isUnknown(Input | Foreign) &&
        Handle.In->Address->asAtom(AtomKind::Content) && Handle.Offset->is(0))
      bindByContract(State, *Kept, Named, *Handle.In);
}

/// The nearest field of the handle's class that holds \p Wanted.
static const MemberPlace *findBeside(Machine &State, Object &Holder,
                                     const MemberPlace &Handle, Term Wanted,
                                     Condition When) {
  const MemberPlace *Nearest = nullptr;
  auto Distance = [&](const MemberPlace &Each) {
    return std::abs(Each.Offset->Constant - Handle.Offset->Constant);
  };
  for (const MemberPlace &Each : Holder.Members)
    if (Each.Is->Class == Handle.Is->Class && Each.Offset->isConstant() &&
        Each.Is->Ty.Size > 0 && Each.Is->Ty.Size <= PointerType.Size &&
        State.Store
                .read({When, &Holder, Each.Offset},
                      static_cast<int64_t>(Each.Is->Ty.Size))
                .first == State.Terms.under(Wanted, When) &&
        (!Nearest || Distance(Each) < Distance(*Nearest)))
      Nearest = &Each;
  return Nearest;
}

static std::optional<Contract> contractOf(Machine &State, Object &Holder,
                                          const MemberPlace &Handle,
                                          const Binding &Bound,
                                          Condition When) {
  auto PartOf = [&](Term Value) -> Contract::Part {
    if (Value && Value->isConstant())
      return {Contract::Part::Constant, Value->Constant};
    const MemberPlace *Beside =
        Value ? findBeside(State, Holder, Handle, Value, When) : nullptr;
    if (!Beside)
      return {};
    return {Contract::Part::Field,
            Beside->Offset->Constant - Handle.Offset->Constant, Beside->Is->Ty};
  };
  const MemberPlace *Pointer =
      findBeside(State, Holder, Handle, Bound.Pointer.Sym, When);
  if (!Pointer)
    return std::nullopt;
  Contract Found{*Bound.Where->inUserCode(),
                 Bound.Shape,
                 Bound.IsSurface,
                 Pointer->Is->Id,
                 PartOf(State.Terms.under(Bound.Pointer.Sym, When)),
                 PartOf(Bound.Size),
                 PartOf(Bound.Width),
                 PartOf(Bound.Height),
                 PartOf(Bound.Pitch)};
  Found.Pointer.Ty = PointerType;
  Found.Where.Caller = nullptr;
  return Found;
}

llvm::SmallVector<Contract> contractsIn(Machine &State, ir::NameId Handle) {
  llvm::SmallVector<Contract> Found;
  // Reading memory may add objects.
  const size_t Count = State.Store.objects().size();
  for (size_t Next = 0; Next < Count; ++Next) {
    Object &Holder = State.Store.objects()[Next];
    for (const MemberPlace &Field : Holder.Members) {
      if (Field.Is->Id != Handle || !Field.Offset->isConstant())
        continue;
      const Term Held =
          State.Store.read({State.Path, &Holder, Field.Offset}, SizeType.Size)
              .first;
      for (const Target &Each : State.Store.targets(Held, State.Path))
        if (const Binding *Bound = Each.In ? Each.In->Bound : nullptr;
            Bound && Bound->Memory)
          if (auto Kept = contractOf(State, Holder, Field, *Bound, Each.When))
            Found.push_back(*Kept);
    }
  }
  return Found;
}

} // namespace ttidy::analysis
