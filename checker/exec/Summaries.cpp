// What the skipped iterations of a host loop store in tables.
#include "checker/exec/HostLoop.h"

namespace ttidy::analysis {
namespace {

/// \p Value as `Step * Number + Origin`, if only Number is its iteration's own.
std::optional<std::pair<int64_t, Term>> asLinear(const Family &Skipped,
                                                 Term Value) {
  Algebra &Terms = Skipped.State.Terms;
  for (const Monomial &Part : Value->Monomials)
    if (Part.Factors.size() == 1 && Part.Factors[0]->Self == Skipped.Number)
      if (Term Origin = Terms.subtract(
              Value, Terms.multiply(Skipped.Number, Part.Coefficient));
          !Skipped.isOwn(Origin))
        return std::pair(Part.Coefficient, Origin);
  return std::nullopt;
}

/// The one iteration in which \p When can hold, if there is just one.
Term onlyIteration(const Family &Skipped, Condition When) {
  Algebra &Terms = Skipped.State.Terms;
  llvm::SmallSetVector<Condition, 8> Nodes;
  Nodes.insert(When);
  for (size_t Next = 0; Next < Nodes.size(); ++Next) {
    Condition Node = Nodes[Next];
    if (Node->NewestSymbol <= Skipped.Began.Terms)
      continue;
    if (auto Line = asLinear(Skipped, Node->Variable);
        Line && std::abs(Line->first) == 1)
      if (Interval Is = Terms.bounds(Node->Variable, When); Is.isPoint())
        return Terms.multiply(Terms.add(Line->second, -Is.Low), -Line->first);
    for (const Decision::Edge &Edge : Node->Edges)
      Nodes.insert(Edge.Next);
  }
  return nullptr;
}

/// Turns what the trial iteration did to older objects into what all of its
/// family did.
class Generalizer {
public:
  /// With \p IsRepeat that is known already, so its own stores are just undone.
  Generalizer(Family &Skipped, Memory::Trial &Tried, bool IsRepeat)
      : Skipped(Skipped), Tried(Tried), IsRepeat(IsRepeat),
        Store(Skipped.State.Store), Terms(Skipped.State.Terms) {}

  /// The objects in \p Undone are put back as they were, in any case.
  void run(size_t FirstChange, llvm::SetVector<Object *> Undone) {
    auto &Log = Store.changes();
    Made.assign(Log.begin() + static_cast<ptrdiff_t>(FirstChange), Log.end());
    llvm::erase_if(Made, [&](const Change &Each) {
      return !Tried.Before.contains(Each.In);
    });
    for (const Change &Each : Made)
      if (!updatesCopies(Each) && (Skipped.isOwn(Each.What.Offset) ||
                                   onlyIteration(Skipped, Each.What.When)))
        Undone.insert(Each.In);
    Log.erase(std::remove_if(
                  Log.begin() + static_cast<ptrdiff_t>(FirstChange), Log.end(),
                  [&](const Change &Each) { return Undone.contains(Each.In); }),
              Log.end());
    for (Object *Each : Undone) {
      const Contents &Before = Tried.Before.find(Each)->second;
      Each->Held->Background = Before.Background;
      Each->Held->Layers = Before.Layers;
      Each->Held->Cells = Before.Cells;
    }
    for (const Change &Each : Made)
      if (Undone.contains(Each.In) && !isOverwritten(Each))
        redo(Each);
  }

private:
  /// Whether \p Each was made to a copy that stands for all of its family, and
  /// if so notes it there.
  bool updatesCopies(Change Each) {
    const Instance *Member = Each.In->Held->MadeBy;
    if (!Member)
      return false;
    Family &Kin = Member->Of;
    Each.In = Each.In->Held->Prototype;
    for (const Instance *Outer = Kin.Outer; Outer; Outer = Outer->Of.Outer)
      if (Skipped.isOwn(Outer->Index)) {
        if (!IsRepeat)
          Kin.Original->Updates.push_back({Each});
        return true;
      }
    if (IsRepeat || !Skipped.isOwn(Member->Index))
      return Skipped.isOwn(Member->Index);
    // A neighbour that was read lacks what the iterations before did to it.
    const bool ReadsNeighbour =
        llvm::any_of(Kin.Instances, [&](const Instance &Other) {
          return &Other != Member && Skipped.isOwn(Other.Index);
        });
    auto Line = asLinear(Skipped, Member->Index);
    if (Line && std::abs(Line->first) == 1 && !ReadsNeighbour)
      Kin.Updates.push_back({Each, &Skipped, Line->second, Line->first});
    else
      Kin.Updates.push_back({Each});
    return true;
  }

