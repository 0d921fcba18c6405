#include "checker/models/cuda/MovedPointers.h"
#include "llvm/Support/SaveAndRestore.h"

namespace ttidy::analysis::models {
namespace {

/// Works out a bound expression again, with memory as it is now. A variable
/// that has left its scope stands for the expression that it was given.
class Replay {
public:
  explicit Replay(Machine &State) : State(State) {}

  Term again(Value Old) {
    const Provenance *From = Old.From;
    if (!From)
      return Old.Sym;
    if (const Choice *Parts = From->ChosenBy)
      return State.Terms.add(choose(*Parts),
                             State.Terms.subtract(Old.Sym, Parts->Result));
    Term Now = Done.lookup(From);
    if (!Now) {
      Now = From->isLoad() ? reload(*From) : recompute(*From);
      Done[From] = Now;
    }
    // Models and casts pass a history on while they add to the value.
    return Now == From->Result
               ? Old.Sym
               : State.Terms.add(Now,
                                 State.Terms.subtract(Old.Sym, From->Result));
  }

  const Assignment *MovedBy = nullptr;
  llvm::StringRef Spelling;
  bool IsOfLaterPass = false;

private:
  bool isNamedAndAlive(const Object &Holder) {
    return !State.Terms.intersects(Holder.Held->Expired, State.Path) &&
           (!Holder.Variable || !Holder.Variable->Name.empty());
  }

  Term choose(const Choice &Parts) {
    Algebra &Terms = State.Terms;
    const Term Test = again(Parts.Test);
    const Condition Holds = Terms.given(Terms.isNonZero(Test), State.Path);
    // The arm that is taken says best what has moved.
    if (Test != Parts.Test.Sym)
      MovedBy = nullptr;
    const Term Then = Holds->isFalse() ? Parts.Then.Sym : again(Parts.Then);
    const Term Else = Holds->isTrue() ? Parts.Else.Sym : again(Parts.Else);
    if (Test == Parts.Test.Sym && Then == Parts.Then.Sym &&
        Else == Parts.Else.Sym)
      return Parts.Result;
    if (const Provenance *Arm =
            (Holds->isTrue() ? Parts.Then : Parts.Else).From;
        Arm && !Arm->spelling().empty()) {
      Spelling = Arm->spelling();
    }
    return Terms.select(Holds, Then, Else);
  }

  Term recompute(const Provenance &From) {
    Term Left = again(From.Left);
    Term Right = again(From.Right);
    if (Left == From.Left.Sym && Right == From.Right.Sym)
      return From.Result;
    if (From.At->Code == ir::Opcode::Compare)
      return State.Terms.truth(
          State.arithmetic().compare(From.At->Op, From.At->Ty, Left, Right));
    return State.arithmetic().binary(From.At->Op, From.At->Ty, Left, Right);
  }

  /// A field may keep a copy of a parameter, which a later call has anew.
  Term sourceOnLaterPass(const Provenance &Load) {
    const Provenance *Source = Load.previous();
    if (!Source || !Source->isLoad() || !Source->Holder->Parameter ||
        isNamedAndAlive(*Source->Holder))
      return Load.Result;
    Replay Earlier(State);
    const Term Now = Earlier.again({Load.Result, Source});
    if (!Earlier.IsOfLaterPass)
      return Load.Result;
    std::tie(MovedBy, Spelling, IsOfLaterPass) =
        std::tuple(Earlier.MovedBy, Earlier.Spelling, true);
    return Now;
  }

  /// What \p Load would give at \p Address, on the paths where that is valid.
  Term readAt(Term Address, const Provenance &Load) {
    Term Now = Load.Result;
    for (const Target &At : State.targets({Address}))
      if (At.isValid() && holdsBytes(At.In) && !At.In->Held->Expired->isTrue())
        Now = State.Terms.select(
            State.Terms.given(At.When, State.Path),
            reinterpret(
                State.Terms,
                State.Store.read(At, static_cast<int64_t>(Load.At->Ty.Size))
                    .first,
                Load.At->Ty),
            Now);
    return Now;
  }

  Term reload(const Provenance &From) {
    // A variable of an earlier call or iteration stands for the current one.
    Object *Holder = From.Holder;
    if (!isNamedAndAlive(*Holder))
      Holder = State.LatestLocals.lookup_or(Holder->Variable, Holder);
    // An object that has been deleted may have a successor at its owner's.
    const Term Address =
        From.At && From.Left.From ? again(From.Left) : From.Left.Sym;
    const bool IsElsewhere = Address != From.Left.Sym;
    if (!From.At || (!IsElsewhere && !isNamedAndAlive(*Holder)))
      return From.Source ? again({From.Result, From.previous()}) : From.Result;

    if (IsElsewhere) {
      if (!From.spelling().empty())
        Spelling = From.spelling();
      return readAt(Address, From);
    }
    const Target At{State.Path, Holder, From.Offset};
    auto [Now, Source] =
        State.Store.read(At, static_cast<int64_t>(From.At->Ty.Size));
    if (Now == State.Terms.under(From.Result, State.Path))
      return Holder->Variable ? From.Result : sourceOnLaterPass(From);
    if (!MovedBy)
      MovedBy = Source;
    IsOfLaterPass |= Holder != From.Holder;
    if (!From.spelling().empty())
      Spelling = From.spelling();
    return Now;
  }

