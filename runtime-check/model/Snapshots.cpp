#include "runtime-check/model/Snapshots.h"
#include <algorithm>

namespace ttidy::sanitizer {

std::vector<Memory *> Snapshots::copiesOf(const Memory &M) const {
  std::vector<Memory *> Copies;
  for (auto [At, End] = CopiesBySource.equal_range(M.Id); At != End; ++At)
    Copies.push_back(At->second);
  return Copies;
}

void Snapshots::noteRead(const Memory &M) const {
  for (Memory *Array : copiesOf(M)) {
    Array->Copy->Outdated.reset();
    Array->Copy->Pending.reset();
  }
}

void Snapshots::noteReadOfAll() {
  for (const auto &[Source, Array] : CopiesBySource)
    noteRead(*Array->Copy->Source);
}

void Snapshots::settleCopy(Memory &Array) {
  if (!Array.Copy)
    return;
  if (Array.Copy->Pending)
    Out.report(std::move(*Array.Copy->Pending));
  const auto [Begin, End] = CopiesBySource.equal_range(Array.Copy->Source->Id);
  CopiesBySource.erase(std::find_if(
      Begin, End, [&](const auto &Entry) { return Entry.second == &Array; }));
  Array.Copy.reset();
}

void Snapshots::noteRefill(const MemoryPtr &Array) {
  if (!Array->Array)
    return;
  if (const MemoryPtr Source = std::exchange(Array->FilledFrom, {}).lock())
    Source->CopiedOut.erase(Array->Id);
  Steps.add([this, Array] { settleCopy(*Array); });
}

void Snapshots::noteRelease(const MemoryPtr &M) {
  noteRefill(M);
  if (!std::exchange(M->CopiedOut, {}).empty())
    Steps.add([this, M] {
      for (Memory *Array : copiesOf(*M))
        settleCopy(*Array);
    });
}

void Snapshots::noteCopy(const MemoryPtr &Array, const MemoryPtr &Source,
                         const Extent &Bytes, StackId At) {
  // The host reads its own memory unseen, and a small part of a block may be
  // handed to another owner at any time.
  if (!Out.wants(Rule::StaleCopy) || !Source->IsDeviceOnly ||
      2 * (Bytes.High - Bytes.Low) < Source->Bytes)
    return;
  Array->FilledFrom = Source;
  Source->CopiedOut[Array->Id] = Bytes;
  Steps.add([this, Array,
             Made = Snapshot{Source, Bytes, At, Source->KernelMayHaveWritten,
                             TimingPoints}] {
    Array->Copy = Made;
    CopiesBySource.emplace(Made.Source->Id, Array.get());
  });
}

} // namespace ttidy::sanitizer
