#include "runtime-check/model/Resources.h"
#include <algorithm>
#include <utility>

namespace ttidy::sanitizer {

void Memory::map(const Extent &Part) {
  for (const auto &[Start, H] : std::exchange(Holes, {})) {
    if (Start < Part.Low)
      Holes[Start] = {std::min(H.End, Part.Low), H.Made};
    if (H.End > Part.High)
      Holes[std::max(Start, Part.High)] = H;
  }
}

void Memory::unmap(const Extent &Part, StackId At) {
  map(Part);
  Holes[Part.Low] = {Part.High, At};
}

std::vector<Extent> Memory::mappedParts(const Extent &Of) const {
  std::vector<Extent> Parts;
  uint64_t From = Of.Low;
  const auto AddUpTo = [&](uint64_t To) {
    if (To = std::min(To, Of.High); From < To)
      Parts.push_back({From, To, To - From});
  };
  for (const auto &[Start, H] : Holes) {
    AddUpTo(Start);
    From = std::max(From, H.End);
  }
  AddUpTo(Of.High);
  return Parts;
}

void Memory::noteFill(const Access *Copy) {
  Short.reset();
  if (!Array || !SawAllocation || std::exchange(MayBeFilled, true))
    return;
  const uint64_t Texel = Array->Texel.texelBytes();
  const uint64_t RestOfRow = Array->Size[0] * (Texel - 1);
  if (Copy && Texel > 1 && !Copy->Bounds.Low &&
      Copy->Bounds.Bytes * Texel == Bytes &&
      Copy->Bounds.High + RestOfRow == Bytes)
    Short = ShortCopy{Copy->Bounds, Copy->Stack};
}

Extent Texture::bytes() const {
  if (Storage->Array)
    return Storage->whole();
  const uint64_t Low = std::max(Bound.Address - Bound.Offset, Storage->Base);
  const uint64_t High = std::min(Bound.Address + Bound.span(), Storage->end());
  const uint64_t InRows = Bound.Height * Bound.Width * Bound.Texel.texelBytes();
  return {Low, High,
          Bound.Kind == Layout::Pitched ? std::min(InRows, High - Low)
                                        : High - Low};
}

std::optional<StackId> Texture::unmapped() const {
  if (!Storage || Storage->Holes.empty() ||
      !Storage->mappedParts(bytes()).empty())
    return std::nullopt;
  const auto After = Storage->Holes.upper_bound(bytes().Low);
  if (After == Storage->Holes.begin())
    return std::nullopt;
  return std::prev(After)->second.Made;
}

} // namespace ttidy::sanitizer
