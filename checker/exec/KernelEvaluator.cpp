#include "checker/exec/KernelEvaluator.h"
#include "llvm/ADT/StringSwitch.h"

namespace ttidy::analysis {

Term KernelEvaluator::builtinVariable(const ir::Global &Variable,
                                      int64_t Offset) {
  if (!Variable.IsSystem || Offset < 0 || Offset > 8)
    return nullptr;
  auto Axis = static_cast<size_t>(Offset / 4);
  return llvm::StringSwitch<Term>(Variable.Name)
      .Case("threadIdx", Running.Indices[Axis])
      .Case("blockIdx", Running.Indices[3 + Axis])
      .Case("blockDim", Running.Extents[Axis])
      .Case("gridDim", Running.Extents[3 + Axis])
      .Case("warpSize", Terms.constant(32))
      .Default(nullptr);
}

Value KernelEvaluator::load(Frame &Current, const ir::Instruction &Step) {
  if (ir::Operand Address = Step.Operands[0];
      Address.Kind == ir::OperandKind::Global)
    if (Term Builtin = builtinVariable(
            Current.Function.Unit->Globals[Address.Index], Address.Immediate))
      return {Builtin};
  return Executor::load(Current, Step);
}

// `i != n` must also rule out the iterations after the last.
void KernelEvaluator::beforeBranch(Frame &Current, const ir::Instruction &Step,
                                   Value, Condition &Taken) {
  const LoopTest *Test = Current.Test;
  if (!Step.IsLoopTest || !Test || Test->Passes || !State.Loop ||
      Test->Op != ir::Operator::NotEqual)
    return;
  for (const Monomial &Part : Test->Difference->Monomials)
    if (Part.Factors.size() == 1 &&
        Part.Factors[0]->Self == State.Loop->Counter)
      Taken = Terms.isIn(Test->Difference, Part.Coefficient > 0
                                               ? Interval::atMost(-1)
                                               : Interval::atLeast(1));
}

FunctionRef KernelEvaluator::versionOf(FunctionRef Callee) const {
  if (Callee->DeviceVersion == ir::NoIndex)
    return Callee;
  return {Callee.Unit, &Callee.Unit->Functions[Callee->DeviceVersion]};
}

Value KernelEvaluator::callBody(FunctionRef Callee,
                                llvm::ArrayRef<Value> Values, ir::Type Result,
                                llvm::ArrayRef<ir::Argument> Arguments) {
  bool IsTooDeep = std::ssize(Stack) >= limit::CallDepth;
  if (!IsTooDeep &&
      depthOf(Callee) < limit::Recursion * (Callee->IsSystem ? 2 : 1))
    return enter(Callee, Values);
  auto Blame = State.blame(UnknownReason::HitLimit,
                           IsTooDeep ? Limit::CallDepth : Limit::Recursion);
  if (Code.effectsOf(Callee).has(Effects::Fetches)) {
    Running.Doubts.push_back(State.doubt());
    State.noteLimit();
  }
  return skipBody(Callee, Values, Result, Arguments);
}

void KernelEvaluator::afterEntry(Frame &Current) {
  Running.HasRestrict |= llvm::any_of(
      Current.Function->Parameters, [](const auto &P) { return P.IsRestrict; });
  if (Current.Function->HasErrors) {
    Running.Doubts.push_back({UnknownReason::BrokenCode, State.site()});
    State.emitTotalGap(UnknownReason::BrokenCode, Running.When);
  }
}

void KernelEvaluator::beforeExit(Frame &Finished, uint32_t) {
  if (!Code.effectsOf(Finished.Function).has(Effects::UsesDevice))
    widenPath(Finished);
}

void KernelEvaluator::launch(Value, const LaunchShape &,
                             llvm::ArrayRef<Value> Values) {
  auto Blame = State.blame(UnknownReason::DeviceLaunch);
  State.Events.Abandoned.push_back(omissionOf(State.Here, State.doubt()));
  callUnknown(Values, {}, {}, Reach::WritesData);
}

bool KernelEvaluator::makeIndices(const LaunchShape &Shape) {
  constexpr std::array Names = {"threadIdx.x", "threadIdx.y", "threadIdx.z",
                                "blockIdx.x",  "blockIdx.y",  "blockIdx.z"};
  for (size_t Axis = 0; Axis < 6; ++Axis) {
    Term Extent = Axis < 3 ? Shape.Block[Axis] : Shape.Grid[Axis - 3];
    int64_t Most = Terms.bounds(Extent).High;
    if (Most <= 0)
      return false;
    Running.Extents[Axis] = Extent;
    Running.Indices[Axis] =
        Most == 1
            ? Terms.constant(0)
            : Terms.symbol(Varies, {0, Most == Infinity ? Most : Most - 1});
    if (const Atom *Index = Running.Indices[Axis]->asAtom()) {
      Index->Name = Names[Axis];
      Index->IsTyped = true;
    }
  }
  return true;
}

void KernelEvaluator::collectArguments(llvm::ArrayRef<Value> Values) {
  for (auto [Parameter, Passed] :
       llvm::zip(Running.Kernel->Parameters, Values)) {
    if (Parameter.Ty.Kind != ir::TypeKind::Aggregate) {
      Running.Arguments.push_back(Passed.Sym);
      continue;
    }
    for (const Target &At : State.targets(Passed))
      if (At.In)
        for (const Cell &Member : At.In->Held->Cells)
          Running.Arguments.push_back(Terms.under(Member.Content, At.When));
  }
}

void KernelEvaluator::evaluateKernel(const LaunchShape &Shape,
                                     llvm::ArrayRef<Value> Values) {
  if (!makeIndices(Shape))
    return;
  collectArguments(Values);
  bool Matters = Code.effectsOf(Running.Kernel).has(Effects::Fetches);
  std::optional<Limit> Reached;
  {
    llvm::SaveAndRestore OnDevice(State.Running, &Running);
    llvm::SaveAndRestore Path(State.Path);
    Budget::Allowance Allowed(Shared.Work,
                              Matters ? Budget::Textures : Budget::Device,
                              Limit::KernelSteps, Limit::KernelWork);
    enter(Running.Kernel, Values);
    Reached = Shared.Work.reached();
  }
  if (!Reached)
    return;
  // The instruction that was cut short may have logged anything.
  while (!Running.Accesses.empty() && Running.Accesses.back().When->isFalse())
    Running.Accesses.pop_back();
  auto Blame = State.blame(UnknownReason::HitLimit, *Reached);
  Running.Doubts.push_back(State.doubt());
  if (Matters)
    State.noteLimit();
  State.emitTotalGap(UnknownReason::HitLimit).OnlyComputes = true;
}

// What a kernel writes is data, unless it sets up a pointer for later kernels.
void KernelEvaluator::applyWrites() {
  for (const Access &Each : Running.Accesses) {
    if (Each.Kind == AccessKind::Escape) {
      auto Blame = State.blame(Each.Unseen->Why, Each.Unseen->Reached);
      State.escape({State.Store.addressOf(Each.Memory)}, ToTheEnd,
                   Each.Memory->Bindings ? Reach::WritesNumbers
                                         : Reach::WritesData);
    }
    if (!Each.isWrite() || Each.usesTexture())
      continue;
    auto Blame = State.blame(UnknownReason::DeviceData);
    Target At{State.Path, Each.Memory, Each.Offset};
    bool IsExact = Each.Offset->isConstant();
    State.Store.havoc(At, Each.Size, /*KeepPointers=*/!IsExact, Foreign);
    if (!Each.Stored || !isPointerLike(Each.Stored))
      continue;
    for (const Target &Pointee : State.targets({Each.Stored}))
      if (Pointee.In)
        Pointee.In->IsPublished = true;
    if (IsExact && !Each.Stored->has(Varies) && !Each.When->has(Data)) {
      At.When = Terms.forSome(Each.When, Varies);
      State.Store.write(At, Each.Size, Each.Stored);
    }
  }
}

} // namespace ttidy::analysis
