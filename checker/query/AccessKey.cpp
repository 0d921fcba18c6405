#include "checker/query/AccessKey.h"

namespace ttidy::analysis {

bool readsNeighbours(const Access &Read) {
  if (Read.Kind != AccessKind::Fetch || Read.Texture->Shape == Layout::Linear)
    return false;
  Term Filter = Read.Sampling->LinearFilter.Is;
  return Read.Form.IsGather || (Filter && Filter->is(1));
}

void describeAccess(Fingerprint &Key, const Launch &In, const Access &Of) {
  for (auto [Index, Extent] : llvm::zip(In.Indices, In.Extents))
    Key.add(Index).add(Extent);
  for (const KernelLoop *Loop = Of.Loop; Loop; Loop = Loop->Outer)
    Key.add(Loop->Counter).add(Loop->Continues).add(Loop->Repeats);
  Key.add(static_cast<int64_t>(Of.Kind))
      .add(Of.Size)
      .add(Of.Offset)
      .add(Of.When);
  for (Term Texel : Of.Texels)
    Key.add(Texel);
  if (const Binding *Bound = Of.Texture)
    Key.add(static_cast<int64_t>(Bound->Shape))
        .add(int64_t{readsNeighbours(Of)})
        .add(Bound->Offset)
        .add(Bound->Shift)
        .add(Bound->Size)
        .add(Bound->Width)
        .add(Bound->Height)
        .add(Bound->Pitch);
}

} // namespace ttidy::analysis
