// texture-stream-race: a write and a fetch on two streams, in no order.
#include "checker/query/CopyOverlap.h"
#include "checker/query/StreamOrder.h"
#include "rules/Rules.h"

namespace ttidy::analysis::rules {
namespace {

Ruling meets(Inspection &Run, const Touch &Write, const Launch &In,
             const Access &Fetch, Condition When) {
  Overlap How =
      Write.ByTransfer
          ? overlapOf(Run, When, *Write.ByTransfer, In, Fetch)
          : Run.Meetings.of(When, *Write.ByLaunch, *Write.ByAccess, In, Fetch);
  if (How == Overlap::Disjoint || How == Overlap::OtherThread)
    return How == Overlap::OtherThread;
  return Doubt{Doubt::UnprovenOverlap, Write.At->Where};
}

Interval bytesOf(Algebra &Terms, Term Offset, Term Size) {
  if (!Offset || !Size)
    return {};
  return {Terms.bounds(Offset).Low,
          Terms.bounds(Terms.add(Terms.add(Offset, Size), -1)).High};
}

Interval bytesOf(Algebra &Terms, const Access &Use) {
  return Use.Size > 0 && Use.Memory->Kind != ObjectKind::Array
             ? bytesOf(Terms, Use.Offset, Terms.constant(Use.Size))
             : Interval();
}

/// What \p Write may touch. Streams often share a buffer, and this rules out
/// most pairs at little cost.
Interval bytesOf(Algebra &Terms, const Touch &Write) {
  const Transfer *Copy = Write.ByTransfer;
  if (!Copy)
    return Write.ByAccess->Memory ? bytesOf(Terms, *Write.ByAccess)
                                  : Interval();
  return Copy->How == Transfer::Computation || Copy->Extent[1]
             ? Interval()
             : bytesOf(Terms, Copy->Offset, Copy->Size);
}

/// Whether the same call also wrote \p Memory in an iteration that follows no
/// skip.
bool hasEarlierTwin(Inspection &Run, const Touch &Write, const Object &Memory) {
  return llvm::any_of(Run.writesTo(&Memory), [&](const Touch &Other) {
    return !Other.At->followsSkippedIterations() &&
           Other.At->Where->inUserCode()->At ==
               Write.At->Where->inUserCode()->At;
  });
}

Ruling races(Inspection &Run, StreamOrder &Order, const Touch &Write,
             const Launch &In, const Access &Fetch) {
  Queued Writing{Write.At->Time, Write.stream()};
  Queued Fetching{In.Time, In.Stream};
  bool IsWriteFirst = Writing.Time < Fetching.Time;
  const Event &Later = IsWriteFirst ? In : *Write.At;
  const Event &Earlier = IsWriteFirst ? *Write.At : In;
  if (!Writing.Stream || Writing.Stream == In.Stream)
    return false;
  Condition When = Run.Terms.both(Write.When, Run.onHost(Fetch.When));
  if (When->isFalse())
    return false;
  return Order
      .isUnordered(IsWriteFirst ? Writing : Fetching,
                   IsWriteFirst ? Fetching : Writing, When)
      .andAlso([&] { return Run.isEvident(When, Later.When); })
      .andAlso([&] { return meets(Run, Write, In, Fetch, When); })
      .andAlso([&]() -> Ruling {
        // The iterations that were skipped between the two may have waited.
        const LoopIteration *Skip = Later.skip();
        if (!Skip || Skip == Earlier.skip())
          return true;
        if (!Run.followsNoSkip(In, Fetch).doubt() &&
            hasEarlierTwin(Run, Write, *Fetch.Memory))
          return false;
        return Doubt{Doubt::SkippedIterations, Skip->Loop};
      });
}

} // namespace

void checkStreamRace(Inspection &Run) {
  StreamOrder Order(Run);
  if (!Order.hasSeveralStreams())
    return;
  llvm::DenseSet<std::pair<const void *, const void *>> Reported;
  llvm::DenseMap<const Object *, std::vector<Interval>> Written;
  Run.forEachUse([&](const Launch &In, const Access &Fetch) {
    if (!Fetch.isCachedRead())
      return;
    Span Open = Order.betweenWaits(In);
    llvm::ArrayRef<Touch> Writes = Run.writesTo(Fetch.Memory);
    std::vector<Interval> &Bytes = Written[Fetch.Memory];
    for (const Touch &Write : Writes.drop_front(Bytes.size()))
      Bytes.push_back(bytesOf(Run.Terms, Write));
    const Interval Fetched = Fetch.Texture->Shape == Layout::Linear
                                 ? bytesOf(Run.Terms, Fetch)
                                 : Interval();
    for (const Touch &Write : llvm::make_range(
             llvm::partition_point(
                 Writes, [&](auto &W) { return W.At->Time < Open.After; }),
             llvm::partition_point(
                 Writes, [&](auto &W) { return W.At->Time < Open.Before; }))) {
      if (Bytes[&Write - Writes.begin()].meet(Fetched).isEmpty())
        continue;
      std::pair Key(In.Where->inUserCode()->At,
                    Write.At->Where->inUserCode()->At);
      if (Reported.contains(Key) ||
          !Run.confirms(races(Run, Order, Write, In, Fetch)))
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
          .hint(FixHint::Kind::OrderStreams,
                IsWriteFirst ? std::array{Write.At->Where, In.Where}
                             : std::array{In.Where, Write.At->Where})
          .advise(
              "record an event after the first and have the second's stream "
              "wait for it, or put both on one stream");
    }
  });
}

} // namespace ttidy::analysis::rules
