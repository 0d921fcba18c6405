// texture-extent: a size that is too large, too small or in the wrong unit.
#include "checker/query/Coordinates.h"
#include "checker/query/FetchRange.h"
#include "checker/query/Sizes.h"
#include "rules/Rules.h"
#include "rules/extent/Parts.h"

namespace ttidy::analysis::rules {
namespace {

/// Whether \p Given, which counts in \p Unit bytes, is \p Wanted once it counts
/// texels of \p Bound.
bool rescales(Inspection &Run, const Binding &Bound, Term Given, Term Wanted,
              int64_t Unit = 1) {
  return Bound.Format && Given && Wanted && Given != Wanted &&
         Run.Terms.multiply(Given, Bound.Format->texelSize()) ==
             Run.Terms.multiply(Wanted, Unit);
}

std::string texelType(const Binding &Bound) {
  return Bound.Format ? typeOf(*Bound.Format) : "";
}

/// Adds to the latest finding how to correct the size of \p Bound.
void hintAtSize(Inspection &Run, const Binding &Bound) {
  const Allocation *Made = Bound.Memory->Allocated;
  for (int64_t Unit : {1, 2, 4, 8, 16})
    if (Made && rescales(Run, Bound, Bound.Size, Made->Size, Unit))
      Run.Diagnostics.back().hint(Unit == 1 ? FixHint::Kind::ScaleSize
                                            : FixHint::Kind::CorrectUnit,
                                  {Bound.Where}, texelType(Bound));
}

bool checkRows(Inspection &Run, const Binding &Bound, const Ruling &IsReached) {
  const Allocation *Made = Bound.Memory->Allocated;
  Term RowSize = Run.Terms.multiply(Bound.Width, Bound.Format->texelSize());
  std::string Rows =
      describe(Bound) + " has rows" + inParentheses(RowSize) + " longer than ";
  Ruling ExceedsPitch = exceeds(Run, RowSize, Bound.Pitch, Bound.When);
  // Images of one size often share the variable for their pitch.
  if (Made && Made->Pitch &&
      (Made->Pitch == Bound.Pitch ||
       (Made->RowSize == Bound.Width &&
        Made->Size == Run.Terms.multiply(Made->Pitch, Bound.Height))) &&
      Run.Terms.typical(RowSize) == RowSize &&
      Run.confirms(exceeds(Run, RowSize, Made->RowSize, Bound.When)
                       .andAlso([&] {
                         return ExceedsPitch.orElse(
                             [&] { return Made->RowSize == Bound.Width; });
                       })
                       .andAlso([&] { return IsReached; }))) {
    Run.report(*Bound.Where,
               Rows + "those of its allocation" + inParentheses(Made->RowSize))
        .binding(Bound)
        .hint(FixHint::Kind::ScaleWidth,
              {rescales(Run, Bound, Made->RowSize, RowSize) ? Made->Where
                                                            : nullptr},
              texelType(Bound))
        .advise("give the allocation's width in bytes and the texture's in "
                "texels");
    return true;
  }
  // The rows of a pitched allocation fit its pitch, whatever their length.
  if (Made && Made->Pitch == Bound.Pitch && Made->RowSize == RowSize)
    return false;
  if (!Run.confirms(ExceedsPitch
                        .orElse([&] {
                          return (Bound.Pitch == Bound.Width &&
                                  Bound.Format->texelSize() > 1) ||
                                 isBelowForLargeSizes(Run.Terms, Bound.Pitch,
                                                      RowSize, Bound.When);
                        })
                        .andAlso([&] { return IsReached; })))
    return false;
  // The binds of one function often share a pitch.
  Diagnostic &Found =
      Run.report(*Bound.Where, Rows + "its pitch" + inParentheses(Bound.Pitch));
  FunctionRef Binder = Bound.Where->inUserCode()->Function;
  Found.causedByPlaces(placeOf(*Binder.Unit, Binder->Loc))
      .Result.Causes.back() +=
      inParentheses(RowSize) + inParentheses(Bound.Pitch);
  Found.binding(Bound)
      .hint(FixHint::Kind::ScalePitch,
            {rescales(Run, Bound, Bound.Pitch,
                      Made && Made->Pitch ? Made->Pitch : RowSize)
                 ? Bound.Where
                 : nullptr},
            texelType(Bound))
      .advise("give the pitch in bytes and the width in texels");
  return true;
}

/// Reports rows that were copied with their padding, and are bound without it.
void checkPadding(Inspection &Run, const Binding &Bound) {
  const Allocation *Made = Bound.Memory->Allocated;
  if (!Made || !Made->Pitch || Bound.Pitch != Made->RowSize ||
      Run.Terms.typical(Made->Pitch) == Made->RowSize || Bound.Height->is(1))
    return;
  const llvm::ArrayRef<Touch> Writes = Run.writesTo(Bound.Memory);
  const auto *Padded = llvm::find_if(Writes, [&](const Touch &Each) {
    return Each.ByTransfer && Each.ByTransfer->How == Transfer::Copy &&
           Each.ByTransfer->Destination.Pitch == Made->Pitch;
  });
  if (Padded == Writes.end() ||
      !Run.confirms(Run.isEvident(Run.Terms.both(Bound.When, Padded->When),
                                  Bound.Reached)))
    return;
  Run.report(*Bound.Where, describe(Bound) + " has the length of a row" +
                               inParentheses(Bound.Pitch) +
                               " for its pitch, but the rows are padded")
      .binding(Bound)
      .note(Padded->At->Where,
            "they are copied with the allocation's pitch here")
      .advise("give the pitch that the allocation returned");
}

/// Whether a kernel is seen to use the part that the allocation lacks.
bool isFetchedPastAllocation(Inspection &Run, const Binding &Bound) {
  FetchRanges Ranges(Run.Terms);
  return llvm::any_of(Run.readsOf(Bound.Memory), [&](const Touch &Read) {
    return Read.ByAccess && Read.ByAccess->Texture == &Bound &&
           Ranges
               .goesWellPast(*Read.ByLaunch, *Read.ByAccess,
                             Run.Terms.constant(0),
                             Bound.Memory->Allocated->Size)
               .isYes();
  });
}

void checkBinding(Inspection &Run, const Binding &Bound) {
  Algebra &Terms = Run.Terms;
  Ruling IsReached = Run.isEvident(Bound.When, Bound.Reached);
  if (IsReached.isNo() || (Bound.Shape == Layout::Pitched && Bound.Format &&
                           checkRows(Run, Bound, IsReached)))
    return;
  if (Bound.Shape == Layout::Pitched)
    checkPadding(Run, Bound);
  const Allocation *Made = Bound.Memory->Allocated;
  Term Span = Bound.span(Terms);
  if (Made && Span &&
      Run.confirms(
          exceeds(Run, Terms.add(Bound.Offset, Span), Made->Size, Bound.When)
              .andAlso([&] { return IsReached; }))) {
    Run.report(*Bound.Where,
               describe(Bound) + " covers more" +
                   inParentheses(Terms.typical(Span)) + " than " +
                   (Bound.Offset->is(0) ? "" : "is left of ") +
                   "its allocation" + inParentheses(Terms.typical(Made->Size)) +
                   (Bound.Offset->is(0) ? "" : " after the pointer's offset"))
        .binding(Bound)
        .fragileIf(!isFetchedPastAllocation(Run, Bound))
        .advise("make the sizes agree; both are in bytes, and the binding's "
                "counts from the pointer that it is given");
    hintAtSize(Run, Bound);
  } else {
    checkLimits(Run, Bound);
  }
}

Ruling fetchesPastBinding(Inspection &Run, FetchRanges &Ranges,
                          const Launch &In, const Access &Fetch) {
  Algebra &Terms = Run.Terms;
  const Binding &Bound = *Fetch.Texture;
  // What a normalized read returns doesn't say how wide a texel is.
  if (Term Widens = Fetch.Sampling->NormalizedRead.Is;
      !Bound.Format && !(Widens && Widens->is(0)))
    return false;
  Condition When = Run.onHost(Fetch.When);
  if (Fetch.FirstTexel && Fetch.Memory->Allocated &&
      Fetch.Memory->Allocated->Size) {
    // An index that leads out of the allocation is a mark for "none".
    Term End = Terms.multiply(Terms.add(Fetch.FirstTexel, 1), Fetch.Size);
    if (exceeds(Run, End, Bound.Size, When).isYes() &&
        exceeds(Run, Terms.add(Fetch.Memory->Allocated->Size, 1),
                Terms.add(Bound.Offset, End), When)
            .isYes())
      return Run.isEvident(Fetch.When, Fetch);
  }
  // Data may keep threads from fetching, so then there must be memory to miss.
  const Allocation *Made = Fetch.Memory->Allocated;
  if (Terms.given(Fetch.When, When)->has(Data) &&
      !(Made &&
        exceeds(Run, Made->Size, Terms.add(Bound.Offset, Bound.Size), When)
            .isYes()))
    return false;
  return Ranges.goesWellPast(In, Fetch, Bound.Offset, Bound.Size).andAlso([&] {
    return Run.isEvident(Fetch.When, Fetch);
  });
}

void checkSurfaceX(Inspection &Run, const Launch &In, const Access &Use) {
  if (!countsSurfaceXInElements(Use) || stepsBySmallerTexels(Use) ||
      !Run.confirms(Run.isEvident(Use.Reached, Use)))
    return;
  Diagnostic &Result =
      Run.report(*In.Where,
                 describe(In) + " gives the x of " +
                     (Use.Texture ? describe(*Use.Texture) : "a surface") +
                     " in elements, where bytes are expected")
          .causedBy({Use.Where});
  if (Use.Texture)
    Result.binding(*Use.Texture);
  if (Use.Texture && Use.Texture->Format &&
      Use.Texture->Format->texelSize() == static_cast<int64_t>(Use.Texel.Size))
    Result.hint(FixHint::Kind::ScaleWidth, {Use.Where},
                texelType(*Use.Texture));
  Result.fetch(Use).context(In).advise(
      "multiply x by the size of an element, " + llvm::Twine(Use.Texel.Size));
}

/// Says whether it reported.
bool checkFetchedRange(Inspection &Run, FetchRanges &Ranges, const Launch &In,
                       const Access &Use) {
  const Binding &Bound = *Use.Texture;
  if (!Run.confirms(fetchesPastBinding(Run, Ranges, In, Use)))
    return false;
  Run.report(*In.Where, describe(In) + " fetches past the end of " +
                            describe(Bound) + inParentheses(Bound.Size) +
                            ", and gets zeros there")
      .causedBy({Bound.Where})
      .binding(Bound)
      .fetch(Use)
      .context(In)
      .advise("give the binding's size in bytes: the number of texels times " +
              llvm::Twine(Use.Size));
  hintAtSize(Run, Bound);
  return true;
}

void checkUnit(Inspection &Run, const Binding &Bound) {
  const Allocation *Made = Bound.Memory->Allocated;
  if (!Made || !Bound.Format || !Bound.Offset->is(0) ||
      !unitFactor(Run, Bound.Size, Made->Size, Bound.Format->texelSize()) ||
      !Run.confirms(Run.isEvident(Bound.When, Bound.Reached)))
    return;
  Run.report(*Bound.Where, describe(Bound) + " has a size" +
                               inParentheses(Bound.Size) +
                               " in another unit than its allocation" +
                               inParentheses(Made->Size) +
                               ", so the rest is fetched as zeros")
      .causedBy({Bound.Where})
      .binding(Bound)
      .context(Bound)
      .advise("give the binding's size in bytes: the number of texels times " +
              llvm::Twine(Bound.Format->texelSize()));
  hintAtSize(Run, Bound);
}

} // namespace

void checkExtent(Inspection &Run) {
  checkArrayLimits(Run);
  checkCopySizes(Run);
  llvm::DenseSet<const Binding *> FetchedPast;
  FetchRanges Ranges(Run.Terms);
  Run.forEachLaunch([&](const Launch &In) {
    for (const Access &Use : In.Accesses)
      if (Use.usesTexture() && Use.Kind != AccessKind::Fetch)
        checkSurfaceX(Run, In, Use);
      else if (Use.Texture && Use.Memory && Use.Texture->Size &&
               Use.Form.IsLinearFetch &&
               checkFetchedRange(Run, Ranges, In, Use))
        FetchedPast.insert(Use.Texture);
  });
  Run.forEachBinding([&](const Binding &Bound) {
    if (!Bound.Memory || Bound.Shape == Layout::Array ||
        Bound.Memory->isPageableHostMemory())
      return;
    checkBinding(Run, Bound);
    if (!FetchedPast.contains(&Bound))
      checkUnit(Run, Bound);
  });
}

} // namespace ttidy::analysis::rules
