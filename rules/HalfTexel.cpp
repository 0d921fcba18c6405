// texture-half-texel: linear filtering at coordinates between texels.
#include "checker/query/Coordinates.h"
#include "rules/Rules.h"

namespace ttidy::analysis::rules {

void checkHalfTexel(Inspection &Run) {
  Algebra &Terms = Run.Terms;
  Run.forEachUse([&](const Launch &In, const Access &Fetch) {
    const Binding &Bound = *Fetch.Texture;
    if (Fetch.Kind != AccessKind::Fetch || Bound.Shape == Layout::Linear ||
        Fetch.Form.IsGather || Fetch.Form.IsCubemap)
      return;
    const Setting &Filter = Fetch.Sampling->LinearFilter;
    Term Normalized = Fetch.Sampling->NormalizedCoordinates.Is;
    // A reference's caller may set either; then it is the caller's choice.
    if (!Filter.Is || !Normalized || Filter.Is->has(Input) ||
        Normalized->has(Input))
      return;
    const Allocation *Array = Fetch.Memory->Allocated;
    std::array<Term, 3> Extent =
        Array && Array->Extent[0]
            ? Array->Extent
            : std::array<Term, 3>{Bound.Width, Bound.Height};
    Condition Between = Terms.never();
    for (size_t Axis = 0; Axis < Fetch.Form.Dimensions; ++Axis) {
      Condition IsNormalized = Terms.isNonZero(Normalized);
      if (liesBetweenTexels(Terms, Fetch.Coordinates[Axis], nullptr))
        Between = Terms.either(Between, Terms.negate(IsNormalized));
      if (Extent[Axis] &&
          liesBetweenTexels(Terms, Fetch.Coordinates[Axis], Extent[Axis]))
        Between = Terms.either(Between, IsNormalized);
    }
    if (!Run.confirms(Run.isEvident(
            Terms.both(Terms.both(Between, Terms.isNonZero(Filter.Is)),
                       Fetch.When),
            Fetch, Lost | Foreign)))
      return;
    Run.report(*In.Where,
               describe(In) + " filters " + describe(Bound) +
                   " off its texels' centres, so it gets blends of neighbours")
        .causedBy({Fetch.Where})
        .binding(Bound)
        .note(Filter.AssignedAt, "linear filtering is turned on here")
        .fetch(Fetch)
        .context(In)
        .advise(Normalized->is(0)
                    ? "add 0.5 to each coordinate, or use point filtering"
                    : "fetch texel i of n at (i + 0.5) / n");
  });
}

} // namespace ttidy::analysis::rules
