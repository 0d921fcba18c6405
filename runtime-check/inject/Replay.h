// Checks the launches of one executable graph.
//
// The program's own is kept as it is, so that it can always run. Its updates
// are repeated on a clone, from which a stand-in with helper nodes and checked
// copies is made and launched in its place. A graph that CUDA can't clone has
// its kernel nodes swapped for the time of each launch call instead.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_REPLAY_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_REPLAY_H

#include "runtime-check/inject/GraphNodes.h"

namespace ttidy::sanitizer {

class Replay {
public:
  Replay(const Call &C, CUgraphExec Program, CUgraph Source);

  /// Returns the graph to launch. No failure in it reaches the program.
  CUgraphExec begin(const Call &C, CUstream Stream);
  void end(const Call &C, CUstream Stream);

  /// Repeats the program's change to Node with Apply, on the clone's node.
  void change(CUgraphNode Node,
              const std::function<CUresult(CUgraphNode)> &Apply);
  void enable(CUgraphNode Node, bool IsEnabled);
  void update(CUgraph Source);
  /// Its launches are unchecked from now on, or until an update of all of it.
  void lose(std::string Why) { Lost = std::move(Why); }
  /// Whether it swaps nodes that are Source's.
  bool borrows(CUgraph Source) const { return Source && Source == Borrowed; }
  /// The program is done with the borrowed graph, which is ours to destroy.
  void inherit() { OwnsBorrowed = true; }
  void noteDestroyed(CUgraphNode Node);
  void release(Tracker &State);

  const ContextId Context;

private:
  void refresh(const Call &C);
  void walk(const Call &C, CUstream Stream);
  void visit(const Call &C, size_t Index, const Setting &Where);
  void addHelpers(const Workspace &W, GraphNode &N);
  void instantiate();
  void configure(CUgraphExec Target, size_t Index);
  void prepareStandIn(const Workspace &W);

  CUgraphExec Program;
  std::string Lost;
  CUgraph Borrowed = nullptr;
  bool OwnsBorrowed = false;

  CUgraph Clone = nullptr;                    ///< As the program's is now.
  std::map<CUgraphNode, CUgraphNode> InClone; ///< By the program's node.
  std::set<CUgraphNode> Disabled;             ///< In the clone.
  CUgraph Draft = nullptr; ///< The clone with helper nodes; null if outdated.
  CUgraphExec StandIn = nullptr;
  bool StandInIsCurrent = false;
  std::vector<GraphNode> Nodes; ///< Of the draft or the borrowed graph.

  std::vector<StreamId> Lanes; ///< The first is the launch's stream.
  StreamOrder::Clock LastEnd;
  /// CUDA orders the launches of one executable graph, but not those of two.
  CUevent Finished = nullptr;
  std::optional<StreamId> LastStream;

  std::map<size_t, Check> Checks; ///< By node, during a launch call.
  std::string Failure;            ///< Likewise.
};

} // namespace ttidy::sanitizer

#endif