  bool isOverwritten(const Change &Each) const {
    return !Each.What.Of &&
           std::any_of(&Each + 1, Made.data() + Made.size(),
                       [&](const Change &Later) {
                         return Later.In == Each.In && Later.What.Content &&
                                Later.What.Offset == Each.What.Offset &&
                                Later.What.Size == Each.What.Size &&
                                Later.What.When == Each.What.When;
                       });
  }

  /// Whether an iteration nearby stores where \p Each does.
  bool isShared(const Change &Each, int64_t Stride) const {
    return llvm::any_of(Made, [&](const Change &Other) {
      const int64_t Distance =
          Other.What.Offset->Constant - Each.What.Offset->Constant;
      return Other.In == Each.In && Distance != 0 && Distance % Stride == 0 &&
             std::abs(Distance / Stride) < Skipped.First->Constant &&
             Terms.add(Each.What.Offset, Distance) == Other.What.Offset;
    });
  }

  void redo(const Change &Each) {
    Layer Stored = Each.What;
    if (!Skipped.isOwn(Stored.Offset)) {
      Term Only = onlyIteration(Skipped, Stored.When);
      if (!Only) {
        Store.apply(Each);
      } else if (Condition Covered = Skipped.covers(Only);
                 !IsRepeat && !Covered->isFalse()) {
        for (auto [When, Member] : Skipped.at(Only, Covered))
          Member->repeat(Each, Each.In, Terms.both(When, Covered));
      }
      return;
    }
    if (!Stored.Of &&
        (!Stored.Content || !Store.isTableStore(Each.In, Stored))) {
      Store.apply(Each);
      return;
    }
    auto Line = asLinear(Skipped, Stored.Offset);
    if (Line && IsRepeat)
      return;
    if (!Line) {
      Store.forget(Each.In, Each);
      return;
    }
    if (!Stored.Of && isShared(Each, Line->first))
      Stored.Content =
          Terms.content(Terms.symbol(Lost), Stored.Offset, Stored.Size);
    Store.apply({Each.In, Store.rowsOf(Skipped, Stored, Line->first)});
  }

