#include "checker/models/cuda/Graphs.h"
#include "checker/models/cuda/Cuda.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/Support/SaveAndRestore.h"

namespace ttidy::analysis::models {

void Graphs::enqueue(Term Stream, const Work &Queued) {
  auto Found = Captures.find(Stream);
  if (Found == Captures.end()) {
    Queued(Stream);
    return;
  }
  auto &[Into, When, Last] = Found->second;
  if (Condition Both = Terms.both(State.Path, When); !Both->isFalse()) {
    Graph &Built = *ByHandle[Into];
    Last = {addVertex(Built, Last)};
    Built.Steps.push_back({State.stamp(Both), nullptr, Last[0], Queued});
  }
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

Object *Graphs::createHandle() {
  return State.Store.create(ObjectKind::Handle, State.Path);
}

Term Graphs::create() {
  Term Handle = State.Store.addressOf(createHandle());
  ByHandle[Handle] = &All.emplace_back();
  All.back().Created = State.stamp().Time;
  return Handle;
}

Graphs::Graph *Graphs::find(Value Handle) {
  Object *Only = State.onlyTarget(Handle);
  return Only ? ByHandle.lookup(Only->Address) : nullptr;
}

Graphs::NodePlace Graphs::findNode(Value Node) {
  Object *Only = State.onlyTarget(Node);
  return Only ? ByNode.lookup(Only->Address) : NodePlace();
}

Graphs::Vertex Graphs::addVertex(Graph &To, Vertices After) {
  To.Predecessors[++LastVertex] = std::move(After);
  return LastVertex;
}

Graphs::Vertices Graphs::endsOf(Graph &In, const Nodes &Named) {
  if (Named && llvm::all_of(*Named, [&](Value Each) {
        return findNode(Each).Owner == &In;
      }))
    return llvm::map_to_vector<2>(
        *Named, [&](Value Each) { return findNode(Each).End; });
  In.IsPartial = true;
  if (In.Predecessors.empty())
    return {};
  // It runs last, and is no more known to wait for the others than before.
  return {In.Predecessors.rbegin()->first};
}

void Graphs::beginCapture(Term Stream, Value Into, const Nodes &After) {
  Graph *Known = Into.Sym ? find(Into) : nullptr;
  Capture Fresh{Known ? State.onlyTarget(Into)->Address : create(), State.Path};
  if (Known)
    Fresh.Last = endsOf(*Known, After);
  Captures[Stream] = std::move(Fresh);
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

void Graphs::recordEvent(Term Stream, Term Marker) {
  if (Capture Running = Captures.lookup(Stream); Running.Into)
    Captures[Marker] = std::move(Running);
  order(State, Ordering::StreamRecordsEvent, Stream, Marker);
}

void Graphs::waitForEvent(Term Stream, Term Marker) {
  if (Capture Joined = Captures.lookup(Marker); Joined.Into) {
    Capture &Own = Captures[Stream];
    if (Own.Into == Joined.Into)
      llvm::append_range(Own.Last, Joined.Last);
    else
      Own = std::move(Joined);
  }
  order(State, Ordering::StreamWaitsForEvent, Stream, Marker);
}

// A node is a capture of its own, on a stream that only it has.
Graphs::Vertices Graphs::record(Graph &Into, Term Node, Vertex Start,
                                llvm::function_ref<void(Term)> Queue) {
  beginCapture(Node);
  Captures[Node].Last = {Start};
  Queue(Node);
  Vertices Last = Captures[Node].Last;
  Graph Recorded = std::exchange(*ByHandle[endCapture(Node)], {});
  for (Step &Each : Recorded.Steps)
    Each.Node = Node;
  llvm::append_range(Into.Steps, Recorded.Steps);
  Into.Predecessors.merge(Recorded.Predecessors);
  Into.IsPartial |= Recorded.IsPartial;
  return Last;
}

Term Graphs::addNode(Value Handle, const Nodes &After,
                     llvm::function_ref<void(Term)> Queue) {
  Term Node = create();
  Graph *Owner = find(Handle);
  if (!Owner) {
    Owner = ByHandle[Node];
    Owner->IsPartial = true;
  }
  const Vertex Start = addVertex(*Owner, endsOf(*Owner, After));
  const Vertex End = addVertex(*Owner, record(*Owner, Node, Start, Queue));
  ByNode[Node] = {Owner, Start, End};
  return Node;
}

void Graphs::addEdges(Value Handle, const Nodes &From, const Nodes &To) {
  Graph *Changed = find(Handle);
  if (!Changed || !From || !To) {
    for (Graph &Each : All)
      Each.IsPartial |= !Changed || &Each == Changed;
    return;
  }
  for (auto [First, Second] : llvm::zip(*From, *To)) {
    const NodePlace Earlier = findNode(First);
    const NodePlace Later = findNode(Second);
    if (Earlier.Owner == Changed && Later.Owner == Changed)
      Changed->Predecessors[Later.Start].push_back(Earlier.End);
    else
      Changed->IsPartial = true;
  }
}

void Graphs::replace(Step &Old, Condition When) {
  Old.Recorded.When = Terms.without(Old.Recorded.When, When);
  State.Events.Bypassed.push_back(
      omissionOf(*Old.Recorded.Where->inUserCode()));
}

void Graphs::giveUp(Graph &Changed) {
  auto Blame = State.blame(UnknownReason::GraphChange);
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
  if (Graph *Owner = findNode(Handle).Owner)
    Changed = Owner;
  Changed->IsPartial = true;
  if (Replaces)
    giveUp(*Changed);
}

void Graphs::setNode(std::optional<Value> Handle, Value Node,
                     llvm::function_ref<void(Term)> Queue) {
  Object *Known = State.onlyTarget(Node);
  Term Id = Known ? Known->Address : nullptr;
  Graph *Owner = Handle ? find(*Handle) : findNode(Node).Owner;
  if (!Owner) {
    for (Graph &Each : All)
      giveUp(Each);
    return;
  }
  auto IsOld = [&](const Step &Each) { return Id && Each.Node == Id; };
  if (llvm::none_of(Owner->Steps, IsOld)) {
    giveUp(*Owner);
    return;
  }
  for (Step &Old : llvm::make_filter_range(Owner->Steps, IsOld))
    replace(Old, State.Path);
  // Only a node of one step can be set, so the new one shares its vertex.
  const Vertex At = llvm::find_if(Owner->Steps, IsOld)->At;
  Graph Fresh;
  record(Fresh, Id, At, Queue);
  Owner->IsPartial |= Fresh.IsPartial;
  for (Step &Each : Fresh.Steps) {
    Each.At = At;
    Owner->Steps.push_back(std::move(Each));
  }
}

void Graphs::assign(Value To, Value From) {
  for (const Target &Copy : State.targets(To)) {
    Graph *Into = Copy.In ? ByHandle.lookup(Copy.In->Address) : nullptr;
    if (!Into)
      continue;
    for (Step &Old : Into->Steps)
      replace(Old, Copy.When);
    if (llvm::all_of(Into->Steps, [](const Step &Old) {
          return Old.Recorded.When->isFalse();
        })) {
      Into->Steps.clear();
      Into->Predecessors.clear();
    }
    for (const Target &Source : State.Store.targets(From.Sym, Copy.When)) {
      Graph *Known = Source.In ? ByHandle.lookup(Source.In->Address) : nullptr;
      Into->IsPartial |= !Known || Known->IsPartial;
      if (!Known || Known == Into)
        continue;
      Known->IsUsed = true;
      for (const auto &[Each, After] : Known->Predecessors)
        Into->Predecessors[Each] = After;
      for (Step Each : Known->Steps) {
        Each.Recorded.When = Terms.both(Each.Recorded.When, Source.When);
        Into->Steps.push_back(std::move(Each));
      }
    }
  }
}

/// Each vertex comes after its predecessors, and otherwise as it was added.
std::vector<Graphs::Vertex> Graphs::sorted(const Graph &Of) {
  std::vector<Vertex> Order;
  llvm::DenseSet<Vertex> Seen;
  for (Vertex Root : llvm::make_first_range(Of.Predecessors))
    for (Vertices Open(Seen.insert(Root).second ? 1 : 0, Root);
         !Open.empty();) {
      const Vertices &Needed = Of.Predecessors.at(Open.back());
      const auto *Next = llvm::find_if(
          Needed, [&](Vertex Each) { return Seen.insert(Each).second; });
      if (Next == Needed.end())
        Order.push_back(Open.pop_back_val());
      else
        Open.push_back(*Next);
    }
  return Order;
}

void Graphs::run(const Step &Each, Term Stream, bool IsPartial) {
  const Event &Then = Each.Recorded;
  llvm::SaveAndRestore Path(State.Path, Terms.both(State.Path, Then.When));
  if (State.Path->isFalse())
    return;
  bool KeepsIteration =
      !State.stamp().followsSkippedIterations() &&
      (Then.followsSkippedIterations() || Then.dependsOnIterationCount());
  llvm::SaveAndRestore Iteration(
      State.Iteration, KeepsIteration ? Then.Iteration : State.Iteration);
  llvm::SaveAndRestore Where(State.Here, *Then.Where);
  if (IsPartial)
    State.emitTotalGap(UnknownReason::GraphChange);
  enqueue(Stream, Each.Run);
}

void Graphs::run(Graph &Launched, Term Stream) {
  Launched.IsUsed = true;
  // Copies, since a launch into a capture adds steps.
  std::multimap<Vertex, Step> Steps;
  for (const Step &Each : Launched.Steps)
    Steps.emplace(Each.At, Each);
  const std::vector<Vertex> Order = sorted(Launched);
  auto Predecessors = Launched.Predecessors;

  // A vertex goes on the stream of a predecessor that is the last there. The
  // launch itself is vertex 0.
  llvm::DenseMap<Vertex, Term> Streams{{0, Stream}};
  llvm::MapVector<Term, Vertex> LastOn;
  LastOn[Stream] = 0;
  for (Vertex Each : Order) {
    Vertices &After = Predecessors[Each];
    if (After.empty())
      After = {0};
    const auto *Continued = llvm::find_if(After, [&](Vertex Before) {
      return Streams.contains(Before) && LastOn[Streams[Before]] == Before;
    });
    Term On = Continued == After.end() ? nullptr : Streams[*Continued];
    if (!On) {
      Object *Branch = createHandle();
      Branch->IsNonBlocking = Branch->IsBranch = true;
      Branch->Device = State.knownDevice();
      On = State.Store.addressOf(Branch);
    }
    Streams[Each] = On;
    LastOn[On] = Each;
  }

  llvm::DenseMap<Vertex, Term> Markers;
  auto Mark = [&](Vertex Done) {
    if (LastOn.size() == 1)
      return;
    Markers[Done] = State.Store.addressOf(createHandle());
    recordEvent(Streams[Done], Markers[Done]);
  };
  auto Await = [&](Term On, Vertex Done) {
    if (Markers.contains(Done) && Streams[Done] != On)
      waitForEvent(On, Markers[Done]);
  };
  Mark(0);
  for (Vertex Each : Order) {
    for (Vertex Before : Predecessors[Each])
      Await(Streams[Each], Before);
    for (const auto &Entry : llvm::make_range(Steps.equal_range(Each)))
      run(Entry.second, Streams[Each], Launched.IsPartial);
    Mark(Each);
  }
  for (Vertex Last : llvm::make_second_range(LastOn))
    Await(Stream, Last);
}

void Graphs::launch(Value Handle, Term Stream) {
  for (const Target &Each : State.targets(Handle)) {
    llvm::SaveAndRestore Path(State.Path, Each.When);
    Graph *Known = Each.In ? ByHandle.lookup(Each.In->Address) : nullptr;
    if (Known)
      run(*Known, Stream);
    if (!Known || Known->IsPartial)
      State.emitTotalGap(UnknownReason::GraphChange);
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
