// Copies and fills, in the runtime and the driver.
#include "checker/models/Effects.h"

namespace ttidy::models {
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
};

constexpr Signature Signatures[] = {
    {"cudaMemcpy", 0, 1, 2, 4},
    {"cuMemcpy cuMemcpyHtoD cuMemcpyDtoH cuMemcpyDtoD", 0, 1, 2, 3},
    {"cudaMemcpyPeer cuMemcpyPeer", 0, 2, 4, 5},
    {"cudaMemcpy2D", 0, 2, None, 7, 4},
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
};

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
    perform(C.State, Asked, C.Engine.streamOf({C.State.Terms.constant(0)}));
    return;
  }
  C.Engine.graphs().enqueue(Asked.Stream,
                            [&State = C.State, Asked](Term Stream) mutable {
                              Asked.Stream = Stream;
                              perform(State, Asked, nullptr);
                            });
}

Term streamAt(Call &C, bool IsAsync, int Position) {
  return IsAsync ? C.Engine.streamOf(C[static_cast<size_t>(Position)])
                 : nullptr;
}

void transferBySignature(Call &C, const Signature &Form, bool IsAsync) {
  auto At = [&](int Position) {
    return Position == None ? Value() : C[static_cast<size_t>(Position)];
  };
  transfer(C, {At(Form.To), At(Form.From), At(Form.Size).Sym,
               streamAt(C, IsAsync, Form.Stream),
               Form.ArrayX != None && At(Form.ArrayX).Sym->is(0) &&
                   At(Form.ArrayX + 1).Sym->is(0),
               At(Form.RowSize).Sym});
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
  transfer(
      C,
      {field(C, C[0], 0, PointerType), {}, nullptr, streamAt(C, IsAsync, 3)});
}

/// One side of `cudaMemcpy3DParms`: an array, a position, or else a pointer.
Value sideOf3D(Call &C, int64_t Start) {
  Algebra &Terms = C.State.Terms;
  Term Array = field(C, C[0], Start, PointerType).Sym;
  return {Terms.select(Terms.isNonZero(Array), Array,
                       field(C, C[0], Start + 32, PointerType).Sym)};
}

void copy3D(Call &C, bool IsAsync, int64_t ToAt, int64_t ExtentAt) {
  Request Asked{sideOf3D(C, ToAt), sideOf3D(C, 0), nullptr,
                streamAt(C, IsAsync, 1)};
  if (Object *Array = C.State.onlyTarget(Asked.To); Array && Array->Allocated)
    Asked.CoversArray =
        field(C, C[0], ToAt + 24).Sym->is(0) &&
        (Array->Allocated->Extent[2] == field(C, C[0], ExtentAt + 16).Sym ||
         Array->Allocated->Extent[2] == C.State.Terms.constant(0));
  transfer(C, Asked);
}

/// One side of `CUDA_MEMCPY2D` or `3D`: a kind, then a pointer of each kind.
Value sideOfDriverCopy(Call &C, int64_t KindAt) {
  Term Kind = field(C, C[0], KindAt, IntType).Sym;
  if (!Kind->isConstant())
    return C.State.unknown(PointerType, Foreign);
  int64_t Slot = Kind->is(1) ? 1 : (Kind->is(3) ? 3 : 2);
  return field(C, C[0], KindAt + (8 * Slot), PointerType);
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
  addBothForms(Table, "cudaMemcpy3D",
               [](Call &C, bool IsAsync) { copy3D(C, IsAsync, 64, 128); });
  addBothForms(Table, "cudaMemcpy3DPeer",
               [](Call &C, bool IsAsync) { copy3D(C, IsAsync, 72, 144); });
  auto DriverCopy = [](int64_t FromAt, int64_t ToAt) {
    return [=](Call &C, bool IsAsync) {
      transfer(C, {sideOfDriverCopy(C, ToAt), sideOfDriverCopy(C, FromAt),
                   nullptr, streamAt(C, IsAsync, 1)});
    };
  };
  addBothForms(Table, "cuMemcpy2D cuMemcpy2DUnaligned", DriverCopy(16, 72));
  addBothForms(Table, "cuMemcpy3D cuMemcpy3DPeer", DriverCopy(32, 120));
}

} // namespace ttidy::models
