#include "checker/models/cuda/Graphs.h"
#include "llvm/Support/SaveAndRestore.h"

namespace ttidy::analysis::models {

void Graphs::enqueue(Term Stream, const Work &Queued) {
  auto Found = Captures.find(Stream);
  if (Found == Captures.end()) {
    Queued(Stream);
    return;
  }
  auto [Into, When] = Found->second;
  if (Condition Both = Terms.both(State.Path, When); !Both->isFalse())
    ByHandle[Into]->Steps.push_back({State.stamp(Both), nullptr, Queued});
  llvm::SaveAndRestore Path(State.Path, Terms.without(State.Path, When));
  if (!State.Path->isFalse())
    Queued(Stream);
}

bool Graphs::takeLaunch(FunctionRef Kernel, Term Stream,
                        llvm::ArrayRef<Value> Values, const KernelRun &Run) {
  if (!isCapturing(Stream))
    return false;
  std::vector<Value> Kept = Values;
  for (auto [Parameter, Passed] : llvm::zip(Kernel->Parameters, Kept))
    if (Parameter.Ty.Kind == ir::TypeKind::Aggregate)
      Passed = State.snapshot(Passed, static_cast<int64_t>(Parameter.Ty.Size));
  enqueue(Stream, [Run, Kept](Term On) { Run(On, Kept); });
  return true;
}

Term Graphs::create() {
  Term Handle =
      State.Store.addressOf(State.Store.create(ObjectKind::Handle, State.Path));
  ByHandle[Handle] = &All.emplace_back();
  All.back().Created = State.stamp().Time;
  return Handle;
}

Graphs::Graph *Graphs::find(Value Handle) {
  Object *Only = State.onlyTarget(Handle);
  return Only ? ByHandle.lookup(Only->Address) : nullptr;
}

void Graphs::beginCapture(Term Stream, Value Into) {
  const bool IsKnown = Into.Sym && find(Into);
  Captures[Stream] = {IsKnown ? State.onlyTarget(Into)->Address : create(),
                      State.Path};
}

Term Graphs::endCapture(Term Stream) {
  Term Handle = Captures.lookup(Stream).Into;
  if (!Handle)
    return nullptr;
  for (Term Each : llvm::to_vector(Captures.keys()))
    if (Captures[Each].Into == Handle)
      Captures.erase(Each);
  Graph &Ended = *ByHandle[Handle];
  const Trace &Log = State.Events;
  Ended.IsPartial |=
      (!Log.Gaps.empty() && Log.Gaps.back().Time > Ended.Created) ||
      llvm::any_of(Log.Transfers, [&](const Transfer &Each) {
        return Each.Time > Ended.Created && Each.How == Transfer::UnknownCode;
      });
  return Handle;
}

void Graphs::spreadCapture(Term From, Term To) {
  if (Capture Running = Captures.lookup(From); Running.Into)
    Captures[To] = Running;
}

// A node is a capture of its own, on a stream that only it has.
std::vector<Graphs::Step> Graphs::record(Term Node,
                                         llvm::function_ref<void(Term)> Queue) {
  beginCapture(Node);
  Queue(Node);
  std::vector<Step> Steps =
      std::exchange(ByHandle[endCapture(Node)]->Steps, {});
  for (Step &Each : Steps)
    Each.Node = Node;
  return Steps;
}

Term Graphs::addNode(Value Handle, llvm::function_ref<void(Term)> Queue) {
  Term Node = create();
  Graph *Owner = find(Handle);
  if (!Owner)
    Owner = ByHandle[Node];
  // Other kinds of node, and the edges between them, are not followed.
  Owner->IsPartial = true;
  llvm::append_range(Owner->Steps, record(Node, Queue));
  ByNode[Node] = Owner;
  return Node;
}

void Graphs::replace(Step &Old, Condition When) {
  Old.Recorded.When = Terms.without(Old.Recorded.When, When);
  State.Events.Bypassed.push_back(
      omissionOf(*Old.Recorded.Where->inUserCode()));
}

void Graphs::giveUp(Graph &Changed) {
  auto Blame = State.blame(Doubt::GraphChange);
  for (const Step &Each : Changed.Steps)
    State.Events.Abandoned.push_back(
        omissionOf(*Each.Recorded.Where->inUserCode(), State.doubt()));
  Changed.Steps.clear();
  Changed.IsPartial = true;
}

void Graphs::noteUnseenChange(Value Handle, bool Replaces) {
  Graph *Changed = find(Handle);
  if (!Changed)
    return;
  Changed = ByNode.lookup_or(State.onlyTarget(Handle)->Address, Changed);
  Changed->IsPartial = true;
  if (Replaces)
    giveUp(*Changed);
}

void Graphs::setNode(std::optional<Value> Handle, Value Node,
                     llvm::function_ref<void(Term)> Queue) {
  Object *Known = State.onlyTarget(Node);
  Term Id = Known ? Known->Address : nullptr;
  Graph *Owner = Handle ? find(*Handle) : ByNode.lookup(Id);
  if (!Owner) {
    for (Graph &Each : All)
      giveUp(Each);
    return;
  }
  auto IsOld = [&](const Step &Each) { return Id && Each.Node == Id; };
  auto Place = llvm::find_if(Owner->Steps, IsOld) - Owner->Steps.begin();
  if (Place == std::ssize(Owner->Steps)) {
    giveUp(*Owner);
    return;
  }
  for (Step &Old : llvm::make_filter_range(Owner->Steps, IsOld))
    replace(Old, State.Path);
  std::vector<Step> Fresh = record(Id, Queue);
  Owner->Steps.insert(Owner->Steps.begin() + Place, Fresh.begin(), Fresh.end());
}

void Graphs::assign(Value To, Value From) {
  for (const Target &Copy : State.targets(To)) {
    Graph *Into = Copy.In ? ByHandle.lookup(Copy.In->Address) : nullptr;
    if (!Into)
      continue;
    for (Step &Old : Into->Steps)
      replace(Old, Copy.When);
    for (const Target &Source : State.Store.targets(From.Sym, Copy.When)) {
      Graph *Known = Source.In ? ByHandle.lookup(Source.In->Address) : nullptr;
      Into->IsPartial |= !Known || Known->IsPartial;
      if (!Known || Known == Into)
        continue;
      Known->IsUsed = true;
      for (Step Each : Known->Steps) {
        Each.Recorded.When = Terms.both(Each.Recorded.When, Source.When);
        Into->Steps.push_back(std::move(Each));
      }
    }
  }
}

void Graphs::run(Graph &Launched, Term Stream) {
  Launched.IsUsed = true;
  bool IsAfterSkip = State.stamp().followsSkippedIterations();
  // A copy, since a launch into a capture adds steps.
  for (const Step &Each : std::vector(Launched.Steps)) {
    const Event &Then = Each.Recorded;
    llvm::SaveAndRestore Path(State.Path, Terms.both(State.Path, Then.When));
    if (State.Path->isFalse())
      continue;
    bool KeepsIteration = !IsAfterSkip && (Then.followsSkippedIterations() ||
                                           Then.dependsOnIterationCount());
    llvm::SaveAndRestore Iteration(
        State.Iteration, KeepsIteration ? Then.Iteration : State.Iteration);
    llvm::SaveAndRestore Where(State.Here, *Then.Where);
    if (Launched.IsPartial)
      State.emitTotalGap(Doubt::GraphChange);
    enqueue(Stream, Each.Run);
  }
}

void Graphs::launch(Value Handle, Term Stream) {
  for (const Target &Each : State.targets(Handle)) {
    llvm::SaveAndRestore Path(State.Path, Each.When);
    Graph *Known = Each.In ? ByHandle.lookup(Each.In->Address) : nullptr;
    if (Known)
      run(*Known, Stream);
    if (!Known || Known->IsPartial)
      State.emitTotalGap(Doubt::GraphChange);
  }
}

void Graphs::launchIfUnused(Graph &Built) {
  const std::deque<Release> &Releases = State.Events.Releases;
  // After a clean-up it has run by a way that we missed, or never will.
  if (Built.IsUsed || Built.Steps.empty() ||
      (!Releases.empty() &&
       Releases.back().Time > Built.Steps.front().Recorded.Time))
    return;
  Built.IsPartial = true;
  run(Built, State.defaultStream(LegacyStream));
}

void Graphs::afterMissingCode(llvm::ArrayRef<Value> Values) {
  for (Value Passed : Values)
    if (Graph *Known =
            All.empty() || !isPointerLike(Passed.Sym) ? nullptr : find(Passed))
      launchIfUnused(*Known);
}

void Graphs::atExit() {
  for (Graph &Each : All)
    launchIfUnused(Each);
}

} // namespace ttidy::analysis::models
