#include "checker/query/HostThreads.h"

namespace ttidy::analysis {
namespace {

/// From the start of the thread of \p Of to the next join that may end it. An
/// event of the first thread has just its own time.
Span lifeOf(const Trace &Events, const Event &Of) {
  Span Life{Of.Time, Of.Time, Of.When};
  const ThreadEvent *Start = nullptr;
  for (const ThreadEvent &Each : Events.ThreadEvents) {
    if (Each.What == ThreadEvent::Starts && Each.Started == Of.Thread) {
      Start = &Each;
      Life = {Each.Time, ~0U, Of.When};
    } else if (Start && Each.What == ThreadEvent::Joins &&
               Each.Thread == Start->Thread) {
      Life.Before = Each.Time;
      break;
    }
  }
  return Life;
}

/// The locks that the thread of \p First holds from that to \p Last.
llvm::SmallVector<Term> locksHeld(Queries &Run, const Event &First,
                                  const Event &Last) {
  llvm::SmallVector<Term> Held;
  for (const ThreadEvent &Each : Run.Events.ThreadEvents) {
    if (Each.Time > Last.Time)
      break;
    if (Each.Thread != First.Thread || !Each.Mutex ||
        !Run.Terms.intersects(Each.When, Last.When))
      continue;
    Term Mutex = Run.Terms.under(Each.Mutex, Last.When);
    if (Each.What == ThreadEvent::Locks && Each.Time < First.Time)
      Held.push_back(Mutex);
    else if (auto *Same = llvm::find(Held, Mutex);
             Each.What == ThreadEvent::Unlocks && Same != Held.end())
      Held.erase(Same);
  }
  return Held;
}

} // namespace

Ruling canRunTogether(Queries &Run, const Event &A, const Event &B) {
  Span OfA = lifeOf(Run.Events, A);
  Span OfB = lifeOf(Run.Events, B);
  if (A.Thread == B.Thread || OfA.Before < OfB.After || OfB.Before < OfA.After)
    return false;
  return areUnsynchronized(Run, std::min(OfA.After, OfB.After),
                           std::max(A.Time, B.Time));
}

const ThreadEvent *teamOf(const Trace &Events, const Event &Of) {
  llvm::SmallVector<const ThreadEvent *> Open;
  for (const ThreadEvent &Each : Events.ThreadEvents) {
    if (Each.Time > Of.Time)
      break;
    if (Each.What == ThreadEvent::StartsTeam)
      Open.push_back(&Each);
    else if (Each.What == ThreadEvent::EndsTeam && !Open.empty())
      Open.pop_back();
  }
  return Open.empty() ? nullptr : Open.back();
}

Ruling areUnsynchronized(Queries &Run, unsigned First, unsigned Last) {
  auto IsBetween = [&](const Event &Each) {
    return Each.Time > First && Each.Time < Last;
  };
  for (const ThreadEvent &Each : Run.Events.ThreadEvents)
    if (Each.What == ThreadEvent::Waits && IsBetween(Each))
      return UnknownReason{UnknownReason::OtherThread, Each.Where};
  // Code that we don't have may lock or join.
  for (const Gap &Each : Run.Events.Gaps)
    if (!Each.OnlyComputes && IsBetween(Each))
      return Each.Why.Why == UnknownReason::Caller ? Ruling(false) : Each.Why;
  return true;
}

Ruling shareALock(Queries &Run, const Event &First, const Event &Last,
                  const Event &Other) {
  Ruling Shares = false;
  for (Term Own : locksHeld(Run, First, Last))
    for (Term Others : locksHeld(Run, Other, Other)) {
      if (Own == Others)
        return true;
      if (Own->has(AnyUnknown | HasSelect) ||
          Others->has(AnyUnknown | HasSelect))
        Shares = UnknownReason{UnknownReason::OtherThread, First.Where};
    }
  return Shares;
}

Condition areOnOtherDevices(Algebra &Terms, const Event &A, const Event &B,
                            Condition Among) {
  Condition Differ = Terms.never();
  if (A.Device == B.Device)
    return Differ;
  for (const Case &OfA : Terms.cases(A.Device, Among, limit::Cases))
    for (const Case &OfB : Terms.cases(B.Device, OfA.When, limit::Cases))
      if (OfA.Value->isConstant() && OfB.Value->isConstant() &&
          OfA.Value != OfB.Value)
        Differ = Terms.either(Differ, OfB.When);
  return Differ;
}

} // namespace ttidy::analysis
