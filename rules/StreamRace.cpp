// texture-stream-race: a write and a fetch on two streams, in no order.
#include "rules/Rules.h"
#include "rules/StreamOrder.h"

namespace ttidy::rules {
namespace {

/// How many writes before and after a launch are held against it.
constexpr long NearestWrites = 8;

bool meets(Inspection &Run, const Touch &Write, const Launch &In,
           const Access &Fetch, Condition When) {
  if (Write.ByLaunch)
    return overlapOf(Run.Terms, When, *Write.ByLaunch, *Write.ByAccess, In,
                     Fetch) == Overlap::OtherThread;
  const Transfer &Copy = *Write.ByTransfer;
  const Binding &Bound = *Fetch.Texture;
  if (Bound.Shape == Layout::Array)
    return Copy.CoversArray;
  if (Copy.Offset == Bound.Offset &&
      (Copy.Size ? Copy.Size == Bound.Size : Bound.Shape == Layout::Pitched))
    return true;
  return Copy.Size && overlapOf(Run.Terms, When, In, Fetch, Copy.Offset,
                                Copy.Size) == Overlap::OtherThread;
}

bool races(Inspection &Run, const Touch &Write, const Launch &In,
           const Access &Fetch) {
  Queued Writing{Write.At->Time, Write.ByLaunch ? Write.ByLaunch->Stream
                                                : Write.ByTransfer->Stream};
  Queued Fetching{In.Time, In.Stream};
  bool IsWriteFirst = Writing.Time < Fetching.Time;
  const Event &Later = IsWriteFirst ? In : *Write.At;
  if (!Writing.Stream || Writing.Stream == In.Stream ||
      Later.followsSkippedTrips())
    return false;
  Condition When = Run.Terms.both(Write.When, Run.onHost(Fetch.When));
  return !When->isFalse() &&
         isSurelyUnordered(Run, IsWriteFirst ? Writing : Fetching,
                           IsWriteFirst ? Fetching : Writing, When) &&
         Run.isEvident(When, Later.When) && meets(Run, Write, In, Fetch, When);
}

} // namespace

void checkStreamRace(Inspection &Run) {
  llvm::DenseSet<std::pair<const void *, const void *>> Reported;
  Run.forEachUse([&](const Launch &In, const Access &Fetch) {
    if (!Fetch.isCachedRead())
      return;
    llvm::ArrayRef<Touch> Writes = Run.writesTo(Fetch.Memory);
    long Now = llvm::partition_point(
                   Writes, [&](auto &W) { return W.At->Time < In.Time; }) -
               Writes.begin();
    for (const Touch &Write :
         Writes.take_front(Now + NearestWrites)
             .drop_front(std::max(Now - NearestWrites, 0L))) {
      std::pair Key(In.Where->At, Write.At->Where->At);
      if (Reported.contains(Key) || !races(Run, Write, In, Fetch))
        continue;
      Reported.insert(Key);
      const Binding &Bound = *Fetch.Texture;
      bool IsWriteFirst = Write.At->Time < In.Time;
      Run.report(*In.Where, describe(In) + " fetches " + describeMemory(Bound) +
                                " while another stream may be writing it")
          .causedBy({Bound.Where, Write.At->Where})
          .binding(Bound)
          .note(Write.At->Where,
                IsWriteFirst ? "it is written here, on another stream, and "
                               "nothing makes the launch wait for that"
                             : "it is overwritten here, on another stream, "
                               "and nothing makes that wait for the launch")
          .fetch(Fetch)
          .context(In)
          .mend("record an event after the first and have the second's stream "
                "wait for it, or put both on one stream");
    }
  });
}

} // namespace ttidy::rules
