// Copies and fills, in the runtime and the driver.
#include "checker/models/cuda/Cuda.h"

namespace ttidy::analysis::models {
namespace {

constexpr int None = -1;

/// Where a call has each of its parts.
struct Signature {
  llvm::StringLiteral Names;
  int To, From;
  int Size;          ///< For copies of a plain run of bytes.
  int Stream = None; ///< Of the form with `Async` after its name.
  int RowSize = None;
  int ArrayX = None; ///< The position in an array; y follows.
  int Direction = None;
};

constexpr Signature Signatures[] = {
    {"cudaMemcpy", 0, 1, 2, 4, None, None, 3},
    {"cuMemcpy cuMemcpyHtoD cuMemcpyDtoH cuMemcpyDtoD", 0, 1, 2, 3},
    {"cudaMemcpyPeer cuMemcpyPeer", 0, 2, 4, 5},
    {"cudaMemcpy2D", 0, 2, None, 7, 4, None, 6},
    {"cudaMemcpyToArray", 0, 3, None, 6, 4, 1},
    {"cudaMemcpy2DToArray", 0, 3, None, 8, 5, 1},
    {"cudaMemcpyFromArray", 0, 1, None, 6},
    {"cudaMemcpy2DFromArray", 0, 2, None, 8},
    {"cudaMemcpyArrayToArray cudaMemcpy2DArrayToArray", 0, 3, None, None, 6, 1},
    {"cuMemcpyHtoA cuMemcpyDtoA cuMemcpyAtoA", 0, 2, None, 4},
    {"cuMemcpyAtoH cuMemcpyAtoD", 0, 1, None, 4},
    {"cudaMemset cuMemsetD8", 0, None, 2, 3},
    {"cuMemsetD16 cuMemsetD32", 0, None, None, 3},
    {"cudaMemset2D cuMemsetD2D8 cuMemsetD2D16 cuMemsetD2D32", 0, None, None, 5},
};

struct Request {
  Value To;
  Value From; ///< Unset for a fill.
  Term Size = nullptr;
  Term Stream = nullptr; ///< Unset for a call without `Async`.
  bool CoversArray = false;
  Term RowSize = nullptr;
  Term Direction = nullptr;
};

/// The values of `cudaMemcpyKind`.
enum Direction : uint8_t { HostToDevice = 1, DeviceToHost = 2 };

bool isOnDevice(const Object *Memory) {
  return Memory && (Memory->Kind == ObjectKind::Device ||
                    Memory->Kind == ObjectKind::Array);
}

void perform(Machine &State, const Request &Asked, Term Default) {
  Algebra &Terms = State.Terms;
  llvm::SmallVector<Target, 2> Sources{{State.Path}};
  if (Asked.From.Sym)
    Sources = State.targets(Asked.From);
  for (const Target &To : State.targets(Asked.To))
    for (const Target &From : Sources) {
      Condition When = Terms.both(To.When, From.When);
      if (When->isFalse())
        continue;
      // Without `Async`, only work that stays on the device outlasts the call.
      bool StaysOnDevice =
          isOnDevice(To.In) && (!Asked.From.Sym || isOnDevice(From.In));
      if (!Asked.Stream && !StaysOnDevice)
        order(State, Ordering::HostWaitsForStream, Default);
      Transfer &Made = State.emit(State.Events.Transfers, When);
      Made.How = Asked.From.Sym ? Transfer::Copy : Transfer::Fill;
      Made.To = To.In;
      Made.From = From.In;
      Made.Offset = To.Offset;
      Made.Size = Asked.Size;
      Made.RowSize = Asked.RowSize;
      Made.CoversArray = Asked.CoversArray;
      if (Asked.Direction && Asked.Direction->is(HostToDevice))
        Made.HostSide = From.In;
      else if (Asked.Direction && Asked.Direction->is(DeviceToHost))
        Made.HostSide = To.In;
      Made.Stream =
          Asked.Stream ? Asked.Stream : (StaysOnDevice ? Default : nullptr);
    }
  Term Size = Asked.Size ? Asked.Size : Terms.constant(ToTheEnd);
  // What fills device memory is data, to be treated as unknown.
  if (Asked.From.Sym && Asked.Size)
    State.copy(Asked.To, Asked.From, Size, /*IsSilent=*/true);
  else
    State.fill(Asked.To, Terms.constant(1), Size, /*IsSilent=*/true);
}

void transfer(Call &C, Request Asked) {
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

Term streamAt(Call &C, bool IsAsync, int Position) {
  return IsAsync ? C.State.streamOf(C[static_cast<size_t>(Position)]) : nullptr;
}

void transferBySignature(Call &C, const Signature &Form, bool IsAsync) {
  auto At = [&](int Position) {
    return Position == None ? Value() : C[static_cast<size_t>(Position)];
  };
  transfer(C, {At(Form.To), At(Form.From), At(Form.Size).Sym,
               streamAt(C, IsAsync, Form.Stream),
               Form.ArrayX != None && At(Form.ArrayX).Sym->is(0) &&
                   At(Form.ArrayX + 1).Sym->is(0),
               At(Form.RowSize).Sym, At(Form.Direction).Sym});
}

Value symbolAt(Call &C, Value Name, Value Offset) {
  return {C.State.Terms.add(symbol(C, Name).Sym, Offset.Sym)};
}

void toSymbol(Call &C, bool IsAsync) {
  transfer(C,
           {symbolAt(C, C[0], C[3]), C[1], C[2].Sym, streamAt(C, IsAsync, 5)});
}

void fromSymbol(Call &C, bool IsAsync) {
  transfer(C,
           {C[0], symbolAt(C, C[1], C[3]), C[2].Sym, streamAt(C, IsAsync, 5)});
}

void fill3D(Call &C, bool IsAsync) {
  transfer(C, {field(C, C[0], layout::cudaPitchedPtr::Pointer),
               {},
               nullptr,
               streamAt(C, IsAsync, 3)});
}

/// An array, or else a pointer.
Value sideOf3D(Call &C, Value Side) {
  Algebra &Terms = C.State.Terms;
  Term Array = field(C, Side, layout::Copy3DSide::Array).Sym;
  return {Terms.select(Terms.isNonZero(Array), Array,
                       field(C, Side, layout::Copy3DSide::Pointer).Sym)};
}

void copy3D(Call &C, bool IsAsync, layout::Copy3D Form) {
  Value To = C.State.offset(C[0], Form.Destination);
  Request Asked{sideOf3D(C, To), sideOf3D(C, C.State.offset(C[0], Form.Source)),
                nullptr, streamAt(C, IsAsync, 1)};
  if (Object *Array = C.State.onlyTarget(Asked.To); Array && Array->Allocated) {
    Term Depth = Array->Allocated->Extent[2];
    Asked.CoversArray =
        field(C, To, layout::Copy3DSide::Position[2]).Sym->is(0) && Depth &&
        (Depth == axesAt(C, C[0], layout::cudaExtent::Axes, Form.Extent)[2] ||
         Depth->is(0));
  }
  transfer(C, Asked);
}

Value sideOfDriverCopy(Call &C, int64_t Offset) {
  using Side = layout::DriverCopySide;
  enum MemoryType : uint8_t { Host = 1, Array = 3 };
  Algebra &Terms = C.State.Terms;
  Value Start = C.State.offset(C[0], Offset);
  Term Kind = field(C, Start, Side::MemoryType).Sym;
  auto If = [&](MemoryType Is, Field Member, Term Otherwise) {
    return Terms.select(Terms.equal(Kind, Terms.constant(Is)),
                        field(C, Start, Member).Sym, Otherwise);
  };
  return {If(Host, Side::Host,
             If(Array, Side::Array, field(C, Start, Side::Device).Sym))};
}

void addBothForms(ModelTable &Table, llvm::StringRef Names,
                  const std::function<void(Call &, bool)> &Apply) {
  llvm::SmallVector<llvm::StringRef> Each;
  Names.split(Each, ' ');
  for (llvm::StringRef Name : Each)
    for (bool IsAsync : {false, true})
      Table.add(
          Name.str() + (IsAsync ? "Async" : ""),
          succeeding(Role::UsesDevice, [=](Call &C) { Apply(C, IsAsync); }));
}

} // namespace

void addCopies(ModelTable &Table) {
  for (const Signature &Form : Signatures)
    addBothForms(Table, Form.Names, [&Form](Call &C, bool IsAsync) {
      transferBySignature(C, Form, IsAsync);
    });
  addBothForms(Table, "cudaMemcpyToSymbol", toSymbol);
  addBothForms(Table, "cudaMemcpyFromSymbol", fromSymbol);
  addBothForms(Table, "cudaMemset3D", fill3D);
  addBothForms(Table, "cudaMemcpy3D", [](Call &C, bool IsAsync) {
    copy3D(C, IsAsync, layout::cudaMemcpy3DParms);
  });
  addBothForms(Table, "cudaMemcpy3DPeer", [](Call &C, bool IsAsync) {
    copy3D(C, IsAsync, layout::cudaMemcpy3DPeerParms);
  });
  auto DriverCopy = [](layout::DriverCopy Form) {
    return [=](Call &C, bool IsAsync) {
      transfer(C, {sideOfDriverCopy(C, Form.Destination),
                   sideOfDriverCopy(C, Form.Source), nullptr,
                   streamAt(C, IsAsync, 1)});
    };
  };
  addBothForms(Table, "cuMemcpy2D cuMemcpy2DUnaligned",
               DriverCopy(layout::CUDA_MEMCPY2D));
  addBothForms(Table, "cuMemcpy3D cuMemcpy3DPeer",
               DriverCopy(layout::CUDA_MEMCPY3D));
}

} // namespace ttidy::analysis::models
