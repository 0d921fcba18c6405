#include "runtime-check/model/Tracker.h"

#include "runtime-check/model/Races.h"
#include <algorithm>

namespace ttidy::sanitizer {

void Tracker::refuseCopy(const Corner &To, const Corner &From,
                         const Box &Size) {
  std::optional<Finding> F;
  if (const MemoryPtr Target = Memories.array(To.Array))
    F = judgeArrayCopy(*Target, To, From, Size);
  if (const MemoryPtr Source = Memories.array(From.Array); Source && !F)
    F = judgeArrayCopy(*Source, From, To, Size);
  if (F)
    Out.reportHere(std::move(*F));
}

void Tracker::suspect(ContextId Context, Moment When, Finding F) {
  constexpr size_t MostSuspicions = 64;
  std::erase_if(Suspicions,
                [&](const Suspicion &S) { return Order.isFinished(S.When); });
  if (Suspicions.size() < MostSuspicions)
    Suspicions.push_back({Context, When, std::move(F)});
}

void Tracker::meetIllegalAddress(ContextId Context) {
  for (Suspicion &S : std::exchange(Suspicions, {}))
    if (S.Context != Context)
      Suspicions.push_back(std::move(S));
    else if (!Order.isFinished(S.When))
      Out.report(std::move(S.Fault));
}

void Tracker::freeInStream(uint64_t Base, StreamId Stream) {
  const Moment When = Order.enqueue(Stream);
  if (const MemoryPtr M = Memories.memoryAt(Base); M && M->EverBound.High) {
    const auto Free = std::make_shared<Access>(Access{.Does = AccessKind::Free,
                                                      .Bounds = M->whole(),
                                                      .When = When,
                                                      .Stack = Out.Here(),
                                                      .Happened = true});
    findRivals(*this, Free, *M);
    suspectRivals(*this, *Free, *M);
    Steps.add([this, Free, M] { judgeRivals(*this, *Free, *M); });
  }
  Memories.free(Base);
}

void Tracker::freeAtOnce(uint64_t Base) {
  if (const MemoryPtr M = Memories.memoryAt(Base); M && M->EverBound.High) {
    const auto Free = std::make_shared<Access>(Access{
        .Does = AccessKind::Free, .Stack = Out.Here(), .Happened = true});
    for (const AccessPtr &A : M->Unfinished)
      if (A->Does == AccessKind::Fetch && !Order.isFinished(A->When))
        Free->Rivals.push_back(A);
    suspectRivals(*this, *Free, *M);
    Steps.add([this, Free, M] { judgeRivals(*this, *Free, *M); });
  }
  Memories.free(Base);
}

void Tracker::copy(StreamId Stream, const Span &To, const Span &From) {
  const Moment When = Order.enqueue(Stream);
  if (From.Where && !From.Where->CopiedOut.empty())
    Steps.add([this, Source = From.Where] { Copies.noteRead(*Source); });
  if (!To.Where || !To.Bytes.Bytes)
    return;
  const auto Write = std::make_shared<Access>(Access{.Does = AccessKind::Write,
                                                     .Bounds = To.Bytes,
                                                     .IsMeasured = true,
                                                     .When = When,
                                                     .Stack = Out.Here(),
                                                     .Happened = true,
                                                     .Bytes = To.Bytes});
  findRivals(*this, Write, *To.Where);
  if (!Write->Rivals.empty())
    Steps.add([this, Write, M = To.Where] { judgeRivals(*this, *Write, *M); });
  Version += To.Where->Array.has_value();
  Copies.noteRefill(To.Where);
  To.Where->noteFill(Write.get());
  if (To.Where->Array && From.Where)
    Copies.noteCopy(To.Where, From.Where, From.Bytes, Write->Stack);
}

void Tracker::unknownWork(StreamId Stream) {
  Order.enqueue(Stream);
  Steps.add([this] { Copies.noteReadOfAll(); });
}

void Tracker::endContext(ContextId Context, bool IsReset) {
  if (!IsReset)
    Textures.reportLeaks(Context);
  Order.hostWaitsForAll();
  Memories.endContext(Context);
  Textures.endContext(Context);
}

void Tracker::finish() {
  for (const auto &[Handle, Array] : Memories.Arrays)
    Copies.settleCopy(*Array);
  Textures.finish();
}

} // namespace ttidy::sanitizer
