// Objects that are read and written at indices that are not known. A cell is
// always up to date; what no cell at the same index has is put together from
// the layers and from the cells whose index may be equal.
#include "checker/exec/Family.h"
#include <numeric>

namespace ttidy::analysis {
namespace {

constexpr int64_t PointerSize = 8;

Term startOf(Algebra &Terms, const Cell &Of) {
  return Terms.add(Of.Index, Of.Offset);
}

Layer asLayer(Algebra &Terms, const Cell &Of) {
  return {startOf(Terms, Of), Of.Size, Of.Content, Of.Last, Terms.always()};
}

/// Tells most fields of two rows apart by their place in the row, cheaply.
bool mayMeet(const Cell &Range, Term Index, int64_t Offset, int64_t Size,
             int64_t Stride = 0) {
  auto AddDifferences = [&](Term Own, Term Other) {
    for (const Monomial &Part : Own->Monomials) {
      const auto *Same =
          llvm::find_if(Other->Monomials, [&](const Monomial &Each) {
            return Each.Factors.data() == Part.Factors.data();
          });
      if (Same == Other->Monomials.end() ||
          Same->Coefficient != Part.Coefficient)
        Stride = std::gcd(Stride, std::max(Part.Coefficient, -Infinity));
    }
  };
  AddDifferences(Range.Index, Index);
  AddDifferences(Index, Range.Index);
  const int64_t Ahead = Range.Offset - Offset;
  if (Stride == 0)
    return Ahead < Size && Ahead + Range.Size > 0;
  const int64_t Phase = floorModulo(Ahead, Stride);
  return Phase < Size || Phase + Range.Size > Stride;
}

bool mayMeet(const Cell &Range, const Layer &Stored) {
  return (Stored.Of && Stored.Each->Of) ||
         mayMeet(Range, Stored.Offset, Stored.Offset->Constant, Stored.Size,
                 std::abs(Stored.Stride));
}

/// The part of \p Whole between two offsets.
Cell slice(Algebra &Terms, Cell Whole, int64_t From, int64_t To) {
  if (To - From == Whole.Size)
    return Whole;
  return {Whole.Index,
          From,
          To - From,
          Terms.content(Whole.Content, Terms.constant(From - Whole.Offset),
                        To - From),
          nullptr,
          Whole.Stored};
}

/// Lays stores over a range of memory.
class Overlay {
public:
  /// Only the paths \p Path matter. \p Unknown gives what can't be worked out.
  Overlay(Algebra &Terms, llvm::SmallVectorImpl<Cell> &Pieces, Condition Path,
          llvm::function_ref<Term()> Unknown)
      : Terms(Terms), Pieces(Pieces), Path(Path), Unknown(Unknown),
        Start(startOf(Terms, Pieces.front())),
        Size(Pieces.back().Offset + Pieces.back().Size - Start->Constant) {}

  /// \p Top was stored on the paths \p Stored, and is right on all.
  void add(const Layer &Top, Condition Stored = nullptr) {
    llvm::SaveAndRestore Relevant(Needed,
                                  Stored ? Terms.both(Path, Stored) : Path);
    Terms.addWork(1);
    if (Needed->isFalse() || Terms.isExhausted())
      return;
    if (Top.Of)
      addRows(Top);
    else
      addStore(Top);
  }

  bool HasChanged = false;

private:
  bool mayHold(Condition When) { return Terms.intersects(When, Needed); }

