// What the first iterations of a host loop tell of the later ones.
#include "checker/exec/HostLoop.h"

namespace ttidy::analysis {

Target HostLoop::targetOf(Memory::Slot Slot, Condition When) {
  return {When, std::get<0>(Slot), Terms.constant(std::get<1>(Slot))};
}

Term HostLoop::contentOf(Memory::Slot Slot, Condition When) {
  auto [In, Offset, Size] = Slot;
  std::vector<Term> Parts;
  if (Size > int64_t{sizeof(void *)})
    for (const Cell &Piece :
         State.Store.pieces(In, Terms.constant(Offset), Size, When))
      Parts.push_back(Terms.under(Piece.Content, When));
  if (Parts.size() < 2)
    return State.Store.read(targetOf(Slot, When), Size).first;
  Term &Name = Blocks[Parts];
  if (!Name)
    Name = Terms.symbol(Lost);
  return Name;
}

void HostLoop::takeSnapshot() {
  Snapshot &Now = Snapshots.emplace_back();
  if (State.Path->isFalse())
    return;
  for (const auto &[Slot, Before] : State.Store.journal()) {
    Now[Slot] = contentOf(Slot, State.Path);
    MovesPointers |= isPointerLike(Now[Slot]) &&
                     pointerBase(Now[Slot]) != pointerBase(Before);
  }
}

/// Whether \p Value is, on each path, a constant or a number as it was read.
static bool isReadFromOutside(Term Value) {
  llvm::SmallSetVector<Term, 8> Choices;
  Choices.insert(Value);
  bool IsRead = false;
  for (size_t Next = 0; Next < Choices.size(); ++Next) {
    Term Each = Choices[Next];
    const Atom *Alone = Each->asAtom();
    if (Each->isConstant())
      continue;
    if (Alone && Alone->Kind == AtomKind::Select)
      Choices.insert_range(std::array{Alone->Left, Alone->Right});
    else if (Alone && Alone->Kind < AtomKind::Select && !isPointerLike(Each) &&
             Each->has(Input | Foreign) && !Each->has(Lost))
      IsRead = true;
    else
      return false;
  }
  return IsRead;
}

/// What a slot holds before iteration \p Iteration, counted from 0, given \p
/// Seen, its values before each iteration so far.
Term HostLoop::extrapolate(llvm::ArrayRef<Term> Seen, Term Iteration,
                           int64_t Size) {
  auto Last = static_cast<int64_t>(Seen.size()) - 1;
  Term Ahead = Terms.add(Iteration, -Last);
  for (int64_t Period = 1; Period <= std::min<int64_t>(Last, 3); ++Period) {
    if (Seen[Last] != Seen[Last - Period] ||
        (Period > 1 && Last > Period &&
         Seen[Last - 1] != Seen[Last - 1 - Period]))
      continue;
    Term Phase =
        Terms.apply(AtomKind::Remainder, Ahead, Terms.constant(Period));
    Term Result = Seen[Last];
    for (int64_t Each = 1; Each < Period; ++Each)
      Result = Terms.select(Terms.equal(Phase, Terms.constant(Each)),
                            Seen[Last - Period + Each], Result);
    return Result;
  }
  if (Last >= 2) {
    Term Step = Terms.subtract(Seen[Last], Seen[Last - 1]);
    if (Step == Terms.subtract(Seen[Last - 1], Seen[Last - 2]))
      return Terms.add(Seen[Last], Terms.multiply(Step, Ahead));
  }
  const Atom *Base = pointerBase(Seen[Last]);
  if (Base && Base == pointerBase(Seen[Last - 1]))
    return Terms.add(Base->Self, Terms.symbol(Lost));
  // Raw bytes of a pointer's size may yet turn out to be one.
  const bool IsRead =
      Size < int64_t{sizeof(void *)} && isReadFromOutside(Seen[Last]);
  return Terms.content(Terms.symbol(IsRead ? Foreign : Lost), Terms.constant(0),
                       Size);
}

llvm::SmallVector<Term> HostLoop::historyOf(Memory::Slot Slot, Term Before,
                                            Condition When) {
  llvm::SmallVector<Term> Seen{Handles.canonical(Terms.under(Before, When))};
  for (const Snapshot &Each : Snapshots)
    Seen.push_back(
        Handles.canonical(Terms.under(Each.lookup_or(Slot, Before), When)));
  return Seen;
}

void HostLoop::advanceTo(Term Iteration, Condition When) {
  llvm::SaveAndRestore AtLoop(State.Here, *Where);
  auto Blame = State.blame(UnknownReason::SkippedIterations);
  Handles.beginSkip();
  const LoopIteration *Skipped =
      State.keep(LoopIteration{Where, 0, Outer, true});
  Memory::Journal Changed = State.Store.journal();
  bool MovesSeldom = Branches.movesPointersSeldom(Host.Code);
  for (const auto &[Slot, Before] : Changed) {
    int64_t Size = std::get<2>(Slot);
    if (!Snapshots.back().contains(Slot))
      continue;
    llvm::SmallVector<Term> Seen = historyOf(Slot, Before, When);
    // An element that one iteration filled is not a variable of the loop.
    if (Seen.size() > 2 && Seen[Seen.size() - 2] == Seen.front() &&
        !Snapshots[Snapshots.size() - 2].contains(Slot)) {
      Filled.push_back(Slot);
      continue;
    }
    Term Later = extrapolate(Seen, Iteration, Size);
    bool Stays = Seen[Seen.size() - 2] == Seen.back();
    // Pointers are passed round, so one that strays takes the others along.
    bool Strays = isPointerLike(Later) &&
                  (HasIrregularPointer ||
                   (Stays && MovesSeldom && Later != Seen.front())) &&
                  !llvm::all_equal(Seen);
    if (Strays || Irregular.contains(Slot))
      Later = Terms.content(Terms.symbol(Lost), Terms.constant(0), Size);
    if (Later->has(Lost) && !isPointerLike(Later))
      llvm::for_each(Seen, Memory::markAddressLost);
    Target At = targetOf(Slot, When);
    // One that stayed keeps what an iteration in the middle may have put there.
    if (Stays && Later == Seen.back())
      continue;
    auto [Latest, Source] = State.Store.read(At, Size);
    State.Store.write(At, Size, Handles.renewed(Later, Latest, When, Skipped),
                      Source);
  }
}

/// A vector that grew by `n` elements ends at `n`, however many those are.
void HostLoop::joinCounters(Term Count) {
  const auto Done = std::ssize(Snapshots);
  const Condition Long =
      Terms.both(Entered, Terms.less(Terms.constant(Done + 1), Count));
  if (Done < 2 || Count->isConstant() || Count->has(Lost) || Long->isFalse())
    return;
  const Memory::Journal Changed = State.Store.journal();
  for (Memory::Slot Slot : llvm::make_first_range(Changed)) {
    Term Latest = Snapshots[Done - 1].lookup(Slot);
    Term Earlier = Snapshots[Done - 2].lookup(Slot);
    if (!Latest || !Earlier || Latest == Earlier ||
        std::get<2>(Slot) > int64_t{sizeof(void *)})
      continue;
    Term Step = Terms.subtract(Latest, Earlier);
    if (!Step->isConstant())
      continue;
    const int64_t Size = std::get<2>(Slot);
    auto [Now, Source] = State.Store.read(targetOf(Slot, Terms.always()), Size);
    Term Final =
        Terms.add(Latest, Terms.multiply(Step, Terms.add(Count, -Done)));
    if (Terms.under(Now, Long) != Final)
      continue;
    Condition Skips = Long;
    for (int64_t Ran = 0; Ran <= Done + 1; ++Ran) {
      Condition Short =
          Terms.both(Entered, Terms.equal(Count, Terms.constant(Ran)));
      Term Then = Short->isFalse() ? nullptr : Terms.under(Now, Short);
      if (Then == Final ||
          Then == Terms.add(Latest, Terms.multiply(Step, Ran - Done)))
        Skips = Terms.either(Skips, Short);
    }
    State.Store.write(
        targetOf(Slot, Terms.always()), Size,
        Terms.select(Skips, Final, Terms.under(Now, Terms.negate(Skips))),
        Source);
  }
}

/// Checks the patterns against the state before \p Iteration.
void HostLoop::noteIrregularSlots(Term Iteration, Condition When) {
  for (const auto &[Slot, Before] : State.Store.journal()) {
    if (!Snapshots.back().contains(Slot))
      continue;
    int64_t Size = std::get<2>(Slot);
    Term Now = Handles.canonical(contentOf(Slot, When));
    uint32_t Watermark = Terms.watermark();
    Term Expected = extrapolate(historyOf(Slot, Before, When), Iteration, Size);
    // What has no pattern is unknown already.
    if (Now != Expected && Expected->NewestSymbol <= Watermark &&
        Terms.feasibility(Terms.without(When, Terms.equal(Now, Expected))) !=
            Answer::No) {
      Irregular.insert(Slot);
      HasIrregularPointer |=
          isPointerLike(Now) && pointerBase(Now) != pointerBase(Expected);
    }
  }
}

/// The skipped iterations filled the elements between those that we saw.
void HostLoop::havocSkippedElements(Condition When) {
  llvm::SaveAndRestore AtLoop(State.Here, *Where);
  auto Blame = State.blame(UnknownReason::SkippedIterations);
  llvm::SmallVector<Memory::Slot> Gaps;
  for (const auto &[Slot, Before] : State.Store.journal()) {
    auto [In, Offset, Size] = Slot;
    if (Snapshots.back().contains(Slot) || Summarized.contains(In))
      continue;
    int64_t Below = -1;
    int64_t Above = Infinity;
    for (auto [Other, OtherOffset, OtherSize] : Filled) {
      if (Other == In && OtherOffset < Offset)
        Below = std::max(Below, OtherOffset + OtherSize);
      else if (Other == In)
        Above = std::min(Above, OtherOffset);
    }
    if (Below >= 0)
      Gaps.emplace_back(In, Below, Offset - Below);
    else if (Above != Infinity)
      Gaps.emplace_back(In, Offset + Size, Above - Offset - Size);
  }
  for (Memory::Slot Gap : Gaps) {
    auto [In, Offset, Size] = Gap;
    if (Size <= 0)
      continue;
    for (const Cell &Piece :
         State.Store.pieces(In, Terms.constant(Offset), Size, When))
      if (!isPointerLike(Piece.Content) &&
          !State.Store.journal().contains({In, Piece.Offset, Piece.Size}))
        State.Store.havoc({When, In, Terms.constant(Piece.Offset)}, Piece.Size,
                          /*KeepPointers=*/true);
  }
}

} // namespace ttidy::analysis
