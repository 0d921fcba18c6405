// A graph's nodes as a list, with child graphs opened and the order kept.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_GRAPHNODES_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_GRAPHNODES_H

#include "runtime-check/inject/Check.h"

namespace ttidy::sanitizer {

struct GraphNode {
  CUgraphNode Handle = nullptr;
  CUgraph Owner = nullptr;
  CUgraphNodeType Type = CU_GRAPH_NODE_TYPE_EMPTY;
  std::vector<size_t> After;    ///< All are earlier in the list.
  std::vector<size_t> Overlaps; ///< Those of them that it is a dependent of.
  size_t Lane = 0;              ///< The nodes of one lane are in order.
  bool IsEnabled = true;

  CUDA_KERNEL_NODE_PARAMS Original{}; ///< Its arguments are in Asked.
  Request Asked;
  std::string Symbol, Failure; ///< The latter if Asked has no kernel.
  CUgraphNode Helpers[2] = {}; ///< Before it and after it, once they are added.
  bool RunsCopy = false;

  std::optional<CUDA_MEMCPY3D> Copy;
  CUDA_MEMSET_NODE_PARAMS Fill{};
  CUevent Event = nullptr;
};

// These throw Unsupported.
std::vector<GraphNode> readGraph(const Call &C, CUgraph Graph);
std::vector<CUgraphNode> nodesOf(CUgraph Graph);
std::vector<CUgraphNode> neighboursOf(CUgraphNode Node, bool Later);
/// Fills Symbol and Asked, or else Failure, from Original.
void readKernel(const Call &C, GraphNode &N);

} // namespace ttidy::sanitizer

#endif
