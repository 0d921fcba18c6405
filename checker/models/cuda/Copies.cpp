// Copies and fills, in the runtime and the driver.
#include "checker/models/cuda/Cuda.h"
#include "checker/models/cuda/Transfers.h"

namespace ttidy::analysis::models {
namespace {

constexpr int None = -1;

/// Where a call has the parts of its source or its destination.
struct SideForm {
  int Memory = None;
  int Pitch = None;
  int X = None; ///< In an array, in bytes.
  int Y = None;
};

/// Where a call has each of its parts.
struct Signature {
  llvm::StringLiteral Names;
  SideForm To, From;
  int Size; ///< Of a row, if it has Rows.
  int Rows = None;
  int Stream = None; ///< Of the form with `Async` after its name.
  int Direction = None;
  int64_t Unit = 1; ///< The bytes that Size counts in.
};

constexpr SideForm plain(int At) { return {At}; }
constexpr SideForm pitched(int At) { return {At, At + 1}; }
constexpr SideForm array1D(int At) { return {At, None, At + 1}; }
constexpr SideForm array2D(int At) { return {At, None, At + 1, At + 2}; }

constexpr Signature Signatures[] = {
    {"cudaMemcpy", plain(0), plain(1), 2, None, 4, 3},
    {"cuMemcpy cuMemcpyHtoD cuMemcpyDtoH cuMemcpyDtoD", plain(0), plain(1), 2,
     None, 3},
    {"cudaMemcpyPeer cuMemcpyPeer", plain(0), plain(2), 4, None, 5},
    {"cudaMemcpy2D", pitched(0), pitched(2), 4, 5, 7, 6},
    {"cudaMemcpyToArray", array2D(0), plain(3), 4, None, 6},
    {"cudaMemcpy2DToArray", array2D(0), pitched(3), 5, 6, 8},
    {"cudaMemcpyFromArray", plain(0), array2D(1), 4, None, 6},
    {"cudaMemcpy2DFromArray", pitched(0), array2D(2), 5, 6, 8},
    {"cudaMemcpyArrayToArray", array2D(0), array2D(3), 6},
    {"cudaMemcpy2DArrayToArray", array2D(0), array2D(3), 6, 7},
    {"cuMemcpyHtoA cuMemcpyDtoA", array1D(0), plain(2), 3, None, 4},
    {"cuMemcpyAtoA", array1D(0), array1D(2), 4},
    {"cuMemcpyAtoH cuMemcpyAtoD", plain(0), array1D(1), 3, None, 4},
    {"cudaMemset cuMemsetD8", plain(0), {}, 2, None, 3},
    {"cuMemsetD16", plain(0), {}, 2, None, 3, None, 2},
    {"cuMemsetD32", plain(0), {}, 2, None, 3, None, 4},
    {"cudaMemset2D cuMemsetD2D8", pitched(0), {}, 3, 4, 5},
    {"cuMemsetD2D16", pitched(0), {}, 3, 4, 5, None, 2},
    {"cuMemsetD2D32", pitched(0), {}, 3, 4, 5, None, 4},
};

Term streamAt(Call &C, bool IsAsync, int Position) {
  return IsAsync ? C.State.streamOf(C[static_cast<size_t>(Position)]) : nullptr;
}

void transferBySignature(Call &C, const Signature &Form, bool IsAsync) {
  Algebra &Terms = C.State.Terms;
  auto At = [&](int Position) {
    return Position == None ? Value() : C[static_cast<size_t>(Position)];
  };
  auto SideOf = [&](SideForm Of) {
    TransferSide Side{At(Of.Memory), {{}, At(Of.Pitch).Sym}};
    if (Of.X != None)
      Side.Shape.Position = {At(Of.X).Sym,
                             Of.Y == None ? Terms.constant(0) : At(Of.Y).Sym,
                             Terms.constant(0)};
    return Side;
  };
  TransferRequest Asked{SideOf(Form.To), SideOf(Form.From)};
  Term Size = Terms.multiply(At(Form.Size).Sym, Form.Unit);
  if (Form.Rows != None)
    Asked.Extent = {Size, At(Form.Rows).Sym, Terms.constant(1)};
  else if (Form.To.X != None || Form.From.X != None)
    Asked.Extent = {Size};
  else
    Asked.Size = Size;
  Asked.Stream = streamAt(C, IsAsync, Form.Stream);
  Asked.Direction = At(Form.Direction).Sym;
  transfer(C, Asked);
}

Value symbolAt(Call &C, Value Name, Value Offset) {
  return {C.State.Terms.add(symbol(C, Name).Sym, Offset.Sym)};
}

void toSymbol(Call &C, bool IsAsync) {
  transfer(
      C,
      {{symbolAt(C, C[0], C[3])}, {C[1]}, C[2].Sym, streamAt(C, IsAsync, 5)});
}

void fromSymbol(Call &C, bool IsAsync) {
  transfer(
      C,
      {{C[0]}, {symbolAt(C, C[1], C[3])}, C[2].Sym, streamAt(C, IsAsync, 5)});
}

void fill3D(Call &C, bool IsAsync) {
  using Pitched = layout::cudaPitchedPtr;
  transfer(C, {.To = {field(C, C[0], Pitched::Pointer),
                      {{}, field(C, C[0], Pitched::Pitch).Sym}},
               .Stream = streamAt(C, IsAsync, 3),
               .Extent = axesAt(C, C[2], layout::cudaExtent::Axes)});
}

/// A side of a copy that may be an array on some paths and a pointer on others.
struct EitherSide {
  Condition IsArray;
  Term Array, Pointer, Pitch, RowsOfASlice;
  std::array<Term, 3> Position;
};

TransferSide resolve(Algebra &Terms, const EitherSide &Side) {
  if (Side.IsArray->isTrue())
    return {{Side.Array}, {Side.Position}};
  auto [X, Y, Z] = Side.Position;
  Term Row = Terms.add(Y, Terms.multiply(Z, Side.RowsOfASlice));
  Term Start =
      Terms.add(Side.Pointer, Terms.add(X, Terms.multiply(Row, Side.Pitch)));
  if (Side.IsArray->isFalse())
    return {{Start}, {{}, Side.Pitch}};
  return {{Terms.select(Side.IsArray, Side.Array, Start)}, {Side.Position}};
}

EitherSide sideOf3D(Call &C, int64_t Offset) {
  using Form = layout::Copy3DSide;
  using Pitched = layout::cudaPitchedPtr;
  Algebra &Terms = C.State.Terms;
  Value Side = C.State.offset(C[0], Offset);
  Value Memory = C.State.offset(Side, Form::Pitched);
  Term Array = field(C, Side, Form::Array).Sym;
  Term Pointer = field(C, Memory, Pitched::Pointer).Sym;
  // A caller's array may be null for all we know, but one of the two is set.
  return {Pointer->is(0) ? Terms.always() : Terms.isNonZero(Array),
          Array,
          Pointer,
          field(C, Memory, Pitched::Pitch).Sym,
          field(C, Memory, Pitched::Height).Sym,
          axesAt(C, Side, Form::Position)};
}

/// The bytes that the runtime's 3D copy counts x in; null if not known.
Term unitOf(Call &C, const EitherSide &Side) {
  if (Side.IsArray->isFalse())
    return C.State.Terms.constant(1);
  const Object *Array =
      Side.IsArray->isTrue() ? C.State.onlyTarget({Side.Array}) : nullptr;
  return Array && Array->Allocated ? Array->Allocated->TexelSize : nullptr;
}

void copy3D(Call &C, bool IsAsync, layout::Copy3D Form) {
  Algebra &Terms = C.State.Terms;
  auto InBytes = [&](Term Count, Term Unit) {
    return Count->is(0) || Unit ? Terms.multiply(Count, Unit ? Unit : Count)
                                : nullptr;
  };
  EitherSide To = sideOf3D(C, Form.Destination);
  EitherSide From = sideOf3D(C, Form.Source);
  TransferRequest Asked{resolve(Terms, To), resolve(Terms, From), nullptr,
                        streamAt(C, IsAsync, 1),
                        axesAt(C, C[0], layout::cudaExtent::Axes, Form.Extent)};
  Asked.Extent[0] =
      InBytes(Asked.Extent[0], unitOf(C, To.IsArray->isFalse() ? From : To));
  for (auto [Side, Given] :
       {std::pair(&Asked.To, &To), std::pair(&Asked.From, &From)})
    if (Term &X = Side->Shape.Position[0])
      X = InBytes(X, unitOf(C, *Given));
  transfer(C, Asked);
}

void copyByDriver(Call &C, bool IsAsync, layout::DriverCopy Form) {
  using Kinds = layout::DriverCopySide;
  enum MemoryType : uint8_t { Host = 1, Array = 3 };
  Algebra &Terms = C.State.Terms;
  auto Axes = [&](int64_t Offset, int64_t Missing) {
    auto Axis = [&](int64_t Index) {
      return Index < Form.Axes ? field(C, C[0], Field{Offset}[Index]).Sym
                               : Terms.constant(Missing);
    };
    return std::array{Axis(0), Axis(1), Axis(2)};
  };
  auto SideOf = [&](layout::DriverCopy::Side Of) {
    Value Memory = C.State.offset(C[0], Of.Memory);
    Term Kind = field(C, Memory, Kinds::MemoryType).Sym;
    return resolve(Terms,
                   {Terms.equal(Kind, Terms.constant(Array)),
                    field(C, Memory, Kinds::Array).Sym,
                    Terms.select(Terms.equal(Kind, Terms.constant(Host)),
                                 field(C, Memory, Kinds::Host).Sym,
                                 field(C, Memory, Kinds::Device).Sym),
                    field(C, C[0], Field{Of.Pitch}).Sym,
                    Form.Axes == 3 ? field(C, C[0], Field{Of.Pitch}[1]).Sym
                                   : Terms.constant(0),
                    Axes(Of.Position, 0)});
  };
  transfer(C, {SideOf(Form.Destination), SideOf(Form.Source), nullptr,
               streamAt(C, IsAsync, 1), Axes(Form.Extent, 1)});
}

void addBothForms(ModelTable &Table, llvm::StringRef Names,
                  const std::function<void(Call &, bool)> &Apply) {
  llvm::SmallVector<llvm::StringRef> Each;
  Names.split(Each, ' ');
  for (llvm::StringRef Name : Each)
    for (bool IsAsync : {false, true}) {
      // A plain copy between devices is in order with all work on them.
      const bool IsBarrier = !IsAsync && Name.ends_with("Peer");
      Table.add(Name.str() + (IsAsync ? "Async" : ""),
                succeeding(Role::UsesDevice, [=](Call &C) {
                  if (IsBarrier)
                    order(C.State, Ordering::HostWaitsForAll);
                  Apply(C, IsAsync);
                  if (IsBarrier)
                    order(C.State, Ordering::HostWaitsForAll);
                }));
    }
}

/// Three arrays and their length come first, and the stream last.
void copyBatch(Call &C) {
  const std::optional<int64_t> Count = C[3].Sym->asConstant();
  if (!Count || *Count > limit::PointerTargets || C.Values.size() < 5) {
    succeedWithGap(C);
    return;
  }
  for (int64_t Index = 0; Index < *Count; ++Index)
    transfer(C, {{field(C, C[0], OutPointer[Index])},
                 {field(C, C[1], OutPointer[Index])},
                 field(C, C[2], OutSize[Index]).Sym,
                 C.State.streamOf(C.Values.back())});
}

void fillForNode(Call &C, Term Stream) {
  using Form = layout::MemsetParams;
  Algebra &Terms = C.State.Terms;
  TransferRequest Asked{.To = {field(C, C[0], Form::Pointer)},
                        .Stream = Stream};
  Term Row = Terms.multiply(field(C, C[0], Form::Width).Sym,
                            field(C, C[0], Form::ElementSize).Sym);
  if (Term Rows = field(C, C[0], Form::Height).Sym; Rows->is(1)) {
    Asked.Size = Row;
  } else {
    Asked.To.Shape.Pitch = field(C, C[0], Form::Pitch).Sym;
    Asked.Extent = {Row, Rows, Terms.constant(1)};
  }
  transfer(C, Asked);
}

} // namespace

// A node takes the arguments of an asynchronous call, less the stream.
void transferForNode(const Call &C, NodeForm Form, llvm::ArrayRef<Value> Given,
                     Term Stream) {
  // The driver's context follows a struct.
  llvm::SmallVector<Value> Values(Form == NodeForm::Box ? Given.take_front()
                                                        : Given);
  Values.push_back({Stream});
  Call Async{C.Caller, C.State, C.Callee, Values};
  switch (Form) {
  case NodeForm::Box:
    if (llvm::StringRef(C.Callee.Name).starts_with("cuda"))
      copy3D(Async, true, layout::cudaMemcpy3DParms);
    else
      copyByDriver(Async, true, layout::CUDA_MEMCPY3D);
    break;
  case NodeForm::Bytes:
    transferBySignature(Async, Signatures[0], true);
    break;
  case NodeForm::ToSymbol:
    toSymbol(Async, true);
    break;
  case NodeForm::FromSymbol:
    fromSymbol(Async, true);
    break;
  case NodeForm::Fill:
    fillForNode(Async, Stream);
    break;
  }
}

void addCopies(ModelTable &Table) {
  for (const Signature &Form : Signatures)
    addBothForms(Table, Form.Names, [&Form](Call &C, bool IsAsync) {
      transferBySignature(C, Form, IsAsync);
    });
  addAll(Table, "cudaMemcpyBatchAsync cuMemcpyBatchAsync",
         succeeding(Role::UsesDevice, copyBatch));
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
    return [=](Call &C, bool IsAsync) { copyByDriver(C, IsAsync, Form); };
  };
  addBothForms(Table, "cuMemcpy2D cuMemcpy2DUnaligned",
               DriverCopy(layout::CUDA_MEMCPY2D));
  addBothForms(Table, "cuMemcpy3D cuMemcpy3DPeer",
               DriverCopy(layout::CUDA_MEMCPY3D));
}

} // namespace ttidy::analysis::models
