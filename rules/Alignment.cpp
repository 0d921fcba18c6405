// texture-alignment: a base or pitch that the hardware doesn't accept.
#include "checker/query/Sizes.h"
#include "rules/Rules.h"
#include <set>

namespace ttidy::analysis::rules {
namespace {

constexpr int64_t AmdBaseAlignment = 256;

bool usesReturnedOffset(const Binding &Bound) {
  return Bound.IsShiftQueried ||
         (Bound.ReturnedShift && Bound.ReturnedShift->WasRead);
}

/// Says how to add the offset, if one launch fetches through the reference.
void hintAtOffset(Inspection &Run, const Binding &Bound, Diagnostic &Found) {
  if (!Bound.Reference || Bound.Shape != Layout::Linear || !Bound.Format)
    return;
  const Launch *Only = nullptr;
  std::set<Place> Fetches;
  for (const Launch &In : Run.Events.Launches)
    for (const Access &Each : In.Accesses) {
      if (Each.Reference != Bound.Reference)
        continue;
      if (Each.Where->Function.Item != In.Kernel.Item || !Each.Texture ||
          Each.Texture->Where->place() != Bound.Where->place() ||
          (Only && Only->Where->At != In.Where->At))
        return;
      Only = &In;
      Fetches.insert(Each.Where->place());
    }
  if (!Only)
    return;
  Found.hint(FixHint::Kind::AddOffset, {Bound.Where, Only->Where},
             typeOf(*Bound.Format));
  Found.Result.Hint.Places.push_back(
      placeOf(*Only->Kernel.Unit, Only->Kernel->Loc));
  llvm::append_range(Found.Result.Hint.Places, Fetches);
}

void checkBase(Inspection &Run, const Binding &Bound) {
  int64_t Alignment = Run.Hardware.BaseAlignment;
  if (Bound.isOfHip())
    Alignment = std::min(Alignment, AmdBaseAlignment);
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
  hintAtOffset(Run, Bound, Run.Diagnostics.back());
}

void checkPitch(Inspection &Run, const Binding &Bound) {
  const int64_t Alignment = Run.Hardware.PitchAlignment;
  const Ruling IsOff = isMisaligned(Run, Bound.Pitch, Alignment);
  auto IsPacked = [&] {
    return Ruling(!Run.Terms.bounds(Bound.Pitch, Bound.When).isPoint() &&
                  isUntestedPackedRow(Bound.Pitch, Alignment, Bound.When));
  };
  if (!Run.confirms(IsOff.orElse(IsPacked).andAlso(
          [&] { return Run.isEvident(Bound.When, Bound.Reached); })))
    return;
  Run.report(*Bound.Where,
             describe(Bound) + " has a pitch" + inParentheses(Bound.Pitch) +
                 " that " + (IsOff.isYes() ? "is not" : "may not be") +
                 " a multiple of " + llvm::Twine(Alignment) + " bytes")
      .binding(Bound)
      .context(Bound)
      .advise(llvm::Twine("allocate with ") +
              (Bound.isOfHip() ? "hip" : "cuda") +
              "MallocPitch and pass the pitch that it returns");
}

} // namespace

void checkAlignment(Inspection &Run) {
  Run.forEachBinding([&](const Binding &Bound) {
    if (!Bound.Memory || Bound.Shape == Layout::Array ||
        Bound.Memory->isPageableHostMemory())
      return;
    checkBase(Run, Bound);
    if (Bound.Pitch)
      checkPitch(Run, Bound);
  });
}

} // namespace ttidy::analysis::rules
