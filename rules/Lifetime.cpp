// texture-lifetime: a fetch from a texture or memory that is not there.
#include "checker/query/History.h"
#include "checker/query/Sizes.h"
#include "checker/query/StreamOrder.h"
#include "checker/symbolic/Evaluator.h"
#include "rules/Rules.h"

namespace ttidy::analysis::rules {
namespace {

/// Whether \p Guard holds for no thread unless the device's data says so.
bool dataDecides(Algebra &Terms, Condition Guard) {
  return Guard->has(Data) && Terms.forSome(Terms.negate(Guard), Data)->isTrue();
}

/// The runs in which the instruction behind \p Use is reached at all.
Condition allCasesOf(Inspection &Run, const Launch &In, const Access &Use) {
  Condition All = Run.Terms.never();
  for (const Access &Each : In.Accesses)
    if (Each.Where == Use.Where)
      All = Run.Terms.either(All, Each.When);
  return Run.onHost(All);
}

/// The runs in which the sizes of \p In, and of what \p Use fetches on other
/// paths, are not empty. A test of that is there for safety, and always passes.
Condition hasWork(Inspection &Run, const Launch &In, const Access &Use) {
  Algebra &Terms = Run.Terms;
  AtomSet Sizes;
  auto Add = [&](llvm::ArrayRef<Term> All) {
    for (Term Each : All)
      if (Each && !Each->has(HasSelect))
        collectUnknowns(Each, Sizes);
  };
  Add(In.Extents);
  for (const Access &Each : In.Accesses)
    if (Each.Where == Use.Where && Each.Memory) {
      Add({Each.Texture->Size, Each.Texture->Width, Each.Texture->Height});
      if (const Allocation *Made = Each.Memory->Allocated)
        Add(Made->Extent);
    }
  Condition Ordinary = Run.hasThreads(In);
  for (Term Tested : variablesOf(Run.onHost(Use.When))) {
    auto IsMadeOf = [&](llvm::function_ref<bool(const Atom *)> Accepts) {
      return llvm::all_of(Tested->Monomials, [&](const Monomial &Part) {
        return llvm::all_of(Part.Factors, Accepts);
      });
    };
    if (!IsMadeOf([&](const Atom *Each) { return Sizes.contains(Each); }))
      continue;
    Ordinary = Terms.both(Ordinary, Terms.isNonZero(Tested));
    if (IsMadeOf([](const Atom *Each) { return !Each->IsPointer; }))
      Ordinary = Terms.both(
          Ordinary,
          Terms.isIn(Tested, Terms.boundsAsSizes(Tested, Terms.always())));
  }
  return Ordinary;
}

/// That something never happened is claimed only of a program seen whole. A
/// loop that may run no iteration is no reason to think that it does.
Ruling isAbsent(Inspection &Run, const Launch &In, const Access &Use,
                llvm::ArrayRef<const Object *> Holders, unsigned Since) {
  const LoopIteration *Skip = In.skip();
  Ruling IsInView = Skip && Skip->MayBind ? Run.followsNoSkip(In, Use) : true;
  if (IsInView.isNo())
    return false;
  Condition All = allCasesOf(Run, In, Use);
  // Nor is an allocation that is left out when its size is zero.
  auto IsBoundUnlessEmpty = [&](const Access &Each) {
    if (Each.Where != Use.Where || !Each.Memory || &Each == &Use)
      return false;
    const Allocation *Made = Each.Memory->Allocated;
    return Each.Texture->dependsOnIterationCount() ||
           (Use.Texture && !(Made && Made->Size && Made->Size->isConstant()));
  };
  if (Run.onHost(Use.When) != All) {
    // A wrapper from the caller gives zero only if the caller has left it
    // empty.
    auto IsCallersHandle = [&](const Access &Each) {
      return Each.Where == Use.Where && !Each.Texture && !Use.Reference &&
             !Each.Through.Sym->isConstant() &&
             !Run.Terms.given(Each.When, In.When)->has(Varies);
    };
    if (llvm::any_of(In.Accesses, IsBoundUnlessEmpty) ||
        (!Use.Texture && llvm::any_of(In.Accesses, IsCallersHandle)))
      return false;
    if (Condition Guard = Run.Terms.given(Use.When, In.When);
        dataDecides(Run.Terms, Guard))
      // A flag out of the host's table may have been too large to take apart.
      return llvm::any_of(variablesOf(Guard),
                          [](Term Each) {
                            return Each->asAtom(AtomKind::Select) &&
                                   Each->Parts > limit::ComputedParts;
                          })
                 ? Ruling(UnknownReason{UnknownReason::HitLimit, Use.Where,
                                        Limit::ComputedParts})
                 : false;
  }
  return Run
      .isFullySeen(Holders,
                   {.After = Since,
                    .Before = In.Time,
                    .When = Use.When,
                    .TrustsCallerWithPrivate = Run.onHost(Use.When) != All})
      .andAlso([&] {
        return Run.isEvident(Run.Terms.both(Use.When, hasWork(Run, In, Use)),
                             All, Lost | Foreign | Uninitialized);
      })
      // Programs guard a fetch by whether its texture was set up.
      .andAlso([&] { return Run.isEvident(Use.When, In.When); })

      .andAlso([&] { return Run.isAlone(In); })
      .andAlso([&] { return IsInView; });
}

void checkUnbound(Inspection &Run, const Launch &In, const Access &Use) {
  Term Handle = Use.Through.Sym;
  if (!isUnsetHandle(Handle) || Handle->Constant != 0 || Handle->has(Varies))
    return;
  const Assignment *Unbind = lastBindOrUnbind(Use);
  if (!Run.confirms(
          isAbsent(Run, In, Use, holdersOf(Use), Unbind ? Unbind->Time : 0)))
    return;
  if (!Use.Reference) {
    Run.report(*In.Where, describe(In) + " uses a texture or surface object "
                                         "that has not been created")
        .fetch(Use)
        .context(In)
        .advise("create the object before this launch, and pass that handle");
    return;
  }
  bool WasUnbound = Unbind && Unbind->Stored->is(0);
  Diagnostic &Result =
      Run.report(*In.Where, describe(In) + " uses " + describe(*Use.Reference) +
                                ", which is not bound");
  GlobalRef Declared = Use.Reference->Global;
  Result.Bind = placeOf(*Declared.Unit, Declared->Loc);
  Result
      .causedByPlaces(
          {Result.Bind, WasUnbound ? Unbind->Where->place() : Place()})
      .allocation(Use.Reference)
      .note(WasUnbound ? Unbind->Where : nullptr, "it is unbound here")
      .fetch(Use)
      .context(In)
      .hint(FixHint::Kind::MoveRelease,
            {WasUnbound ? Unbind->Where : nullptr,
             WasUnbound ? siteBeside(In.Where, Unbind->Where) : nullptr})
      .advise(WasUnbound ? "unbind it only after the last launch that uses it, "
                           "or bind it again"
                         : "bind it before this launch");
}

/// What held the handle, and what held the pointer that it was made from.
llvm::SmallVector<const Object *> holdersOfBoth(const Access &Use) {
  llvm::SmallVector<const Object *> Holders = holdersOf(Use);
  llvm::append_range(Holders, holdersOf(Use.Texture->Pointer));
  return Holders;
}

/// Whether the call that made \p Bound has made another since, before \p In. No
/// caller could then do more to renew it.
bool wasMadeAnew(const Trace &Events, const Binding &Bound, const Launch &In) {
  return !Bound.Reference &&
         llvm::any_of(Events.Bindings, [&](const Binding &Later) {
           const Site *A = Later.Where;
           const Site *B = Bound.Where;
           while (A->At == B->At && A->Caller && B->Caller &&
                  A->Caller->Caller && B->Caller->Caller) {
             A = A->Caller;
             B = B->Caller;
           }
           return A->At == B->At && Later.When == Later.Reached &&
                  Later.Time < In.Time &&
                  llvm::any_of(
                      Events.Gaps,
                      [&](const Gap &Turn) {
                        return Turn.Why.Why == UnknownReason::Caller &&
                               Turn.Time > Bound.Time && Turn.Time < Later.Time;
                      });
         });
}

Ruling usesAfter(Inspection &Run, const Launch &In, const Access &Use,
                 const Release &End) {
  if (End.Thread != In.Thread && End.Thread != 0)
    return Run.isFeasible(Run.Terms.both(End.When, Use.When)).andAlso([&] {
      return Ruling(UnknownReason{UnknownReason::OtherThread, End.Where});
    });
  return Run.isEvident(Run.Terms.both(End.When, Use.When), Use, Lost | Foreign)
      .andAlso([&] {
        return Run.isEvident(allCasesOf(Run, In, Use), In.When, Lost | Foreign);
      })
      .andAlso([&] {
        return Run.isFullySeen(holdersOf(Use),
                               {End.Time, In.Time, Use.When,
                                !wasMadeAnew(Run.Events, *Use.Texture, In)});
      });
}

struct Wording {
  llvm::StringRef What, Note;
};

Wording wordingOf(const Release &End) {
  switch (End.Why) {
  case Release::Reset:
    return {"the device was reset",
            "the device is reset here, which ends both"};
  case Release::Freed:
    return {"its memory was freed", "the memory is freed here"};
  case Release::Unregistered:
    return {"its memory was unregistered",
            "the memory becomes pageable again here"};
  case Release::Unmapped:
    return {
        "its memory was unmapped",
        "the resource is unmapped here; the next mapping may lie elsewhere"};
  case Release::Closed:
    return {"its memory was closed",
            "the other process's memory is closed here"};
  default:
    return {"it was destroyed", "it is destroyed here"};
  }
}

bool isRegisteredAgain(Inspection &Run, const Release &End, const Launch &In) {
  return End.Why == Release::Unregistered &&
         llvm::any_of(Run.Events.Pinnings, [&](const ObjectEvent &Each) {
           return Each.What == End.What && Each.Time > End.Time &&
                  Each.Time < In.Time;
         });
}

/// Whether \p End, a free that waits for nothing, can overtake the launch.
Ruling overtakes(Inspection &Run, StreamOrder &Order, const Release &End,
                 const Launch &In, const Access &Use) {
  const bool IsOfPool = End.Why == Release::Freed && End.What->Allocated &&
                        End.What->Allocated->IsFromPool;
  if ((!End.Stream && !IsOfPool) || End.skip() != In.skip())
    return false;
  Condition When = Run.Terms.both(End.When, Run.onHost(Use.When));
  return Order.isUnordered({In.Time, In.Stream}, {End.Time, End.Stream}, When)
      .andAlso([&] { return Run.isEvident(When, End.When); });
}

void reportFreeOfPoolMemory(Inspection &Run, const Launch &In,
                            const Access &Use, const Release &End) {
  const Binding &Bound = *Use.Texture;
  Run.report(*In.Where, describe(In) + " uses " + describe(Bound) +
                            " while the host may free its memory")
      .causedBy({Bound.Where, End.Where})
      .binding(Bound)
      .note(End.Where, "the memory is freed here; for a stream-ordered "
                       "allocation, this call doesn't wait for the device")
      .context(End)
      .fetch(Use)
      .context(In)
      .advise("free it with cudaFreeAsync on the launch's stream, or "
              "synchronize that stream first");
}

void checkReleased(Inspection &Run, StreamOrder &Order, const Launch &In,
                   const Access &Use) {
  const Binding &Bound = *Use.Texture;
  Run.confirms(!Run.wasNotHandedOut(Bound, In, Use.When));
  Run.confirms(!Run.wasNotEndedInSkip(Bound, In));
  for (const Object *Needed : {Bound.Handle, Bound.Memory})
    for (const Release *End : Run.releasesOf(Needed)) {
      bool IsLater = End->Time > In.Time;
      if (End->Why == Release::Replaced || End->Why == Release::Unbound ||
          isRegisteredAgain(Run, *End, In) ||
          !Run.confirms(IsLater ? overtakes(Run, Order, *End, In, Use)
                                : usesAfter(Run, In, Use, *End)))
        continue;
      if (IsLater && !End->Stream) {
        reportFreeOfPoolMemory(Run, In, Use, *End);
        return;
      }
      auto [What, Note] = wordingOf(*End);
      Run.report(*In.Where,
                 describe(In) + " uses " + describe(Bound) +
                     (IsLater ? " while another stream may free its memory"
                              : " after " + What))
          .causedBy({Bound.Where, End->Where})
          .binding(Bound)
          .note(End->Where, Note)
          .context(*End)
          .fetch(Use)
          .context(In)
          .hint(IsLater ? FixHint::Kind::OrderStreams
                        : FixHint::Kind::MoveRelease,
                IsLater
                    ? std::array{In.Where, End->Where}
                    : std::array{End->Where, siteBeside(In.Where, End->Where)})
          .advise(IsLater ? "free it on the launch's stream, or have the other "
                            "stream wait for an event"
                          : "keep the texture and its memory until the last "
                            "launch that uses them, or set them up again");
      return;
    }
}

/// Whether \p When tests what a caller has stored, apart from \p Handle: an
/// owner may count its copies there.
bool testsCallersState(Condition When, Term Handle) {
  AtomSet Tested;
  for (Term Each : variablesOf(When))
    collectUnknowns(Each, Tested);
  return llvm::any_of(Tested, [&](const Atom *Each) {
    return Each->Kind == AtomKind::Content && Each->Self != Handle;
  });
}

void checkDestroyedTwice(Inspection &Run, const Release &End) {
  if (End.Why != Release::Destroyed || End.followsSkippedIterations() ||
      End.What->isUnknown(Lost | Foreign | Uninitialized))
    return;
  for (const Release *Earlier : Run.releasesOf(End.What)) {
    Condition When = Run.Terms.both(Earlier->When, End.When);
    if (Earlier->Time >= End.Time || Earlier->Why != Release::Destroyed ||
        Earlier->followsSkippedIterations() ||
        (!End.What->Bound && testsCallersState(When, End.What->Address)) ||
        !Run.confirms(
            Run.isEvident(When, End.When, Lost | Foreign).andAlso([&] {
              return Run.isFullySeen(End.What, {Earlier->Time, End.Time, When});
            })))
      continue;
    Diagnostic &Result = Run.report(
        *End.Where, (End.What->Bound ? describe(*End.What->Bound)
                                     : "a texture or surface object") +
                        " is destroyed twice");
    if (End.What->Bound)
      Result.binding(*End.What->Bound);
    Result.causedBy({Earlier->Where, End.Where})
        .note(Earlier->Where, "it is first destroyed here")
        .context(*Earlier)
        .context(End)
        .advise("destroy each object once; a later one may have been given the "
                "same handle");
    return;
  }
}

/// Whether \p End is given what a variable held before anything was stored in
/// it. A loop that may run no iteration is no reason to think that it does.
Ruling destroysUnsetHandle(Inspection &Run, const Release &End) {
  auto IsInLoop = [&](const Binding &Each) {
    return Each.Time < End.Time && Each.dependsOnIterationCount();
  };
  if (End.followsSkippedIterations() || End.dependsOnIterationCount() ||
      llvm::any_of(Run.Events.Bindings, IsInLoop) ||
      llvm::any_of(Run.Events.LostStores,
                   [&](const Event &Each) { return Each.Time < End.Time; }))
    return false;
  return Run.isFullySeen({}, {0, End.Time, End.When}).andAlso([&] {
    return Run.isEvident(End.When, Run.Terms.always(),
                         Lost | Foreign | Uninitialized);
  });
}

void checkDestroyedUnset(Inspection &Run, const Release &End) {
  if (Run.confirms(destroysUnsetHandle(Run, End)))
    Run.report(*End.Where, "this destroys a texture or surface object through "
                           "a handle that nothing has set")
        .causedBy({End.Where})
        .context(End)
        .advise("set the handle to 0 where it is declared; a stray value may "
                "be that of another object");
}

} // namespace

void checkLifetime(Inspection &Run) {
  for (const Release &End : Run.Events.Releases)
    if (End.Why == Release::Destroyed && End.What->isUnset() &&
        isUnsetHandle(End.What->Address))
      Run.visit(End, [&] { checkDestroyedUnset(Run, End); });
    else if (Run.releasesOf(End.What).size() > 1)
      Run.visit(End, [&] { checkDestroyedTwice(Run, End); });
  StreamOrder Order(Run);
  Run.forEachLaunch([&](const Launch &In) {
    for (const Access &Use : In.Accesses) {
      if (!Use.usesTexture())
        continue;
      if (!Use.Texture) {
        checkUnbound(Run, In, Use);
        continue;
      }
      bool IsUnset =
          Use.Memory ? Use.Memory->isUnset() : Use.Texture->Offset->is(0);
      if (!IsUnset && Use.Memory)
        checkReleased(Run, Order, In, Use);
      else if (IsUnset &&
               Run.confirms(isAbsent(Run, In, Use, holdersOfBoth(Use), 0)))
        Run.report(*In.Where, describe(In) + " uses " + describe(*Use.Texture) +
                                  ", whose memory was not allocated when it "
                                  "was bound")
            .causedBy({Use.Texture->Where})
            .binding(*Use.Texture)
            .fetch(Use)
            .context(In)
            .advise(
                "allocate the memory first: a bind takes the pointer's value "
                "at that time");
    }
  });
}

} // namespace ttidy::analysis::rules
