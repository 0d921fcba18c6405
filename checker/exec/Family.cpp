#include "checker/exec/Family.h"
#include "checker/exec/Machine.h"

namespace ttidy::analysis {
namespace {

Moment now(Machine &State) {
  return {State.Terms.watermark(), State.Store.objects().size(),
          State.Families.size(), State.stamp().Time};
}

Family &newFamily(Machine &State) {
  Family &Fresh = State.Families.emplace_back(State);
  Fresh.Id = State.Families.size();
  return Fresh;
}

/// Terms and stores from before this moment are the same for all members.
const Moment &oldest(const Family &Of) {
  return Of.Outer ? oldest(Of.Outer->Of) : Of.Began;
}

/// Variables, functions and hidden state are not one iteration's own.
bool isMadeAnew(const Object &Prototype) {
  return Prototype.Kind == ObjectKind::Heap || Prototype.Allocated ||
         Prototype.Kind == ObjectKind::Device ||
         Prototype.Kind == ObjectKind::Handle || Prototype.Bound;
}

} // namespace

Family &Family::begin(Machine &State, Term First, Term End, Condition When) {
  Algebra &Terms = State.Terms;
  Family &Fresh = newFamily(State);
  Fresh.Began = now(State);
  Fresh.Number = Terms.symbol(
      Lost, {Terms.bounds(First).Low, Terms.bounds(Terms.add(End, -1)).High});
  Fresh.First = First;
  Fresh.End = End;
  Fresh.When = When;
  return Fresh;
}

void Family::endTrial(Condition Finished) {
  this->Finished = Finished;
  Ended = now(State);
  // An array that it indexed ends somewhere.
  if (const Atom *Counter = Number->asAtom(); !Finished->isFalse())
    Counter->Range.High = State.Terms.bounds(Number, Finished).High;
}

Condition Family::coversAny(Term Low, Term High) const {
  Algebra &Terms = State.Terms;
  Condition Below =
      Terms.both(Terms.less(Low, End),
                 Terms.isIn(Low, Interval::atMost(Terms.bounds(Number).High)));
  return Terms.both(When, Terms.without(Below, Terms.less(High, First)));
}

Alternatives<Instance> Family::at(Term Index, Condition Path) {
  Algebra &Terms = State.Terms;
  Alternatives<Instance> Found;
  Condition Left = Terms.always();
  for (Instance &Each : Instances) {
    if (Each.IsRetired && Each.Index != Index)
      continue;
    Condition Same = Terms.both(Left, Terms.equal(Each.Index, Index));
    if (Terms.intersects(Same, Path))
      Found.emplace_back(Same, &Each);
    Left = Terms.without(Left, Same);
    if (!Found.empty() && !Terms.intersects(Left, Path))
      return Found;
  }
  Found.emplace_back(Left, &Instances.emplace_back(*this, Index));
  return Found;
}

Instance::Instance(Family &Of, Term Index)
    : Of(Of), Index(Index), IsRetired(Index->has(Varies)), State(Of.State),
      Terms(State.Terms) {}

Term Instance::copyOf(Term Value) {
  if (!Value || Value->isConstant() || Value->Id <= oldest(Of).Terms)
    return Value;
  // Elements that are made from their neighbours could lead on for ever.
  llvm::SaveAndRestore Depth(State.CopyDepth, State.CopyDepth + 1);
  Terms.addWork(1);
  if (State.CopyDepth > limit::CallDepth || Terms.isExhausted()) {
    auto Blame = State.blame(UnknownReason::SkippedIterations);
    return Terms.symbol(Lost, {}, Value->IsReal);
  }
  return Terms.substitute(Value,
                          [&](const Atom *Part) { return copyOf(Part); });
}

Term Instance::copyOf(const Atom *Part) {
  if (Part->Id <= oldest(Of).Terms || Part->Kind == AtomKind::Constant)
    return Part->Self;
  if (Term Known = Atoms.lookup(Part))
    return Known;
  Term Copy = nullptr;
  if (Part->Kind == AtomKind::Symbol) {
    Copy = copyOfSymbol(Part);
  } else if (Part->Kind == AtomKind::Address) {
    Copy = copyOfAddress(Part->Target);
  } else if (Part->Kind == AtomKind::Select) {
    Condition When = rebuild(Part->When);
    Term Then = When->isFalse() ? nullptr : copyOf(Part->Left);
    Copy = When->isTrue() ? Then : copyOf(Part->Right);
    if (When->Variable)
      Copy = Terms.select(When, Then, Copy);
  } else {
    Term Left = copyOf(Part->Left);
    Term Right = copyOf(Part->Right);
    Copy = Part->Kind == AtomKind::Content
               ? Terms.content(Left, Right, Part->Payload, Part->IsReal)
               : Terms.apply(Part->Kind, Left, Right);
    if (const Atom *Bytes = Copy->asAtom(AtomKind::Content))
      Bytes->IsPointer |= Part->IsPointer;
  }
  return Atoms[Part] = Copy;
}

Term Instance::copyOfSymbol(const Atom *Symbol) {
  if (Symbol->Self == Of.Number)
    return Index;
  if (!Of.isOwn(Symbol->Self) || Symbol->NewestSymbol > Of.Ended.Terms)
    return Of.Outer ? Of.Outer->copyOf(Symbol) : Symbol->Self;
  Term Typical = copyOf(Symbol->Typical);
  llvm::SaveAndRestore<std::function<const UnknownReason *()>> Blame(
      Terms.CurrentBlame, [&] { return Symbol->Blame; });
  const Atom *Copy =
      Terms.symbol(Symbol->Traits, Symbol->Range, Symbol->IsReal)->asAtom();
  Copy->IsTyped = Symbol->IsTyped;
  Copy->IsPointer = Symbol->IsPointer;
  Copy->MultipleOf = Symbol->MultipleOf;
  Copy->Name = Symbol->Name;
  Copy->Typical = Typical;
  return Copy->Self;
}

Condition Instance::rebuild(Condition When) {
  if (!When->Variable || When->NewestSymbol <= oldest(Of).Terms)
    return When;
  if (Condition Known = Conditions.lookup(When))
    return Known;
  Term Tested = copyOf(When->Variable);
  Condition Copy = Terms.never();
  int64_t Low = -Infinity;
  for (const Decision::Edge &Edge : When->Edges) {
    if (Condition Taken = Edge.Next->isFalse()
                              ? Edge.Next
                              : Terms.isIn(Tested, {Low, Edge.High});
        !Taken->isFalse())
      Copy = Terms.either(Copy, Terms.both(Taken, rebuild(Edge.Next)));
    Low = Edge.High == Infinity ? Infinity : Edge.High + 1;
  }
  return Conditions[When] = Copy;
}

Condition Instance::copyOf(Condition When) {
  return When ? rebuild(Terms.given(When, Of.Finished)) : nullptr;
}

Condition Instance::happens(Condition When) {
  return Terms.forSome(Terms.both(Of.covers(Index), copyOf(When)), Varies);
}

Family &Instance::copyOf(Family &Inner) {
  if (Family *Known = InnerFamilies.lookup(&Inner))
    return *Known;
  Family &Copy = newFamily(State);
  InnerFamilies[&Inner] = &Copy;
  Copy.Original = &Inner;
  Copy.Outer = this;
  Copy.Number = Inner.Number;
  Copy.Finished = Inner.Finished;
  Copy.Began = Inner.Began;
  Copy.Ended = Inner.Ended;
  Copy.First = copyOf(Inner.First);
  Copy.End = copyOf(Inner.End);
  Copy.When = happens(Inner.When);
  return Copy;
}

Alternatives<Family> Instance::resolve(Family &Other) {
  if (Other.Outer) {
    Alternatives<Family> Found;
    for (auto [When, Around] : resolve(*Other.Outer))
      Found.emplace_back(When, &Around->copyOf(*Other.Original));
    return Found;
  }
  if (Other.Id > Of.Began.Families && Other.Id <= Of.Ended.Families)
    return {{Terms.always(), &copyOf(Other)}};
  if (Of.Outer)
    return Of.Outer->resolve(Other);
  return {{Terms.always(), &Other}};
}

Alternatives<Instance> Instance::resolve(Instance &Other) {
  Alternatives<Instance> Found;
  Term At = copyOf(Other.Index);
  for (auto [When, Kin] : resolve(Other.Of)) {
    if (Kin == &Other.Of && At == Other.Index) {
      Found.emplace_back(When, &Other);
      continue;
    }
    for (auto [Same, Each] : Kin->at(At, Terms.always()))
      Found.emplace_back(Terms.both(When, Same), Each);
  }
  return Found;
}

Term Instance::copyOfAddress(Object *Prototype) {
  const Contents &Held = *Prototype->Held;
  if (Held.MadeBy) {
    Term Copy = nullptr;
    for (auto [When, Each] : resolve(*Held.MadeBy)) {
      Term Own = Each == Held.MadeBy ? Prototype->Address
                                     : Each->copyOf(Held.Prototype->Address);
      Copy = Copy ? Terms.select(When, Own, Copy) : Own;
    }
    return Copy;
  }
  if (Held.Id <= Of.Began.Objects || Held.Id > Of.Ended.Objects ||
      !isMadeAnew(*Prototype))
    return Of.Outer ? Of.Outer->copyOf(Prototype->Address) : Prototype->Address;
  return Prototype->Bound ? copyOfBinding(*Prototype->Bound)
                          : copyOfObject(Prototype)->Address;
}

Object *Instance::newObject(Object *Prototype, Condition Birth) {
  Object *Copy = State.Store.create(Prototype->Kind, Birth);
  Contents *Held = Copy->Held;
  *Copy = *Prototype;
  Copy->Held = Held;
  Copy->Address = nullptr;
  State.Store.addressOf(Copy)->asAtom()->MultipleOf =
      Prototype->Address->asAtom()->MultipleOf;
  Held->Id = Prototype->Held->Id;
  Held->MadeBy = this;
  Held->Prototype = Prototype;
  // No cell has it, so nothing shows that the program has let go of it.
  Held->WasPassedOut = true;
  return Copy;
}

Term Instance::copyOfBinding(const Binding &Prototype) {
  Binding Like = Prototype;
  Sampler &Modes = Like.Sampling;
  for (Term *Part : {&Like.Device, &Like.Size, &Like.Width, &Like.Height,
                     &Like.Pitch, &Like.FirstLayer, &Like.Shift})
    *Part = copyOf(*Part);
  auto &[X, Y, Z] = Modes.AddressModes;
  for (Setting *Each : {&Modes.NormalizedCoordinates, &Modes.LinearFilter,
                        &Modes.NormalizedRead, &X, &Y, &Z}) {
    Each->Is = copyOf(Each->Is);
    Each->WhenAssigned = copyOf(Each->WhenAssigned);
  }
  Like.Pointer = copyOf(Prototype.Pointer);
  Like.Reached = happens(Prototype.Reached);
  Term Start =
      Prototype.Memory
          ? Terms.add(State.Store.addressOf(Prototype.Memory), Prototype.Offset)
          : Terms.constant(0);
  Term Handle = nullptr;
  Condition Made = happens(Prototype.When);
  for (const Target &At : State.Store.targets(copyOf(Start), Made)) {
    Binding &Bound = State.Events.Bindings.emplace_back(Like);
    Bound.When = At.When;
    Bound.Memory = At.In;
    Bound.Offset = At.Offset;
    Bound.Handle = newObject(Prototype.Handle, At.When);
    Bound.Handle->Bound = &Bound;
    State.AfterCopy(Bound.Handle);
    Term Own = Bound.Handle->Address;
    Handle =
        Handle ? Terms.select(Terms.given(At.When, Made), Own, Handle) : Own;
  }
  return Handle ? Handle : Terms.constant(0);
}

Object *Instance::copyOfObject(Object *Prototype) {
  if (Object *Known = Objects.lookup(Prototype))
    return Known;
  Object *Copy = newObject(Prototype, Terms.always());
  Objects[Prototype] = Copy;
  if (const Allocation *Like = Prototype->Allocated) {
    Allocation &Made = State.Events.Allocations.emplace_back(*Like);
    Copy->Allocated = &Made;
    Made.Memory = Copy;
    Made.When = happens(Like->When);
    auto &[Width, Height, Depth] = Made.Extent;
    for (Term *Part : {&Made.Device, &Made.Size, &Made.RowSize, &Made.Pitch,
                       &Made.Flags, &Width, &Height, &Depth})
      *Part = copyOf(*Part);
  }
  State.AfterCopy(Copy);

  const Contents Like = *Prototype->Held;
  Contents &Held = *Copy->Held;
  Held.Birth = happens(Like.Birth);
  Held.Expired = copyOf(Like.Expired);
  Held.Background = copyOf(Like.Background);
  Held.IsTable = Like.IsTable;
  for (const Layer &Stored : Like.Layers)
    for (auto [When, Each] : copyOf(Stored)) {
      Held.Layers.push_back(*Each);
      Held.Layers.back().When = Terms.both(When, Each->When);
    }
  for (const Cell &Each : Like.Cells) {
    Term Offset = Terms.add(copyOf(Each.Index), Each.Offset);
    Held.Cells.push_back({Terms.withoutConstant(Offset), Offset->Constant,
                          Each.Size,
                          copyOf(Terms.under(Each.Content, Of.Finished)),
                          copyOf(Each.Last), copyOf(Each.Stored)});
  }

  // These happened before any loop that is running now.
  const Memory::Unobserved Earlier(State.Store);
  for (const Family *Updated : {Of.Original, &Of})
    for (const Family::Update &Later :
         Updated ? Updated->Updates : std::vector<Family::Update>()) {
      if (Later.Made.In != Prototype)
        continue;
      if (!Later.By || Updated != &Of) {
        State.Store.forget(Copy, Later.Made);
        continue;
      }
      Term At =
          Terms.multiply(Terms.subtract(Index, Later.Origin), Later.Direction);
      if (Condition Covered = Later.By->covers(At); !Covered->isFalse())
        for (auto [When, Each] : Later.By->at(At, Covered))
          Each->repeat(Later.Made, Copy, Terms.both(When, Covered));
    }
  return Copy;
}

void Instance::repeat(const Change &Made, Object *In, Condition When) {
  for (auto [Chosen, Each] : copyOf(Made.What)) {
    Change Again = Made;
    Again.In = In;
    Again.What = *Each;
    Again.What.When = Terms.both(Terms.both(When, Chosen), Each->When);
    State.Store.apply(Again);
  }
}

Alternatives<const Layer> Instance::copyOf(const Layer &Stored) {
  Layer Copy = Stored;
  Copy.Offset = copyOf(Stored.Offset);
  Copy.When = copyOf(Stored.When);
  if (Copy.When->isFalse())
    return {};
  if (!Stored.Of) {
    if (Stored.Content)
      Copy.Content = copyOf(Terms.under(Stored.Content, Of.Finished));
    Copy.Last = copyOf(Stored.Last);
    return {{Terms.always(), State.keep(Copy)}};
  }
  Alternatives<const Layer> Found;
  for (auto [When, Kin] : resolve(*Stored.Of)) {
    Copy.Of = Kin;
    Found.emplace_back(When, State.keep(Copy));
  }
  return Found;
}

Value Instance::copyOf(Value Old) {
  return {copyOf(Old.Sym), copyOf(Old.From)};
}

/// A history names one holder, though the index may equal another.
Object *Instance::holderFor(Object *Prototype) {
  if (!isMadeAnew(*Prototype) && Prototype->Kind != ObjectKind::Unknown)
    return Prototype;
  if (Instance *Other = Prototype->Held->MadeBy)
    return resolve(*Other).back().second->holderFor(Prototype->Held->Prototype);
  auto Found = State.Store.targets(copyOf(State.Store.addressOf(Prototype)),
                                   Terms.always());
  return !Found.empty() && Found[0].In ? Found[0].In : Prototype;
}

const Provenance *Instance::copyOf(const Provenance *Step) {
  llvm::SaveAndRestore Depth(State.CopyDepth, State.CopyDepth + 1);
  if (!Step || State.CopyDepth > limit::CallDepth / 2)
    return nullptr;
  if (const Provenance *Known = Steps.lookup(Step))
    return Known;
  Provenance Copy{copyOf(Step->Result), Step->Unit, Step->At,
                  copyOf(Step->Left), copyOf(Step->Right)};
  if (Step->isLoad()) {
    Copy.Holder = holderFor(Step->Holder);
    Copy.Offset = copyOf(Step->Offset);
    Copy.Source = copyOf(Step->Source);
  }
  return Steps[Step] = State.keep(Copy);
}

Assignment *Instance::copyOf(const Assignment *Store) {
  if (!Store)
    return nullptr;
  if (Assignment *Known = Stores.lookup(Store))
    return Known;
  Assignment *Copy = State.keep(*Store);
  Stores[Store] = Copy;
  if (Store->Time > oldest(Of).Time) {
    Copy->Earlier = nullptr;
    Copy->When = happens(Store->When);
    Copy->Stored = copyOf(Store->Stored);
    Copy->From = copyOf(Store->From);
  }
  return Copy;
}

} // namespace ttidy::analysis
