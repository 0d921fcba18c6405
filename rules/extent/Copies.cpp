// texture-extent: a copy that doesn't fit its array or its pitch, or whose
// width is in the wrong unit.
#include "checker/query/Sizes.h"
#include "rules/extent/Parts.h"

namespace ttidy::analysis::rules {
namespace {

class CopyJudge {
public:
  CopyJudge(Inspection &Run, const Transfer &Copy)
      : Run(Run), Terms(Run.Terms), Copy(Copy) {}

  /// \p Viewed is a texture on the destination, if that is no array.
  void judge(const Binding *Viewed) {
    if (overruns(Copy.To, Copy.Destination) ||
        overruns(Copy.From, Copy.Source) || !Copy.Extent[1] ||
        !Copy.Extent[0] || exceedsPitch(Copy.Destination, "destination") ||
        exceedsPitch(Copy.Source, "source"))
      return;
    const Allocation *Made = Copy.To->Allocated;
    if (Viewed && Viewed->Format && Made &&
        Viewed->Pitch == Copy.Destination.Pitch &&
        Made->RowSize != Viewed->Width && Viewed->Offset == Copy.Offset)
      checkUnit(Viewed->Width, Viewed->Height, *Viewed->Format);
    else if (Made && Made->TexelSize && Made->Extent[0] && Copy.startsArray())
      checkRowsOfArray(*Made);
  }

private:
  bool confirms(const Ruling &Fault) {
    return Run.confirms(
        Fault.andAlso([&] { return Run.isFeasible(Copy.When); }));
  }

  Diagnostic &report(const Object *Memory, const llvm::Twine &Message) {
    return Run.report(*Copy.Where, Message).allocation(Memory).context(Copy);
  }

  bool overruns(const Object *Array, const CopySide &Side) {
    const Allocation *Made = Array ? Array->Allocated : nullptr;
    if (!Made || !Made->Extent[0] || !Side.Position[1])
      return false;
    std::array<Term, 3> Room = Made->Extent;
    for (Term &Each : llvm::drop_begin(Room))
      Each = Each->is(0) ? Terms.constant(1) : Each;
    Room[0] =
        Made->TexelSize ? Terms.multiply(Room[0], Made->TexelSize) : nullptr;
    // A run of bytes goes on from row to row.
    if (!Copy.Extent[1] && Room[0])
      Room[0] = Terms.multiply(Room[0], Room[1]);
    constexpr std::array Units = {"bytes", "rows", "slices"};
    for (auto [Start, Count, Limit, Unit] :
         llvm::zip(Side.Position, Copy.Extent, Room, Units)) {
      Term End = Start && Count ? Terms.add(Start, Count) : nullptr;
      if (!confirms(exceeds(Run, End, Limit, Copy.When)))
        continue;
      report(Array, "this copy reaches further" + inParentheses(End, Unit) +
                        " than " + describe(*Array) +
                        inParentheses(Limit, Unit))
          .advise("keep the copy inside the array; cudaMemcpy3D counts its "
                  "width in elements, and the other copies in bytes");
      return true;
    }
    return false;
  }

  bool exceedsPitch(const CopySide &Side, llvm::StringRef Name) {
    Term RowSize = Copy.Extent[0];
    // One row needs no pitch, and an allocation's own is as long as its rows.
    if (!Side.Pitch || Side.Pitch->is(0) ||
        Terms.typical(Side.Pitch) != Side.Pitch ||
        !confirms(exceeds(Run, RowSize, Side.Pitch, Copy.When)))
      return false;
    report(Copy.To, "this copy has rows" + inParentheses(RowSize) +
                        " longer than the pitch of its " + Name +
                        inParentheses(Side.Pitch))
        .advise("give the pitch in bytes");
    return true;
  }

  /// Whether the copy has all \p Height rows, and nothing else writes them.
  bool isAllThatFills(Term Height) const {
    return (Copy.Extent[1] == Height || Height->is(0)) &&
           llvm::all_of(Run.writesTo(Copy.To), [&](const Touch &Each) {
             return Each.ByTransfer && Each.At->Where->At == Copy.Where->At &&
                    (Copy.To->Kind != ObjectKind::Array ||
                     Each.ByTransfer->startsArray());
           });
  }

