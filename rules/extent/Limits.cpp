// texture-extent: a size past the hardware's limit.
#include "checker/base/CudaValidity.h"
#include "rules/extent/Parts.h"

namespace ttidy::analysis::rules {
namespace {

using Sizes = std::array<Term, 3>;
using Units = std::array<llvm::StringRef, 3>;
constexpr Units Texels = {"texels wide", "texels high", "texels deep"};

/// A size that isn't known counts as 0, which is past no limit.
CudaLimits::Extent knownOf(const Sizes &Extent) {
  CudaLimits::Extent Known{};
  for (size_t Axis = 0; Axis < 3; ++Axis)
    if (Extent[Axis])
      Known[Axis] = Extent[Axis]->asConstant().value_or(0);
  return Known;
}

void check(Inspection &Run, const Event &Call, const std::string &What,
           const Sizes &Extent, const CudaLimits::Extent &Limits,
           const Units &Names = Texels) {
  std::optional<size_t> Axis = axisPast(knownOf(Extent), Limits);
  if (!Axis || Call.isOfHip() || !Run.confirms(Run.isFeasible(Call.When)))
    return;
  Run.report(*Call.Where, What + " is " + llvm::Twine(Extent[*Axis]->Constant) +
                              " " + Names[*Axis] + ", past the limit of " +
                              llvm::Twine(Limits[*Axis]))
      .context(Call)
      .advise(
          "split the data over several textures, or read it with plain loads");
}

void checkArray(Inspection &Run, const Allocation &Made) {
  const std::optional<int64_t> Flags = Made.Flags->asConstant();
  const int64_t Kind = Flags.value_or(0) & (Layered | Cubemap);
  // Its depth and flags tell which limits hold.
  if (Term Depth = Made.Extent[2];
      !Kind && !Depth->is(0) && !(Flags && Depth->isConstant()))
    return;
  check(Run, Made, describe(*Made.Memory), Made.Extent,
        largestArray(Run.Hardware, knownOf(Made.Extent), Kind & Layered,
                     Kind & Cubemap),
        {Texels[0], Texels[1], Kind ? "layers deep" : Texels[2]});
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