  Family &Skipped;
  Memory::Trial &Tried;
  bool IsRepeat;
  Memory &Store;
  Algebra &Terms;
  std::vector<Change> Made;
};

/// The offsets of the field that has the rows which \p Seen is one of.
Interval fieldAround(const Change &Seen, int64_t Stride) {
  Interval Bytes;
  if (Seen.What.Offset->isConstant())
    for (auto [Start, Field] : Seen.In->Members)
      if (const Interval Own{Start->Constant,
                             Start->Constant +
                                 static_cast<int64_t>(Field->Ty.Size) - 1};
          Start->isConstant() && Own.High - Own.Low >= std::abs(Stride) &&
          Own.contains(Interval::exactly(Seen.What.Offset->Constant)))
        Bytes = Bytes.meet(Own);
  return Bytes;
}

bool hasRows(const Machine &State) {
  return llvm::any_of(State.Families, [](const Family &Each) {
    return Each.Finished != nullptr;
  });
}

bool mayBePointer(const Layer &Stored) {
  return Stored.Of || (Stored.Content && !Stored.Content->IsReal &&
                       Stored.Size >= int64_t{sizeof(void *)});
}

} // namespace

/// Compares the stores of the last two iterations that ran.
HostLoop::TableStores HostLoop::findTableStores() {
  using ByObject = llvm::MapVector<Object *, llvm::SmallVector<Layer, 2>>;
  auto StoresOf = [&](size_t Iteration) {
    ByObject Found;
    const Progress &From = Begun[Iteration];
    const size_t To = Iteration + 1 < Tests.size()
                          ? Begun[Iteration + 1].Changes
                          : State.Store.changes().size();
    for (const Change &Each : llvm::ArrayRef(State.Store.changes())
                                  .slice(From.Changes, To - From.Changes))
      if (Each.In->Held->Id <= From.Objects && !Each.In->isUnknown(Lost))
        Found[Each.In].push_back(Each.What);
    return Found;
  };
  TableStores Found;
  if (Tests.size() < 2)
    return Found;
  const ByObject Earlier = StoresOf(Tests.size() - 2);
  for (const auto &[In, Stores] : StoresOf(Tests.size() - 1)) {
    const auto Before = Earlier.lookup(In);
    Found.IsAny |=
        Before.empty() && In->Kind == ObjectKind::Heap && hasRows(State);
    llvm::SmallVector<std::pair<Change, int64_t>> Moving;
    bool IsTable = In->Held->IsTable;
    for (auto [Then, Now] : llvm::zip(Before, Stores)) {
      Term Step =
          Terms.under(Terms.subtract(Now.Offset, Then.Offset), State.Path);
      if (Step->is(0))
        continue;
      IsTable |= mayBePointer(Now);
      Found.IsAny |= IsTable;
      if (Step->isConstant() && !Now.Of &&
          (mayBePointer(Now) || std::abs(Step->Constant) > Now.Size))
        Moving.push_back({{In, Now}, Step->Constant});
    }
    if (IsTable)
      llvm::append_range(Found.Stepping, Moving);
  }
  return Found;
}

/// The rows that the iterations before the trial filled are not known to it.
void HostLoop::hideEarlierRows(const TableStores &Stores,
                               const Family &Skipped) {
  Family &Earlier =
      Family::begin(State, Skipped.First, Skipped.Number, Skipped.When);
  Earlier.endTrial(Skipped.When);
  Term Unknown = Terms.symbol(Lost);
  for (const auto &[Seen, Stride] : Stores.Stepping) {
    Term Ahead = Terms.add(Earlier.Number, 1 - std::ssize(Tests));
    Term Offset = Terms.add(Terms.under(Seen.What.Offset, Skipped.When),
                            Terms.multiply(Ahead, Stride));
    const Layer Hidden{Offset, Seen.What.Size,
                       Terms.content(Unknown, Offset, Seen.What.Size), nullptr,
                       Terms.isIn(Offset, fieldAround(Seen, Stride))};
    State.Store.apply({Seen.In, State.Store.rowsOf(Earlier, Hidden, Stride)});
  }
}

void HostLoop::summarizeTables(Term Last, Condition When) {
  if (!Host.UsesTextures)
    return;
  Term First = Terms.constant(std::ssize(Tests));
  const TableStores Stores = findTableStores();
  // Streams in a table are waited for one by one.
  const bool MayWaitForRows =
      WalksTable && hasRows(State) && !Last->isConstant() &&
      State.Events.Orderings.size() > Begun.back().Orderings;
  Last = Terms.under(Last, When);
  if ((!Stores.IsAny && !MayWaitForRows) ||
      !Terms.intersects(When, Terms.less(First, Last)))
    return;

  llvm::SaveAndRestore AtLoop(State.Here, *Where);
  auto Blame = State.blame(UnknownReason::SkippedIterations);
  Family &Skipped = Family::begin(State, First, Last, When);
  advanceTo(Skipped.Number, When);
  for (const auto &[Seen, Stride] : Stores.Stepping)
    Summarized.insert(Seen.In);
  const size_t FirstHidden = State.Store.changes().size();
  Memory::Trial Tried;
  Tried.Objects = Skipped.Began.Objects;
  State.Store.trials().push_back(&Tried);
  hideEarlierRows(Stores, Skipped);
  State.Store.changes().resize(FirstHidden);
  {
    llvm::SaveAndRestore Unjudged(Host.IsInTrial, true);
    Skipped.endTrial(
        runAside(Terms.both(When, Terms.less(Skipped.Number, Last))));
  }
  State.Store.trials().pop_back();
  if (Skipped.Finished->isFalse())
    Skipped.Finished = Terms.always();
  State.Here = *Where;
  Generalizer(Skipped, Tried, /*IsRepeat=*/false).run(FirstHidden, Summarized);
  retireIndicesFrom(Skipped.Number);
  Summary = &Skipped;
}

Condition HostLoop::runWithinSummary(Family &Any) {
  if (!Summary)
    return runAside(Any.When);
  const size_t FirstChange = State.Store.changes().size();
  Memory::Trial Tried;
  Tried.Objects = Any.Began.Objects;
  State.Store.trials().push_back(&Tried);
  {
    // The rows from its own on are still to be filled.
    llvm::SaveAndRestore SoFar(Summary->End, Any.Number);
    Any.endTrial(runAside(Any.When));
  }
  State.Store.trials().pop_back();
  Generalizer(Any, Tried, /*IsRepeat=*/true).run(FirstChange, {});
  return Any.Finished;
}

void HostLoop::retireIndicesFrom(Term Number) {
  for (Family &Kin : State.Families)
    for (Instance &Each : Kin.Instances)
      Each.IsRetired |= Each.Index->NewestSymbol >= Number->NewestSymbol;
}

} // namespace ttidy::analysis
