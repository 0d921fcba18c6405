// Launches by call, streams and events.
#include "checker/models/cuda/Cuda.h"
#include "checker/models/std/Texts.h"

namespace ttidy::analysis::models {
namespace {

void launchKernel(Call &C) {
  launchWithArgumentArray(C,
                          {axesAt(C, C[1], layout::dim3::Axes),
                           axesAt(C, C[2], layout::dim3::Axes),
                           C.State.streamOf(C[5])},
                          C[0], C[3]);
}

/// The runs in which a configuration lets its kernel overlap the one before.
Condition startsEarly(Call &C, Value Config) {
  using Attribute = layout::cudaLaunchAttribute;
  Algebra &Terms = C.State.Terms;
  Term Count = field(C, Config, layout::cudaLaunchConfig::Count).Sym;
  const Value First = field(C, Config, layout::cudaLaunchConfig::Attributes);
  const int64_t Most = Terms.bounds(Count, C.State.Path).High;
  Condition Early = Terms.never();
  // A caller's list goes with the caller's streams, which are in order.
  for (int64_t Index = 0; Index < Most && Most <= limit::UnrolledIterations;
       ++Index) {
    const Value Each = C.State.offset(First, Index * Attribute::Size);
    Condition IsIt =
        Terms.equal(field(C, Each, Attribute::Id).Sym,
                    Terms.constant(Attribute::ProgrammaticStreamSerialization));
    Early = Terms.either(
        Early,
        Terms.both(Terms.both(IsIt, Terms.less(Terms.constant(Index), Count)),
                   Terms.isNonZero(field(C, Each, Attribute::Allowed).Sym)));
  }
  return Early->isFalse() ? nullptr : Early;
}

void launchKernelByConfig(Call &C) {
  launchWithArgumentArray(
      C,
      {axesAt(C, C[0], layout::dim3::Axes, layout::cudaLaunchConfig::Grid),
       axesAt(C, C[0], layout::dim3::Axes, layout::cudaLaunchConfig::Block),
       C.State.streamOf(field(C, C[0], layout::cudaLaunchConfig::Stream)),
       startsEarly(C, C[0])},
      C[1], C[2]);
}

void launchDriverKernel(Call &C) {
  launchWithArgumentArray(C,
                          {{C[1].Sym, C[2].Sym, C[3].Sym},
                           {C[4].Sym, C[5].Sym, C[6].Sym},
                           C.State.streamOf(C[8])},
                          C[0], C[9]);
}

/// For the calls whose shape and arguments are set elsewhere.
void launchWithLostArguments(Call &C, Value Kernel) {
  Machine &State = C.State;
  auto Blame = State.blame(UnknownReason::Library);
  llvm::SmallVector<Value> Values;
  if (const Object *Known = State.onlyTarget(Kernel);
      Known && Known->Kind == ObjectKind::Function)
    for (const ir::Parameter &Each : Known->Function->Parameters)
      Values.push_back(State.unknown(
          Each.Ty.Kind == ir::TypeKind::Aggregate ? PointerType : Each.Ty,
          Lost));
  LaunchShape Shape{.Stream = State.defaultStream(LegacyStream)};
  for (Term &Axis : llvm::concat<Term>(Shape.Grid, Shape.Block))
    Axis = State.Terms.symbol(Input, Interval::atLeast(1));
  C.Caller.launch(Kernel, Shape, Values);
  State.emitTotalGap(UnknownReason::Library);
}

void getFunction(Call &C) {
  forEachText(C, C[2], [&](llvm::StringRef Name) {
    FunctionRef Kernel = C.Caller.program().kernelNamed(Name);
    C.State.store(C[0], PointerType,
                  Kernel ? C.Caller.addressOf(Kernel)
                         : C.State.unknown(PointerType, Foreign));
  });
}

/// A stream or an event. A stream's flags, if any, are its second argument.
void createHandle(Call &C) {
  Object *Handle = C.State.Store.create(ObjectKind::Handle, C.State.Path);
  Handle->IsNonBlocking = C[1].Sym->is(1);
  Handle->Device = C.State.knownDevice();
  setField(C, C[0], OutPointer, C.State.Store.addressOf(Handle));
}

/// A query returns at once, so it is a wait only if the program acts on it.
bool isResultUsed(const Site &Call) {
  auto IsResult = [&](ir::Operand Each) {
    return Each.Kind == ir::OperandKind::Register &&
           Each.Index == Call.At->Result;
  };
  return llvm::any_of(Call.Function->Body, [&](const ir::Instruction &Step) {
    return llvm::any_of(Step.Operands, IsResult) ||
           llvm::any_of(Step.Arguments,
                        [&](auto &Each) { return IsResult(Each.Value); });
  });
}

void waitForStream(Call &C) {
  order(C.State, Ordering::HostWaitsForStream, C.State.streamOf(C[0]));
}

void waitForEvent(Call &C) {
  order(C.State, Ordering::HostWaitsForEvent, nullptr, C[0].Sym);
}

Model polling(void (*Wait)(Call &)) {
  return succeeding(Role::UsesDevice, [Wait](Call &C) {
    if (isResultUsed(C.State.Here))
      Wait(C);
  });
}

/// The function may tell the host that the stream has got this far, so a read
/// of anything that it can write counts as a wait.
void queueHostFunction(Call &C) {
  Machine &State = C.State;
  Term Stream = State.streamOf(C[0]);
  order(State, Ordering::StreamRuns, Stream);
  auto Signal = [&](Object *Flag) {
    Flag->IsSignal = true;
    order(State, Ordering::StreamRecordsEvent, Stream,
          State.Store.addressOf(Flag));
  };
  for (const Target &Each : State.targets(C[1]))
    if (Each.In && Each.In->Kind == ObjectKind::Function) {
      for (auto [Unit, Global] :
           C.Caller.program().effectsOf(Each.In->Function).Changed)
        Signal(C.Caller.objectOf({Unit, Global}));
      C.Caller.havocGlobals(Each.In->Function, Reach::WritesNumbers, Input);
    }
  if (!isPointerLike(C[2].Sym))
    return;
  State.escape(C[2], ToTheEnd, Reach::WritesAll);
  for (const Target &Each : State.targets(C[2]))
    if (Each.In)
      Signal(Each.In);
}

} // namespace

void launchWithArgumentArray(Call &C, const LaunchShape &Shape, Value Kernel,
                             Value Array) {
  Machine &State = C.State;
  llvm::SmallVector<Target, 2> Kernels = State.targets(Kernel);
  if (Kernels.size() > 1) {
    for (const Target &Each : Kernels) {
      llvm::SaveAndRestore Path(State.Path, Each.When);
      if (Each.In)
        launchWithArgumentArray(C, Shape, {State.Store.addressOf(Each.In)},
                                Array);
    }
    return;
  }
  Object *Known = Kernels.empty() ? nullptr : Kernels[0].In;
  bool IsKnown = Known && Known->Kind == ObjectKind::Function;
  if (!IsKnown || (Array.Sym->is(0) && !Known->Function->Parameters.empty())) {
    auto Blame = State.blame(UnknownReason::MissingKernel);
    State.escape(Array, ToTheEnd, Reach::Reads);
    C.Caller.launch(Known && !IsKnown ? Kernel
                                      : State.unknown(PointerType, Foreign),
                    Shape, {});
    return;
  }
  llvm::SmallVector<Value> Values;
  for (const ir::Parameter &Parameter : Known->Function->Parameters) {
    Value Address = field(C, Array, OutPointer[std::ssize(Values)]);
    Values.push_back(
        Parameter.Ty.Kind == ir::TypeKind::Aggregate
            ? State.snapshot(Address, static_cast<int64_t>(Parameter.Ty.Size))
            : State.load(Address, Parameter.Ty));
  }
  C.Caller.launch(Kernel, Shape, Values);
}

void addExecution(ModelTable &Table) {
  auto Using = [](const auto &Apply) {
    return succeeding(Role::UsesDevice, Apply);
  };
  addAll(Table, "cudaLaunchKernel cudaLaunchCooperativeKernel",
         succeeding(Role::Launches, launchKernel));
  addAll(Table, "cudaLaunch cuLaunch cuLaunchGrid cuLaunchGridAsync",
         succeeding(Role::Launches,
                    [](Call &C) { launchWithLostArguments(C, C[0]); }));
  addAll(Table,
         "cudaLaunchCooperativeKernelMultiDevice "
         "cuLaunchCooperativeKernelMultiDevice",
         succeeding(Role::Launches, [](Call &C) {
           launchWithLostArguments(C, field(C, C[0], OutPointer));
         }));
  addAll(Table, "cudaLaunchKernelExC cuLaunchKernelEx",
         succeeding(Role::Launches, launchKernelByConfig));
  addAll(Table, "cuLaunchKernel cuLaunchCooperativeKernel",
         succeeding(Role::Launches, launchDriverKernel));
  addAll(Table, "cuModuleGetFunction cuLibraryGetKernel cudaLibraryGetKernel",
         Using(getFunction));
  addAll(Table, "cudaGetFuncBySymbol cudaGetKernel cuKernelGetFunction",
         Using([](Call &C) { C.State.store(C[0], PointerType, C[1]); }));

  addAll(Table,
         "cudaStreamCreate cudaStreamCreateWithFlags "
         "cudaStreamCreateWithPriority cuStreamCreate "
         "cuStreamCreateWithPriority cudaEventCreate cudaEventCreateWithFlags "
         "cuEventCreate",
         Using(createHandle));
  addAll(Table, "cudaDeviceSynchronize cudaThreadSynchronize cuCtxSynchronize",
         Using([](Call &C) {
           order(C.State, Ordering::HostWaitsForAll,
                 C.State.defaultStream(LegacyStream));
         }));
  addAll(Table, "cudaStreamSynchronize cuStreamSynchronize",
         Using(waitForStream));
  addAll(Table, "cudaStreamQuery cuStreamQuery", polling(waitForStream));
  addAll(Table, "cudaEventSynchronize cuEventSynchronize", Using(waitForEvent));
  addAll(Table, "cudaEventQuery cuEventQuery", polling(waitForEvent));
  addAll(Table,
         "cudaLaunchHostFunc cuLaunchHostFunc cudaStreamAddCallback "
         "cuStreamAddCallback",
         Using(queueHostFunction));
  addAll(Table,
         "cudaEventRecord cudaEventRecordWithFlags cuEventRecord "
         "cuEventRecordWithFlags",
         Using([](Call &C) {
           C.state<Graphs>().recordEvent(C.State.streamOf(C[1]), C[0].Sym);
         }));
  addAll(Table, "cudaStreamWaitEvent cuStreamWaitEvent", Using([](Call &C) {
           C.state<Graphs>().waitForEvent(C.State.streamOf(C[0]), C[1].Sym);
         }));
  addAll(Table,
         "cudaStreamDestroy cudaEventDestroy cuStreamDestroy cuEventDestroy "
         "cudaMemPrefetchAsync cudaMemAdvise cudaGetLastError "
         "cudaPeekAtLastError cudaGraphicsMapResources cuGraphicsMapResources",
         succeeding(Role::Computes, [](Call &) {}));
}

} // namespace ttidy::analysis::models
