// Runs host code and kernels on a Machine.
//
// All paths advance together. Every jump leads forward, so an instruction is
// reached once, by all the paths that get there, and Machine::Path says which
// those are. Only loops repeat instructions.
#ifndef TEXTURE_TIDY_CHECKER_ANALYSIS_INTERPRETER_H
#define TEXTURE_TIDY_CHECKER_ANALYSIS_INTERPRETER_H

#include "checker/analysis/Graphs.h"
#include "checker/analysis/RareBranches.h"
#include <map>

namespace ttidy::analysis {

/// Work is bounded by counts, so that results don't depend on the machine.
struct Budget {
  uint64_t Steps = 4'000'000;
  uint64_t StepsPerLaunch = 400'000;
  uint64_t ConditionWork = 3'000'000;
  size_t Bytes = size_t{300} << 20;
  unsigned CallDepth = 96;
};

struct LaunchShape {
  std::array<Term, 3> Grid{};
  std::array<Term, 3> Block{};
  Term Stream = nullptr;
};

class Interpreter {
public:
  Interpreter(Machine &State, Summaries &Code, Budget Allowed = {});

  /// Runs functions one after another, as a caller that we don't have might.
  /// Their arguments are unknown, but methods share one object.
  void runEntries(llvm::ArrayRef<FunctionRef> Entries);
  /// The functions whose bodies were run.
  const auto &visited() const { return Visited; }

  /// The functions with a call on a branch that no path takes.
  const auto &ruledOut() const { return RuledOut; }

  // For models.
  Value call(Value Callee, llvm::ArrayRef<Value> Values, ir::Type Result = {},
             llvm::ArrayRef<ir::Argument> Arguments = {});
  /// Calls \p Callee with unknown arguments.
  void callBlindly(Value Callee);
  /// Forgets the numbers in the globals that \p Callee may change.
  void allowForCallsOf(Value Callee);
  void launch(Value Kernel, const LaunchShape &Shape,
              llvm::ArrayRef<Value> Values);
  /// The effects of a function that we don't have.
  Value callUnknown(llvm::ArrayRef<Value> Values,
                    llvm::ArrayRef<ir::Argument> Arguments, ir::Type Result,
                    Reach How = Reach::WritesAll);
  /// The stream that \p Stream stands for in the calling translation unit.
  Term streamOf(Value Stream);
  Object *objectOf(GlobalRef Global);
  Value addressOf(FunctionRef Function);
  Program &program() { return Code.program(); }
  Graphs &graphs() { return Recorded; }

private:
  /// What the condition of a loop compared on one trip.
  struct LoopTest {
    ir::Operator Op = ir::Operator::None;
    Term Difference = nullptr;
    Condition Passes = nullptr;
  };
  struct Frame {
    FunctionRef Function;
    const Site *Caller = nullptr;
    unsigned Id = 0;
    Condition Entered = nullptr;
    std::vector<Value> Registers;
    std::vector<Object *> Locals;
    /// The paths that have jumped ahead, by where they land.
    std::map<uint32_t, Condition> Waiting;
    Condition Returned = nullptr;
    Value Result;
    /// The ranges of instructions that paths went around.
    llvm::SmallDenseSet<std::pair<uint32_t, uint32_t>, 2> Bypassed;
    LoopTest *Test = nullptr; ///< Of the innermost loop.
  };
  class HostLoop;

  // Instructions.cpp
  void run(Frame &Current, uint32_t Begin, uint32_t End);
  void execute(Frame &Current, const ir::Instruction &Step);
  Value evaluate(Frame &Current, ir::Operand Operand, ir::Type Ty = {});
  Object *localOf(Frame &Current, uint32_t Number);
  Object *declare(Frame &Current, uint32_t Number, Condition Birth);
  Value executeLoad(Frame &Current, const ir::Instruction &Step);
  void executeStore(Frame &Current, const ir::Instruction &Step);
  void executeBranch(Frame &Current, const ir::Instruction &Step);
  void jump(Frame &Current, uint32_t To, Condition When);
  bool isOutOfBudget();
  /// Whether less than one of \p Parts equal parts of each limit is used.
  bool hasSpentLessThan(unsigned Parts) const;

  // Calls.cpp
  llvm::SmallVector<Value> evaluateArguments(Frame &Current,
                                             const ir::Instruction &Step);
  Value call(FunctionRef Callee, llvm::ArrayRef<Value> Values, ir::Type Result,
             llvm::ArrayRef<ir::Argument> Arguments);
  Value callModel(const Model &Entry, FunctionRef Callee,
                  llvm::ArrayRef<Value> Values, ir::Type Result,
                  llvm::ArrayRef<ir::Argument> Arguments);
  Value enter(FunctionRef Callee, llvm::ArrayRef<Value> Values);
  void untangle(Frame &Finished, uint32_t Watermark);
  void noteRuledOutCalls(const Frame &Finished);

  // Skipping.cpp
  Value enterOrSkip(FunctionRef Callee, llvm::ArrayRef<Value> Values,
                    ir::Type Result, llvm::ArrayRef<ir::Argument> Arguments);
  bool recursesTooDeeply(FunctionRef Callee);
  bool isWorthEntering(FunctionRef Callee);
  void forgetChangedGlobals(FunctionRef Callee, Reach How, Trait As);

  // Entries.cpp
  llvm::SmallVector<Value> unknownArguments(FunctionRef Function);
  void initialize(Object *Variable);
  void findReachable(Value Result);

  // Kernels.cpp
  void executeLaunch(Frame &Current, const ir::Instruction &Step);
  void enqueueKernel(FunctionRef Kernel, const LaunchShape &Shape,
                     llvm::ArrayRef<Value> Values);
  void runKernel(FunctionRef Kernel, const LaunchShape &Shape,
                 llvm::ArrayRef<Value> Values);
  Term builtinVariable(const ir::Global &Variable, int64_t Offset);
  void runKernelLoop(Frame &Current, uint32_t Head);

  // HostLoops.cpp
  void runHostLoop(Frame &Current, uint32_t Head);

  Machine &State;
  Algebra &Terms;
  Summaries &Code;
  Budget Allowed;
  Graphs Recorded{State};
  uint64_t Steps = 0;
  uint64_t LaunchDeadline = 0;
  bool EvaluatesKernels = true;
  unsigned NextFrame = 0;
  LoopTest LastComparison;
  Comparison LastOperands;
  RareBranches *Rare = nullptr; ///< Of the innermost host loop.
  llvm::SmallVector<const Frame *> Stack;
  llvm::DenseSet<std::pair<const ir::Module *, const ir::Function *>> Visited,
      RuledOut;
  llvm::DenseSet<const ir::Function *> Costly;
  llvm::DenseMap<const void *, Object *> Statics;
};

} // namespace ttidy::analysis

#endif
