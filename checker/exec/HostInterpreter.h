// Runs host code on a Machine, from the entry points on.
#ifndef TEXTURE_TIDY_CHECKER_EXEC_HOSTINTERPRETER_H
#define TEXTURE_TIDY_CHECKER_EXEC_HOSTINTERPRETER_H

#include "checker/exec/Executor.h"

namespace ttidy::analysis {

class HostLoop;

class HostInterpreter final : public Executor {
public:
  using Executor::Executor;

  /// Runs functions one after another, as a caller that we don't have might.
  /// Their arguments are unknown, but they share one object of the class \p
  /// Owner. A kernel is launched.
  void runEntries(llvm::ArrayRef<FunctionRef> Entries,
                  const ir::Lineage &Owner = {}, Trait OfNumbers = Input);

  void launch(Value Kernel, const LaunchShape &Shape,
              llvm::ArrayRef<Value> Values) override;
  Object *objectOf(GlobalRef Global) override;

protected:
  void runLoop(Frame &Current, uint32_t Head) override;
  Value callBody(FunctionRef Callee, llvm::ArrayRef<Value> Values,
                 ir::Type Result,
                 llvm::ArrayRef<ir::Argument> Arguments) override;
  void afterMissingCode(const ir::Function *Callee,
                        llvm::ArrayRef<Value> Values,
                        llvm::ArrayRef<ir::Argument> Arguments) override;
  Value load(Frame &Current, const ir::Instruction &Step) override;
  void store(Frame &Current, const ir::Instruction &Step,
             Value Stored) override;
  void beforeBranch(Frame &Current, const ir::Instruction &Step, Value Tested,
                    Condition &Taken) override;
  void afterEntry(Frame &Current) override;
  void beforeExit(Frame &Finished, uint32_t Watermark) override;

private:
  friend class HostLoop;

  // HostInterpreter.cpp
  void noteTableAccess(Frame &Current, const ir::Instruction &Step, Value Item);
  void noteBrokenCode(FunctionRef Function);
  void noteBypassed(const Frame &Finished);
  void widenResult(Frame &Finished, uint32_t Watermark);

  // Entries.cpp
  void initialize(Object *Variable);
  /// Runs the initializers that do more than fill their own variable.
  void constructGlobals(const ir::Module &Unit);
  void launchAlone(FunctionRef Kernel);
  void findReachable(Value Result);

  // Inlining.cpp
  /// The limit that keeps \p Callee from being entered, if any.
  std::optional<Limit> limitOnEntering(FunctionRef Callee);
  std::optional<Limit> limitOnRecursion(FunctionRef Callee);
  bool canBearOnLaunch(FunctionRef Callee) const;
  void escapeGlobalsOf(FunctionRef Callee);

  // HelperLoops.cpp
  /// Whether it is to a function that uses the device what a helper would be.
  bool isHelperLoop(FunctionRef Function, uint32_t Head) const;
  void runHelperLoop(Frame &Current, uint32_t Head,
                     llvm::function_ref<void()> Run);
  void skipLoop(Frame &Current, uint32_t Head);

  // Pools.cpp
  bool mayBePool(FunctionRef Callee) const;
  Value callPool(FunctionRef Callee, llvm::ArrayRef<Value> Values);

  // Launches.cpp
  void runKernel(FunctionRef Kernel, const LaunchShape &Shape,
                 llvm::ArrayRef<Value> Values);
  /// Whether evaluating it once more would tell nothing that its arguments
  /// don't.
  bool canSummarize(FunctionRef Kernel, llvm::ArrayRef<Value> Values);
  void summarize(const Launch &Running, llvm::ArrayRef<Value> Values);
  void launchMissing(const Target &Kernel, const LaunchShape &Shape,
                     llvm::ArrayRef<Value> Values);

  FunctionRef Entry;
  /// Stands for the launch of an entry that is a kernel.
  ir::Instruction UnseenLaunch;
  llvm::DenseSet<const ir::Module *> Constructed;
  /// A program with no texture is followed only for its allocations.
  bool UsesTextures = true;
  bool Fetches = true; ///< Not just through `__restrict__`.
  /// The latest call of code that is not among the sources.
  const Gap *LastMissingCode = nullptr;
  std::optional<UnknownReason> StoppedAt; ///< While a limit unwinds the calls.
  /// An iteration runs only to show what it stores; a later one is judged.
  bool IsInTrial = false;
  llvm::SmallVector<HostLoop *> Loops; ///< The outermost first.
  llvm::DenseSet<std::pair<const ir::Instruction *, uint32_t>> KnownBypassed;
  /// The helpers that are not entered again, and why.
  llvm::DenseMap<const ir::Function *, Limit> Costly;
  /// By the kernel's place, which a template's instances share.
  std::map<Place, int64_t> KernelSteps;
  /// The step at which each function's outermost call began.
  llvm::DenseMap<const ir::Function *, int64_t> FirstSteps;
};

} // namespace ttidy::analysis

#endif