  Machine &State;
  llvm::DenseMap<const Provenance *, Term> Done;
};

class MoveFinder {
public:
  MoveFinder(Machine &State, const Textures &Known, Launch &Running,
             const Access &Fetch)
      : State(State), Terms(State.Terms), Known(Known), Running(Running),
        Bound(*Fetch.Texture), When(Terms.forSome(Fetch.When, Varies)) {
    for (const Provenance *Step = Fetch.Through.From; Step;
         Step = Step->towardsBase())
      if (!Fetch.Reference && Step->isLoad() && Step->Source &&
          !Step->Holder->IsOnDevice &&
          !Terms.intersects(Step->Holder->Held->Expired, State.Path) &&
          (!Step->Holder->Variable || !Step->Holder->Variable->Name.empty()))
        Holders.push_back(Step);
  }

  void find() {
    // A program that moves its handles about knows which buffer each reads.
    if (!Holders.empty() && hasHeldOtherHandles(*Holders.front()))
      return;
    findAtHandleSource();
    if (llvm::any_of(Holders, [&](auto *H) { return hasHeldOtherHandles(*H); }))
      return;
    findInBoundExpression();
    for (const Provenance *Holder : Holders)
      findBeside(*Holder);
  }

private:
  bool hasHeldOtherHandles(const Provenance &Load) const {
    // A handle that was created for its variable has not been moved.
    if (&Load == Holders.back())
      return false;
    for (const Assignment *Old = Load.Source; Old; Old = Old->Earlier)
      if (isPointerLike(Old->Stored) && Old->Stored != Load.Source->Stored)
        return true;
    return false;
  }

  Term boundPointer() {
    return Terms.add(State.Store.addressOf(Bound.Memory), Bound.Offset);
  }

  /// Visits the textures that begin where \p Now, or its buffer, does.
  void
  forEachTextureOn(const Target &Now,
                   llvm::function_ref<void(const Binding &, Condition)> Visit) {
    auto Found = Known.ByMemory.find(Now.In);
    if (Found == Known.ByMemory.end())
      return;
    for (const Binding &Other : llvm::make_pointee_range(Found->second)) {
      if ((Other.Offset != Now.Offset &&
           (Now.In == Bound.Memory || !Other.Offset->is(0))) ||
          Other.IsSurface)
        continue;
      if (Condition Both = Terms.both(Now.When, Other.When); !Both->isFalse())
        Visit(Other, Both);
    }
  }

  /// The runs in which the expression moved in order to bind another texture.
  Condition servesAnotherTexture(const Target &Now, const Assignment *MovedBy) {
    Condition Serves = Terms.never();
    forEachTextureOn(Now, [&](const Binding &Other, Condition Both) {
      llvm::SaveAndRestore Path(State.Path, Both);
      if (!Other.Pointer.From ||
          Terms.under(Replay(State).again(Other.Pointer), Both) !=
              Terms.under(Other.Pointer.Sym, Both))
        return;
      bool FollowsMove = MovedBy && Other.Time > MovedBy->Time;
      Serves = Terms.either(Serves, FollowsMove ? Both : isUsable(Other, Both));
    });
    return Serves;
  }

  /// The runs, of \p Among, in which the program still has \p Handle.
  Condition isHeld(const Object *Handle, Condition Among) {
    if (Handle->Bound && Handle->Held->WasPassedOut)
      return Among;
    Condition Held = Terms.never();
    for (const Object &Holder : State.Store.objects()) {
      if (Holder.Held->Expired->isTrue())
        continue;
      for (const Cell &Each : Holder.Held->Cells)
        if (Each.Content == Handle->Address ||
            (Each.Content->has(HasSelect) && isPointerLike(Each.Content)))
          for (const Case &One :
               Terms.cases(Each.Content, Among, limit::PointerTargets))
            if (One.Value == Handle->Address)
              Held = Terms.either(Held, One.When);
      if (Held == Among)
        break;
    }
    return Held;
  }

  /// The runs, of \p Among, in which a kernel could still fetch \p Other.
  Condition isUsable(const Binding &Other, Condition Among) {
    Among = Terms.without(Among,
                          Known.Ended.lookup_or(Other.Handle, Terms.never()));
    return Other.Reference || Among->isFalse() ? Among
                                               : isHeld(Other.Handle, Among);
  }

