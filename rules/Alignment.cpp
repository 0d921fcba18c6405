// texture-alignment: a base or pitch that the hardware doesn't accept.
#include "checker/query/Sizes.h"
#include "rules/Rules.h"

namespace ttidy::analysis::rules {
namespace {

bool usesReturnedOffset(const Binding &Bound) {
  return Bound.IsShiftQueried ||
         (Bound.ReturnedShift && Bound.ReturnedShift->WasRead);
}

void checkBase(Inspection &Run, const Binding &Bound) {
  int64_t Alignment = Run.Hardware.BaseAlignment;
  Term Offset = Run.Terms.under(Bound.Offset, Bound.When);
  if (usesReturnedOffset(Bound))
    return;
  Ruling IsOff =
      Bound.Memory->Allocated ? isMisaligned(Run, Offset, Alignment) : false;
  if (!Run.confirms(IsOff
                        .orElse([&] {
                          return isUnpaddedImageSize(Run, Offset, Alignment,
                                                     Bound.When);
                        })
                        .andAlso([&] {
                          return Run.isEvident(Bound.When, Bound.Reached);
                        })))
    return;
  Run.report(*Bound.Where,
             describe(Bound) + " starts at an offset" + inParentheses(Offset) +
                 " that " + (IsOff.isYes() ? "is not" : "may not be") +
                 " a multiple of " + llvm::Twine(Alignment) + " bytes")
      .bindingOfPointer(Bound)
      .advise(Bound.Reference && Bound.Shape == Layout::Linear
                  ? "take the offset that the bind returns and add it, in "
                    "texels, to each fetch"
                  : "round the offset up, or bind the whole buffer and add the "
                    "offset to each fetch");
}

} // namespace

void checkAlignment(Inspection &Run) {
  Run.forEachBinding([&](const Binding &Bound) {
    if (!Bound.Memory || Bound.Shape == Layout::Array ||
        Bound.Memory->isPageableHostMemory())
      return;
    checkBase(Run, Bound);
    if (Bound.Pitch &&
        Run.confirms(isMisaligned(Run, Bound.Pitch, Run.Hardware.PitchAlignment)
                         .andAlso([&] {
                           return Run.isEvident(Bound.When, Bound.Reached);
                         })))
      Run.report(*Bound.Where,
                 describe(Bound) + " has a pitch" + inParentheses(Bound.Pitch) +
                     " that is not a multiple of " +
                     llvm::Twine(Run.Hardware.PitchAlignment) + " bytes")
          .binding(Bound)
          .context(Bound)
          .advise("allocate with cudaMallocPitch and pass the pitch that it "
                  "returns");
  });
}

} // namespace ttidy::analysis::rules
