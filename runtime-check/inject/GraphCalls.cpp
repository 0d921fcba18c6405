// Graphs: their capture, their updates and their launches.
#include "runtime-check/inject/Session.h"

namespace ttidy::sanitizer {

/// Keeps the graph alive if another thread destroys it during the launch call.
static thread_local std::shared_ptr<Replay> *Launching;

static Replay *replayOf(const Call &C, CUgraphExec Graph) {
  const auto Found = C.S.Graphs.Replays.find(Graph);
  return Found == C.S.Graphs.Replays.end() ? nullptr : Found->second.get();
}

static void beginGraph(const Call &C) {
  auto &P = C.parameters<cuGraphLaunch_params>();
  if (!C.context() || C.isCapturing(P.hStream))
    return;
  C.S.Turns.take(C.Locked);
  const auto Found = C.S.Graphs.Replays.find(P.hGraph);
  if (Found == C.S.Graphs.Replays.end()) {
    C.S.skipOpaqueWork("a graph", "it was instantiated unseen");
    return;
  }
  const RelaxedCapture Relaxed;
  Launching = new std::shared_ptr(Found->second);
  P.hGraph = (*Launching)->begin(C, P.hStream);
}

static void endGraph(const Call &C) {
  const RelaxedCapture Relaxed;
  if (const std::unique_ptr<std::shared_ptr<Replay>> Graph{
          std::exchange(Launching, nullptr)})
    (*Graph)->end(C, C.parameters<cuGraphLaunch_params>().hStream);
}

/// All forms of the call begin alike.
static void instantiate(const Call &C) {
  const auto &P = C.parameters<cuGraphInstantiateWithFlags_params>();
  const RelaxedCapture Relaxed;
  C.S.Graphs.Replays[*P.phGraphExec] =
      std::make_shared<Replay>(C, *P.phGraphExec, P.hGraph);
}

static void update(const Call &C) {
  const auto &P = C.parameters<cuGraphExecUpdate_v2_params>();
  if (Replay *Graph = replayOf(C, P.hGraphExec))
    Graph->update(P.hGraph);
}

/// The nodes of a borrowed graph are still needed, so an empty one goes
/// instead.
static void destroySource(const Call &C) {
  auto &P = C.parameters<cuGraphDestroy_params>();
  for (const auto &[Handle, Graph] : C.S.Graphs.Replays)
    if (Graph->borrows(P.hGraph) && !cuGraphCreate(&P.hGraph, 0))
      Graph->inherit();
}

static void noteKernelNode(const Call &C,
                           const CUDA_KERNEL_NODE_PARAMS &Given) {
  GraphNode N{.Original = Given};
  if (C.context())
    readKernel(C, N);
  if (N.Asked.Loaded)
    noteOrigin(C, N.Asked);
}

template <typename Parameters> static void setKernelNode(const Call &C) {
  const auto &Given = *C.parameters<Parameters>().nodeParams;
  if constexpr (!requires { Given.type; })
    noteKernelNode(C, Given);
  else if (const auto &K = Given.kernel;
           Given.type == CU_GRAPH_NODE_TYPE_KERNEL)
    noteKernelNode(C, {K.func, K.gridDimX, K.gridDimY, K.gridDimZ, K.blockDimX,
                       K.blockDimY, K.blockDimZ, K.sharedMemBytes,
                       K.kernelParams, K.extra, K.kern, K.ctx});
}

/// A change to an executable graph's node, and the same for a graph's node.
#define TTIDY_CHANGE(NAME, ON_GRAPH, VALUE)                                    \
  {#NAME, Phase::OnSuccess, [](const Call &C) {                                \
     const auto &P = C.parameters<NAME##_params>();                            \
     if (Replay *Graph = replayOf(C, P.hGraphExec))                            \
       Graph->change(P.hNode,                                                  \
                     [&](CUgraphNode N) { return ON_GRAPH(N, P.VALUE); });     \
   }}
