// texture-extent: a size that is too large, too small or in the wrong unit.
#include "checker/analysis/FetchRange.h"
#include "rules/Rules.h"

namespace ttidy::rules {
namespace {

constexpr int64_t MostLinearTexels = 1LL << 28;
constexpr std::array<int64_t, 3> LargestPitched = {131072, 65000, 0};
constexpr std::array<int64_t, 3> LargestPlane = {131072, 65536, 0};
constexpr std::array<int64_t, 3> LargestVolume = {32768, 32768, 32768};

/// Whether \p Excess is above zero for all positive sizes.
bool isPositive(Inspection &Run, Term Excess, Condition When) {
  auto Holds = [&](Term Value) {
    if (Value->has(Lost | HasSelect | Uninitialized))
      return false;
    if (Run.Terms.bounds(Value, When).Low > 0)
      return true;
    return !Value->isConstant() && Value->Constant >= 0 &&
           llvm::all_of(Value->Monomials, [](const Monomial &Part) {
             return Part.Coefficient > 0;
           });
  };
  return Holds(Excess) || Holds(Run.Terms.typical(Excess));
}

bool exceeds(Inspection &Run, Term A, Term B, Condition When) {
  return A && B &&
         isPositive(Run, Run.Terms.under(Run.Terms.subtract(A, B), When), When);
}

bool checkRows(Inspection &Run, const Binding &Bound) {
  const Allocation *Made = Bound.Memory->Allocated;
  Term RowSize = Run.Terms.multiply(Bound.Width, Bound.Format->texelSize());
  std::string Rows =
      describe(Bound) + " has rows" + inParentheses(RowSize) + " longer than ";
  if (Made && Made->Pitch == Bound.Pitch &&
      Run.Terms.typical(RowSize) == RowSize &&
      exceeds(Run, RowSize, Made->RowSize, Bound.When) &&
      (exceeds(Run, RowSize, Bound.Pitch, Bound.When) ||
       Made->RowSize == Bound.Width)) {
    Run.report(*Bound.Where,
               Rows + "those of its allocation" + inParentheses(Made->RowSize))
        .binding(Bound)
        .mend("give the allocation's width in bytes and the texture's in "
              "texels");
    return true;
  }
  if (exceeds(Run, RowSize, Bound.Pitch, Bound.When) ||
      (Bound.Pitch == Bound.Width && Bound.Format->texelSize() > 1)) {
    Run.report(*Bound.Where, Rows + "its pitch" + inParentheses(Bound.Pitch))
        .binding(Bound)
        .mend("give the pitch in bytes and the width in texels");
    return true;
  }
  return false;
}

bool checkHardwareLimits(Inspection &Run, const Event &Call,
                         const std::string &What, std::array<Term, 3> Extent,
                         std::array<int64_t, 3> Limits) {
  constexpr std::array Axes = {"wide", "high", "deep"};
  for (auto [Size, Limit, Axis] : llvm::zip(Extent, Limits, Axes)) {
    if (!Size || !Size->isConstant() || Size->Constant <= Limit ||
        !Run.Terms.isFeasible(Call.When))
      continue;
    Run.report(*Call.Where, What + " is " + llvm::Twine(Size->Constant) +
                                " texels " + Axis + ", past the limit of " +
                                llvm::Twine(Limit))
        .context(Call)
        .mend("split the data over several textures, or read it with plain "
              "loads");
    return true;
  }
  return false;
}

void checkBinding(Inspection &Run, const Binding &Bound) {
  Algebra &Terms = Run.Terms;
  if (Bound.Shape == Layout::Pitched && Bound.Format && checkRows(Run, Bound))
    return;
  const Allocation *Made = Bound.Memory->Allocated;
  Term Span = Bound.span(Terms);
  if (Made && Span &&
      exceeds(Run, Terms.add(Bound.Offset, Span), Made->Size, Bound.When)) {
    Run.report(*Bound.Where,
               describe(Bound) + " covers more" +
                   inParentheses(Terms.typical(Span)) + " than " +
                   (Bound.Offset->is(0) ? "" : "is left of ") +
                   "its allocation" + inParentheses(Terms.typical(Made->Size)) +
                   (Bound.Offset->is(0) ? "" : " after the pointer's offset"))
        .binding(Bound)
        .mend("make the sizes agree; both are in bytes, and the binding's "
              "counts from the pointer that it is given");
  } else if (Bound.Shape == Layout::Pitched) {
    checkHardwareLimits(Run, Bound, describe(Bound),
                        {Bound.Width, Bound.Height}, LargestPitched);
  } else if (Span && Bound.Format) {
    checkHardwareLimits(
        Run, Bound, describe(Bound),
        {Terms.apply(AtomKind::Quotient, Span,
                     Terms.constant(Bound.Format->texelSize()))},
        {MostLinearTexels});
  }
}

bool fetchesPastBinding(Inspection &Run, const Launch &In,
                        const Access &Fetch) {
  Algebra &Terms = Run.Terms;
  const Binding &Bound = *Fetch.Texture;
  Condition When = Run.onHost(Fetch.When);
  // Data may keep threads from fetching, so then there must be memory to miss.
  const Allocation *Made = Fetch.Memory->Allocated;
  if (Terms.given(Fetch.When, When)->has(Data) &&
      !(Made &&
        exceeds(Run, Made->Size, Terms.add(Bound.Offset, Bound.Size), When)))
    return false;
  return fetchesWellPast(Terms, In, Fetch, Bound.Offset, Bound.Size) &&
         Run.isEvident(Fetch.When, In.When);
}

bool countsSurfaceXInElements(const Access &Use) {
  return Use.Size > 1 &&
         llvm::any_of(Use.Coordinates[0]->Monomials, [&](const Monomial &Part) {
           return Part.Factors.size() == 1 &&
                  Part.Factors[0]->Kind == AtomKind::Symbol &&
                  Part.Factors[0]->has(Varies) && !Part.Factors[0]->has(Data) &&
                  Part.Coefficient % Use.Size != 0;
         });
}

} // namespace

void checkExtent(Inspection &Run) {
  for (const Allocation &Made : Run.Events.Allocations)
    if (Made.Extent[2])
      checkHardwareLimits(Run, Made, describe(*Made.Memory), Made.Extent,
                          Made.Extent[2]->is(0) ? LargestPlane : LargestVolume);
  for (const Binding &Bound : Run.Events.Bindings)
    if (Bound.Memory && Bound.Shape != Layout::Array &&
        !Bound.Memory->isPageableHostMemory() &&
        Run.isEvident(Bound.When, Bound.Reached))
      checkBinding(Run, Bound);

  llvm::DenseMap<std::pair<const void *, const void *>, unsigned> Visits;
  Run.forEachUse([&](const Launch &In, const Access &Use) {
    const Binding &Bound = *Use.Texture;
    if (Use.Kind != AccessKind::Fetch) {
      if (countsSurfaceXInElements(Use) && Run.isEvident(Use.When, In.When))
        Run.report(*In.Where, describe(In) + " gives the x of " +
                                  describe(Bound) +
                                  " in elements, where bytes are due")
            .causedBy({Use.Where})
            .binding(Bound)
            .fetch(Use)
            .context(In)
            .mend("multiply x by the size of an element, " +
                  llvm::Twine(Use.Size));
    } else if (Bound.Size && Use.Form.IsLinearFetch &&
               ++Visits[{Use.Where->At, Bound.Where->inUserCode()->At}] <= 4 &&
               fetchesPastBinding(Run, In, Use)) {
      Run.report(*In.Where, describe(In) + " fetches past the end of " +
                                describe(Bound) + inParentheses(Bound.Size) +
                                ", and gets zeros there")
          .causedBy({Bound.Where})
          .binding(Bound)
          .fetch(Use)
          .context(In)
          .mend(
              "give the binding's size in bytes: the number of texels times " +
              llvm::Twine(Use.Size));
    }
  });
}

} // namespace ttidy::rules
