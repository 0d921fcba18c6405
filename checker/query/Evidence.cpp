// What the trace shows for sure, and what rests on something unknown.
#include "checker/query/OpenQueries.h"
#include "checker/query/Queries.h"

namespace ttidy::analysis {

Ruling Queries::isFeasible(Condition When) {
  Answer Found = Terms.feasibility(When);
  if (Found == Answer::Unknown)
    return UnknownReason{UnknownReason::HitLimit, nullptr,
                         Limit::FeasibilitySteps};
  return Found == Answer::Yes;
}

Ruling Queries::unknownAs(Term Value, unsigned Traits) const {
  const UnknownReason *Why = blameOf(Value, Traits);
  return Why ? *Why : UnknownReason();
}

Ruling Queries::isEvident(Condition Fault, Condition Base,
                          unsigned Distrusted) {
  Fault = Terms.both(Fault, Base);
  if (Fault->isFalse())
    return false;
  Condition Avoidable =
      Terms.forSome(Terms.without(Base, onHost(Fault)), Distrusted);
  return isFeasible(Terms.without(Fault, Avoidable)).orElse([&] {
    return isFeasible(Fault).andAlso([&] {
      const UnknownReason *Why = blameOf(Terms.given(Fault, Base), Distrusted);
      return Ruling(Why ? *Why : UnknownReason());
    });
  });
}

Ruling Queries::isEvident(Condition Fault, const Access &Use,
                          unsigned Distrusted) {
  return isEvident(Fault, onHost(Use.Reached), Distrusted);
}

Condition Queries::hasThreads(const Launch &In) {
  Condition Any = Terms.always();
  for (Term Extent : In.Extents)
    if (Extent && !Extent->has(Lost | Foreign | HasSelect))
      Any = Terms.both(Any, Terms.isIn(Extent, Interval::atLeast(1)));
  return Any;
}

Ruling Queries::isFullySeen(llvm::ArrayRef<const Object *> Objects,
                            Span During) {
  if (Objects.size() == 1 && Objects[0] && Objects[0]->StartsUnbound)
    return true;
  Privacy Access = Privacy::Private;
  for (const Object *Each : Objects)
    Access = std::min(Access, Each ? Each->Access : Privacy::Exposed);
  if (Objects.empty())
    Access = Privacy::Exposed;
  Ruling Seen = true;
  for (const Gap &Each : Events.Gaps) {
    if (Each.Time <= During.After || Each.Time >= During.Before)
      continue;
    bool Reaches =
        Each.ReachesAll || llvm::any_of(Objects, [&](const Object *Of) {
          return !Of || (Of->EscapedAt && Of->EscapedAt <= Each.Time);
        });
    if (!Reaches || !Terms.intersects(Each.When, During.When))
      continue;
    if (Each.Why.Why != UnknownReason::Caller) {
      Seen = Each.Why;
      continue;
    }
    if (!During.TrustsCaller)
      continue;
    if (Access <= Privacy::BehindFunctions || During.TrustsCallerWithPrivate) {
      HasTrustedCaller = true;
      return false;
    }
    if (Access == Privacy::SharedWithUsers)
      Seen = Each.Why;
  }
  return Seen;
}

Ruling Queries::hasNoStrayWrite(const Object &Memory, Span During) {
  for (const auto &[To, Write] : StrayWrites) {
    if (Write.At->Time <= During.After || Write.At->Time >= During.Before ||
        !Terms.intersects(Write.When, During.When))
      continue;
    // The surface of a caller's handle is on none of the memory that we made.
    Term Handle = To ? nullptr : Write.ByAccess->Through.Sym;
    if (Handle && Memory.Kind == ObjectKind::Array &&
        Handle->has(Lost | Foreign))
      return unknownAs(Handle);
    if (std::optional<UnknownReason> Why =
            To ? mayAlias(*To, Memory, Events) : std::nullopt)
      return *Why;
  }
  return true;
}

Ruling Queries::followsNoSkip(const Launch &In, const Access &Use) {
  const LoopIteration *Skip = In.skip();
  if (!Skip)
    return true;
  if (SeenInFull.contains(keyOf(In, Use, Use.Memory)) ||
      (!kinOf(Use.Memory).empty() &&
       SeenInFull.contains(keyOf(In, Use, Kin.lookup(Use.Memory).first))))
    return false;
  return UnknownReason{UnknownReason::SkippedIterations, Skip->Loop};
}

Ruling Queries::wasNotHandedOut(const Binding &Bound, const Launch &In,
                                Condition When) {
  for (const Object *Needed : {Bound.Handle, Bound.Memory})
    if (auto Found = HandedOut.find(Needed); Found != HandedOut.end())
      for (const auto &[Call, Why] : Found->second)
        if (Call->Time < In.Time && Terms.intersects(Call->When, When))
          return Why;
  return true;
}

Ruling Queries::wasNotEndedInSkip(const Binding &Bound,
                                  const Launch &In) const {
  for (const Object *Needed : {Bound.Handle, Bound.Memory}) {
    const unsigned Made =
        Needed->Allocated ? Needed->Allocated->Time : Bound.Time;
    for (const Object *Other : kinOf(Needed))
      for (const Release *End : releasesOf(Other))
        if (const LoopIteration *Skip = End->skip();
            Skip && Other != Needed && End->Time > Made &&
            End->Time < In.Time &&
            !(In.skip() && In.skip()->Loop == Skip->Loop))
          return UnknownReason{UnknownReason::SkippedIterations, Skip->Loop};
  }
  return true;
}

Ruling Queries::isAlone(const Launch &In) const {
  auto IsConcurrent = [&](const Event &Each) {
    return Each.Time > In.Time && Each.Thread != In.Thread;
  };
  if (In.Thread != 0 && (llvm::any_of(Events.Bindings, IsConcurrent) ||
                         llvm::any_of(Events.Transfers, IsConcurrent) ||
                         llvm::any_of(Events.Launches, IsConcurrent)))
    return UnknownReason{UnknownReason::OtherThread, In.Where};
  return true;
}

} // namespace ttidy::analysis