#define TTIDY_KERNEL_NODE(NAME)                                                \
  {#NAME, Phase::OnSuccess, setKernelNode<NAME##_params>}

static CUresult setChildGraph(CUgraphNode Node, CUgraph Child) {
  CUgraphNodeParams Given{CU_GRAPH_NODE_TYPE_GRAPH};
  Given.graph.graph = Child;
  return cuGraphNodeSetParams(Node, &Given);
}

static constexpr Handler Handlers[] = {
    {"cuStreamBeginCapture*", Phase::OnSuccess,
     [](const Call &C) { ++C.S.Graphs.Captures; }},
    {"cuStreamEndCapture", Phase::After,
     [](const Call &C) { C.S.Graphs.Captures -= C.S.Graphs.Captures != 0; }},
    TTIDY_KERNEL_NODE(cuGraphAddKernelNode_v2),
    TTIDY_KERNEL_NODE(cuGraphKernelNodeSetParams_v2),
    TTIDY_KERNEL_NODE(cuGraphExecKernelNodeSetParams_v2),
    TTIDY_KERNEL_NODE(cuGraphAddNode_v2),
    TTIDY_KERNEL_NODE(cuGraphNodeSetParams),
    TTIDY_KERNEL_NODE(cuGraphExecNodeSetParams),

    {"cuGraphInstantiate*", Phase::OnSuccess, instantiate},
    {"cuGraphLaunch", Phase::Before, beginGraph},
    {"cuGraphLaunch", Phase::After, endGraph},
    {"cuGraphDestroy", Phase::Before, destroySource},
    {"cuGraphDestroyNode", Phase::OnSuccess,
     [](const Call &C) {
       for (const auto &[Handle, Graph] : C.S.Graphs.Replays)
         Graph->noteDestroyed(C.parameters<cuGraphDestroyNode_params>().hNode);
     }},
    {"cuGraphExecDestroy", Phase::Before,
     [](const Call &C) {
       if (const auto Gone = C.S.Graphs.Replays.extract(
               C.parameters<cuGraphExecDestroy_params>().hGraphExec))
         Gone.mapped()->release(C.S.State);
     }},

    {"cuGraphExecUpdate", Phase::OnSuccess, update},
    {"cuGraphExecUpdate_v2", Phase::OnSuccess, update},
    TTIDY_CHANGE(cuGraphExecKernelNodeSetParams_v2, cuGraphKernelNodeSetParams,
                 nodeParams),
    TTIDY_CHANGE(cuGraphExecMemcpyNodeSetParams, cuGraphMemcpyNodeSetParams,
                 copyParams),
    TTIDY_CHANGE(cuGraphExecMemsetNodeSetParams, cuGraphMemsetNodeSetParams,
                 memsetParams),
    TTIDY_CHANGE(cuGraphExecHostNodeSetParams, cuGraphHostNodeSetParams,
                 nodeParams),
    TTIDY_CHANGE(cuGraphExecChildGraphNodeSetParams, setChildGraph, childGraph),
    TTIDY_CHANGE(cuGraphExecEventRecordNodeSetEvent,
                 cuGraphEventRecordNodeSetEvent, event),
    TTIDY_CHANGE(cuGraphExecEventWaitNodeSetEvent, cuGraphEventWaitNodeSetEvent,
                 event),
    TTIDY_CHANGE(cuGraphExecNodeSetParams, cuGraphNodeSetParams, nodeParams),
    {"cuGraphNodeSetEnabled", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuGraphNodeSetEnabled_params>();
       if (Replay *Graph = replayOf(C, P.hGraphExec))
         Graph->enable(P.hNode, P.isEnabled);
     }},
    // Any other change. These calls take the executable graph first.
    {"cuGraphExec*", Phase::OnSuccess,
     [](const Call &C) {
       if (contains(C.Data.functionName, "Get"))
         return;
       if (Replay *Graph = replayOf(C, C.parameters<CUgraphExec>()))
         Graph->lose(concat("it was changed by ", C.Data.functionName));
     }},
};

std::span<const Handler> graphHandlers() { return Handlers; }

} // namespace ttidy::sanitizer
