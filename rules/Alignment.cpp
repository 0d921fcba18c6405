// texture-alignment: a base or pitch that the hardware doesn't accept.
#include "rules/Rules.h"
#include <numeric>

namespace ttidy::rules {
namespace {

bool isSurelyOff(Term Amount, int64_t Alignment) {
  int64_t Stride = std::gcd(strideOf(Amount), Alignment);
  return !Amount->has(Lost | HasSelect) && Amount->Constant % Stride != 0;
}

/// Whether \p Offset steps over whole images whose sides come from outside,
/// with nothing to round it up.
bool isUnpaddedImageSize(Inspection &Run, Term Offset, Condition When) {
  auto IsSide = [](const Atom *Side) {
    return Side->Traits == Input &&
           (Side->Kind == AtomKind::Symbol || Side->Kind == AtomKind::Content ||
            Side->Kind == AtomKind::Maximum);
  };
  return llvm::any_of(Run.Terms.cases(Offset, When, 16), [&](const Case &Each) {
    llvm::ArrayRef<Monomial> Parts = Each.Value->Monomials;
    return Parts.size() == 1 && Parts[0].Factors.size() >= 3 &&
           llvm::all_of(Parts[0].Factors, IsSide) &&
           strideOf(Each.Value) % Run.Settings.BaseAlignment != 0;
  });
}

bool usesReturnedOffset(const Binding &Bound) {
  return Bound.IsShiftQueried ||
         (Bound.ReturnedShift && Bound.ReturnedShift->WasRead);
}

void checkBase(Inspection &Run, const Binding &Bound) {
  int64_t Alignment = Run.Settings.BaseAlignment;
  Term Offset = Run.Terms.under(Bound.Offset, Bound.When);
  bool IsOff = Bound.Memory->Allocated && isSurelyOff(Offset, Alignment);
  if (usesReturnedOffset(Bound) ||
      (!IsOff && !isUnpaddedImageSize(Run, Offset, Bound.When)))
    return;
  Run.report(*Bound.Where,
             describe(Bound) + " starts at an offset" + inParentheses(Offset) +
                 " that " + (IsOff ? "is not" : "may not be") +
                 " a multiple of " + llvm::Twine(Alignment) + " bytes")
      .bindingOfPointer(Bound)
      .mend(Bound.Reference && Bound.Shape == Layout::Linear
                ? "take the offset that the bind returns and add it, in "
                  "texels, to each fetch"
                : "round the offset up, or bind the whole buffer and add the "
                  "offset to each fetch");
}

} // namespace

void checkAlignment(Inspection &Run) {
  for (const Binding &Bound : Run.Events.Bindings) {
    if (!Bound.Memory || Bound.Shape == Layout::Array ||
        Bound.Memory->isPageableHostMemory() ||
        !Run.isEvident(Bound.When, Bound.Reached))
      continue;
    checkBase(Run, Bound);
    if (Bound.Pitch && isSurelyOff(Bound.Pitch, Run.Settings.PitchAlignment))
      Run.report(*Bound.Where,
                 describe(Bound) + " has a pitch" + inParentheses(Bound.Pitch) +
                     " that is not a multiple of " +
                     llvm::Twine(Run.Settings.PitchAlignment) + " bytes")
          .binding(Bound)
          .context(Bound)
          .mend("allocate with cudaMallocPitch and pass the pitch that it "
                "returns");
  }
}

} // namespace ttidy::rules
