#include "checker/query/CopyOverlap.h"

namespace ttidy::analysis {
namespace {

class Comparison {
public:
  Comparison(Queries &Run, Condition When, const Transfer &Write,
             const Launch &In, const Access &Fetch)
      : Run(Run), Terms(Run.Terms), When(When), Write(Write), In(In),
        Fetch(Fetch), Bound(*Fetch.Texture) {}

  Overlap inArray() {
    const Allocation *Array = Fetch.Memory->Allocated;
    if (!Write.Extent[1])
      return Write.startsArray() ? Overlap::OtherThread : Overlap::Undecided;
    Overlap Result = Overlap::OtherThread;
    for (size_t Axis = 0; Axis < 3; ++Axis) {
      Term Start = Write.Destination.Position[Axis];
      Term Count = Write.Extent[Axis];
      // Of an array that is not ours, a copy from its start is taken to fill
      // it.
      Term Whole =
          Array && Array->Extent[Axis]
              ? Terms.multiply(Array->Extent[Axis], Axis == 0 ? texelSize() : 1)
              : Count;
      if (Start && Start->is(0) && (!Count || Whole == Count || Whole->is(0)))
        continue;
      Overlap Along =
          Start && Count ? along(Axis, Start, Count) : Overlap::Undecided;
      if (Along == Overlap::Disjoint)
        return Along;
      Result = std::min(Result, Along);
    }
    return Result;
  }

  Overlap inRun() {
    if (!Write.Size)
      return Overlap::Undecided;
    if (Write.Offset == Bound.Offset && Write.Size == Bound.Size)
      return Overlap::OtherThread;
    Overlap Result = inBytes(Write.Size);
    return Write.How == Transfer::Computation
               ? std::max(Result, Overlap::Unproven)
               : Result;
  }

  Overlap inRows() {
    auto [RowSize, Rows, Slices] = Write.Extent;
    Term Pitch = Write.Destination.Pitch;
    if (!RowSize || !Pitch)
      return Overlap::Undecided;
    Rows = Terms.multiply(Rows, Slices);
    bool HasRowsOfTexture =
        Bound.Shape == Layout::Pitched && Pitch == Bound.Pitch;
    bool IsFullWidth = RowSize == Pitch ||
                       (HasRowsOfTexture &&
                        RowSize == Terms.multiply(Bound.Width, texelSize()));
    if (HasRowsOfTexture && Write.Offset == Bound.Offset &&
        Rows == Bound.Height && IsFullWidth)
      return Overlap::OtherThread;
    Overlap InSpan =
        inBytes(Terms.add(Terms.multiply(Terms.add(Rows, -1), Pitch), RowSize));
    if (InSpan == Overlap::Disjoint || IsFullWidth)
      return InSpan;
    if (!HasRowsOfTexture)
      return std::max(inBytes(RowSize), Overlap::Unproven);
    Term Column =
        Terms.apply(AtomKind::Remainder,
                    Terms.typical(Terms.subtract(Write.Offset, Bound.Offset)),
                    Terms.typical(Pitch));
    return std::min(InSpan, along(0, Column, RowSize));
  }

private:
  int64_t texelSize() const {
    return Bound.Format ? Bound.Format->texelSize() : Fetch.Size;
  }

  Overlap inBytes(Term Size) {
    return Run.Meetings.of(When, In, Fetch, Write.Offset, Size);
  }

  /// Compares one coordinate, x in bytes, with a range.
  Overlap along(size_t Axis, Term Start, Term Count) {
    Access Projected = Fetch;
    Projected.Size = Axis == 0 ? Fetch.Size : 1;
    Projected.Offset =
        Terms.multiply(Fetch.Texels[Axis],
                       Fetch.Kind == AccessKind::Fetch ? Projected.Size : 1);
    return Run.Meetings.of(When, In, Projected, Start, Count);
  }

  Queries &Run;
  Algebra &Terms;
  Condition When;
  const Transfer &Write;
  const Launch &In;
  const Access &Fetch;
  const Binding &Bound;
};

} // namespace

Overlap overlapOf(Queries &Run, Condition When, const Transfer &Write,
                  const Launch &In, const Access &Fetch) {
  Comparison Both(Run, When, Write, In, Fetch);
  if (Fetch.Texture->Shape == Layout::Array)
    return Both.inArray();
  return Write.Extent[1] ? Both.inRows() : Both.inRun();
}

} // namespace ttidy::analysis
