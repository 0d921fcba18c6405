#include "runtime-check/inject/Replay.h"
#include "runtime-check/inject/Session.h"
#include <algorithm>

namespace ttidy::sanitizer {

static constexpr const char *Preparing = "preparing its graph";
static constexpr const char *UnfollowedChange =
    "a change to it could not be followed";

/// Not a handle, and not the id of a per-thread stream.
static StreamId newLane() {
  static StreamId Last = 1ULL << 63;
  return ++Last;
}

Replay::Replay(const Call &C, CUgraphExec Program, CUgraph Source)
    : Context(C.context()), Program(Program) {
  try {
    cuuint64_t Flags = 0;
    require(cuGraphExecGetFlags(Program, &Flags), Preparing);
    if (Flags & CUDA_GRAPH_INSTANTIATE_FLAG_DEVICE_LAUNCH)
      throw Unsupported("the device may launch it");
    if (cuGraphClone(&Clone, Source)) {
      Clone = nullptr;
      Nodes = readGraph(C, Source);
      Borrowed = Source;
      return;
    }
    for (CUgraphNode Node : nodesOf(Source))
      require(cuGraphNodeFindInClone(&InClone[Node], Node, Clone), Preparing);
  } catch (const Unsupported &Why) {
    Lost = Why.what();
  }
}

static void destroy(CUgraph &Graph) {
  if (Graph)
    cuGraphDestroy(std::exchange(Graph, nullptr));
}

void Replay::release(Tracker &State) {
  if (StandIn)
    cuGraphExecDestroy(StandIn);
  if (Finished)
    cuEventDestroy(Finished);
  destroy(Draft);
  destroy(Clone);
  if (OwnsBorrowed)
    destroy(Borrowed);
  for (size_t I = 1; I < Lanes.size(); ++I)
    State.Order.destroy(Lanes[I]);
}

void Replay::change(CUgraphNode Node,
                    const std::function<CUresult(CUgraphNode)> &Apply) {
  const auto Own = InClone.find(Node);
  if (!Clone || Own == InClone.end() || Apply(Own->second))
    lose(UnfollowedChange);
  destroy(Draft);
}

void Replay::enable(CUgraphNode Node, bool IsEnabled) {
  // An update keeps this, so one that is missed is missed for good.
  if (!InClone.contains(Node))
    destroy(Clone);
  change(Node, [&](CUgraphNode Own) {
    if (IsEnabled)
      Disabled.erase(Own);
    else
      Disabled.insert(Own);
    return CUDA_SUCCESS;
  });
}

void Replay::noteDestroyed(CUgraphNode Node) {
  InClone.erase(Node);
  if (Borrowed && std::ranges::count(Nodes, Node, &GraphNode::Handle))
    lose(UnfollowedChange);
}

/// Pairs the nodes in the order in which they were added. Empty unless the
/// edges agree, in their order too, since CUDA pairs nodes by those.
static std::map<CUgraphNode, CUgraphNode> pairNodes(CUgraph Old, CUgraph New) {
  const std::vector<CUgraphNode> From = nodesOf(Old);
  const std::vector<CUgraphNode> To = nodesOf(New);
  std::map<CUgraphNode, CUgraphNode> Pairs;
  for (size_t I = 0; From.size() == To.size() && I < From.size(); ++I)
    Pairs[From[I]] = To[I];
  for (const auto &[A, B] : Pairs)
    if (!std::ranges::equal(neighboursOf(A, false), neighboursOf(B, false), {},
                            [&](CUgraphNode N) { return Pairs.at(N); }))
      return {};
  return Pairs;
}

void Replay::update(CUgraph Source) try {
  CUgraph New = nullptr;
  if (!Clone || cuGraphClone(&New, Source))
    throw Unsupported(UnfollowedChange);
  const auto Pairs = pairNodes(Clone, New);
  destroy(Draft);
  destroy(Clone);
  Clone = New;
  if (Pairs.empty() && !Disabled.empty())
    throw Unsupported(UnfollowedChange);
  if (Pairs.empty())
    InClone.clear();
  for (auto &[Theirs, Own] : InClone)
    Own = Pairs.at(Own);
  for (CUgraphNode Own : std::exchange(Disabled, {}))
    Disabled.insert(Pairs.at(Own));
  Lost.clear();
} catch (const Unsupported &Why) {
  destroy(Clone);
  Lost = Why.what();
}

void Replay::refresh(const Call &C) {
  if (Draft || Borrowed)
    return;
  require(cuGraphClone(&Draft, Clone), Preparing);
  StandInIsCurrent = false;
  Nodes = readGraph(C, Draft);
  for (CUgraphNode Own : Disabled) {
    CUgraphNode Drafted = nullptr;
    require(cuGraphNodeFindInClone(&Drafted, Own, Draft), Preparing);
    std::ranges::find(Nodes, Drafted, &GraphNode::Handle)->IsEnabled = false;
  }
}

void Replay::visit(const Call &C, size_t Index, const Setting &Where) {
  const GraphNode &N = Nodes[Index];
  StreamOrder &Order = C.S.State.Order;
  switch (N.Type) {
  case CU_GRAPH_NODE_TYPE_KERNEL:
    if (C.S.exclude(N.Symbol, Where.Stream))
      break;
    if (N.Asked.Loaded)
      Checks[Index] = beginCheck(C, N.Asked, Where);
    else
      C.S.skipLaunch(N.Symbol, N.Failure, Where.Stream);
    break;
  case CU_GRAPH_NODE_TYPE_MEMCPY:
    followCopy(C, Where.Stream, *N.Copy);
    break;
  case CU_GRAPH_NODE_TYPE_MEMSET:
    followFill(C, Where.Stream, N.Fill);
    break;
  case CU_GRAPH_NODE_TYPE_EVENT_RECORD:
    Order.record(idOf(N.Event), Where.Stream);
    break;
  case CU_GRAPH_NODE_TYPE_WAIT_EVENT:
    Order.streamWaits(Where.Stream, idOf(N.Event));
    break;
  case CU_GRAPH_NODE_TYPE_EXT_SEMAS_WAIT:
  case CU_GRAPH_NODE_TYPE_BATCH_MEM_OP:
    Order.hostWaitsForAll();
    break;
  case CU_GRAPH_NODE_TYPE_CONDITIONAL:
    C.S.skipLaunch("a conditional node", "CUDA doesn't show what is inside it",
                   Where.Stream);
    break;
  default:
    break;
  }
}

void Replay::walk(const Call &C, CUstream Stream) {
  // Helper nodes take no room in the driver's queue, only memory.
  const size_t MostDue = Borrowed ? Session::MostDue : 2048;
  StreamOrder &Order = C.S.State.Order;
  const StreamId Main = C.streamId(Stream);
  Order.streamWaits(Main, LastEnd);
  Order.enqueue(Main);
  const StreamOrder::Clock Start = Order.clockOf(Main);
  Lanes.resize(std::max<size_t>(Lanes.size(), 1));
  Lanes[0] = Main;
  for (const GraphNode &N : Nodes) {
    if (!N.Overlaps.empty())
      Order.expectOverlap();
    while (N.Lane >= Lanes.size())
      Order.create(Lanes.emplace_back(newLane()), false);
  }

  std::vector<StreamOrder::Clock> Ends(Lanes.size() > 1 ? Nodes.size() : 0);
  Setting Where{.RequireRoom = [&] { C.requireRoom(Stream, MostDue); },
                .InGraph = true,
                .CanCompare = !Borrowed};
  for (size_t I = 0; I < Nodes.size(); ++I) {
    const GraphNode &N = Nodes[I];
    Where.Stream = Lanes[N.Lane];
    // Without helper nodes, all shadows are cleared before the graph starts.
    Where.ShadowOwner = Borrowed ? newLane() : Where.Stream;
    if (N.Lane)
      Order.streamWaits(Where.Stream, Start);
    for (const size_t Earlier : N.After)
      if (Nodes[Earlier].Lane != N.Lane)
        Order.streamWaits(Where.Stream, Ends[Earlier]);
    Where.Overlaps.clear();
    for (const size_t Earlier : N.Overlaps)
      if (const auto Made = Checks.find(Earlier); Made != Checks.end())
        Where.Overlaps.push_back(Made->second.Queued->When);
    if (N.IsEnabled)
      visit(C, I, Where);
    if (!Ends.empty())
      Ends[I] = Order.clockOf(Where.Stream);
  }
  for (const StreamId Lane : Lanes)
    Order.streamWaits(Main, Order.clockOf(Lane));
  LastEnd = Order.clockOf(Main);
}

/// Without a job, the helper does nothing.
static CUDA_KERNEL_NODE_PARAMS helperNode(const Workspace &W, bool IsAfter,
                                          const DeviceJob *Work,
                                          void *&Argument) {
  static constexpr Job Nothing;
  const auto [X, Y] = Work ? Work->grid(IsAfter) : std::array{1U, 1U};
  Argument = const_cast<Job *>(Work ? &Work->Work : &Nothing);
  return {W.helper(IsAfter), X, Y, 1, Job::Threads, 1, 1, 0, &Argument};
}

/// The node's own edges stay, since they may carry data.
void Replay::addHelpers(const Workspace &W, GraphNode &N) {
  const std::vector<CUgraphNode> Earlier = neighboursOf(N.Handle, false);
  const std::vector<CUgraphNode> Later = neighboursOf(N.Handle, true);
  const auto Order = [&](CUgraphNode First, CUgraphNode Second) {
    require(cuGraphAddDependencies_v2(N.Owner, &First, &Second, nullptr, 1),
            Preparing);
  };
  StandInIsCurrent = false;
  for (const bool IsAfter : {false, true}) {
    void *Argument = nullptr;
    const auto Node = helperNode(W, IsAfter, nullptr, Argument);
    require(
        cuGraphAddKernelNode(&N.Helpers[IsAfter], N.Owner, nullptr, 0, &Node),
        Preparing);
  }
  for (CUgraphNode Each : Earlier)
    Order(Each, N.Helpers[0]);
  Order(N.Helpers[0], N.Handle);
  Order(N.Handle, N.Helpers[1]);
  for (CUgraphNode Each : Later)
    Order(N.Helpers[1], Each);
}

void Replay::instantiate() {
  // An update would go on naming its nodes by those of the first draft.
  if (StandIn)
    cuGraphExecDestroy(std::exchange(StandIn, nullptr));
  cuuint64_t Flags = 0;
  require(cuGraphExecGetFlags(Program, &Flags), Preparing);
  require(cuGraphInstantiateWithFlags(
              &StandIn, Draft,
              Flags & CUDA_GRAPH_INSTANTIATE_FLAG_USE_NODE_PRIORITY),
          Preparing);
  for (GraphNode &N : Nodes) {
    N.RunsCopy = false;
    if (!N.IsEnabled)
      require(cuGraphNodeSetEnabled(StandIn, N.Handle, 0), Preparing);
  }
  StandInIsCurrent = true;
}

/// Makes a kernel node run its check's copy, or else its original.
void Replay::configure(CUgraphExec Target, size_t Index) {
  GraphNode &N = Nodes[Index];
  const auto Found = Checks.find(Index);
  CUfunction Copy = Found == Checks.end() ? nullptr : Found->second.Copy;
  if (!Copy && !N.RunsCopy)
    return;
  std::vector<void *> Arguments =
      Copy ? Found->second.copyArguments()
           : pointersInto(N.Asked.Arguments, *N.Asked.Loaded->Code);
  CUDA_KERNEL_NODE_PARAMS Node = N.Original;
  Node.func = Copy ? Copy : N.Asked.Loaded->Original;
  Node.kern = nullptr;
  Node.kernelParams = Arguments.data();
  Node.extra = nullptr;
  require(cuGraphExecKernelNodeSetParams(Target, N.Handle, &Node), Preparing);
  N.RunsCopy = Copy != nullptr;
}

void Replay::prepareStandIn(const Workspace &W) {
  for (const auto &[Index, Each] : Checks)
    if (Each.Work && !Nodes[Index].Helpers[0])
      addHelpers(W, Nodes[Index]);
  if (!StandInIsCurrent)
    instantiate();
  for (size_t I = 0; I < Nodes.size(); ++I) {
    if (!Nodes[I].Helpers[0])
      continue;
    configure(StandIn, I);
    const auto Found = Checks.find(I);
    const DeviceJob *Work = Found != Checks.end() && Found->second.Work
                                ? &*Found->second.Work
                                : nullptr;
    for (const bool IsAfter : {false, true}) {
      void *Argument = nullptr;
      const auto Node = helperNode(W, IsAfter, Work, Argument);
      require(cuGraphExecKernelNodeSetParams(StandIn, Nodes[I].Helpers[IsAfter],
                                             &Node),
              Preparing);
    }
  }
}

CUgraphExec Replay::begin(const Call &C, CUstream Stream) {
  if (LastStream && LastStream != C.streamId(Stream))
    cuStreamWaitEvent(C.stream(Stream), Finished, 0);
  Failure = Context == C.context() ? Lost : "it was made in another context";
  try {
    if (Failure.empty())
      refresh(C);
  } catch (const Unsupported &Why) {
    Failure = Lost = Why.what();
  }
  if (!Failure.empty()) {
    C.S.skipOpaqueWork("a graph", Failure);
    return Program;
  }
  walk(C, Stream);
  if (std::ranges::none_of(
          Checks, [](const auto &E) { return E.second.Work.has_value(); }))
    return Program;
  const Workspace &W = C.S.Devices.workspace(Context);
  try {
    if (!Borrowed) {
      prepareStandIn(W);
      if (!Finished)
        require(cuEventCreate(&Finished, CU_EVENT_DISABLE_TIMING), Preparing);
      return StandIn;
    }
    for (const auto &[Index, Each] : Checks)
      if (Each.Work) {
        launchHelper(W, *Each.Work, false, C.stream(Stream));
        configure(Program, Index);
      }
  } catch (const Unsupported &Why) {
    Failure = Lost = Why.what();
  }
  return Program;
}

void Replay::end(const Call &C, CUstream Stream) {
  for (auto &[Index, Each] : std::exchange(Checks, {})) {
    if (Borrowed)
      configure(Program, Index);
    if (Each.Work && !Failure.empty())
      finishLaunch(C.S.State, *Each.Queued, {.Shortfall = Failure});
    else
      endCheck(C, Each, Stream, Borrowed != nullptr);
  }
  if (Finished && !cuEventRecord(Finished, C.stream(Stream)))
    LastStream = C.streamId(Stream);
}

} // namespace ttidy::sanitizer
