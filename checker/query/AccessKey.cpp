#include "checker/query/AccessKey.h"
#include <cmath>

namespace ttidy::analysis {

/// Whether \p Coordinate is a whole number and a half.
static bool isTexelCentre(Term Coordinate) {
  double Fraction = 0;
  for (const Monomial &Part : Coordinate->Monomials) {
    if (llvm::none_of(Part.Factors, [](auto *Each) { return Each->IsReal; }))
      continue;
    const std::optional<double> Number = asNumber(Part.Factors[0]->Self);
    if (Part.Factors.size() != 1 || !Number)
      return false;
    Fraction += *Number * static_cast<double>(Part.Coefficient);
  }
  return Fraction - std::floor(Fraction) == 0.5;
}

bool readsNeighbours(const Access &Read) {
  if (Read.Kind != AccessKind::Fetch || Read.Texture->Shape == Layout::Linear)
    return false;
  Term Filter = Read.Sampling->LinearFilter.Is;
  if (Read.Form.IsGather || !Filter || !Filter->is(1))
    return Read.Form.IsGather;
  // At a texel's centre the filter gives the others no weight.
  Term Normalized = Read.Sampling->NormalizedCoordinates.Is;
  return !Normalized || !Normalized->is(0) || Read.Form.IsCubemap ||
         !llvm::all_of(
             llvm::ArrayRef(Read.Coordinates).take_front(Read.Form.Dimensions),
             isTexelCentre);
}

/// Whether the size of a fetch's texel is only that of its result.
static bool hasAssumedSize(const Access &Read) {
  if (Read.Kind != AccessKind::Fetch || Read.Texture->Format ||
      Read.Texel.Kind == ir::TypeKind::Signed ||
      Read.Texel.Kind == ir::TypeKind::Unsigned)
    return false;
  Term Promotes = Read.Sampling->NormalizedRead.Is;
  return Read.Texture->Shape == Layout::Array || !Promotes || !Promotes->is(0);
}

bool mayHaveSmallerTexels(const Access &Read, const Access &Write) {
  return Read.Texture && Write.Size < Read.Size && hasAssumedSize(Read);
}

void describeAccess(Fingerprint &Key, const Launch &In, const Access &Of) {
  for (auto [Index, Extent] : llvm::zip(In.Indices, In.Extents))
    Key.add(Index).add(Extent);
  for (const KernelLoop *Loop = Of.Loop; Loop; Loop = Loop->Outer)
    Key.add(Loop->Counter).add(Loop->Continues).add(Loop->Repeats);
  Key.add(static_cast<int64_t>(Of.Kind))
      .add(Of.Size)
      .add(Of.Offset)
      .add(Of.FirstTexel)
      .add(Of.When);
  for (Term Texel : Of.Texels)
    Key.add(Texel);
  if (const Binding *Bound = Of.Texture)
    Key.add(static_cast<int64_t>(Bound->Shape))
        .add(int64_t{readsNeighbours(Of)})
        .add(int64_t{hasAssumedSize(Of)})
        .add(Bound->Offset)
        .add(Bound->Shift)
        .add(Bound->Size)
        .add(Bound->Width)
        .add(Bound->Height)
        .add(Bound->Pitch);
}

} // namespace ttidy::analysis
