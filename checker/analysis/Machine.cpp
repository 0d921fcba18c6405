#include "checker/analysis/Machine.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/Twine.h"

namespace ttidy::analysis {
namespace {

/// An index with up to this many values is tried with each.
constexpr int64_t MostIndices = 4;
/// The size that a kernel's `memcpy` of unknown length is taken to have.
constexpr int64_t SomeBytes = 1;

int64_t boundedSize(Term Size) {
  return Size->isConstant() && Size->Constant >= 0
             ? std::min(Size->Constant, ToTheEnd)
             : ToTheEnd;
}

bool holdsBytes(const Object *In) {
  return In && In->Kind != ObjectKind::Function &&
         In->Kind != ObjectKind::Binding && In->Kind != ObjectKind::Handle &&
         In->Kind != ObjectKind::Shared && In->Kind != ObjectKind::Array;
}

} // namespace

const Site *Machine::site() {
  if (!LastSite || LastSite->At != Here.At || LastSite->Caller != Here.Caller)
    LastSite = keep(Here);
  return LastSite;
}

size_t Machine::bytesUsed() const {
  return Arena.getBytesAllocated() + Terms.bytesUsed() +
         (Store.objects().size() * sizeof(Object));
}

void Machine::noteLimit(const llvm::Twine &Message) {
  Note Limit{site()->place(), Message.str()};
  if (!llvm::is_contained(Events.Limits, Limit))
    Events.Limits.push_back(std::move(Limit));
}

Access &Machine::emitAccess(AccessKind Kind, const Target &At, int64_t Size,
                            Value Through) {
  return Running->Accesses.emplace_back(Access{
      Kind, At.When, site(), ++Clock, Loop, At.In, At.Offset, Size, Through});
}

Value Machine::unknown(ir::Type Ty, Trait As) {
  return {unknownOf(Terms, Ty, As | (Running ? Varies | Data : 0))};
}

Value Machine::unknownFrom(llvm::ArrayRef<Value> Operands, ir::Type Ty) {
  if (Operands.empty() || llvm::any_of(Operands, [](Value Each) {
        return Each.Sym->has(Varies) || isPointerLike(Each.Sym);
      }))
    return unknown(Ty, Foreign);
  return {unknownOf(Terms, Ty, Foreign)};
}

Value Machine::recall(Value This, llvm::StringRef Question,
                      std::vector<Term> Keys,
                      llvm::function_ref<Value()> Find) {
  Object *Asked = onlyTarget(This);
  if (!Asked)
    return Find();
  Keys.insert(Keys.end(), {This.Sym, Terms.constant(Asked->Version)});
  Value &Known = Answers[{Question.str(), std::move(Keys)}];
  if (!Known.Sym)
    Known = Find();
  return Known;
}

Object *Machine::onlyTarget(Value Pointer) {
  auto Found = targets(Pointer);
  return Found.size() == 1 ? Found[0].In : nullptr;
}

// A kernel's stores to memory that its threads share are logged, and take
// effect when it ends.
bool Machine::isShared(const Object *In) const {
  if (!Running)
    return In->isDeviceVisible() && In->Kind != ObjectKind::Unknown;
  return In->isDeviceVisible() || (In->Kind == ObjectKind::Heap);
}

llvm::SmallVector<Target, 2> Machine::places(Value Address) {
  llvm::SmallVector<Target, 2> Places;
  for (const Target &Each : targets(Address)) {
    if (Each.Offset->isConstant() || !holdsBytes(Each.In) ||
        (Running && isShared(Each.In))) {
      Places.push_back(Each);
      continue;
    }
    for (auto [When, Offset] : Terms.cases(Each.Offset, Each.When, 8)) {
      Interval Range = Terms.bounds(Offset);
      int64_t Stride = strideOf(Offset);
      if (Stride == 0 || !Range.isBounded() ||
          (Range + Interval::exactly(-Range.Low)).High / Stride >=
              MostIndices) {
        Places.push_back({When, Each.In, Offset});
        continue;
      }
      for (int64_t At = Range.Low; At <= Range.High; At += Stride) {
        Term Exact = Terms.constant(At);
        if (Condition Hit = Terms.both(When, Terms.equal(Offset, Exact));
            !Hit->isFalse())
          Places.push_back({Hit, Each.In, Exact});
      }
    }
  }
  return Places;
}

void Machine::noteAccess(const Target &At, Term Size, bool IsWrite,
                         Value Through, AccessKind As) {
  if (!At.In || !isShared(At.In))
    return;
  if (Running) {
    emitAccess(As, At, Size->asConstant().value_or(SomeBytes), Through);
    return;
  }
  Object *To = IsWrite ? At.In : nullptr;
  Object *From = IsWrite ? nullptr : At.In;
  Transfer &Touch = emit(Events.Transfers, At.When);
  Touch.How = Transfer::HostAccess;
  Touch.To = To;
  Touch.From = From;
}

Value Machine::load(const Target &At, ir::Type Ty, Value Address) {
  auto Size = static_cast<int64_t>(Ty.Size);
  if (!holdsBytes(At.In) || Size == 0)
    return unknown(Ty, Lost);
  auto [Bytes, Source] = Store.read(At, Size);
  if (!Running)
    Store.remember(At, Size, Bytes);
  if (Source)
    Source->WasRead = true;
  Term Result = reinterpret(Terms, Bytes, Ty);
  // History serves pointers, handles and, on the host, indices and settings.
  if (Ty.Kind == ir::TypeKind::Float || (Running && Size != 8))
    return {Result};
  bool IsOwn = Here.At->Code == ir::Opcode::Load;
  return {Result, keep(Origin{Result,
                              Here.Function.Unit,
                              IsOwn ? Here.At : nullptr,
                              Address,
                              {},
                              At.In,
                              At.Offset,
                              Source})};
}

Value Machine::load(Value Address, ir::Type Ty, AccessKind As) {
  Value Result;
  for (const Target &At : places(Address)) {
    if (!At.In && Result.Sym)
      continue;
    noteAccess(At, Terms.constant(static_cast<int64_t>(Ty.Size)), false,
               Address, As);
    Value Loaded = load(At, Ty, Address);
    Result = {Result.Sym ? Terms.select(Terms.given(At.When, Path), Loaded.Sym,
                                        Result.Sym)
                         : Loaded.Sym,
              Result.From ? Result.From : Loaded.From};
  }
  return Result.Sym ? Result : unknown(Ty, Lost);
}

const Assignment *Machine::store(const Target &At, int64_t Size, Value Stored,
                                 bool IsExplicit) {
  if (!holdsBytes(At.In) || (Running && isShared(At.In)))
    return nullptr;
  const Assignment *How = nullptr;
  if (!Stored.Sym->IsReal && (!Running || Size == 8)) {
    const Assignment *Earlier = nullptr;
    for (const Cell &Each : At.In->Cells)
      if (Each.Offset == At.Offset->Constant && Each.Size == Size &&
          Each.Index->isConstant())
        Earlier = Each.Last;
    How = keep(Assignment{Stored.Sym, At.When, site(), Stored.From, Earlier,
                          ++Clock, IsExplicit});
  }
  Store.write(At, Size, Stored.Sym, How);
  return How;
}

const Assignment *Machine::store(Value Address, ir::Type Ty, Value Stored,
                                 AccessKind As) {
  auto Size = static_cast<int64_t>(Ty.Size);
  const Assignment *Last = nullptr;
  for (const Target &At : places(Address)) {
    noteAccess(At, Terms.constant(Size), true, Address, As);
    if (Running && At.In && isShared(At.In))
      Running->Accesses.back().Stored = Stored.Sym;
    if (const Assignment *How = store(At, Size, Stored))
      Last = How;
  }
  return Last;
}

void Machine::copy(const Target &To, const Target &From, Term Size) {
  if (!holdsBytes(To.In) || (Running && isShared(To.In)))
    return;
  int64_t Bytes = boundedSize(Size);
  if (!holdsBytes(From.In)) {
    Store.forget(To, Bytes, /*KeepPointers=*/false);
    return;
  }
  auto Pieces = Store.pieces(From.In, From.Offset, Bytes);
  if (Bytes == ToTheEnd) {
    // How much is copied is not known; handles and pointers are taken along.
    Store.forget(To, Bytes, /*KeepPointers=*/true, Input);
    llvm::erase_if(Pieces, [](auto &P) { return !isPointerLike(P.Content); });
  }
  for (const Cell &Piece : Pieces) {
    Term Content = Terms.under(Piece.Content, To.When);
    const Origin *Read = nullptr;
    if (Piece.Last && Piece.Size == 8) {
      Piece.Last->WasRead = true;
      Read = keep(Origin{Content,
                         Here.Function.Unit,
                         nullptr,
                         {},
                         {},
                         From.In,
                         Terms.add(Piece.Index, Piece.Offset),
                         Piece.Last});
    }
    Target At{To.When, To.In,
              Terms.add(To.Offset, Piece.Offset - From.Offset->Constant)};
    if (Piece.Last && Piece.Size != 8 && !Running)
      Store.write(At, Piece.Size, Content, Piece.Last);
    else
      store(At, Piece.Size, {Content, Read}, /*IsExplicit=*/false);
  }
}

void Machine::copy(Value To, Value From, Term Size, bool IsSilent) {
  auto Sources = places(From);
  if (!IsSilent)
    for (const Target &Source : Sources)
      noteAccess(Source, Size, false, From, AccessKind::Load);
  for (const Target &Destination : places(To)) {
    if (!IsSilent)
      noteAccess(Destination, Size, true, To, AccessKind::Store);
    for (const Target &Source : Sources)
      if (Condition When = Terms.both(Destination.When, Source.When);
          !When->isFalse())
        copy({When, Destination.In, Destination.Offset}, Source, Size);
  }
}

Value Machine::snapshot(Value From, int64_t Size) {
  Value Copy{Store.addressOf(Store.create(ObjectKind::Local, Path))};
  copy(Copy, From, Terms.constant(Size));
  return Copy;
}

void Machine::fill(Value To, Term Byte, Term Size, bool IsSilent) {
  int64_t Bytes = boundedSize(Size);
  for (const Target &At : places(To)) {
    if (!IsSilent)
      noteAccess(At, Size, true, To, AccessKind::Store);
    if (!holdsBytes(At.In) || (Running && isShared(At.In)))
      continue;
    if (Byte->is(0) && Bytes < ToTheEnd)
      Store.write(At, Bytes, Byte);
    else
      Store.forget(At, Bytes, /*KeepPointers=*/Bytes == ToTheEnd, Input);
  }
}

void Machine::scramble(Value To, int64_t Size, Trait As) {
  for (const Target &At : places(To))
    if (holdsBytes(At.In) && !(Running && isShared(At.In)))
      Store.write(At, Size,
                  Terms.content(unknown({}, As).Sym, Terms.constant(0), Size));
}

void Machine::forEachPointee(const Target &Range, int64_t Size,
                             llvm::function_ref<void(const Target &)> Visit) {
  llvm::SmallVector<Term> Pointers;
  for (const Cell &Each : Range.In->Cells)
    if (isPointerLike(Each.Content) &&
        (Each.Index != Terms.withoutConstant(Range.Offset) ||
         (Each.Offset >= Range.Offset->Constant &&
          Each.Offset - Size < Range.Offset->Constant)))
      Pointers.push_back(Each.Content);
  for (Term Pointer : Pointers)
    for (const Target &Next : Store.targets(Pointer, Range.When))
      if (Next.In)
        Visit(Next);
}

void Machine::handOver(const Target &At, int64_t Size, Reach How,
                       llvm::SmallPtrSetImpl<Object *> &Seen) {
  Object *In = At.In;
  if (!In || In->Kind == ObjectKind::Function || !Seen.insert(In).second ||
      (In->Kind == ObjectKind::Global && In->Global->IsConst))
    return;
  if (Running && isShared(In))
    return;
  if (In->Kind == ObjectKind::Binding || In->Kind == ObjectKind::Handle ||
      In->Kind == ObjectKind::Array)
    emit(Events.Escapes, At.When).What = In;
  if (In->Bound && In->Bound->IsSurface)
    handOver({At.When, In->Bound->Memory, In->Bound->Offset}, ToTheEnd,
             Reach::WritesAll, Seen);
  if (In->Bindings && How != Reach::WritesNumbers)
    Store.forget({At.When, In->Bindings, Terms.constant(0)}, ToTheEnd, false);
  if (In->isDeviceVisible() && !Running && How != Reach::WritesNumbers) {
    Transfer &Touch = emit(Events.Transfers, At.When);
    Touch.How = Transfer::UnknownCode;
    Touch.From = In;
    Touch.To = How == Reach::Reads ? nullptr : In;
  }
  if (!holdsBytes(In))
    return;
  forEachPointee(At, Size, [&](const Target &Next) {
    bool IsBuffer =
        Next.In->isDeviceVisible() && Next.In->Kind != ObjectKind::Unknown;
    handOver(Next, ToTheEnd,
             How == Reach::Reads && IsBuffer ? Reach::WritesAll : How, Seen);
  });
  if (How != Reach::Reads)
    Store.forget(At, Size, How != Reach::WritesAll,
                 In->Cells.empty() || Size <= 8 ? Foreign : Lost);
}

void Machine::handOver(Value Pointer, int64_t Size, Reach How) {
  for (const Target &At : targets(Pointer)) {
    llvm::SmallPtrSet<Object *, 8> Seen;
    handOver(At, Size, How, Seen);
  }
}

} // namespace ttidy::analysis
