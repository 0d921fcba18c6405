#include "checker/exec/Machine.h"

namespace ttidy::analysis {
namespace {

/// The size that a kernel's `memcpy` of unknown length is taken to have.
constexpr int64_t SomeBytes = 1;

int64_t boundedSize(Term Size) {
  return Size->isConstant() && Size->Constant >= 0
             ? std::min(Size->Constant, ToTheEnd)
             : ToTheEnd;
}

} // namespace

Machine::Machine() {
  Terms.CurrentBlame = [this] { return currentBlame(); };
}

const Site *Machine::site() {
  if (!LastSite || LastSite->At != Here.At || LastSite->Caller != Here.Caller)
    LastSite = keep(Here);
  return LastSite;
}

size_t Machine::bytesUsed() const {
  return Arena.getBytesAllocated() + Terms.bytesUsed() + Store.bytesUsed();
}

const UnknownReason *Machine::currentBlame() {
  UnknownReason Now = doubt();
  if (const std::optional<UnknownReason> &Own = Store.ownBlame();
      Own && (Own->Why == UnknownReason::HitLimit ||
              Now.Why == UnknownReason::Library ||
              Now.Why == UnknownReason::LibraryResource))
    Now = {Own->Why, Now.Where, Own->Reached};
  if (!LastBlame || *LastBlame != Now)
    LastBlame = keep(Now);
  return LastBlame;
}

Gap &Machine::emitGap(Condition When) {
  Gap &Fresh = emit(Events.Gaps, When);
  Fresh.Why = doubt();
  return Fresh;
}

Gap &Machine::emitTotalGap(UnknownReason::Cause Why, Condition When) {
  auto Blame = blame(Why, Blamed.Reached);
  Gap &Fresh = emitGap(When);
  Fresh.ReachesAll = true;
  return Fresh;
}

void Machine::noteLimit() { Events.Limits.push_back(doubt()); }

int64_t Machine::knownDevice() {
  return Terms.under(Device, Path)->asConstant().value_or(UnknownDevice);
}

Term Machine::defaultStream(DefaultStream Kind) {
  return Terms.constant(Kind + (DefaultStreamsOfADevice * knownDevice()));
}

Term Machine::streamOf(Value Stream) {
  const ir::Module &Unit = *site()->inUserCode()->Function.Unit;
  if (Stream.Sym->is(PerThreadStream) ||
      (Stream.Sym->is(0) && Unit.PerThreadDefaultStream))
    return defaultStream(PerThreadStream);
  return Stream.Sym->is(0) || Stream.Sym->is(LegacyStream)
             ? defaultStream(LegacyStream)
             : Stream.Sym;
}

Condition Machine::validPaths(Term Pointer, Condition Among) {
  if (!Pointer->has(HasSelect))
    return Among;
  Condition Valid = Among;
  for (const Target &Each : Store.targets(Pointer, Among))
    if (!Each.isValid())
      Valid = Terms.without(Valid, Each.When);
  return Valid->isFalse() ? Among : Valid;
}

Access &Machine::emitAccess(AccessKind Kind, const Target &At, int64_t Size,
                            Value Through) {
  Access &Fresh = Running->Accesses.emplace_back(Access{
      Kind, At.When, site(), ++Clock, Loop, At.In, At.Offset, Size, Through});
  Fresh.Reached = Through.Sym ? validPaths(Through.Sym, Path) : Path;
  return Fresh;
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

Value Machine::memoize(Value This, llvm::StringRef Question,
                       std::vector<Term> Keys,
                       llvm::function_ref<Value()> Find) {
  Object *Asked = onlyTarget(This);
  if (!Asked)
    return Find();
  Keys.insert(Keys.end(), {This.Sym, Terms.constant(Asked->Held->Version)});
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
    for (auto [When, Offset] :
         Terms.cases(Each.Offset, Each.When, limit::Cases)) {
      Interval Range = Terms.bounds(Offset);
      if (!Running && !Offset->isConstant())
        if (Interval Here = Terms.bounds(Offset, When); Here.isPoint()) {
          Places.push_back({When, Each.In, Terms.constant(Here.Low)});
          continue;
        }
      int64_t Stride = strideOf(Offset);
      if (Stride == 0 || !Range.isBounded() ||
          (Range + Interval::exactly(-Range.Low)).High / Stride >=
              limit::Cases) {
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
  if (At.In && !Running && !Here.Function->IsSystem &&
      Here.At->Code != ir::Opcode::Call)
    At.In->IsUsedByHost = true;
  if (At.In && At.In->IsSignal && !Running && !IsWrite) {
    Ordering &Wait = emit(Events.Orderings, At.When);
    Wait.What = Ordering::HostWaitsForEvent;
    Wait.Marker = Store.addressOf(At.In);
  }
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
  Touch.Offset = At.Offset;
  Touch.Size = Size;
}

/// A number that a kernel computed is as good as an input. Only a pointer or a
/// handle that is read from data is in doubt.
Term Machine::asNumberFromData(Term Bytes) {
  return Terms.substitute(Bytes, [&](const Atom *Part) -> Term {
    if (Part->Kind != AtomKind::Symbol || !Part->Blame ||
        Part->Blame->Why != UnknownReason::DeviceData)
      return nullptr;
    Term &Known = DataNumbers[Part];
    if (!Known)
      Known = Terms.invariantSymbol(Input | (Part->Traits & (Varies | Data)));
    return Known;
  });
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
  if (Size < 8 && Bytes->has(Lost | Foreign) && At.In->isDeviceVisible())
    Bytes = asNumberFromData(Bytes);
  Term Result = reinterpret(Terms, Bytes, Ty);
  // History serves pointers, handles and, on the host, indices and settings.
  if (Ty.Kind == ir::TypeKind::Float || (Running && Size != 8))
    return {Result};
  bool IsOwn = Here.At->Code == ir::Opcode::Load;
  return {Result, keep(Provenance{Result,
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
  // A working program loads through no null pointer.
  llvm::SmallVector<Target, 2> Places = places(Address);
  if (llvm::any_of(Places, [](const Target &At) { return At.In; }))
    llvm::erase_if(Places, [](const Target &At) { return !At.In; });
  for (const Target &At : Places) {
    noteAccess(At, Terms.constant(static_cast<int64_t>(Ty.Size)), false,
               Address, As);
    Value Loaded = load(At, Ty, Address);
    if (Running && At.In && isShared(At.In))
      Running->Accesses.back().Loaded = Loaded.Sym;
    Result = {Result.Sym ? Terms.select(Terms.given(At.When, Path), Loaded.Sym,
                                        Result.Sym)
                         : Loaded.Sym,
              Result.From ? Result.From : Loaded.From};
  }
  return Result.Sym ? Result : unknown(Ty, Lost);
}

Assignment *Machine::store(const Target &At, int64_t Size, Value Stored,
                           bool IsExplicit) {
  if (!holdsBytes(At.In) || (Running && isShared(At.In)))
    return nullptr;
  if (!Running && Size == 8 && At.In->isUnknown(Lost) &&
      isPointerLike(Stored.Sym))
    emit(Events.LostStores, At.When).What = At.In;
  Assignment *How = nullptr;
  if (!Stored.Sym->IsReal && (!Running || Size == 8)) {
    Assignment *Earlier = nullptr;
    for (const Cell &Each : At.In->Held->Cells)
      if (Each.Offset == At.Offset->Constant && Each.Size == Size &&
          Each.Index->isConstant())
        Earlier = Each.Last;
    How = keep(Assignment{Stored.Sym, At.When, site(), Stored.From, Earlier,
                          ++Clock, IsExplicit});
  }
  Store.write(At, Size, Stored.Sym, How);
  return How;
}

Assignment *Machine::store(Value Address, ir::Type Ty, Value Stored,
                           AccessKind As) {
  auto Size = static_cast<int64_t>(Ty.Size);
  Assignment *Last = nullptr;
  for (const Target &At : places(Address)) {
    noteAccess(At, Terms.constant(Size), true, Address, As);
    if (Running && At.In && isShared(At.In))
      Running->Accesses.back().Stored = Stored.Sym;
    if (Assignment *How = store(At, Size, Stored))
      Last = How;
  }
  return Last;
}

void Machine::copy(const Target &To, const Target &From, Term Size) {
  if (!holdsBytes(To.In) || (Running && isShared(To.In)))
    return;
  int64_t Bytes = boundedSize(Size);
  if (!holdsBytes(From.In)) {
    Store.havoc(To, Bytes, /*KeepPointers=*/false);
    return;
  }
  if (Store.spansRows(From, Bytes)) {
    Store.copyRows(To, From, Bytes);
    return;
  }
  auto Pieces = Store.pieces(From.In, From.Offset, Bytes, To.When);
  if (Bytes == ToTheEnd) {
    // How much is copied is not known; handles and pointers are taken along.
    Store.havoc(To, Bytes, /*KeepPointers=*/true, Input);
    llvm::erase_if(Pieces, [](auto &P) { return !isPointerLike(P.Content); });
  }
  for (const Cell &Piece : Pieces) {
    Term Content = Terms.under(Piece.Content, To.When);
    const Provenance *Read = nullptr;
    if (Piece.Last && Piece.Size == 8) {
      Piece.Last->WasRead = true;
      Read = keep(Provenance{Content,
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
  // An empty vector's data is null, and nothing is read of its copy.
  if (Sources.size() == 2 && !Size->isConstant() &&
      !Sources[0].In != !Sources[1].In) {
    Sources = {Sources[Sources[0].In ? 0 : 1]};
    Sources[0].When = Path;
  }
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
      Store.havoc(At, Bytes, /*KeepPointers=*/Bytes == ToTheEnd, Input);
  }
}

void Machine::setUnknown(Value To, int64_t Size, Trait As) {
  for (const Target &At : places(To))
    if (holdsBytes(At.In) && !(Running && isShared(At.In)))
      Store.write(At, Size,
                  Terms.content(unknown({}, As).Sym, Terms.constant(0), Size));
}

} // namespace ttidy::analysis
