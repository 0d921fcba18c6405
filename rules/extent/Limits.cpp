// texture-extent: a size past the hardware's limit.
#include "rules/extent/Parts.h"

namespace ttidy::analysis::rules {
namespace {

using Sizes = std::array<Term, 3>;
using Units = std::array<llvm::StringRef, 3>;
constexpr Units Texels = {"texels wide", "texels high", "texels deep"};

/// The first axis that is known to be too long.
std::optional<size_t> axisPast(const Sizes &Extent,
                               const CudaLimits::Extent &Limits) {
  for (size_t Axis = 0; Axis < 3; ++Axis)
    if (Extent[Axis] && Extent[Axis]->asConstant() > Limits[Axis])
      return Axis;
  return std::nullopt;
}

void check(Inspection &Run, const Event &Call, const std::string &What,
           const Sizes &Extent, const CudaLimits::Extent &Limits,
           const Units &Names = Texels) {
  std::optional<size_t> Axis = axisPast(Extent, Limits);
  if (!Axis || !Run.confirms(Run.isFeasible(Call.When)))
    return;
  Run.report(*Call.Where, What + " is " + llvm::Twine(Extent[*Axis]->Constant) +
                              " " + Names[*Axis] + ", past the limit of " +
                              llvm::Twine(Limits[*Axis]))
      .context(Call)
      .advise(
          "split the data over several textures, or read it with plain loads");
}

void checkArray(Inspection &Run, const Allocation &Made) {
  const CudaLimits &Hardware = Run.Hardware;
  std::string Name = describe(*Made.Memory);
  auto [Width, Height, Depth] = Made.Extent;
  std::optional<int64_t> Flags = Made.Flags->asConstant();
  constexpr int64_t Faces = 6;
  if (Flags && (*Flags & (Layered | Cubemap)))
    check(Run, Made, Name, Made.Extent,
          {Hardware.LayerSide, Hardware.LayerSide,
           Hardware.Layers * (*Flags & Cubemap ? Faces : 1)},
          {Texels[0], Texels[1], "layers deep"});
  else if (Depth->is(0))
    check(Run, Made, Name, {Width, Height}, Hardware.Array[1]);
  else if (Flags && Depth->isConstant() &&
           axisPast(Made.Extent, Hardware.VolumeAlternative))
    check(Run, Made, Name, Made.Extent, Hardware.Array[2]);
}

} // namespace

void checkLimits(Inspection &Run, const Binding &Bound) {
  const CudaLimits &Hardware = Run.Hardware;
  if (Bound.Shape == Layout::Pitched)
    check(Run, Bound, describe(Bound),
          {Bound.Width, Bound.Height, Run.Terms.typical(Bound.Pitch)},
          {Hardware.Pitched[0], Hardware.Pitched[1], Hardware.Pitch},
          {Texels[0], Texels[1], "bytes from row to row"});
  else if (Term Span = Bound.span(Run.Terms); Span && Bound.Format)
    check(Run, Bound, describe(Bound),
          {Run.Terms.apply(AtomKind::Quotient, Span,
                           Run.Terms.constant(Bound.Format->texelSize()))},
          {Hardware.LinearTexels});
}

void checkArrayLimits(Inspection &Run) {
  for (const Allocation &Made : Run.Events.Allocations)
    if (Made.Extent[2])
      Run.visit(Made, [&] { checkArray(Run, Made); });
}

} // namespace ttidy::analysis::rules
