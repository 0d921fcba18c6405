#include "runtime-check/model/PredictedTarget.h"

namespace ttidy::sanitizer {

/// A pointer may stand at the end of its buffer.
static MemoryPtr bufferOf(const Tracker &State, uint64_t Pointer) {
  MemoryPtr M = State.Memories.memoryAt(Pointer);
  return M ? M : State.Memories.memoryAt(Pointer - 1);
}

static uint64_t offsetOf(const Tracker &State, const Launch &L,
                         const Terms &Offsets) {
  uint64_t Sum = 0;
  for (const auto &[At, T] : Offsets)
    if (T.Bytes == 8 && !bufferOf(State, L.word(At)))
      Sum += L.word(At) * T.Factor;
    else if (T.Bytes == 4)
      Sum += static_cast<int64_t>(L.argument<int32_t>(At)) * T.Factor;
  return Sum;
}

PredictedTarget predictTarget(const Tracker &State, const Launch &L,
                              const Origins &From, const Terms &Offsets,
                              Reachable &Into) {
  PredictedTarget Found;
  unsigned Pointers = 0;
  bool IsExplained = From.Private;
  const uint64_t Offset = offsetOf(State, L, Offsets);
  const auto Add = [&](uint64_t Pointer, bool IsVariable) {
    const MemoryPtr Own = bufferOf(State, Pointer);
    IsExplained |= Own || IsVariable || !Pointer;
    if (!Own && !IsVariable)
      return;
    ++Pointers;
    const MemoryPtr Reached =
        Offset ? State.Memories.memoryAt(Pointer + Offset) : nullptr;
    Found.Start = Reached ? Pointer + Offset : Pointer;
    if (Reached)
      Into.Known[Reached].insert(*Found.Start);
    if (Own && Own != Reached)
      Into.Known[Own].insert(Pointer);
    Found.LeavesBuffer |= Reached && Reached != Own;
  };
  for (const uint32_t Word : From.Words)
    Add(L.word(Word), false);
  for (const std::string &Name : From.Symbols)
    if (const auto Symbol = L.Symbols->find(Name); Symbol != L.Symbols->end())
      Add(Symbol->second, true);
  const bool IsUnknown = From.Unknown || (!IsExplained && !From.Words.empty());
  Into.Anything |= IsUnknown;
  if (IsUnknown || Pointers > 1 || (Pointers && From.Private))
    Found.Start.reset();
  else if (!Pointers)
    Found.Start = 0;
  return Found;
}

} // namespace ttidy::sanitizer