  /// Puts \p Top at \p Offset on the paths \p When.
  void cover(const Layer &Top, int64_t Offset, Condition When) {
    When = Terms.both(When, Top.When);
    if (!mayHold(When))
      return;
    const Cell Whole{Pieces[0].Index, Offset, Top.Size, Top.Content, Top.Last};
    llvm::SmallVector<Cell, 4> Covered;
    for (const Cell &Old : Pieces) {
      int64_t End = Old.Offset + Old.Size;
      int64_t From = std::clamp(Offset, Old.Offset, End);
      int64_t To = std::clamp(Offset + Top.Size, Old.Offset, End);
      if (From == To) {
        Covered.push_back(Old);
        continue;
      }
      if (Old.Offset < From)
        Covered.push_back(slice(Terms, Old, Old.Offset, From));
      Cell Beneath = slice(Terms, Old, From, To);
      Cell New = slice(Terms, Whole, From, To);
      New.Content =
          Terms.select(Terms.given(When, Path), New.Content, Beneath.Content);
      New.Stored = Old.Stored;
      Covered.push_back(New);
      if (To < End)
        Covered.push_back(slice(Terms, Old, To, End));
      HasChanged = true;
    }
    Pieces.assign(Covered);
  }

  void lose(Condition When) {
    if (mayHold(When))
      cover({Start, Size, Terms.content(Unknown(), Start, Size), nullptr, When},
            Start->Constant, When);
  }

  /// With nothing known of an index, it is taken to count up from -1.
  bool liesBefore(Term Fixed, int64_t Length, Term Indexed) {
    return Fixed->isConstant() && !Indexed->isConstant() &&
           Fixed->Constant + Length <= Indexed->Constant - strideOf(Indexed) &&
           Terms.bounds(Indexed, Needed).Low == -Infinity;
  }

  void addStore(const Layer &Top) {
    Term Distance = Terms.subtract(Start, Top.Offset);
    const int64_t Stride = strideOf(Distance);
    if (Stride == 0) {
      cover(Top, Top.Offset->Constant, Terms.always());
      return;
    }
    if (liesBefore(Top.Offset, Top.Size, Start) ||
        liesBefore(Start, Size, Top.Offset))
      return;
    if (Size <= Stride && Top.Size <= Stride) {
      const int64_t Phase = floorModulo(Distance->Constant, Stride);
      // Scalars of two sizes are not elements of one array.
      if (Size <= PointerSize && Top.Size <= PointerSize &&
          (Size != Top.Size || Phase != 0))
        return;
      for (int64_t Ahead : {Phase, Phase - Stride})
        if (Ahead < Top.Size && Ahead + Size > 0)
          cover(Top, Start->Constant - Ahead,
                Terms.equal(Distance, Terms.constant(Ahead)));
    } else if (Size < Top.Size) {
      cover({Start, Size, Terms.content(Top.Content, Distance, Size), nullptr,
             Top.When},
            Start->Constant, Terms.isIn(Distance, {0, Top.Size - Size}));
    } else {
      lose(
          Terms.both(Top.When, Terms.isIn(Distance, {1 - Size, Top.Size - 1})));
    }
  }

  void addRows(const Layer &Top) {
    const int64_t Stride = std::abs(Top.Stride);
    const int64_t Direction = Top.Stride / Stride;
    Term Distance = Terms.subtract(Start, Top.Offset);
    Term Rows = Terms.filter(Distance, [&](const Monomial &Part) {
      return Part.Coefficient % Stride == 0;
    });
    // What is left chooses among a few rows, and within one.
    Term Within = Terms.subtract(Distance, Rows);
    const Interval Bytes =
        Within->isConstant()
            ? Terms.bounds(Within)
            : Terms.bounds(Within, Terms.both(Needed, Top.Each->When));
    const int64_t Width = Top.Each->Of ? Stride : Top.Size;
    if (!Bytes.isBounded()) {
      lose(Terms.both(Top.When, Top.Of->When));
      return;
    }
    const int64_t Low = floorDivide(Bytes.Low - Width, Stride) + 1;
    const int64_t High = floorDivide(Bytes.High + Size - 1, Stride) +
                         (Top.Each->Stride < 0 ? 1 : 0);
    auto RowAt = [&](int64_t Step) {
      return Terms.multiply(Terms.add(Terms.apply(AtomKind::Quotient, Rows,
                                                  Terms.constant(Stride)),
                                      Step),
                            Direction);
    };
    if (High - Low >= limit::Cases) {
      lose(Terms.both(Top.When,
                      Top.Of->coversAny(RowAt(Direction > 0 ? Low : High),
                                        RowAt(Direction > 0 ? High : Low))));
      return;
    }
    for (int64_t Step = Low; Step <= High; ++Step)
      addRow(Top, RowAt(Step));
  }

