// texture-stream-race: a write and a fetch that nothing puts in order.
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
  return UnknownReason{UnknownReason::UnprovenOverlap, Write.At->Where};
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

/// The runs in which the later of two launches on one stream makes its access
/// without waiting for the earlier.
Condition overlapsByAttribute(Inspection &Run, StreamOrder &Order,
                              const Touch &Write, const Launch &In,
                              const Access &Fetch, Condition When) {
  if (!Write.ByLaunch || Write.ByLaunch == &In)
    return Run.Terms.never();
  const bool IsWriteFirst = Write.At->Time < In.Time;
  const Launch &Earlier = IsWriteFirst ? *Write.ByLaunch : In;
  const Launch &Later = IsWriteFirst ? In : *Write.ByLaunch;
  // Unless it says so, a kernel is overtaken only once its threads have ended.
  // Its stores may still be on their way then.
  if (!Later.StartsEarly || (!IsWriteFirst && !Earlier.LetsNextStart) ||
      Later.WaitsAt < (IsWriteFirst ? Fetch : *Write.ByAccess).Order ||
      !Order.followsDirectly(Earlier, Later, When))
    return Run.Terms.never();
  return Run.Terms.both(When, Later.StartsEarly);
}

/// An upload lags its call by moments, so allocations and unseen code outlast
/// it.
bool hasArrivedBy(Inspection &Run, const Transfer &Upload, const Launch &In) {
  auto IsBetween = [&](const Event &Each) {
    return Upload.Time < Each.Time && Each.Time < In.Time;
  };
  return llvm::any_of(Run.Events.Gaps, IsBetween) ||
         llvm::any_of(Run.Events.Allocations, [&](const Allocation &Each) {
           return IsBetween(Each) && Each.Memory->Kind != ObjectKind::Heap;
         });
}

bool isStaged(const Touch &Write) {
  return Write.ByTransfer && Write.ByTransfer->IsStaged;
}

Ruling races(Inspection &Run, StreamOrder &Order, const Touch &Write,
             const Launch &In, const Access &Fetch) {
  Queued Writing{Write.At->Time, Write.stream()};
  Queued Fetching{In.Time, In.Stream};
  bool IsWriteFirst = Writing.Time < Fetching.Time;
  const Event &Later = IsWriteFirst ? In : *Write.At;
  const Event &Earlier = IsWriteFirst ? *Write.At : In;
  // What has no stream is over when its call returns.
  if (!Writing.Stream &&
      (IsWriteFirst || Write.ByTransfer->How == Transfer::UnknownCode))
    return false;
  const bool IsOneStream = Writing.Stream == In.Stream;
  if (IsOneStream && !In.StartsEarly &&
      !(Write.ByLaunch && Write.ByLaunch->StartsEarly))
    return false;
  Condition When = Run.Terms.both(Write.When, Run.onHost(Fetch.When));
  if (IsOneStream)
    When = overlapsByAttribute(Run, Order, Write, In, Fetch, When);
  if (When->isFalse())
    return false;
  const Ruling IsUnordered =
      IsOneStream ? Ruling(true)
                  : Order.isUnordered(IsWriteFirst ? Writing : Fetching,
                                      IsWriteFirst ? Fetching : Writing, When);
  if (IsWriteFirst && isStaged(Write) &&
      (!IsUnordered.isYes() || hasArrivedBy(Run, *Write.ByTransfer, In)))
    return false;
  return IsUnordered.andAlso([&] { return Run.isEvident(When, Later.When); })
      .andAlso([&] { return meets(Run, Write, In, Fetch, When); })
      .andAlso([&]() -> Ruling {
        // The iterations that were skipped between the two may have waited.
        const LoopIteration *Skip = Later.skip();
        if (!Skip || Skip == Earlier.skip())
          return true;
        if (!Run.followsNoSkip(In, Fetch).doubt() &&
            hasEarlierTwin(Run, Write, *Fetch.Memory))
          return false;
        return UnknownReason{UnknownReason::SkippedIterations, Skip->Loop};
      });
}

struct Wording {
  llvm::StringRef Writer, Note, Advice;
  bool NeedsEvent = false;
};

bool isBranch(Term Stream) {
  const Atom *Handle = Stream->asAtom(AtomKind::Address);
  return Handle && Handle->Target->IsBranch;
}

Wording wordingOf(const Touch &Write, const Launch &In) {
  const bool IsWriteFirst = Write.At->Time < In.Time;
  if (!Write.stream() || (isStaged(Write) && !IsWriteFirst))
    return {"the host",
            "it is overwritten here, and nothing makes the host wait for the "
            "launch",
            "synchronize the launch's stream before this write"};
  if (isStaged(Write))
    return {"an upload",
            "a copy from pageable memory may return before its data has "
            "arrived, and the launch's stream doesn't wait for it",
            "copy with the Async form on the launch's stream, or synchronize "
            "the default stream first"};
  if (Write.stream() == In.Stream)
    return {IsWriteFirst ? "the previous kernel" : "the next kernel",
            "it is written here, and programmatic stream serialization lets "
            "the two launches overlap",
            "call cudaGridDependencySynchronize in the second kernel, before "
            "it touches this memory"};
  if (isBranch(Write.stream()) || isBranch(In.Stream))
    return {"other work",
            "it is written here, and no edge of the graph orders that with the "
            "launch",
            "make one node depend on the other; in a capture, have its stream "
            "wait for an event"};
  return {"another stream",
          IsWriteFirst ? "it is written here, on another stream, and nothing "
                         "makes the launch wait for that"
                       : "it is overwritten here, on another stream, and "
                         "nothing makes that wait for the launch",
          "record an event after the first and have the second's stream wait "
          "for it, or put both on one stream",
          /*NeedsEvent=*/true};
}

} // namespace

void checkStreamRace(Inspection &Run) {
  StreamOrder Order(Run);
  const bool MayOverlap =
      Order.hasSeveralStreams() ||
      llvm::any_of(Run.Events.Launches,
                   [](const Launch &Each) { return Each.StartsEarly; }) ||
      llvm::any_of(Run.Events.Transfers, [](const Transfer &Each) {
        return Each.How == Transfer::HostAccess && Each.To;
      });
  if (!MayOverlap)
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
      const Wording Words = wordingOf(Write, In);
      const Site *Mended = Words.NeedsEvent ? Write.At->Where : nullptr;
      Run.report(*In.Where, describe(In) + " fetches " + describeMemory(Bound) +
                                " while " + Words.Writer + " may be writing it")
          .causedBy({Bound.Where, Write.At->Where})
          .binding(Bound)
          .note(Write.At->Where, Words.Note)
          .fetch(Fetch)
          .context(In)
          .hint(FixHint::Kind::OrderStreams, IsWriteFirst
                                                 ? std::array{Mended, In.Where}
                                                 : std::array{In.Where, Mended})
          .advise(Words.Advice);
    }
  });
}

} // namespace ttidy::analysis::rules
