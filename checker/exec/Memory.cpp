#include "checker/exec/Memory.h"
#include "checker/exec/Halves.h"
#include "checker/trace/Trace.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/MathExtras.h"
#include "llvm/Support/SaveAndRestore.h"
#include <numeric>

namespace ttidy::analysis {
namespace {

bool overlaps(const Cell &A, Term Index, int64_t Offset, int64_t Size) {
  return A.Index == Index && A.Offset < Offset + Size &&
         Offset < A.Offset + A.Size;
}

bool isLost(Term Content) {
  return Content->has(Lost) && Content->asAtom(AtomKind::Content);
}

/// Or the counter of a loop in a kernel.
bool isThreadIndex(const Atom &Part) {
  return Part.Kind == AtomKind::Symbol && Part.Traits == Varies;
}

bool isSane(Term Offset) {
  return Offset->Constant > -ToTheEnd && Offset->Constant < ToTheEnd;
}

} // namespace

void forEachObject(Term Pointer, llvm::function_ref<void(Object *)> Visit) {
  llvm::SmallSetVector<const Atom *, 4> Bases;
  auto Add = [&](Term Each) {
    if (const Atom *Base = pointerBase(Each))
      Bases.insert(Base);
  };
  Add(Pointer);
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows as it is read.
  for (size_t Next = 0; Next < Bases.size(); ++Next) {
    const Atom *Base = Bases[Next];
    if (Base->Kind == AtomKind::Select) {
      Add(Base->Left);
      Add(Base->Right);
    } else if (Base->Target) {
      Visit(Base->Target);
    }
  }
}

Object *Memory::create(ObjectKind Kind, Condition Birth) {
  Object &Fresh = Objects.emplace_back();
  Fresh.Kind = Kind;
  Fresh.Held = &Bytes.emplace_back();
  Fresh.Held->Id = static_cast<unsigned>(Objects.size());
  Fresh.Held->Birth = Birth;
  Fresh.Held->Expired = Terms.never();
  return &Fresh;
}

Term Memory::addressOf(Object *Of) {
  if (!Of->Address)
    Of->Address = Terms.addressOf(Of);
  return Of->Address;
}

Term Memory::background(Object *Of) {
  if (Of->Held->Background)
    return Of->Held->Background;
  unsigned Traits = Input;
  // Any element of a caller's table holds inputs, whichever index picked it.
  Term Root = Of->Kind == ObjectKind::Unknown ? rootOf(Of->Address) : nullptr;
  const UnknownReason *Blame = Root ? blameOf(Root) : nullptr;
  if (Of->Kind == ObjectKind::Local || Of->Kind == ObjectKind::Heap)
    Traits = Uninitialized | (Of->IsOnDevice ? Varies | Data : 0);
  else if (Of->isForeignVariable())
    Traits = Foreign;
  else if (Of->Kind == ObjectKind::Unknown)
    Traits =
        (Of->Address->Traits & (Varies | Data)) |
        (Root->has(Lost | Foreign) ? Root->Traits & (Input | Foreign | Lost)
                                   : Input);
  Of->Held->Background = Terms.invariantSymbol(Traits, Blame);
  Of->Held->Background->asAtom()->Holder = Of;
  return Of->Held->Background;
}

Term Memory::unknownFor(const Object *In, Trait As) {
  return Terms.symbol(As | (In->IsOnDevice ? Varies | Data : 0));
}

Term Memory::lostAt(Limit Reached, const Object *In) {
  llvm::SaveAndRestore<std::optional<UnknownReason>> Blame(
      OwnBlame, UnknownReason{UnknownReason::HitLimit, nullptr, Reached});
  return In ? unknownFor(In, Lost) : Terms.symbol(Lost);
}

void Memory::markEscaped(Object *Root, unsigned Time) {
  llvm::SmallVector<Object *> Open;
  auto Mark = [&](Object *Each) {
    if (!Each || Each->EscapedAt)
      return;
    Each->EscapedAt = Time;
    Open.push_back(Each);
  };
  Mark(Root);
  while (!Open.empty()) {
    Object *Next = Open.pop_back_val();
    if (Next->Bound)
      Mark(Next->Bound->Memory);
    for (const Cell &Each : Next->Held->Cells)
      forEachObject(Each.Content, Mark);
    for (Term Pointer : pointersInLayers(Next))
      forEachObject(Pointer, Mark);
  }
}

void Memory::markAddressLost(Term Pointer) {
  forEachObject(Pointer, [](Object *Each) { Each->IsAddressLost = true; });
}

void Memory::noteStoredPointer(const Object *In, Term Pointer,
                               const Assignment *How) {
  bool IsPublic = In->isDeviceVisible();
  if (IsPublic || In->EscapedAt)
    forEachObject(Pointer, [&](Object *Pointee) {
      Pointee->IsPublished |= IsPublic;
      if (In->EscapedAt)
        markEscaped(Pointee, std::max(In->EscapedAt, How ? How->Time : 0));
    });
}

Object *Memory::pointee(const Atom *Pointer) {
  if (!Pointer->Target) {
    Pointer->Target = create(ObjectKind::Unknown, Terms.always());
    Pointer->Target->Address = Pointer->Self;
    // It existed before any loop that first looks at it.
    Pointer->Target->Held->Id = 0;
  }
  return Pointer->Target;
}

void Memory::noteStep(Term Pointer, Term Result) {
  const Atom *Base = pointerBase(Pointer);
  if (Base && Base->Kind == AtomKind::Select)
    Result = Terms.subtract(Result, Base->Self);
  else if (Base || !(Pointer->isConstant() ||
                     StepsFromNull.contains(Terms.withoutConstant(Pointer))))
    return;
  if (!isPointerLike(Result))
    StepsFromNull.insert(Terms.withoutConstant(Result));
}

llvm::SmallVector<Target, 2> Memory::targets(Term Pointer, Condition Path) {
  llvm::SmallVector<Target, 2> Found;
  bool HasBase = isPointerLike(Pointer);
  const Atom *Choice = pointerBase(Pointer);
  for (auto [When, Address] : Terms.cases(
           Pointer, Path, limit::PointerTargets,
           [&](const Atom *Select) { return Select->IsPointer || !HasBase; })) {
    // An index doesn't make a null pointer lead anywhere.
    if (Address->isConstant() ||
        (!isPointerLike(Address) &&
         StepsFromNull.contains(Terms.withoutConstant(Address))) ||
        (Choice && Choice->Kind == AtomKind::Select &&
         !isPointerLike(Address) &&
         (Terms.under(Choice->Self, When)->is(0) ||
          Terms.subtract(Address, Terms.subtract(Pointer, Choice->Self))
              ->is(0)))) {
      Found.push_back({When, nullptr, Address});
      continue;
    }
    const Atom *Base = pointerBase(Address);
    if (HasBase && !Base && Address->asAtom(AtomKind::Select)) {
      Found.append(targets(Address, When));
      continue;
    }
    // Handles and driver pointers are integers until they are used.
    for (const Monomial &Part : Address->Monomials)
      if (const Atom *Only = Part.Factors[0];
          !Base && Part.Coefficient == 1 && Part.Factors.size() == 1 &&
          (Only->Kind == AtomKind::Symbol || Only->Kind == AtomKind::Content) &&
          !isThreadIndex(*Only))
        Base = Only;
    if (!Base || Base->Kind == AtomKind::Select)
      Terms.substitute(Address, [](const Atom *Part) -> Term {
        if (Part->Kind == AtomKind::Address)
          Part->Target->IsAddressLost = true;
        return nullptr;
      });
    if (Base && Base->Kind == AtomKind::Select)
      Found.push_back(
          {When, pointee(lostAt(Limit::PointerTargets, nullptr)->asAtom()),
           Terms.constant(0)});
    else if (Base)
      Found.push_back(
          {When, pointee(Base), Terms.subtract(Address, Base->Self)});
    else
      Found.push_back(
          {When, pointee(Terms.symbol(Lost)->asAtom()), Terms.constant(0)});
  }
  return Found;
}

llvm::SmallVector<Cell, 4> Memory::pieces(Object *In, Term Offset, int64_t Size,
                                          Condition Path) {
  Term Index = Terms.withoutConstant(Offset);
  int64_t Next = isSane(Offset) ? Offset->Constant : -ToTheEnd;
  int64_t End = Next + std::min(Size, ToTheEnd);
  llvm::SmallVector<Cell, 4> Covering;
  for (const Cell &Each : In->Held->Cells)
    if (overlaps(Each, Index, Next, End - Next))
      Covering.push_back(Each);
  llvm::sort(Covering, [](auto &A, auto &B) { return A.Offset < B.Offset; });

  llvm::SmallVector<Cell, 4> Pieces;
  auto AddGapUpTo = [&](int64_t Limit) {
    if (Next < Limit)
      Pieces.append(fillGap(
          In,
          {Index, Next, Limit - Next,
           Terms.content(background(In), Terms.add(Index, Next), Limit - Next)},
          Path));
    Next = std::max(Next, Limit);
  };
  for (const Cell &Each : Covering) {
    AddGapUpTo(Each.Offset);
    int64_t Length = std::min(End, Each.Offset + Each.Size) - Next;
    if (Length == Each.Size)
      Pieces.push_back(Each);
    else
      Pieces.push_back(
          {Index, Next, Length,
           Terms.content(Each.Content, Terms.constant(Next - Each.Offset),
                         Length),
           nullptr, Each.Stored});
    Next += Length;
  }
  AddGapUpTo(End);
  return Pieces;
}

std::pair<Term, Assignment *> Memory::read(const Target &At, int64_t Size) {
  Term Index = Terms.withoutConstant(At.Offset);
  for (const Cell &Each : At.In->Held->Cells) {
    if (Each.Offset != At.Offset->Constant || Each.Index != Index ||
        Each.Size != Size)
      continue;
    Assignment *Source = Each.Last;
    while (Source && Source->Earlier &&
           Terms.given(Source->When, At.When)->isFalse())
      Source = Source->Earlier;
    return {Terms.under(Each.Content, At.When), Source};
  }
  auto Pieces = pieces(At.In, At.Offset, Size, At.When);
  if (Pieces.size() == 1)
    return {Terms.under(Pieces[0].Content, At.When),
            At.In->Held->IsTable ? Pieces[0].Last : nullptr};
  if (Pieces.size() == 2 && Pieces[0].Size == 4 && Size == 8)
    if (Term Joined = joinHalves(Terms, Terms.under(Pieces[0].Content, At.When),
                                 Terms.under(Pieces[1].Content, At.When)))
      return {Joined, nullptr};
  Term Whole = Terms.constant(0);
  for (const Cell &Piece : Pieces) {
    Term Part = Terms.under(Piece.Content, At.When);
    if (Size > 8 || Part->IsReal || Part->has(AnyUnknown))
      return {unknownFor(At.In, Lost), nullptr};
    Whole = Terms.add(
        Whole,
        Terms.multiply(Part, 1LL << (8 * (Piece.Offset - Pieces[0].Offset))));
  }
  return {Whole, nullptr};
}

void Memory::remember(const Target &At, int64_t Size, Term Content) {
  const Atom *Part = Content->asAtom(AtomKind::Content);
  if (!Part || Part->Left != At.In->Held->Background ||
      Part->Right != At.Offset ||
      At.In->Held->Cells.size() >= limit::Cells / 2 || !isSane(At.Offset))
    return;
  // Other paths may find an element there.
  if (At.In->Held->IsTable &&
      pieces(At.In, At.Offset, Size, Terms.always())[0].Content != Content)
    return;
  Term Index = Terms.withoutConstant(At.Offset);
  if (llvm::none_of(At.In->Held->Cells, [&](const Cell &Each) {
        return overlaps(Each, Index, At.Offset->Constant, Size);
      }))
    At.In->Held->Cells.push_back({Index, At.Offset->Constant, Size, Content});
}

void Memory::record(Object *In, const Cell &Old) {
  if (!Journals.empty() && In->Held->Id < Journals.back().FirstNewObject &&
      Old.Index->isConstant())
    Journals.back().Before.insert({{In, Old.Offset, Old.Size}, Old.Content});
}

void Memory::replace(Object *In, const Cell &Fresh) {
  llvm::SmallVector<Cell, 2> Rests;
  auto KeepPart = [&](const Cell &Old, int64_t From, int64_t To) {
    if (From < To)
      Rests.push_back(
          {Old.Index, From, To - From,
           Terms.content(Old.Content, Terms.constant(From - Old.Offset),
                         To - From),
           nullptr, Old.Stored});
  };
  llvm::erase_if(In->Held->Cells, [&](const Cell &Old) {
    if (!overlaps(Old, Fresh.Index, Fresh.Offset, Fresh.Size))
      return false;
    KeepPart(Old, Old.Offset, Fresh.Offset);
    KeepPart(Old, Fresh.Offset + Fresh.Size, Old.Offset + Old.Size);
    return true;
  });
  llvm::append_range(In->Held->Cells, Rests);
  In->Held->Cells.push_back(Fresh);
  if (In->Held->Cells.size() <= limit::Cells)
    return;
  // It is a table of numbers, and only its pointers are kept.
  llvm::erase_if(In->Held->Cells, [&](const Cell &Old) {
    return !isPointerLike(Old.Content) || !Old.Index->isConstant();
  });
  In->Held->Cells.truncate(
      std::min<size_t>(In->Held->Cells.size(), limit::Cells / 2));
  In->Held->Layers.clear();
  In->Held->Background = lostAt(Limit::Cells, In);
}

void Memory::havocCell(Object *In, Cell &Old, Condition When, Term Unknown) {
  record(In, Old);
  if (Unknown->has(Lost))
    markAddressLost(Old.Content);
  Old.Content = Terms.select(
      Terms.given(When, In->Held->Birth),
      Terms.content(Unknown, Terms.add(Old.Index, Old.Offset), Old.Size),
      Old.Content);
  Old.Last = nullptr;
}

// Havocs the cells at other symbolic offsets that a store could hit. An array
// inside a struct has no known end, so a store of a number spares pointers.
void Memory::havocAliases(const Target &At, int64_t Size, bool KeepPointers) {
  Term Index = Terms.withoutConstant(At.Offset);
  Term Unknown = nullptr;
  llvm::SaveAndRestore<std::optional<UnknownReason>> Blame(OwnBlame,
                                                           UnknownReason());
  if (!Index->isConstant())
    At.In->Held->Background = Unknown = unknownFor(At.In, Lost);
  std::optional<Interval> Reach;
  for (Cell &Other : At.In->Held->Cells) {
    bool IsPointer = isPointerLike(Other.Content);
    if (Other.Index == Index ||
        (IsPointer ? KeepPointers : isLost(Other.Content)))
      continue;
    int64_t Stride = std::gcd(strideOf(Index), strideOf(Other.Index));
    if (Stride == 0)
      continue;
    int64_t Phase = floorModulo(At.Offset->Constant - Other.Offset, Stride);
    if (Phase >= Other.Size && Phase + Size <= Stride)
      continue;
    if (Other.Index->isConstant()) {
      if (!Reach)
        Reach = Terms.bounds(At.Offset, At.When);
      // With nothing known of an index, it is taken to count up from -1.
      int64_t Low =
          Reach->Low == -Infinity ? At.Offset->Constant - Stride : Reach->Low;
      if (Other.Offset + Other.Size <= Low ||
          Other.Offset - Size >= Reach->High)
        continue;
    } else if (Index->isConstant() &&
               At.Offset->Constant + Size <= Other.Offset) {
      continue;
    }
    if (!Unknown)
      Unknown = unknownFor(At.In, Lost);
    // Filling a table would otherwise pile a select on each cell at each store.
    bool IsHalfLost = !IsPointer && Other.Content->has(Lost);
    havocCell(At.In, Other, IsHalfLost ? Terms.always() : At.When, Unknown);
  }
}

void Memory::write(const Target &At, int64_t Size, Term Content,
                   Assignment *How) {
  if (Size <= 0 || !isSane(At.Offset))
    return;
  Object *In = At.In;
  const Layer Stored{At.Offset, Size, Content, How, At.When};
  noteChange({In, Stored});
  noteStoredPointer(In, Content, How);
  Term Index = Terms.withoutConstant(At.Offset);
  bool IsTotal = At.When == In->Held->Birth || At.When->isTrue() ||
                 Terms.given(At.When, In->Held->Birth)->isTrue();
  bool IsJournaled =
      !Journals.empty() && In->Held->Id < Journals.back().FirstNewObject;
  const bool IsInTable = isTableStore(In, Stored);
  In->Held->IsTable |= IsInTable;
  if (!IsInTable)
    havocAliases(At, Size, !isPointerLike(Content));
  // What is there on other paths is needed, and by a journal what was on these.
  llvm::SmallVector<Cell, 4> Pieces;
  if (!IsTotal || (IsJournaled && Index->isConstant()))
    Pieces = pieces(In, At.Offset, Size, Terms.always());
  for (const Cell &Old : Pieces)
    record(In, Old);
  if (IsInTable)
    updateAliases(In, Stored);
  auto FoundOn = [&](Condition Before) -> Condition {
    if (!IsInTable || Index->isConstant())
      return nullptr;
    return Before ? Terms.either(Before, At.When) : At.When;
  };
  if (IsTotal) {
    replace(In,
            {Index, At.Offset->Constant, Size, Content, How, FoundOn(nullptr)});
    return;
  }
  for (const Cell &Old : Pieces) {
    Term New =
        Pieces.size() == 1
            ? Content
            : Terms.content(Content,
                            Terms.constant(Old.Offset - At.Offset->Constant),
                            Old.Size);
    Term Elsewhere = Old.Content;
    if (const Atom *Select = Elsewhere->asAtom(AtomKind::Select);
        Select && Select->When == At.When)
      Elsewhere = Select->Right;
    replace(In,
            {Index, Old.Offset, Old.Size, Terms.select(At.When, New, Elsewhere),
             Pieces.size() == 1 ? How : nullptr, FoundOn(Old.Stored)});
  }
}

void Memory::havoc(const Target &At, int64_t Size, bool KeepPointers,
                   Trait As) {
  if (Size <= 0 || !isSane(At.Offset))
    return;
  Term Unknown = unknownFor(At.In, As);
  const bool IsTable = At.In->Held->IsTable;
  const bool SpansRows = spansRows(At, Size);
  if (IsTable && !SpansRows && Size < ToTheEnd && !At.Offset->has(Varies)) {
    for (const Cell &Piece : pieces(At.In, At.Offset, Size, At.When)) {
      if (KeepPointers && isPointerLike(Piece.Content))
        continue;
      if (As == Lost)
        markAddressLost(Piece.Content);
      Term Offset = Terms.add(Piece.Index, Piece.Offset);
      write({At.When, At.In, Offset}, Piece.Size,
            Terms.content(Unknown, Offset, Piece.Size));
    }
    return;
  }
  noteChange(
      {At.In, {At.Offset, Size, nullptr, nullptr, At.When}, KeepPointers, As});
  havocAliases(At, Size, KeepPointers);
  if (IsTable)
    havocLayers(At, std::min(Size, ToTheEnd), KeepPointers, Unknown);
  else if (Size < ToTheEnd && At.Offset->isConstant()) {
    for (Cell &Piece : pieces(At.In, At.Offset, Size, Terms.always())) {
      if (KeepPointers && isPointerLike(Piece.Content))
        continue;
      havocCell(At.In, Piece, At.When, Unknown);
      replace(At.In, Piece);
    }
    return;
  }
  Term Index = Terms.withoutConstant(At.Offset);
  for (Cell &Each : At.In->Held->Cells)
    if (overlaps(Each, Index, At.Offset->Constant, std::min(Size, ToTheEnd)) &&
        !(KeepPointers && isPointerLike(Each.Content)))
      havocCell(At.In, Each, At.When, Unknown);
  if (!IsTable || Size >= ToTheEnd)
    At.In->Held->Background = Unknown;
}

void Memory::openJournal() {
  Journals.push_back({static_cast<unsigned>(Objects.size()) + 1, {}});
}

Memory::Journal Memory::closeJournal() {
  Journal Closed = std::move(Journals.back().Before);
  Journals.pop_back();
  if (Journals.empty())
    Changes.clear();
  for (const auto &[Where, Before] : Closed) {
    auto [In, Offset, Size] = Where;
    record(In, {Terms.constant(0), Offset, Size, Before});
  }
  return Closed;
}

} // namespace ttidy::analysis
