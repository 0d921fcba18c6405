// cuBLAS, cuFFT, cuRAND, NPP and their kin. A call queues work on the stream of
// its handle, reads its `const` buffers and writes the others.
#include "checker/models/cuda/Graphs.h"
#include "checker/models/cuda/Transfers.h"
#include "llvm/ADT/StringSwitch.h"

namespace ttidy::analysis::models {
namespace {

using llvm::StringRef;

/// The stream of each handle, which depends on the path.
struct Handles : LibraryState {
  explicit Handles(Machine &) {}
  llvm::DenseMap<Term, Object *> Streams;
};

/// NPP has one stream for the whole process, under a null handle.
void setStream(Call &C, Term Handle, Term Stream) {
  Machine &State = C.State;
  Object *&Slot = C.state<Handles>().Streams[Handle];
  if (!Slot) {
    Slot = State.Store.create(ObjectKind::Hidden, State.Terms.always());
    Slot->Held->Id = 0;
  }
  // The libraries are not built for a default stream per thread.
  State.Store.write({State.Path, Slot, State.Terms.constant(0)},
                    PointerType.Size,
                    Stream->is(0) ? State.defaultStream(LegacyStream)
                                  : State.streamOf({Stream}));
}

/// The stream of a handle that we didn't see made is as unknown as the handle.
Term streamOf(Call &C, Term Handle) {
  Machine &State = C.State;
  if (Object *Slot = C.state<Handles>().Streams.lookup(Handle))
    return State.Store
        .read({State.Path, Slot, State.Terms.constant(0)}, PointerType.Size)
        .first;
  if (!Handle && State.Events.IsWholeProgram)
    return State.defaultStream(LegacyStream);
  return Handle && Handle->has(AnyUnknown)
             ? Handle
             : State.unknown(PointerType, Input).Sym;
}

void createHandle(Call &C) {
  succeedUnseen(C);
  if (!C.Arguments.empty() && C.Arguments[0].Pointee.Size != 0)
    setStream(C, C.State.load(C[0], C.Arguments[0].Pointee).Sym,
              C.State.Terms.constant(0));
}

/// A buffer that a call is given.
struct Operand {
  Target At;
  int64_t ElementSize = 1;
};

/// The position of the result of a call of cuBLASLt that computes, or 0.
size_t resultOfLt(Call &C) {
  return llvm::StringSwitch<size_t>(C.Callee.Name)
      .Case("cublasLtMatmul", 10)
      .Case("cublasLtMatrixTransform", 8)
      .Default(0);
}

bool isInput(Call &C, size_t Position) {
  const StringRef Name = C.Callee.Name;
  if (const size_t Result = resultOfLt(C))
    return Position != Result;
  // A transform from complex to real numbers uses its input as scratch space.
  return C.Arguments[Position].PointsToConst ||
         (Name.starts_with("cufft") && Position == 1 &&
          !Name.ends_with("C2R") && !Name.ends_with("Z2D"));
}

/// Logs each output with each input.
void logComputation(Call &C, Term Stream) {
  Machine &State = C.State;
  llvm::SmallVector<Operand> Inputs;
  llvm::SmallVector<Operand> Outputs;
  for (auto [Position, Argument] : llvm::enumerate(C.Arguments))
    for (const Target &At :
         Argument.Ty.Kind == ir::TypeKind::Pointer &&
                 Argument.Pointee.Kind != ir::TypeKind::Pointer
             ? State.targets(C[Position])
             : llvm::SmallVector<Target, 2>())
      if (At.In && At.In->isDeviceVisible() &&
          (Position > 0 || StringRef(C.Callee.Name).starts_with("npp")))
        (isInput(C, Position) ? Inputs : Outputs)
            .push_back(
                {At, std::max<int64_t>(
                         static_cast<int64_t>(Argument.Pointee.Size), 1)});
  for (const Operand &Output : Outputs)
    for (const Operand &Input :
         Inputs.empty() ? llvm::ArrayRef(Output) : llvm::ArrayRef(Inputs)) {
      Transfer &Made = State.emit(State.Events.Transfers, Output.At.When);
      Made.How = Transfer::Computation;
      Made.To = Output.At.In;
      Made.From = Input.At.In;
      Made.Offset = Output.At.Offset;
      Made.Size = State.Terms.constant(Output.ElementSize);
      Made.Stream = Stream;
    }
}

/// A reduction waits until its result is there, unless that stays on the
/// device.
bool returnsToHost(Call &C) {
  return !C.Values.empty() &&
         llvm::any_of(
             std::array{"nrm2", "dot", "asum", "amax", "amin"},
             [&](StringRef Part) {
               return StringRef(C.Callee.Name).contains_insensitive(Part);
             }) &&
         llvm::any_of(llvm::enumerate(C.Arguments), [&](const auto &Each) {
           return Each.index() > 0 &&
                  Each.value().Ty.Kind == ir::TypeKind::Pointer &&
                  !Each.value().PointsToConst &&
                  !isOnDevice(C.State.onlyTarget(C[Each.index()]));
         });
}

Value queueWork(Call &C, Term Stream, bool HasPlainBuffers) {
  Machine &State = C.State;
  size_t First = State.Events.Transfers.size();
  Value Result = succeedUnseen(C);
  if (C.state<Graphs>().isCapturing(Stream))
    return Result;
  // The guessed declaration of a missing header doesn't tell inputs from
  // outputs.
  bool KnowsOutputs =
      HasPlainBuffers && (!C.Callee.IsStandIn || resultOfLt(C) != 0);
  for (Transfer &Each : llvm::drop_begin(State.Events.Transfers, First)) {
    Each.Stream = Stream;
    if (KnowsOutputs && llvm::any_of(C.Values, [&](Value Passed) {
          return isPointerLike(Passed.Sym) &&
                 State.onlyTarget(Passed) == Each.To;
        }))
      Each.To = nullptr;
  }
  if (KnowsOutputs)
    logComputation(C, Stream);
  order(State, Ordering::StreamRuns, Stream);
  if (returnsToHost(C))
    order(State, Ordering::HostWaitsForStream, Stream);
  return Result;
}

bool mentions(Call &C, std::initializer_list<StringRef> Words) {
  return llvm::any_of(Words, [&](StringRef Word) {
    return StringRef(C.Callee.Name).contains(Word);
  });
}

Model withHandle(bool HasPlainBuffers) {
  return {[HasPlainBuffers](Call &C) {
            // cuRAND also has functions for device code.
            if (C.State.Running || C.Values.empty())
              return succeedUnseen(C);
            if (mentions(C, {"SetStream"}))
              setStream(C, C[0].Sym, C[1].Sym);
            else if (mentions(C, {"GetStream"}))
              setField(C, C[1], OutPointer, streamOf(C, C[0].Sym));
            else if (mentions(C, {"Create", "cufftPlan"}))
              createHandle(C);
            else if (mentions(C, {"Destroy", "Set", "Get", "Plan", "Estimate",
                                  "ufferSize"}))
              return succeedUnseen(C);
            else
              return queueWork(C, streamOf(C, C[0].Sym), HasPlainBuffers);
            return Value();
          },
          Role::UsesDevice};
}

/// Its handle has no stream: each call that computes is given one last.
Value callLt(Call &C) {
  if (resultOfLt(C) == 0 || C.Values.empty())
    return succeedUnseen(C);
  Value Stream = C.Values.back();
  return queueWork(C,
                   Stream.Sym->is(0) ? C.State.defaultStream(LegacyStream)
                                     : C.State.streamOf(Stream),
                   /*HasPlainBuffers=*/true);
}

Value callNpp(Call &C) {
  if (C.Callee.Name == "nppSetStream") {
    setStream(C, nullptr, C[0].Sym);
    return {};
  }
  if (C.Values.empty() || mentions(C, {"Get", "Malloc", "Free"}))
    return succeedUnseen(C);
  // A context begins with its stream.
  Term Stream = StringRef(C.Callee.Name).ends_with("_Ctx")
                    ? field(C, C.Values.back(), OutPointer).Sym
                    : streamOf(C, nullptr);
  return queueWork(C,
                   Stream->is(0) ? C.State.defaultStream(LegacyStream) : Stream,
                   /*HasPlainBuffers=*/true);
}

/// `cublasSetVector` and the like, which copy as `cudaMemcpy` does.
Model copying(size_t From, bool IsAsync) {
  return succeeding(Role::UsesDevice, [=](Call &C) {
    transfer(C, {{C[From + 2]},
                 {C[From]},
                 nullptr,
                 IsAsync ? C.State.streamOf(C[From + 4]) : nullptr});
  });
}

} // namespace

void addLibraries(ModelTable &Table) {
  for (bool IsAsync : {false, true})
    for (const char *Verb : {"cublasSet", "cublasGet"}) {
      Table.add(Verb + std::string(IsAsync ? "VectorAsync" : "Vector"),
                copying(2, IsAsync));
      Table.add(Verb + std::string(IsAsync ? "MatrixAsync" : "Matrix"),
                copying(3, IsAsync));
    }
  Table.addFamily("cublasLt", {callLt, Role::UsesDevice});
  // The last three name most of their buffers through descriptors.
  for (const char *Prefix : {"cublas", "cufft", "curand"})
    Table.addFamily(Prefix, withHandle(/*HasPlainBuffers=*/true));
  for (const char *Prefix : {"cusparse", "cusolver", "cudnn"})
    Table.addFamily(Prefix, withHandle(/*HasPlainBuffers=*/false));
  Table.addFamily("npp", {callNpp, Role::UsesDevice});
}

} // namespace ttidy::analysis::models