  /// Whether a fetch goes well past the first \p Bytes of a row of the array.
  bool isFetchedPast(int64_t Bytes) const {
    return llvm::any_of(Run.readsOf(Copy.To), [&](const Touch &Read) {
      const Access *Fetch = Read.ByAccess;
      if (!Fetch || Fetch->Kind != AccessKind::Fetch ||
          Fetch->Texels[0]->has(Data | AnyUnknown) ||
          Terms.given(Fetch->When, Read.When)->has(Data | AnyUnknown))
        return false;
      const int64_t Last = Terms.bounds(Fetch->Texels[0], Fetch->When).High;
      return Last < INT32_MAX && 3 * (Last + 1) * Fetch->Size >= 4 * Bytes;
    });
  }

  /// An array may be wider than its image, but not by a factor of an unknown
  /// width.
  void checkRowsOfArray(const Allocation &Array) {
    Term Filled = Copy.Extent[0];
    if (Array.Format && Filled == Array.Extent[0]) {
      checkUnit(Filled, Array.Extent[1], *Array.Format);
      return;
    }
    Term Row = Terms.multiply(Array.Extent[0], Array.TexelSize);
    if (!isAllThatFills(Array.Extent[1]))
      return;
    const bool IsPart = Filled->isConstant()
                            ? Filled->Constant > 0 && Row->isConstant() &&
                                  3 * Row->Constant >= 4 * Filled->Constant &&
                                  isFetchedPast(Filled->Constant)
                            : isFractionOf(Run, Filled, Row, Copy.When);
    if (!confirms(Ruling(IsPart).andAlso([&] {
          const Span Life{Array.Time, ~0U, Copy.When};
          return Run.isFullySeen(Copy.To, Life).andAlso([&] {
            return Run.hasNoStrayWrite(*Copy.To, Life);
          });
        })))
      return;
    report(Copy.To, "this copy fills only a part" + inParentheses(Filled) +
                        " of each row of " + describe(*Copy.To) +
                        inParentheses(Row))
        .advise("make the widths agree; an array's is in texels, and this "
                "copy's in bytes, or in texels for cudaMemcpy3D");
  }

  /// Two constants may be equal by chance, unless nothing writes the rest.
  /// Two uses of one unknown can't be, even of one that was lost.
  void checkUnit(Term Width, Term Height, ChannelFormat Format) {
    int64_t TexelSize = Format.texelSize();
    if (TexelSize == 1 || Copy.Extent[0] != Width ||
        !confirms(!Width->isConstant() || isAllThatFills(Height)))
      return;
    report(Copy.To,
           "this copy gives the width of " + describe(*Copy.To) +
               inParentheses(Width, "texels") +
               " where bytes are expected, and fills only a part of each row")
        .hint(FixHint::Kind::ScaleWidth, {Copy.Where}, typeOf(Format))
        .advise("give the width in bytes: the number of texels times " +
                llvm::Twine(TexelSize));
  }

  Inspection &Run;
  Algebra &Terms;
  const Transfer &Copy;
};

} // namespace

void checkCopySizes(Inspection &Run) {
  llvm::DenseMap<const Object *, const Binding *> Textures;
  for (const Binding &Bound : Run.Events.Bindings)
    if (Bound.Shape == Layout::Pitched)
      Textures[Bound.Memory] = &Bound;
  for (const Transfer &Copy : Run.Events.Transfers) {
    const Binding *Viewed = Textures.lookup(Copy.To);
    if (Copy.How != Transfer::Copy || !Copy.To ||
        !(Viewed || Copy.Destination.Position[1] || Copy.Source.Position[1]))
      continue;
    const Event *Subject = Copy.To->Allocated;
    Run.visit(Subject ? *Subject : Copy,
              [&] { CopyJudge(Run, Copy).judge(Viewed); });
  }
}

} // namespace ttidy::analysis::rules
