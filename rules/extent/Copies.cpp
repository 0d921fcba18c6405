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
    else if (Made && Made->Format && Made->Extent[0] && Copy.startsArray())
      checkUnit(Made->Extent[0], Made->Extent[1], *Made->Format);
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
    Room[0] = Made->Format ? Terms.multiply(Room[0], Made->Format->texelSize())
                           : nullptr;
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

  /// Two constants may be equal by chance, unless nothing writes the rest.
  /// Two uses of one unknown can't be, even of one that was lost.
  void checkUnit(Term Width, Term Height, ChannelFormat Format) {
    int64_t TexelSize = Format.texelSize();
    if (TexelSize == 1 || Copy.Extent[0] != Width ||
        !confirms(!Width->isConstant() ||
                  ((Copy.Extent[1] == Height || Height->is(0)) &&
                   llvm::all_of(Run.writesTo(Copy.To), [&](const Touch &Each) {
                     return Each.At->Where->At == Copy.Where->At;
                   }))))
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
