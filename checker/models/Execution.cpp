// Launches by call, streams and events, and the rest of CUDA's libraries.
#include "checker/models/Effects.h"

namespace ttidy::models {
namespace {

void launchKernel(Call &C) {
  launchWithArgumentArray(
      C, {dim3At(C, C[1]), dim3At(C, C[2]), C.Engine.streamOf(C[5])}, C[0],
      C[3]);
}

void launchKernelByConfig(Call &C) {
  launchWithArgumentArray(C,
                          {dim3At(C, C[0]), dim3At(C, C[0], 12),
                           C.Engine.streamOf(field(C, C[0], 32, PointerType))},
                          C[1], C[2]);
}

void launchDriverKernel(Call &C) {
  launchWithArgumentArray(C,
                          {{C[1].Sym, C[2].Sym, C[3].Sym},
                           {C[4].Sym, C[5].Sym, C[6].Sym},
                           C.Engine.streamOf(C[8])},
                          C[0], C[9]);
}

void getFunction(Call &C) {
  FunctionRef Kernel = C.Engine.program().kernelNamed(literal(C, C[2]));
  C.State.store(C[0], PointerType,
                Kernel ? C.Engine.addressOf(Kernel)
                       : C.State.unknown(PointerType, Foreign));
}

/// A stream or an event. A stream's flags, if any, are its second argument.
void createHandle(Call &C) {
  Object *Handle = C.State.Store.create(ObjectKind::Handle, C.State.Path);
  Handle->IsNonBlocking = C[1].Sym->is(1);
  setField(C, C[0], 0, C.State.Store.addressOf(Handle), PointerType);
}

/// Calls are assumed to succeed, so that error paths don't count as faults.
Value succeedUnseen(Call &C) {
  Value Result = C.Engine.callUnknown(C.Values, C.Arguments, C.ResultType);
  if (C.ResultAddress.Sym)
    C.State.scramble(C.ResultAddress, static_cast<int64_t>(C.ResultType.Size),
                     Foreign);
  bool IsStatus = C.ResultType.Size == 4 &&
                  C.ResultType.Kind != ir::TypeKind::Float && !C.State.Running;
  return IsStatus ? Value() : Result;
}

} // namespace

void launchWithArgumentArray(Call &C, const LaunchShape &Shape, Value Kernel,
                             Value Array) {
  Machine &State = C.State;
  Object *Known = State.onlyTarget(Kernel);
  if (!Known || Known->Kind != ObjectKind::Function || Array.Sym->is(0)) {
    State.handOver(Array, ToTheEnd, Reach::Reads);
    C.Engine.launch(State.unknown(PointerType, Foreign), Shape, {});
    return;
  }
  llvm::SmallVector<Value> Values;
  for (const ir::Parameter &Parameter : Known->Function->Parameters) {
    Value Address = field(C, Array, 8 * std::ssize(Values), PointerType);
    Values.push_back(
        Parameter.Ty.Kind == ir::TypeKind::Aggregate
            ? State.snapshot(Address, static_cast<int64_t>(Parameter.Ty.Size))
            : State.load(Address, Parameter.Ty));
  }
  C.Engine.launch(Kernel, Shape, Values);
}

std::array<Term, 3> dim3At(Call &C, Value Struct, int64_t Offset) {
  return {field(C, Struct, Offset, IntType).Sym,
          field(C, Struct, Offset + 4, IntType).Sym,
          field(C, Struct, Offset + 8, IntType).Sym};
}

void addExecution(ModelTable &Table) {
  auto Using = [](const auto &Apply) {
    return succeeding(Role::UsesDevice, Apply);
  };
  addAll(Table, "cudaLaunchKernel cudaLaunchCooperativeKernel",
         Using(launchKernel));
  Table.add("cudaLaunchKernelExC", Using(launchKernelByConfig));
  addAll(Table, "cuLaunchKernel cuLaunchCooperativeKernel",
         Using(launchDriverKernel));
  addAll(Table, "cuModuleGetFunction cuLibraryGetKernel", Using(getFunction));
  addAll(Table, "cudaGetFuncBySymbol cuKernelGetFunction",
         Using([](Call &C) { C.State.store(C[0], PointerType, C[1]); }));

  addAll(Table,
         "cudaStreamCreate cudaStreamCreateWithFlags "
         "cudaStreamCreateWithPriority cuStreamCreate "
         "cuStreamCreateWithPriority cudaEventCreate cudaEventCreateWithFlags "
         "cuEventCreate",
         Using(createHandle));
  addAll(Table, "cudaDeviceSynchronize cudaThreadSynchronize cuCtxSynchronize",
         Using([](Call &C) { order(C.State, Ordering::HostWaitsForAll); }));
  addAll(Table,
         "cudaStreamSynchronize cudaStreamQuery cuStreamSynchronize "
         "cuStreamQuery",
         Using([](Call &C) {
           order(C.State, Ordering::HostWaitsForStream,
                 C.Engine.streamOf(C[0]));
         }));
  addAll(Table,
         "cudaEventSynchronize cudaEventQuery cuEventSynchronize cuEventQuery",
         Using([](Call &C) {
           order(C.State, Ordering::HostWaitsForEvent, nullptr, C[0].Sym);
         }));
  addAll(Table,
         "cudaEventRecord cudaEventRecordWithFlags cuEventRecord "
         "cuEventRecordWithFlags",
         Using([](Call &C) {
           Term Stream = C.Engine.streamOf(C[1]);
           C.Engine.graphs().spreadCapture(Stream, C[0].Sym);
           order(C.State, Ordering::StreamRecordsEvent, Stream, C[0].Sym);
         }));
  addAll(Table, "cudaStreamWaitEvent cuStreamWaitEvent", Using([](Call &C) {
           Term Stream = C.Engine.streamOf(C[0]);
           C.Engine.graphs().spreadCapture(C[1].Sym, Stream);
           order(C.State, Ordering::StreamWaitsForEvent, Stream, C[1].Sym);
         }));
  addAll(Table,
         "cudaStreamDestroy cudaEventDestroy cuStreamDestroy cuEventDestroy "
         "cudaMemPrefetchAsync cudaMemAdvise cudaHostUnregister "
         "cudaGetLastError cudaPeekAtLastError",
         succeeding(Role::Computes, [](Call &) {}));
  Table.addFamily("cu", {succeedUnseen, Role::UsesDevice});
  Table.addFamily("npp", {succeedUnseen, Role::UsesDevice});
}

} // namespace ttidy::models
