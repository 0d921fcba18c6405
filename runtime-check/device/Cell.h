// The shadow cell of one texel: who fetched or wrote it in this launch. Whether
// a cell ends in a hazard doesn't depend on how the threads interleave.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_DEVICE_CELL_H
#define TEXTURE_TIDY_RUNTIME_CHECK_DEVICE_CELL_H

#include "runtime-check/device/Layout.h"

namespace ttidy::sanitizer {

/// Two actors fit in a cell if each has at most this many bits. In a larger
/// launch the verdict is the same, but a report may lack one of the threads.
constexpr uint32_t PairedActorBits = 30;
constexpr uint32_t SingleActorBits = 60;

enum class CellState : uint8_t {
  Untouched,
  Read,
  ReadByMany,
  Written,
  Updated, ///< Read and then written, by one thread alone.
  Reported,
};

struct Transition {
  uint64_t Next;
  /// If Next is newly Updated or Reported, these two met.
  Actor Reader = NoActor, Writer = NoActor;
};

TTIDY_BOTH CellState stateOf(uint64_t Cell) {
  return CellState(Cell >> SingleActorBits);
}

/// Me is an actor of the thread whose actors are [Mine, Mine + Sites).
TTIDY_BOTH Transition advance(uint64_t Cell, Actor Me, Actor Mine,
                              uint32_t Sites, bool Writes, uint32_t Bits) {
  const bool Paired = Bits == PairedActorBits;
  const uint64_t Mask = (1ULL << Bits) - 1;
  const Actor First = Cell & Mask;
  const Actor Second = Paired ? Cell >> Bits & Mask : NoActor;
  const bool Own = First - Mine < Sites;
  const auto Make = [=](CellState State, Actor A, Actor B = 0) {
    return static_cast<uint64_t>(State) << SingleActorBits |
           (Paired ? B << Bits : 0) | A;
  };
  const uint64_t Reported = Make(CellState::Reported, 0);

  switch (stateOf(Cell)) {
  case CellState::Untouched:
    return {Make(Writes ? CellState::Written : CellState::Read, Me)};
  case CellState::Read:
    if (!Writes)
      return {Own ? Cell : Make(CellState::ReadByMany, First, Me)};
    return {Own ? Make(CellState::Updated, First, Me) : Reported, First, Me};
  case CellState::ReadByMany:
    return Writes ? Transition{Reported, Own ? Second : First, Me}
                  : Transition{Cell};
  case CellState::Written:
    return Writes ? Transition{Cell} : Transition{Reported, Me, First};
  case CellState::Updated:
    if (!Writes)
      return {Reported, Me, Second};
    return Own ? Transition{Cell} : Transition{Reported, First, Me};
  case CellState::Reported:
    break;
  }
  return {Cell};
}

} // namespace ttidy::sanitizer

#endif
