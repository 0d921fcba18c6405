// The host's side of a launch.
#include "checker/exec/HostInterpreter.h"
#include "checker/exec/KernelEvaluator.h"

namespace ttidy::analysis {

void HostInterpreter::launch(Value Kernel, const LaunchShape &Shape,
                             llvm::ArrayRef<Value> Values) {
  if (IsInTrial)
    return;
  for (const Target &Each : State.targets(Kernel)) {
    llvm::SaveAndRestore Path(State.Path, Each.When);
    if (!Each.In || Each.In->Kind != ObjectKind::Function ||
        !Each.In->Function->HasBody) {
      launchMissing(Each, Shape, Values);
      continue;
    }
    FunctionRef Known = Each.In->Function;
    LibraryState::KernelRun Run =
        [this, Known, Shape](Term Stream, llvm::ArrayRef<Value> Passed) {
          runKernel(Known, {Shape.Grid, Shape.Block, Stream, Shape.StartsEarly},
                    Passed);
        };
    // A kernel with references is judged here, with the bindings of this
    // moment.
    bool HasReferences =
        llvm::any_of(Code.effectsOf(Known).Named, [](const auto &Global) {
          return isReference(*Global.second);
        });
    if (HasReferences || llvm::none_of(Shared.Libraries, [&](auto &Library) {
          return Library->takeLaunch(Known, Shape.Stream, Values, Run);
        }))
      Run(Shape.Stream, Values);
  }
}

void HostInterpreter::launchMissing(const Target &Kernel,
                                    const LaunchShape &Shape,
                                    llvm::ArrayRef<Value> Values) {
  if (!Kernel.isValid())
    return;
  auto Blame = State.blame(UnknownReason::MissingKernel);
  Launch &Unseen = State.emit(State.Events.Launches);
  Unseen.Kernel = Kernel.In->Function;
  Unseen.Stream = Shape.Stream;
  const UnknownReason *Lost = blameOf(State.Store.addressOf(Kernel.In));
  Unseen.Doubts.push_back(Lost && Lost->Why != UnknownReason::LibraryResource
                              ? *Lost
                              : State.doubt());
  for (Value Passed : Values)
    for (const Target &Each : isPointerLike(Passed.Sym)
                                  ? State.targets(Passed)
                                  : llvm::SmallVector<Target, 2>())
      if (Each.In) {
        llvm::SaveAndRestore Path(State.Path, Each.When);
        State.escape(Passed, ToTheEnd,
                     Each.In->Kind == ObjectKind::Local ? Reach::Reads
                                                        : Reach::WritesAll);
      }
  State.emitGap();
}

bool HostInterpreter::canSummarize(FunctionRef Kernel,
                                   llvm::ArrayRef<Value> Values) {
  const Effects &Does = Code.effectsOf(Kernel);
  int64_t Spent = KernelSteps[placeOf(*Kernel.Unit, Kernel->Loc)];
  if (Does.has(Effects::Fetches) || Does.has(Effects::CallsIndirectly))
    return false;
  if (!Does.has(Effects::Restricts))
    return !Fetches || Spent > limit::RepeatedKernelSteps;
  if (Spent <= (Fetches ? limit::RepeatedKernelSteps : 0))
    return false;
  // Its promise holds if each parameter has an allocation of its own.
  llvm::DenseSet<const Object *> Seen;
  for (auto [Parameter, Passed] : llvm::zip(Kernel->Parameters, Values)) {
    if (Parameter.Ty.Kind == ir::TypeKind::Aggregate)
      return false;
    if (Parameter.Ty.Kind == ir::TypeKind::Pointer)
      for (const Target &Each : State.targets(Passed))
        if (Each.In &&
            (Each.In->isUnknown(Lost) || !Seen.insert(Each.In).second))
          return false;
  }
  return true;
}

void HostInterpreter::summarize(const Launch &Running,
                                llvm::ArrayRef<Value> Values) {
  auto Blame = State.blame(UnknownReason::HitLimit, Limit::RepeatedKernelSteps);
  size_t First = State.Events.Transfers.size();
  for (auto [Parameter, Passed] : llvm::zip(Running.Kernel->Parameters, Values))
    if (Parameter.Ty.Kind == ir::TypeKind::Aggregate)
      State.escape(Passed, static_cast<int64_t>(Parameter.Ty.Size),
                   Reach::Reads);
    else if (isPointerLike(Passed.Sym))
      State.escape(Passed, ToTheEnd, Reach::WritesData);
  for (auto [Unit, Global] : Code.effectsOf(Running.Kernel).Named)
    if (Global->Space != ir::Storage::Shared)
      State.escape({State.Store.addressOf(objectOf({Unit, Global}))}, ToTheEnd,
                   Global->Space == ir::Storage::Constant ? Reach::Reads
                                                          : Reach::WritesData);
  for (Transfer &Each : llvm::drop_begin(State.Events.Transfers, First))
    Each.Stream = Running.Stream;
}

void HostInterpreter::runKernel(FunctionRef Kernel, const LaunchShape &Shape,
                                llvm::ArrayRef<Value> Values) {
  Launch &Running = State.emit(State.Events.Launches);
  Running.Kernel = Kernel;
  Running.Stream = Shape.Stream;
  Running.StartsEarly = Shape.StartsEarly;
  if (!UsesTextures && !Code.effectsOf(Kernel).has(Effects::ReadsCached))
    return;
  if (canSummarize(Kernel, Values)) {
    summarize(Running, Values);
    return;
  }
  int64_t FirstStep = Shared.Work.steps();
  KernelEvaluator Evaluator(Shared, *this, Running);
  Evaluator.evaluateKernel(Shape, Values);
  KernelSteps[placeOf(*Kernel.Unit, Kernel->Loc)] +=
      Shared.Work.steps() - FirstStep;
  for (const auto &Library : Shared.Libraries)
    Library->afterKernel(Running);
  Evaluator.applyWrites();
}

} // namespace ttidy::analysis