  Condition hasOwnTexture(const Target &Now) {
    Condition Has = Terms.never();
    forEachTextureOn(Now, [&](const Binding &Other, Condition Both) {
      Has = Terms.either(Has, isUsable(Other, Terms.without(Both, Has)));
    });
    return Has;
  }

  void add(MovedPointer::Kind What, Term Pointer, const Assignment *MovedBy,
           llvm::StringRef Spelling, bool IsOfLaterPass = false) {
    for (Target Now : State.Store.targets(Pointer, When)) {
      if (!Now.In || !Now.In->isDeviceVisible() ||
          State.Store.addressOf(Now.In)->has(Uninitialized) ||
          (Now.In == Bound.Memory && Now.Offset == Bound.Offset))
        continue;
      // A program may compare a caller's pointer with the one that it bound.
      if (Now.In->Kind == ObjectKind::Unknown &&
          Bound.Memory->Kind == ObjectKind::Unknown &&
          Terms.implies(Now.When,
                        Terms.equal(Terms.add(Now.In->Address, Now.Offset),
                                    boundPointer())))
        continue;
      if (What == MovedPointer::BoundExpression)
        Now.When = Terms.without(Now.When, servesAnotherTexture(Now, MovedBy));
      if (!Now.When->isFalse())
        Running.Moved.push_back(
            {What, &Bound, Now, MovedBy, Spelling.str(), hasOwnTexture(Now),
             isHeld(Bound.Memory, Now.When), IsOfLaterPass});
    }
  }

  void findInBoundExpression() {
    llvm::SaveAndRestore Path(State.Path, When);
    Replay Expression(State);
    Term Now = Expression.again(Bound.Pointer);
    if (Now != Bound.Pointer.Sym)
      add(MovedPointer::BoundExpression, Now, Expression.MovedBy,
          Expression.Spelling, Expression.IsOfLaterPass);
  }

  void findBeside(const Provenance &Handle) {
    Term Pointer = boundPointer();
    const Cell *Nearest = nullptr;
    auto Distance = [&](const Cell &Each) {
      return std::abs(Each.Offset - Handle.Offset->Constant);
    };
    for (const Cell &Each : Handle.Holder->Held->Cells) {
      // Is this where the pointer was when the handle was put here, or where it
      // was put first afterwards?
      const Assignment *Then = Each.Size == 8 ? Each.Last : nullptr;
      while (Then && (!Terms.intersects(Then->When, When) ||
                      (Then->Time > Handle.Source->Time && Then->Earlier &&
                       isPointerLike(Then->Earlier->Stored))))
        Then = Then->Earlier;
      if (Then &&
          (Then->Stored == Pointer ||
           Terms.under(Each.Content, When) == Pointer) &&
          (!Nearest || Distance(Each) < Distance(*Nearest)))
        Nearest = &Each;
    }
    // A copy of the whole moves the handle too, on the paths that make it.
    if (!Nearest || (!Nearest->Last->When->isTrue() &&
                     Handle.Holder->Kind == ObjectKind::Heap &&
                     !Terms.implies(When, Handle.Source->When)))
      return;
    // A pointer that was stored before the handle has not left it.
    if (Nearest->Last->Time < Handle.Source->Time)
      return;
    const Site &Moved = *Nearest->Last->Where;
    add(MovedPointer::BesideHandle, Terms.under(Nearest->Content, When),
        Nearest->Last,
        Moved.At->Code == ir::Opcode::Store ? Moved.text(Moved.At->Spelling)
                                            : "");
  }

  void findAtHandleSource() {
    if (Holders.size() < 2)
      return;
    const Provenance &Source = *Holders[1];
    auto [Now, MovedBy] =
        State.Store.read({When, Source.Holder, Source.Offset}, 8);
    for (const Target &Handle : State.Store.targets(Now, When))
      if (const Binding *Other = Handle.In ? Handle.In->Bound : nullptr;
          Other && Other->Memory && Other->Memory != Bound.Memory &&
          Other->Time < Holders[0]->Source->Time)
        Running.Moved.push_back({MovedPointer::HandleSource,
                                 &Bound,
                                 {Handle.When, Other->Memory, Other->Offset},
                                 MovedBy,
                                 Source.spelling().str(),
                                 Handle.When,
                                 Handle.When});
  }

  Machine &State;
  Algebra &Terms;
  const Textures &Known;
  Launch &Running;
  const Binding &Bound;
  Condition When;
  /// The live variables that the handle passed through, the latest first.
  llvm::SmallVector<const Provenance *> Holders;
};

} // namespace

void findMovedPointers(Machine &State, const Textures &Known, Launch &Running) {
  llvm::DenseSet<std::pair<const Binding *, Condition>> Seen;
  for (const Access &Each : Running.Accesses)
    if (Each.usesTexture() && Each.Memory &&
        Seen.insert({Each.Texture, State.Terms.forSome(Each.When, Varies)})
            .second)
      MoveFinder(State, Known, Running, Each).find();
}

} // namespace ttidy::analysis::models
