// CUDA graphs. Work that is captured or added as a node keeps the arguments
// that it was given, and happens each time that the graph is launched.
#ifndef TEXTURE_TIDY_CHECKER_MODELS_CUDA_GRAPHS_H
#define TEXTURE_TIDY_CHECKER_MODELS_CUDA_GRAPHS_H

#include "checker/exec/Model.h"
#include <functional>
#include <map>

namespace ttidy::analysis::models {

class Graphs : public LibraryState {
public:
  using Work = std::function<void(Term Stream)>;

  explicit Graphs(Machine &State) : State(State), Terms(State.Terms) {}

  /// Does \p Queued now, or records it on the paths that capture \p Stream.
  void enqueue(Term Stream, const Work &Queued);
  bool isCapturing(Term Stream) const { return Captures.contains(Stream); }

  /// The handle of an empty graph.
  Term create();
  /// The nodes that something depends on; nothing if they are not known.
  using Nodes = std::optional<llvm::SmallVector<Value>>;
  /// Into a new graph, unless the handle \p Into is given.
  void beginCapture(Term Stream, Value Into = {},
                    const Nodes &After = Nodes(std::in_place));
  /// The graph's handle; null if \p Stream was not seen to begin.
  Term endCapture(Term Stream);
  /// A capture spreads from a stream to its events, and on to their waiters.
  void recordEvent(Term Stream, Term Marker);
  void waitForEvent(Term Stream, Term Marker);

  /// Adds what \p Queue enqueues as a node, and returns the node's handle.
  Term addNode(Value Handle, const Nodes &After,
               llvm::function_ref<void(Term Stream)> Queue);
  /// Makes each of \p To depend on its counterpart in \p From.
  void addEdges(Value Handle, const Nodes &From, const Nodes &To);
  /// Gives a node other work, in the graph \p Handle or else in its own.
  void setNode(std::optional<Value> Handle, Value Node,
               llvm::function_ref<void(Term Stream)> Queue);
  /// A call that has no model may have added work to the graph, or, if
  /// \p Replaces, changed the work that it has.
  void noteUnseenChange(Value Handle, bool Replaces);
  void assign(Value To, Value From);

  /// Each further branch runs on a stream of its own, which \p Stream joins.
  void launch(Value Handle, Term Stream);

  bool takeLaunch(FunctionRef Kernel, Term Stream, llvm::ArrayRef<Value> Values,
                  const KernelRun &Run) override;
  /// Code that we don't have is taken to launch the graphs that it is passed.
  void afterMissingCode(llvm::ArrayRef<Value> Values) override;
  /// Launches what is left for a caller that we don't have.
  void atExit() override;

private:
  /// A point in a graph's order, numbered across all graphs.
  using Vertex = unsigned;
  using Vertices = llvm::SmallVector<Vertex, 2>;
  struct Step {
    Event Recorded;
    Term Node = nullptr;
    Vertex At = 0;
    Work Run;
  };
  struct Graph {
    std::vector<Step> Steps;
    std::map<Vertex, Vertices> Predecessors;
    unsigned Created = 0;
    bool IsUsed = false;
    /// It also holds work that is not among its steps, or unknown edges.
    bool IsPartial = false;
  };
  struct Capture {
    Term Into = nullptr;
    Condition When = nullptr;
    Vertices Last; ///< What the stream's next work depends on.
  };
  /// A node's steps lie between two vertices.
  struct NodePlace {
    Graph *Owner = nullptr;
    Vertex Start = 0, End = 0;
  };

  Graph *find(Value Handle);
  NodePlace findNode(Value Node);
  Vertex addVertex(Graph &To, Vertices After);
  Vertices endsOf(Graph &In, const Nodes &Named);
  Vertices record(Graph &Into, Term Node, Vertex Start,
                  llvm::function_ref<void(Term)> Queue);
  static std::vector<Vertex> sorted(const Graph &Of);
  Object *createHandle();
  void run(const Step &Each, Term Stream, bool IsPartial);
  void run(Graph &Launched, Term Stream);
  void launchIfUnused(Graph &Built);
  void replace(Step &Old, Condition When);
  void giveUp(Graph &Changed);

  Machine &State;
  Algebra &Terms;
  std::deque<Graph> All;
  llvm::DenseMap<Term, Graph *> ByHandle;
  llvm::DenseMap<Term, NodePlace> ByNode;
  llvm::DenseMap<Term, Capture> Captures;
  Vertex LastVertex = 0;
};

} // namespace ttidy::analysis::models

#endif
