// Evaluates a kernel once for a symbolic thread, with its real arguments, and
// each of its loops once for a symbolic iteration.
#ifndef TEXTURE_TIDY_CHECKER_EXEC_KERNELEVALUATOR_H
#define TEXTURE_TIDY_CHECKER_EXEC_KERNELEVALUATOR_H

#include "checker/exec/Executor.h"

namespace ttidy::analysis {

class KernelEvaluator final : public Executor {
public:
  /// \p Host sets up the globals that the kernel is the first to touch.
  KernelEvaluator(World &Shared, Engine &Host, Launch &Running)
      : Executor(Shared), Host(Host), Running(Running) {}

  /// Logs the kernel's accesses in the launch. Memory that threads share stays
  /// as it is until applyWrites.
  void evaluateKernel(const LaunchShape &Shape, llvm::ArrayRef<Value> Values);
  void applyWrites();

  void launch(Value Kernel, const LaunchShape &Shape,
              llvm::ArrayRef<Value> Values) override;
  Object *objectOf(GlobalRef Global) override { return Host.objectOf(Global); }

protected:
  void runLoop(Frame &Current, uint32_t Head) override;
  Value callBody(FunctionRef Callee, llvm::ArrayRef<Value> Values,
                 ir::Type Result,
                 llvm::ArrayRef<ir::Argument> Arguments) override;
  FunctionRef versionOf(FunctionRef Callee) const override;
  Value load(Frame &Current, const ir::Instruction &Step) override;
  void beforeBranch(Frame &Current, const ir::Instruction &Step, Value Tested,
                    Condition &Taken) override;
  void afterEntry(Frame &Current) override;
  void beforeExit(Frame &Finished, uint32_t Watermark) override;

private:
  /// Says whether there are any threads.
  bool makeIndices(const LaunchShape &Shape);
  void collectArguments(llvm::ArrayRef<Value> Values);
  Term builtinVariable(const ir::Global &Variable, int64_t Offset);

  Engine &Host;
  Launch &Running;
  bool IsInTrial = false; ///< Of an enclosing loop.
};

} // namespace ttidy::analysis

#endif
