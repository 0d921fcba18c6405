// Executes instructions and calls: what the host interpreter and the kernel
// evaluator have in common.
//
// All paths advance together. Every jump leads forward, so an instruction is
// reached once, by all the paths that get there, and Machine::Path says which
// those are. Only loops repeat instructions.
#ifndef TEXTURE_TIDY_CHECKER_EXEC_EXECUTOR_H
#define TEXTURE_TIDY_CHECKER_EXEC_EXECUTOR_H

#include "checker/exec/Budget.h"
#include "checker/exec/Contract.h"
#include "checker/exec/Model.h"
#include <map>

namespace ttidy::analysis {

using FunctionSet =
    llvm::DenseSet<std::pair<const ir::Module *, const ir::Function *>>;

/// What the host and the kernels of one run share.
struct World {
  World(Machine &State, const Program &Code, const ModelTable &Models)
      : State(State), Code(Code), Models(Models), Work(State) {
    State.AfterCopy = [this](Object *Copy) {
      for (const auto &Library : Libraries)
        if (Library)
          Library->afterCopy(Copy);
    };
  }

  Machine &State;
  const Program &Code;
  const ModelTable &Models;
  Budget Work;
  ContractOf Contracts; ///< May be unset.
  /// Whether a library's global is still as it was initialized. May be unset.
  std::function<bool(GlobalRef)> StartsFresh;
  /// Set if the entries are an order that was made up, and called after each.
  std::function<void()> BetweenCalls;
  llvm::DenseMap<const ir::Function *, const Model *> KnownModels;
  /// The objects of globals and functions.
  llvm::DenseMap<const void *, Object *> Statics;
  std::map<const void *, std::unique_ptr<LibraryState> *> LibrariesByKey;
  std::deque<std::unique_ptr<LibraryState>> Libraries;
  FunctionSet Visited; ///< The functions whose bodies were run.
  unsigned Frames = 0;
};

/// What the condition of a loop compared on one iteration.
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
  size_t EventsBefore = 0; ///< On the host.
  Value Result;
  /// The first instruction that has not been run for the last time.
  uint32_t Unfinished = 0;
  /// The ranges of instructions that paths went around.
  llvm::SmallDenseSet<std::pair<uint32_t, uint32_t>, 2> Bypassed;
  LoopTest *Test = nullptr; ///< Of the innermost loop.
};

/// The comparison that gave \p Tested, if one did.
const Provenance *comparisonBehind(Value Tested);

class Executor : public Engine {
public:
  explicit Executor(World &Shared)
      : Shared(Shared), State(Shared.State), Terms(State.Terms),
        Code(Shared.Code) {}

  Value call(Value Callee, llvm::ArrayRef<Value> Values, ir::Type Result,
             llvm::ArrayRef<ir::Argument> Arguments) override;
  Value callUnknown(llvm::ArrayRef<Value> Values,
                    llvm::ArrayRef<ir::Argument> Arguments, ir::Type Result,
                    Reach How) override;
  void havocGlobals(FunctionRef Callee, Reach How, Trait As) override;
  Value addressOf(FunctionRef Function) override;
  const Program &program() const override { return Code; }
  std::unique_ptr<LibraryState> &libraryState(const void *Key) override;

protected:
  virtual void runLoop(Frame &Current, uint32_t Head) = 0;
  /// Enters the body of \p Callee, or does what stands in for that.
  virtual Value callBody(FunctionRef Callee, llvm::ArrayRef<Value> Values,
                         ir::Type Result,
                         llvm::ArrayRef<ir::Argument> Arguments) = 0;
  /// \p Callee is null if a pointer that we don't know is called.
  virtual void afterMissingCode(const ir::Function * /*Callee*/,
                                llvm::ArrayRef<Value>,
                                llvm::ArrayRef<ir::Argument>) {}
  virtual FunctionRef versionOf(FunctionRef Callee) const { return Callee; }
  virtual Value load(Frame &Current, const ir::Instruction &Step);
  virtual void store(Frame &Current, const ir::Instruction &Step, Value Stored);
  /// May narrow \p Taken, the condition on which \p Step branches.
  virtual void beforeBranch(Frame &Current, const ir::Instruction &Step,
                            Value Tested, Condition &Taken) = 0;
  /// The parameters have their values.
  virtual void afterEntry(Frame &Current) = 0;
  /// The symbols made during the call have ids above \p Watermark.
  virtual void beforeExit(Frame &Finished, uint32_t Watermark) = 0;

  void run(Frame &Current, uint32_t Begin, uint32_t End);
  Value evaluate(Frame &Current, ir::Operand Operand, ir::Type Ty = {});
  Value call(FunctionRef Callee, llvm::ArrayRef<Value> Values, ir::Type Result,
             llvm::ArrayRef<ir::Argument> Arguments);
  Value enter(FunctionRef Callee, llvm::ArrayRef<Value> Values);
  /// What \p Callee would have done is unknown from here on.
  Value skipBody(FunctionRef Callee, llvm::ArrayRef<Value> Values,
                 ir::Type Result, llvm::ArrayRef<ir::Argument> Arguments);
  /// How many calls of \p Callee are in progress.
  int64_t depthOf(FunctionRef Callee) const;
  /// What a helper's inner tests decided is of no use to its caller, and would
  /// weigh on every later condition.
  void widenPath(const Frame &Finished);

  World &Shared;
  Machine &State;
  Algebra &Terms;
  const Program &Code;
  llvm::SmallVector<const Frame *> Stack;

private:
  void execute(Frame &Current, const ir::Instruction &Step);
  Value executeOperator(Frame &Current, const ir::Instruction &Step);
  Value executeSelect(Frame &Current, const ir::Instruction &Step);
  void afterMember(const ir::Member &Named, Value Address);
  void executeBranch(Frame &Current, const ir::Instruction &Step);
  void executeLaunch(Frame &Current, const ir::Instruction &Step);
  void jump(Frame &Current, uint32_t To, Condition When);
  Object *localOf(Frame &Current, uint32_t Number);
  Object *declare(Frame &Current, uint32_t Number, Condition Birth);
  llvm::SmallVector<Value> evaluateArguments(Frame &Current,
                                             const ir::Instruction &Step);
  Value callModel(const Model &Entry, FunctionRef Callee,
                  llvm::ArrayRef<Value> Values, ir::Type Result,
                  llvm::ArrayRef<ir::Argument> Arguments);
  Value callMissing(const ir::Function *Callee, llvm::ArrayRef<Value> Values,
                    ir::Type Result, llvm::ArrayRef<ir::Argument> Arguments);
};

} // namespace ttidy::analysis

#endif
