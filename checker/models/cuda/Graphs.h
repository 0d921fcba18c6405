// CUDA graphs. Work that is captured or added as a node keeps the arguments
// that it was given, and happens each time that the graph is launched.
#ifndef TEXTURE_TIDY_CHECKER_MODELS_CUDA_GRAPHS_H
#define TEXTURE_TIDY_CHECKER_MODELS_CUDA_GRAPHS_H

#include "checker/exec/Model.h"
#include <functional>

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
  /// Into a new graph, unless the handle \p Into is given.
  void beginCapture(Term Stream, Value Into = {});
  /// The graph's handle; null if \p Stream was not seen to begin.
  Term endCapture(Term Stream);
  /// A capture spreads from a stream to its events, and on to their waiters.
  void spreadCapture(Term From, Term To);

  /// Adds what \p Queue enqueues as a node, and returns the node's handle.
  Term addNode(Value Handle, llvm::function_ref<void(Term Stream)> Queue);
  /// Gives a node other work, in the graph \p Handle or else in its own.
  void setNode(std::optional<Value> Handle, Value Node,
               llvm::function_ref<void(Term Stream)> Queue);
  /// A call that has no model may have added work to the graph, or, if
  /// \p Replaces, changed the work that it has.
  void noteUnseenChange(Value Handle, bool Replaces);
  void assign(Value To, Value From);

  /// A graph's branches all run on \p Stream, so none races another.
  void launch(Value Handle, Term Stream);

  bool takeLaunch(FunctionRef Kernel, Term Stream, llvm::ArrayRef<Value> Values,
                  const KernelRun &Run) override;
  /// Code that we don't have is taken to launch the graphs that it is passed.
  void afterMissingCode(llvm::ArrayRef<Value> Values) override;
  /// Launches what is left for a caller that we don't have.
  void atExit() override;

private:
  struct Step {
    Event Recorded;
    Term Node = nullptr;
    Work Run;
  };
  struct Graph {
    std::vector<Step> Steps;
    unsigned Created = 0;
    bool IsUsed = false;
    /// It also holds work that is not among its steps.
    bool IsPartial = false;
  };
  struct Capture {
    Term Into = nullptr;
    Condition When = nullptr;
  };

  Graph *find(Value Handle);
  std::vector<Step> record(Term Node, llvm::function_ref<void(Term)> Queue);
  void run(Graph &Launched, Term Stream);
  void launchIfUnused(Graph &Built);
  void replace(Step &Old, Condition When);
  void giveUp(Graph &Changed);

  Machine &State;
  Algebra &Terms;
  std::deque<Graph> All;
  llvm::DenseMap<Term, Graph *> ByHandle, ByNode;
  llvm::DenseMap<Term, Capture> Captures;
};

} // namespace ttidy::analysis::models

#endif
