#include "checker/models/cuda/Transfers.h"
#include "checker/base/CudaValidity.h"
#include "checker/models/cuda/Graphs.h"

namespace ttidy::analysis::models {
namespace {

/// The values of `cudaMemcpyKind`.
enum Direction : uint8_t { HostToDevice = 1, DeviceToHost = 2 };

bool isSmall(Machine &State, const TransferRequest &Asked) {
  Term Bytes = Asked.Size ? Asked.Size : Asked.Extent[0];
  for (Term Count : llvm::drop_begin(Asked.Extent))
    if (Bytes && Count)
      Bytes = State.Terms.multiply(Bytes, Count);
  return Bytes && State.Terms.bounds(Bytes, State.Path).High <= PromptUpload;
}

void log(Machine &State, const TransferRequest &Asked, const Target &To,
         const Target &From, Term Default) {
  Condition When = State.Terms.both(To.When, From.When);
  if (When->isFalse())
    return;
  bool IsFill = !Asked.From.Memory.Sym;
  // Without `Async`, a call that involves the host first waits for its stream.
  bool StaysOnDevice = isOnDevice(To.In) && (IsFill || isOnDevice(From.In));
  if (!Asked.Stream && !StaysOnDevice)
    order(State, Ordering::HostWaitsForStream, Default);
  Transfer &Made = State.emit(State.Events.Transfers, When);
  Made.How = IsFill ? Transfer::Fill : Transfer::Copy;
  Made.To = To.In;
  Made.From = From.In;
  Made.Offset = To.Offset;
  Made.Size = Asked.Size;
  Made.Extent = Asked.Extent;
  Made.Destination = Asked.To.Shape;
  Made.Source = Asked.From.Shape;
  if (Asked.Direction && Asked.Direction->is(HostToDevice))
    Made.HostSide = From.In;
  else if (Asked.Direction && Asked.Direction->is(DeviceToHost))
    Made.HostSide = To.In;
  Made.IsStaged = !Asked.Stream && !IsFill && isOnDevice(To.In) && From.In &&
                  From.In->isPageableHostMemory() && !isSmall(State, Asked);
  Made.Stream = Asked.Stream;
  if (!Asked.Stream && (StaysOnDevice || Made.IsStaged))
    Made.Stream = Default;
}

void perform(Machine &State, const TransferRequest &Asked, Term Default) {
  Algebra &Terms = State.Terms;
  Value Source = Asked.From.Memory;
  llvm::SmallVector<Target, 2> Sources{{State.Path}};
  if (Source.Sym)
    Sources = State.targets(Source);
  for (const Target &To : State.targets(Asked.To.Memory))
    for (const Target &From : Sources)
      log(State, Asked, To, From, Default);
  Term Size = Asked.Size ? Asked.Size : Terms.constant(ToTheEnd);
  // What fills device memory is data, to be treated as unknown.
  if (Source.Sym && Asked.Size)
    State.copy(Asked.To.Memory, Source, Size, /*IsSilent=*/true);
  else
    State.fill(Asked.To.Memory, Terms.constant(1), Size, /*IsSilent=*/true);
}

} // namespace

bool isOnDevice(const Object *Memory) {
  return Memory &&
         (Memory->Kind == ObjectKind::Device ||
          Memory->Kind == ObjectKind::Array ||
          (Memory->Global && (Memory->Global->Space == ir::Storage::Device ||
                              Memory->Global->Space == ir::Storage::Constant)));
}

void notePointerUse(Machine &State, Value Pointer) {
  for (const Target &Each : State.targets(Pointer))
    if (Each.In && (Each.In->Kind == ObjectKind::Array ||
                    Each.In->Kind == ObjectKind::Unknown))
      State.emit(State.Events.PointerUses, Each.When).What = Each.In;
}

void transfer(Call &C, TransferRequest Asked) {
  for (const TransferSide &Side : {Asked.To, Asked.From})
    if (Side.Memory.Sym && !Side.Shape.Position[1])
      notePointerUse(C.State, Side.Memory);
  if (!Asked.Stream) {
    perform(C.State, Asked, C.State.streamOf({C.State.Terms.constant(0)}));
    return;
  }
  C.state<Graphs>().enqueue(Asked.Stream,
                            [&State = C.State, Asked](Term Stream) mutable {
                              Asked.Stream = Stream;
                              perform(State, Asked, nullptr);
                            });
}

} // namespace ttidy::analysis::models
