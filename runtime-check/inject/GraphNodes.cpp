#include "runtime-check/inject/GraphNodes.h"
#include "runtime-check/inject/Session.h"
#include <algorithm>

namespace ttidy::sanitizer {

static constexpr const char *Reading = "reading its graph";

std::vector<CUgraphNode> nodesOf(CUgraph Graph) {
  size_t Count = 0;
  require(cuGraphGetNodes(Graph, nullptr, &Count), Reading);
  std::vector<CUgraphNode> Nodes(Count);
  if (Count)
    require(cuGraphGetNodes(Graph, Nodes.data(), &Count), Reading);
  return Nodes;
}

static std::pair<std::vector<CUgraphNode>, std::vector<CUgraphEdgeData>>
edgesOf(CUgraphNode Node, bool Later) {
  const auto Get =
      Later ? cuGraphNodeGetDependentNodes_v2 : cuGraphNodeGetDependencies_v2;
  size_t Count = 0;
  require(Get(Node, nullptr, nullptr, &Count), Reading);
  std::vector<CUgraphNode> Nodes(Count);
  std::vector<CUgraphEdgeData> Edges(Count);
  if (Count)
    require(Get(Node, Nodes.data(), Edges.data(), &Count), Reading);
  return {Nodes, Edges};
}

std::vector<CUgraphNode> neighboursOf(CUgraphNode Node, bool Later) {
  return edgesOf(Node, Later).first;
}

void readKernel(const Call &C, GraphNode &N) try {
  const CUDA_KERNEL_NODE_PARAMS &P = N.Original;
  const char *Symbol = nullptr;
  require(P.func ? cuFuncGetName(&Symbol, P.func)
                 : cuKernelGetName(&Symbol, P.kern),
          Reading);
  N.Symbol = Symbol;
  if (P.ctx && idOf(P.ctx) != C.context())
    throw Unsupported("its graph spans several contexts");
  CUfunction Handle = !P.func || C.S.Code.knows(P.kern)
                          ? reinterpret_cast<CUfunction>(P.kern)
                          : P.func;
  auto Loaded = C.S.Code.find(C.context(), Handle, Symbol, C.S.State);
  N.Asked = {Loaded,
             packArguments(*Loaded->Code, P.kernelParams, P.extra),
             {P.gridDimX, P.gridDimY, P.gridDimZ},
             {P.blockDimX, P.blockDimY, P.blockDimZ},
             P.sharedMemBytes};
} catch (const Unsupported &Why) {
  N.Failure = Why.what();
}

static bool isDeviceUpdatable(CUgraphNode Node) {
  CUkernelNodeAttrValue Value{};
  cuGraphKernelNodeGetAttribute(
      Node, CU_LAUNCH_ATTRIBUTE_DEVICE_UPDATABLE_KERNEL_NODE, &Value);
  return Value.deviceUpdatableKernelNode.deviceUpdatable;
}

static void readNode(const Call &C, GraphNode &N) {
  if (N.Type == CU_GRAPH_NODE_TYPE_KERNEL) {
    if (isDeviceUpdatable(N.Handle))
      throw Unsupported("the device may change its nodes");
    require(cuGraphKernelNodeGetParams(N.Handle, &N.Original), Reading);
    readKernel(C, N);
  } else if (N.Type == CU_GRAPH_NODE_TYPE_MEMCPY) {
    require(cuGraphMemcpyNodeGetParams(N.Handle, &N.Copy.emplace()), Reading);
  } else if (N.Type == CU_GRAPH_NODE_TYPE_MEMSET) {
    require(cuGraphMemsetNodeGetParams(N.Handle, &N.Fill), Reading);
  } else if (N.Type == CU_GRAPH_NODE_TYPE_EVENT_RECORD) {
    require(cuGraphEventRecordNodeGetEvent(N.Handle, &N.Event), Reading);
  } else if (N.Type == CU_GRAPH_NODE_TYPE_WAIT_EVENT) {
    require(cuGraphEventWaitNodeGetEvent(N.Handle, &N.Event), Reading);
  }
}

/// A child graph's node comes after the nodes inside it, and stands for its
/// end.
static void append(const Call &C, CUgraph Graph,
                   const std::vector<size_t> &After,
                   std::vector<GraphNode> &List) {
  std::map<CUgraphNode, size_t> Listed;
  std::map<CUgraphNode, size_t> Awaited;
  std::deque<CUgraphNode> Ready;
  for (CUgraphNode Handle : nodesOf(Graph)) {
    Awaited[Handle] = neighboursOf(Handle, false).size();
    if (!Awaited[Handle])
      Ready.push_back(Handle);
  }
  for (; !Ready.empty(); Ready.pop_front()) {
    GraphNode N{Ready.front(), Graph};
    const auto [Earlier, Edges] = edgesOf(N.Handle, false);
    for (size_t I = 0; I < Earlier.size(); ++I) {
      N.After.push_back(Listed.at(Earlier[I]));
      if (Edges[I].type == CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC ||
          Edges[I].from_port != CU_GRAPH_KERNEL_NODE_PORT_DEFAULT)
        N.Overlaps.push_back(N.After.back());
    }
    if (N.After.empty())
      N.After = After;
    require(cuGraphNodeGetType(N.Handle, &N.Type), Reading);
    if (CUgraph Child = nullptr; N.Type == CU_GRAPH_NODE_TYPE_GRAPH) {
      require(cuGraphChildGraphNodeGetGraph(N.Handle, &Child), Reading);
      const size_t First = List.size();
      append(C, Child, N.After, List);
      for (size_t Inner = First; Inner < List.size(); ++Inner)
        N.After.push_back(Inner);
    }
    readNode(C, N);
    for (CUgraphNode Later : neighboursOf(N.Handle, true))
      if (!--Awaited[Later])
        Ready.push_back(Later);
    Listed[N.Handle] = List.size();
    List.push_back(std::move(N));
  }
}

/// A node joins the first lane whose last node it comes after.
static void assignLanes(std::vector<GraphNode> &List) {
  std::vector<size_t> Lengths;
  std::vector<std::vector<size_t>> Seen(List.size()); // So many of each lane.
  for (size_t I = 0; I < List.size(); ++I) {
    std::vector<size_t> &Own = Seen[I];
    Own.resize(Lengths.size());
    for (const size_t Earlier : List[I].After)
      std::ranges::transform(Seen[Earlier], Own, Own.begin(), std::ranges::max);
    size_t &Lane = List[I].Lane;
    while (Lane < Lengths.size() && Own[Lane] != Lengths[Lane])
      ++Lane;
    Lengths.resize(std::max(Lengths.size(), Lane + 1));
    Own.resize(Lengths.size());
    Own[Lane] = ++Lengths[Lane];
  }
}

std::vector<GraphNode> readGraph(const Call &C, CUgraph Graph) {
  std::vector<GraphNode> List;
  append(C, Graph, {}, List);
  assignLanes(List);
  return List;
}

} // namespace ttidy::sanitizer
