// texture-lifetime: a fetch from a texture or memory that is not there.
#include "rules/Rules.h"

namespace ttidy::rules {
namespace {

/// The runs in which the instruction behind \p Use is reached at all.
Condition allCasesOf(Inspection &Run, const Launch &In, const Access &Use) {
  Condition All = Run.Terms.never();
  for (const Access &Each : In.Accesses)
    if (Each.Where == Use.Where)
      All = Run.Terms.either(All, Each.When);
  return Run.onHost(All);
}

/// That something never happened is claimed only of a program seen whole. A
/// loop that may run no trip is no reason to think that it does.
bool isSurelyAbsent(Inspection &Run, const Launch &In, const Access &Use,
                    unsigned Since) {
  if (In.followsSkippedTrips() || Run.hasGap(Since, In.Time, Use.When))
    return false;
  Condition All = allCasesOf(Run, In, Use);
  bool IsOnAllPaths = Run.onHost(Use.When) == All;
  // Nor is an allocation that is left out when its size is zero.
  auto IsBoundUnlessEmpty = [&](const Access &Each) {
    if (Each.Where != Use.Where || !Each.Memory || &Each == &Use)
      return false;
    const Allocation *Made = Each.Memory->Allocated;
    return Each.Texture->dependsOnTripCount() ||
           (Use.Texture && !(Made && Made->Size && Made->Size->isConstant()));
  };
  return (IsOnAllPaths || (llvm::none_of(In.Accesses, IsBoundUnlessEmpty) &&
                           !Run.Terms.given(Use.When, In.When)->has(Data))) &&
         Run.isEvident(Run.Terms.both(Use.When, Run.hasThreads(In)), All,
                       Lost | Foreign | Uninitialized) &&
         Run.isEvident(Use.When, In.When);
}

void checkUnbound(Inspection &Run, const Launch &In, const Access &Use) {
  Term Handle = Use.Through.Sym;
  bool IsUnset = Handle->is(0) ||
                 (Handle->has(Uninitialized) && !Handle->has(Varies | Lost) &&
                  Handle->asAtom(AtomKind::Content) &&
                  Handle->asAtom()->Right->isConstant());
  if (!IsUnset)
    return;
  const Origin *Slot = Use.Reference ? Use.Through.From : nullptr;
  const Assignment *Unbind = Slot ? Slot->Source : nullptr;
  if (!isSurelyAbsent(Run, In, Use, Unbind ? Unbind->Time : 0))
    return;
  if (!Use.Reference) {
    Run.report(*In.Where, describe(In) + " uses a texture or surface object "
                                         "that has not been created")
        .fetch(Use)
        .context(In)
        .mend("create the object before this launch, and pass that handle");
    return;
  }
  bool WasUnbound = Unbind && Unbind->Stored->is(0);
  Story &Told =
      Run.report(*In.Where, describe(In) + " uses " + describe(*Use.Reference) +
                                ", which is not bound");
  GlobalRef Declared = Use.Reference->Global;
  Told.Bind = placeOf(*Declared.Unit, Declared->Loc);
  Told.Causes = {{Told.Bind, WasUnbound ? Unbind->Where->place() : Place()}};
  Told.allocation(Use.Reference)
      .note(WasUnbound ? Unbind->Where : nullptr, "it is unbound here")
      .fetch(Use)
      .context(In)
      .mend(WasUnbound ? "unbind it only after the last launch that uses it, "
                         "or bind it again"
                       : "bind it before this launch");
}

void checkReleased(Inspection &Run, const Launch &In, const Access &Use) {
  const Binding &Bound = *Use.Texture;
  for (const Object *Needed : {Bound.Handle, Bound.Memory})
    for (const Release *End : Run.releasesOf(Needed)) {
      if (End->Time > In.Time || End->Why == Release::Replaced ||
          End->Why == Release::Unbound ||
          !Run.isEvident(Run.Terms.both(End->When, Use.When), In.When,
                         Lost | Foreign) ||
          (Bound.Reference && Run.hasGap(End->Time, In.Time, Use.When)))
        continue;
      auto [What, Note] =
          End->Why == Release::Reset
              ? std::pair("the device was reset", "the device is reset here, "
                                                  "which ends both")
          : End->Why == Release::Freed
              ? std::pair("its memory was freed", "the memory is freed here")
              : std::pair("it was destroyed", "it is destroyed here");
      Run.report(*In.Where,
                 describe(In) + " uses " + describe(Bound) + " after " + What)
          .causedBy({Bound.Where, End->Where})
          .binding(Bound)
          .note(End->Where, Note)
          .context(*End)
          .fetch(Use)
          .context(In)
          .mend("keep the texture and its memory until the last launch that "
                "uses them, or set them up again");
      return;
    }
}

} // namespace

void checkLifetime(Inspection &Run) {
  for (const Launch &In : Run.Events.Launches)
    for (const Access &Use : In.Accesses) {
      if (!Use.usesTexture())
        continue;
      if (!Use.Texture) {
        checkUnbound(Run, In, Use);
        continue;
      }
      const Object *Memory = Use.Memory;
      bool IsUnset = Memory ? Memory->Kind == ObjectKind::Unknown &&
                                  Memory->Address->has(Uninitialized) &&
                                  !Memory->Address->has(Input | Foreign | Lost)
                            : Use.Texture->Offset->is(0);
      if (!IsUnset && Memory)
        checkReleased(Run, In, Use);
      else if (IsUnset && isSurelyAbsent(Run, In, Use, 0))
        Run.report(*In.Where, describe(In) + " uses " + describe(*Use.Texture) +
                                  ", whose memory was not allocated when it "
                                  "was bound")
            .causedBy({Use.Texture->Where})
            .binding(*Use.Texture)
            .fetch(Use)
            .context(In)
            .mend("allocate the memory first: a bind takes the pointer's value "
                  "at that time");
    }
}

} // namespace ttidy::rules
