// texture-stale-copy: an array is fetched after its source was rewritten.
#include "checker/query/Coordinates.h"
#include "rules/Rules.h"

namespace ttidy::analysis::rules {
namespace {

bool fetches(const Launch &In, const Object *Array) {
  return llvm::any_of(In.Accesses, [&](const Access &Each) {
    return Each.isCachedRead() && Each.Memory == Array;
  });
}

bool reads(const Launch &In, const Object *Memory) {
  return llvm::any_of(In.Accesses, [&](const Access &Each) {
    return Each.isRead() && Each.Memory == Memory;
  });
}

/// A host buffer often takes the result after it has given the input.
bool isOnDevice(const Touch &Write) {
  return Write.ByLaunch || ((Write.ByTransfer->How == Transfer::Copy ||
                             Write.ByTransfer->How == Transfer::Computation) &&
                            Write.ByTransfer->To->Kind == ObjectKind::Device);
}

/// The previous run of the launch \p In, if \p Copy comes after it and yet
/// brings nothing that is newer: the copy stands behind the launch that needs
/// it.
const Launch *launchBeforeLateCopy(Inspection &Run, const Launch &In,
                                   const Transfer &Copy, const Touch &Rewrite) {
  if (!Rewrite.ByLaunch || fetches(*Rewrite.ByLaunch, Copy.To))
    return nullptr;
  const Touch *Staged = Run.lastWrite(Copy.From, Copy.Time, Copy.When);
  for (const Touch &Read : llvm::reverse(Run.readsOf(Copy.To)))
    if (Read.At->Time < In.Time && Read.ByLaunch &&
        Read.At->Where->At == In.Where->At)
      return Read.At->Time < Copy.Time &&
                     (!Staged || Staged->At->Time < Read.At->Time)
                 ? Read.ByLaunch
                 : nullptr;
  return nullptr;
}

/// Whether the program may have started a clock for the launch \p In: after
/// \p Copy it records an event, or waits before that launch first runs.
bool mayBeTimed(Inspection &Run, const Launch &In, const Transfer &Copy) {
  const Launch &First =
      *llvm::find_if(Run.Events.Launches, [&](const Launch &Each) {
        return Each.Time > Copy.Time && Each.Where->At == In.Where->At;
      });
  return llvm::any_of(Run.Events.Orderings, [&](const Ordering &Point) {
    if (Point.Time < Copy.Time || Point.Time > In.Time)
      return false;
    if (Point.What == Ordering::StreamRecordsEvent)
      return true;
    // Copies and frees wait too, and not for a clock.
    auto IsThere = [&](const Event &Call) {
      return Call.Where->place() == Point.Where->place();
    };
    return Point.What <= Ordering::HostWaitsForEvent &&
           Point.Time < First.Time &&
           llvm::none_of(Run.Events.Transfers, IsThere) &&
           llvm::none_of(Run.Events.Releases, IsThere);
  });
}

/// Where the launch's first write to \p Memory starts; null if it has none.
Term outputStart(Inspection &Run, const Launch &In, const Object *Memory) {
  for (const Access &Each : In.Accesses)
    if (Each.isWrite() && Each.Memory == Memory && Each.Offset)
      return forFirstThread(Run.Terms, Each.Offset);
  return nullptr;
}

/// Whether nothing reads the source again, while the launch has a result
/// elsewhere that is read.
bool isScratch(Inspection &Run, const Launch &In, const Transfer &Copy) {
  auto IsReadAfter = [&](const Object *Memory, unsigned Time) {
    return llvm::any_of(Run.readsOf(Memory), [&](const Touch &Read) {
      return Read.At->Time > Time;
    });
  };
  return Run.Events.IsWholeProgram && !IsReadAfter(Copy.From, Copy.Time) &&
         llvm::any_of(In.Accesses, [&](const Access &Each) {
           return Each.isWrite() && Each.Memory && Each.Offset &&
                  Each.Offset->has(Varies) && IsReadAfter(Each.Memory, In.Time);
         });
}

/// Whether the source now serves a launch as scratch space, or takes the
/// results of one that is repeated for each part, or unchanged to be timed.
bool isReused(Inspection &Run, const Launch &In, const Launch &Earlier,
              const Transfer &Copy) {
  Term Start = outputStart(Run, In, Copy.From);
  Term Before = outputStart(Run, Earlier, Copy.From);
  if (!Start || !Before)
    return false;
  if (isScratch(Run, In, Copy))
    return true;
  if (Earlier.Arguments == In.Arguments)
    return mayBeTimed(Run, In, Copy);
  return Start != Before && !Start->has(Data | Lost);
}

/// Whether what \p Rewrite put into the source comes from an earlier iteration
/// of the launch \p In, directly or through the launches and copies between.
bool feedsBack(Inspection &Run, const Launch &In, const Transfer &Copy,
               const Touch &Rewrite) {
  llvm::DenseSet<const Object *> Derived;
  const Launch *Earlier = nullptr;
  const Launch *BeforeCopy = launchBeforeLateCopy(Run, In, Copy, Rewrite);
  auto Next = Run.Events.Transfers.begin();
  auto FollowCopiesUpTo = [&](unsigned Time) {
    for (; Next != Run.Events.Transfers.end() && Next->Time <= Time; ++Next)
      if ((Next->How == Transfer::Copy || Next->How == Transfer::Computation) &&
          Derived.contains(Next->From))
        Derived.insert(Next->To);
  };
  for (const Launch &Each : Run.Events.Launches) {
    if (Each.Time < (BeforeCopy ? BeforeCopy->Time : Copy.Time) ||
        Each.Time > Rewrite.At->Time)
      continue;
    FollowCopiesUpTo(Each.Time);
    bool IsEarlierIteration =
        &Each == BeforeCopy ||
        (Each.Where->At == In.Where->At && Each.Iteration && In.Iteration &&
         Each.Iteration != In.Iteration && fetches(Each, Copy.To));
    if (!IsEarlierIteration &&
        llvm::none_of(
            Derived, [&](const Object *Memory) { return reads(Each, Memory); }))
      continue;
    Earlier = IsEarlierIteration ? &Each : Earlier;
    for (const Access &Write : Each.Accesses)
      if (Write.isWrite() && Write.Memory)
        Derived.insert(Write.Memory);
  }
  FollowCopiesUpTo(Rewrite.At->Time);
  if (!Earlier || !Derived.contains(Copy.From) ||
      isReused(Run, In, *Earlier, Copy))
    return false;
  // Who copied one stage's output back knows that an array is a snapshot, and
  // repeats the next stage unchanged to time it.
  const Touch *Staged = Run.lastWrite(Copy.From, Copy.Time, Copy.When);
  if (Staged && Earlier->Arguments == In.Arguments &&
      (Staged->ByLaunch ? fetches(*Staged->ByLaunch, Copy.To) &&
                              Staged->ByLaunch->Kernel.Item != In.Kernel.Item
                        : Staged->ByTransfer->How >= Transfer::UnknownCode))
    return false;
  // Frames that differ by their arguments, and are each used, are outputs.
  return Earlier->Arguments == In.Arguments ||
         llvm::none_of(Run.readsOf(Copy.From), [&](const Touch &Read) {
           return Read.At->Time > Rewrite.At->Time && Read.At->Time < In.Time;
         });
}

/// Whether the copy comes before all that fills its source.
Ruling precedesItsData(Inspection &Run, const Transfer &Copy) {
  const Allocation *Made = Copy.From->Allocated;
  if (!Made || Copy.followsSkippedIterations() ||
      Run.lastWrite(Copy.From, Copy.Time, Copy.When))
    return false;
  Span Before{Made->Time, Copy.Time, Copy.When};
  return Run.isFullySeen(Copy.From, Before).andAlso([&] {
    return Run.hasNoStrayWrite(*Copy.From, Before);
  });
}

/// Whether the array is the only way that the new data could be meant to go.
Ruling isOtherwiseUnread(Inspection &Run, const Launch &In,
                         const Transfer &Copy, const Touch &Rewrite) {
  const Launch *Producer = Rewrite.ByLaunch;
  llvm::ArrayRef<const Release *> Ends = Run.releasesOf(Copy.From);
  if (!Producer ||
      (!Run.Events.IsWholeProgram && Ends.empty() &&
       Copy.From->Access == Privacy::Exposed) ||
      llvm::any_of(Run.writesTo(Copy.From),
                   [&](const Touch &Write) { return Write.ByLaunch == &In; }))
    return false;
  // The next iteration's copy comes too late for data that doesn't depend on
  // the array.
  bool IsFresh = !fetches(*Producer, Copy.To) && !reads(*Producer, Copy.From) &&
                 Copy.Iteration && Copy.Iteration == In.Iteration;
  unsigned Cleared = ~0U;
  for (const Touch &Write : Run.writesTo(Copy.From))
    if (!Run.Events.IsWholeProgram && Write.At->Time > In.Time &&
        Write.ByTransfer && Write.ByTransfer->How <= Transfer::Fill)
      Cleared = std::min(Cleared, Write.At->Time);
  if (llvm::any_of(Run.readsOf(Copy.From), [&](const Touch &Read) {
        return Read.At->Time > Rewrite.At->Time && Read.At->Time < Cleared &&
               !(IsFresh && Read.At->Where->place() == Copy.Where->place());
      }))
    return false;
  // No caller can read it, but another function of the library may.
  if (!Run.Events.IsWholeProgram && Ends.empty() &&
      Copy.From->Access != Privacy::Private)
    return UnknownReason{UnknownReason::Caller, In.Where};
  if (!Run.Events.IsComplete)
    return Run.Events.Limits.back();
  return Run.isFullySeen(
      Copy.From,
      {Rewrite.At->Time, Ends.empty() ? ~0U : Ends.back()->Time, Rewrite.When});
}

} // namespace

void checkStaleCopy(Inspection &Run) {
  llvm::DenseSet<std::tuple<const Launch *, const Object *, Condition>> Seen;
  Run.forEachUse([&](const Launch &In, const Access &Fetch) {
    if (Fetch.Kind != AccessKind::Fetch ||
        Fetch.Texture->Shape != Layout::Array ||
        Run.followsNoSkip(In, Fetch).isNo() ||
        !Seen.insert({&In, Fetch.Memory, Run.onHost(Fetch.When)}).second)
      return;
    Condition When = Run.onHost(Fetch.When);
    const Touch *Filled = Run.lastWrite(Fetch.Memory, In.Time, When);
    const Transfer *Copy = Filled ? Filled->ByTransfer : nullptr;
    if (!Copy || Copy->How != Transfer::Copy || !Copy->From ||
        reads(In, Copy->From))
      return;
    When = Run.Terms.both(When, Copy->When);
    const Touch *Rewrite = Run.lastWrite(Copy->From, In.Time, When);
    if (!Rewrite || Rewrite->At->Time < Copy->Time)
      return;
    if (!isOnDevice(*Rewrite)) {
      // Code of ours that was skipped may have been a kernel that rewrote it.
      if (const UnknownReason *Why = Rewrite->ByTransfer->Unseen;
          Why && Why->Why == UnknownReason::HitLimit &&
          Copy->From->Kind == ObjectKind::Device)
        Run.confirms(*Why);
      return;
    }
    // A copy of nothing is a fault whatever a caller does afterwards.
    Ruling IsEarly = precedesItsData(Run, *Copy);
    Span Since{Rewrite->At->Time, In.Time, When, !IsEarly.isYes()};
    if (!Run.confirms(
            Ruling(feedsBack(Run, In, *Copy, *Rewrite))
                .orElse([&] { return IsEarly; })
                .orElse(
                    [&] { return isOtherwiseUnread(Run, In, *Copy, *Rewrite); })
                .andAlso([&] { return Run.followsNoSkip(In, Fetch); })
                .andAlso([&] { return Run.isFullySeen(Fetch.Memory, Since); })
                .andAlso(
                    [&] { return Run.hasNoStrayWrite(*Fetch.Memory, Since); })
                .andAlso([&] {
                  return Run.isEvident(Run.Terms.both(When, Rewrite->When),
                                       Fetch);
                })))
      return;
    std::string Source = describe(*Copy->From);
    Run.report(*In.Where, describe(In) + " fetches an outdated copy of " +
                              Source + " through " + describe(*Fetch.Texture))
        .causedBy({Copy->Where, Rewrite->At->Where})
        .causedBy({Copy->Where, Fetch.Texture->Where})
        .binding(*Fetch.Texture)
        .note(Copy->Where, Source + " is copied into the array here")
        .note(Rewrite->At->Where,
              (Rewrite->ByLaunch ? describe(*Rewrite->ByLaunch)
               : Rewrite->ByTransfer->How == Transfer::Copy
                   ? "a copy of the output"
                   : "a library") +
                  " rewrites " + Source +
                  " here, which leaves the array as it was")
        .note(Fetch.Where, "the kernel fetches the old data here")
        .context(In)
        .hint(FixHint::Kind::Repeat,
              {Copy->Where, siteBeside(In.Where, Copy->Where)})
        .advise("copy the buffer into the array again before this launch");
  });
}

} // namespace ttidy::analysis::rules