  void addRow(const Layer &Top, Term Row) {
    Condition Covered = Terms.both(Top.When, Top.Of->covers(Row));
    if (!mayHold(Covered))
      return;
    for (auto [Same, Member] : Top.Of->at(Row, Terms.both(Covered, Needed)))
      for (auto [Chosen, Stored] : Member->copyOf(*Top.Each)) {
        Layer Placed = *Stored;
        Placed.Offset = Terms.add(Top.Offset, Terms.multiply(Row, Top.Stride));
        Placed.When = Terms.both(Terms.both(Covered, Same),
                                 Terms.both(Chosen, Stored->When));
        add(Placed, Needed);
      }
  }

  Algebra &Terms;
  llvm::SmallVectorImpl<Cell> &Pieces;
  Condition Path;
  Condition Needed = Path;
  llvm::function_ref<Term()> Unknown;
  Term Start;
  int64_t Size;
};

Term innermostContent(const Layer &Of) {
  return Of.Of ? innermostContent(*Of.Each) : Of.Content;
}

} // namespace

bool Memory::isTableStore(const Object *In, const Layer &Stored) const {
  if (In->IsOnDevice || Stored.Offset->has(Varies))
    return false;
  if (Stored.Offset->isConstant())
    return In->Held->IsTable;
  // Nothing is learnt of a table that was lost itself.
  if (!Stored.Of && In->isUnknown(Lost))
    return false;
  // An array of numbers may lie beside a table, and has no known end.
  return Stored.Of || isPointerLike(Stored.Content) ||
         (In->Held->IsTable &&
          (strideOf(Stored.Offset) > Stored.Size ||
           (Stored.Size >= PointerSize && !Stored.Content->IsReal)));
}

llvm::SmallVector<Cell, 4> Memory::fillGap(Object *In, const Cell &Gap,
                                           Condition Path) {
  const Contents &Held = *In->Held;
  llvm::SmallVector<Cell, 4> Pieces{Gap};
  if (!Held.IsTable && (Gap.Index->isConstant() || Gap.Size < PointerSize ||
                        Gap.Size > strideOf(Gap.Index)))
    return Pieces;
  llvm::SmallVector<Cell> Others;
  for (const Cell &Each : Held.Cells) {
    // A block that was copied from a caller may hold pointers too.
    bool MayBePointer =
        Each.Size > PointerSize
            ? !Gap.Index->has(Varies) && Each.Content->has(Input | Foreign)
            : isPointerLike(Each.Content);
    if (Each.Index != Gap.Index &&
        (Each.Index->isConstant() ? Held.IsTable || MayBePointer
                                  : Each.Stored != nullptr) &&
        mayMeet(Gap, Each.Index, Each.Offset, Each.Size))
      Others.push_back(Each);
  }
  if (llvm::count_if(Others, [&](const Cell &Each) {
        return Each.Size == PointerSize &&
               floorModulo(Each.Offset - Gap.Offset,
                           std::max<int64_t>(strideOf(Gap.Index), 1)) <
                   Gap.Size;
      }) >= limit::PointerTargets) {
    Pieces[0].Content = lostAt(Limit::PointerTargets, In);
    return Pieces;
  }
  auto Unknown = [&] { return unknownFor(In, Lost); };
  Overlay Range(Terms, Pieces, Path, Unknown);
  llvm::SmallVector<Layer, 4> Beneath;
  llvm::copy_if(Held.Layers, std::back_inserter(Beneath),
                [&](const Layer &Each) { return mayMeet(Gap, Each); });
  for (const Layer &Each : Beneath)
    Range.add(Each);
  for (const Cell &Each : Others)
    Range.add(asLayer(Terms, Each), Each.Stored);
  return Pieces;
}

void Memory::updateAliases(Object *In, const Layer &Stored) {
  Contents &Held = *In->Held;
  Held.IsTable = true;
  Term Index = Stored.Of ? nullptr : Terms.withoutConstant(Stored.Offset);
  auto Unknown = [&] { return unknownFor(In, Lost); };
  llvm::SmallVector<Cell> Near;
  llvm::erase_if(Held.Cells, [&](const Cell &Old) {
    if (Old.Index == Index || !mayMeet(Old, Stored))
      return false;
    Near.push_back(Old);
    return true;
  });
  for (const Cell &Old : Near) {
    llvm::SmallVector<Cell, 4> Pieces{Old};
    Overlay Range(Terms, Pieces, Terms.always(), Unknown);
    Range.add(Stored, Stored.When);
    // A block can't be cut at an unknown place, so it goes beneath.
    if (Range.HasChanged && Old.Size > PointerSize)
      Held.Layers.push_back(asLayer(Terms, Old));
    else
      Held.Cells.append(Pieces);
  }
}

bool Memory::mayOverlap(const Layer &Stored, const Target &At, int64_t Size) {
  llvm::SmallVector<Cell, 4> Pieces{{Terms.withoutConstant(At.Offset),
                                     At.Offset->Constant, Size,
                                     Terms.constant(0)}};
  if (!mayMeet(Pieces[0], Stored))
    return false;
  auto Unknown = [&] { return Terms.constant(0); };
  Overlay Range(Terms, Pieces, At.When, Unknown);
  Range.add(Stored);
  return Range.HasChanged;
}

bool Memory::spansRows(const Target &At, int64_t Size) const {
  auto IsNarrower = [&](int64_t Stride) { return Stride > 0 && Stride < Size; };
  const Contents &Held = *At.In->Held;
  return Held.IsTable && Size > PointerSize &&
         (llvm::any_of(Held.Layers,
                       [&](const Layer &Each) {
                         return IsNarrower(std::abs(Each.Stride));
                       }) ||
          llvm::any_of(Held.Cells, [&](const Cell &Each) {
            return Each.Stored && IsNarrower(strideOf(Each.Index));
          }));
}

void Memory::copyRows(const Target &To, const Target &From, int64_t Size) {
  const Contents Source = *From.In->Held;
  llvm::SmallVector<Layer> All{
      {From.Offset, Size, Terms.content(background(From.In), From.Offset, Size),
       nullptr, Terms.always()}};
  llvm::append_range(All, Source.Layers);
  for (const Cell &Each : Source.Cells)
    if (Each.Stored || Each.Index->isConstant()) {
      All.push_back(asLayer(Terms, Each));
      if (Each.Stored)
        All.back().When = Each.Stored;
    }
  To.In->Held->IsTable = true;
  for (Layer &Each : All) {
    if (!mayOverlap(Each, {To.When, From.In, From.Offset}, Size))
      continue;
    if (!Each.Of && Each.Offset->isConstant() && From.Offset->isConstant()) {
      const int64_t Begin = Each.Offset->Constant;
      const Cell Part =
          slice(Terms, {nullptr, Begin, Each.Size, Each.Content, Each.Last},
                std::max(Begin, From.Offset->Constant),
                std::min(Begin + Each.Size, From.Offset->Constant + Size));
      Each = {Terms.constant(Part.Offset), Part.Size, Part.Content, Part.Last,
              Each.When};
    }
    Each.Offset =
        Terms.add(Each.Offset, Terms.subtract(To.Offset, From.Offset));
    Each.When = Terms.both(Each.When, To.When);
    if (Each.Content)
      Each.Content = Terms.under(Each.Content, Each.When);
    apply({To.In, Each});
  }
}

void Memory::havocLayers(const Target &At, int64_t Size, bool KeepPointers,
                         Term Unknown) {
  auto Havoc = [&](auto &Self, Layer &Stored, Term Offset) -> void {
    if (Stored.Of) {
      Layer &Row = Rows.emplace_back(*Stored.Each);
      Stored.Each = &Row;
      Self(Self, Row,
           Terms.add(Offset, Terms.multiply(Stored.Of->Number, Stored.Stride)));
      return;
    }
    markAddressLost(Stored.Content);
    Stored.Content = Terms.select(
        At.When, Terms.content(Unknown, Offset, Stored.Size), Stored.Content);
  };
  auto &Layers = At.In->Held->Layers;
  for (Layer &Each : Layers)
    if (Term Held = innermostContent(Each);
        (isPointerLike(Held) ? !KeepPointers : !Held->has(Lost | Foreign)) &&
        mayOverlap(Each, At, Size))
      Havoc(Havoc, Each, Each.Offset);
  if (Size < ToTheEnd && llvm::none_of(
                             Layers,
                             [&](const Layer &Each) {
                               return Each.Offset == At.Offset &&
                                      Each.Size == Size && !Each.Of &&
                                      Terms.implies(At.When, Each.When);
                             }))
    Layers.insert(Layers.begin(),
                  {At.Offset, Size, Terms.content(Unknown, At.Offset, Size),
                   nullptr, At.When});
}

llvm::SmallVector<Term, 0> Memory::pointersInLayers(const Object *In) {
  llvm::SmallVector<Term, 0> Found;
  for (const Layer &Each : llvm::to_vector(In->Held->Layers)) {
    Term Pointer = innermostContent(Each);
    if (!isPointerLike(Pointer))
      continue;
    Found.push_back(Pointer);
    if (Each.Of && !Each.Each->Of)
      // NOLINTNEXTLINE(modernize-loop-convert): copying adds instances.
      for (size_t Next = 0, Count = Each.Of->Instances.size(); Next < Count;
           ++Next)
        if (Instance &Member = Each.Of->Instances[Next]; !Member.IsRetired)
          Found.push_back(Member.copyOf(Pointer));
  }
  return Found;
}

Layer Memory::rowsOf(Family &Iterations, const Layer &Stored, int64_t Stride) {
  Layer &Row = Rows.emplace_back(Stored);
  Row.Offset = Terms.constant(0);
  return {
      Terms.subtract(Stored.Offset, Terms.multiply(Iterations.Number, Stride)),
      Stored.Size,
      nullptr,
      nullptr,
      Iterations.When,
      &Iterations,
      Stride,
      &Row};
}

void Memory::apply(const Change &Made) {
  const Layer &Stored = Made.What;
  const Target At{Stored.When, Made.In, Stored.Offset};
  if (Stored.When->isFalse())
    return;
  if (Stored.Of) {
    noteChange(Made);
    noteStoredPointer(Made.In, innermostContent(Stored), nullptr);
    updateAliases(Made.In, Stored);
    Made.In->Held->Layers.push_back(Stored);
  } else if (Stored.Content) {
    write(At, Stored.Size, Stored.Content, Stored.Last);
  } else {
    havoc(At, Stored.Size, Made.KeepsPointers, Made.As);
  }
}

void Memory::forget(Object *In, const Change &Made) {
  const Layer &Stored = Made.What;
  const bool IsPlaced = !Stored.Of && Stored.Offset->isConstant();
  Term Content = innermostContent(Stored);
  havoc({Terms.always(), In, IsPlaced ? Stored.Offset : Terms.constant(0)},
        IsPlaced ? Stored.Size : ToTheEnd,
        Content ? Stored.Size < PointerSize : Made.KeepsPointers);
}

void Memory::noteChange(const Change &Made) {
  Object *In = Made.In;
  ++In->Held->Version;
  if (In->Held->IsTable)
    Terms.addWork((std::ssize(In->Held->Cells) + std::ssize(In->Held->Layers)) /
                  limit::Cases);
  if (Journals.empty() || In->IsOnDevice ||
      (In->Variable && In->Variable->Ty.Kind != ir::TypeKind::Aggregate))
    return;
  Changes.push_back(Made);
  for (Trial *Each : Trials)
    if (In->Held->Id <= Each->Objects)
      Each->Before.try_emplace(In, *In->Held);
}

} // namespace ttidy::analysis
