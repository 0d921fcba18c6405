// texture-shared-reference: two threads or owners bind one reference.
#include "checker/query/HostThreads.h"
#include "rules/Rules.h"

namespace ttidy::analysis::rules {
namespace {

using Bindings = llvm::ArrayRef<const Binding *>;

bool viewsOtherMemory(const Binding &A, const Binding &B) {
  return A.Memory && B.Memory && (A.Memory != B.Memory || A.Offset != B.Offset);
}

/// Each device has its own binding, so two numbers that differ don't clash.
bool sharesDevice(Inspection &Run, const Event &A, const Event &B) {
  Condition Both = Run.Terms.both(A.When, B.When);
  return !Both->isFalse() &&
         Run.Terms.under(A.Device, Both) == Run.Terms.under(B.Device, Both);
}

Ruling areBothKnown(Inspection &Run, const Binding &A, const Binding &B) {
  for (const Object *Memory : {A.Memory, B.Memory})
    if (Memory->isUnknown(Lost))
      return Run.unknownAs(Memory->Address);
  return true;
}

void reportThreads(Inspection &Run, const Launch &In, const Access &Use,
                   const Binding &Own, const Site *Other,
                   llvm::StringRef Note) {
  Run.report(*In.Where, describe(In) + " uses " + describe(Own) +
                            ", which another host thread can bind to other "
                            "memory before the launch")
      .causedBy({Own.Where, In.Where})
      .binding(Own)
      .note(Other, Note)
      .fetch(Use)
      .context(In)
      .advise("give each thread a texture object of its own, or hold one lock "
              "from the bind to the launch");
}

/// Whether the threads of \p Team each bind other memory where \p Own was
/// bound.
bool differsByMember(Inspection &Run, const ThreadEvent &Team,
                     const Binding &Own, Bindings All) {
  Algebra &Terms = Run.Terms;
  Term Pointer = Own.Pointer.Sym;
  return (Own.Memory->Allocated && Own.Memory->Allocated->Time > Team.Time) ||
         Terms.substitute(Pointer,
                          [&](const Atom *Part) {
                            return Part->Self == Team.Member ? Terms.constant(0)
                                                             : nullptr;
                          }) != Pointer ||
         llvm::any_of(All, [&](const Binding *Other) {
           return Other->Time > Team.Time && Other->Time < Own.Time &&
                  viewsOtherMemory(Own, *Other) &&
                  sharesDevice(Run, Own, *Other) &&
                  areBothKnown(Run, Own, *Other).isYes();
         });
}

void checkTeam(Inspection &Run, const Launch &In, const Access &Use,
               Bindings All) {
  const Binding &Own = *Use.Texture;
  const ThreadEvent *Team = teamOf(Run.Events, In);
  // A thread that chooses a device in the region may well have one of its own.
  if (!Team || Own.Time < Team->Time || !sharesDevice(Run, *Team, In) ||
      !differsByMember(Run, *Team, Own, All) ||
      (!In.Iteration && !Run.Terms.given(In.When, Team->When)->isTrue()))
    return;
  if (Run.confirms(areUnsynchronized(Run, Team->Time, In.Time)
                       .andAlso([&] { return !shareALock(Run, Own, In, Own); })
                       .andAlso([&] {
                         return Run.isEvident(Use.When, Use, Lost | Foreign);
                       })))
    reportThreads(Run, In, Use, Own, Team->Where,
                  "the threads of this OpenMP region all bind it");
}

void checkThreads(Inspection &Run, const Launch &In, const Access &Use,
                  Bindings All) {
  // In the trace, a thread that was started meanwhile has replaced the binding.
  const Binding *Own = Use.Texture;
  for (const Binding *Each : All)
    if (Each->Time < In.Time && Each->Thread == In.Thread &&
        Use.Texture->Thread != In.Thread)
      Own = Each;
  for (const Binding *Other : All) {
    if (Other->Thread == In.Thread || Other->Thread == Own->Thread ||
        !viewsOtherMemory(*Own, *Other) || !sharesDevice(Run, In, *Other) ||
        !Run.confirms(
            canRunTogether(Run, In, *Other)
                .andAlso([&] { return !shareALock(Run, *Own, In, *Other); })
                .andAlso([&] { return areBothKnown(Run, *Own, *Other); })
                .andAlso([&] {
                  return Run.isEvident(Run.Terms.both(Other->When, Use.When),
                                       Use, Lost | Foreign);
                })))
      continue;
    reportThreads(Run, In, Use, *Own, Other->Where,
                  "the other thread binds it here");
    return;
  }
}

/// Whether the launch is meant for the owner of \p First, and not of \p Second.
bool isMeantFor(Inspection &Run, const Launch &In, const Binding &First,
                const Binding &Second) {
  auto RunsOnlyFor = [&](const Binding &One, const Binding &Other) {
    return llvm::any_of(One.BoundBy, [&](Term Owner) {
      return llvm::is_contained(In.LaunchedBy, Owner) &&
             !llvm::is_contained(Other.BoundBy, Owner);
    });
  };
  if (RunsOnlyFor(First, Second))
    return !RunsOnlyFor(Second, First);
  // It carries the first one's pointer, and has no other way to that memory.
  return !RunsOnlyFor(Second, First) &&
         llvm::is_contained(In.Arguments, Run.Terms.add(First.Memory->Address,
                                                        First.Offset)) &&
         llvm::none_of(In.Accesses, [&](const Access &Each) {
           return Each.Memory == First.Memory;
         });
}

void checkOwners(Inspection &Run, const Launch &In, const Access &Use,
                 Bindings All) {
  const Binding &Second = *Use.Texture;
  if (Second.BoundBy.empty())
    return;
  llvm::DenseSet<Term> Seen{Second.BoundBy.front()};
  for (const Binding *First : llvm::reverse(All)) {
    // Owners that take turns each launch after their own bind.
    auto IsFetch = [&](const Touch &Read) {
      return Read.ByAccess && Read.ByAccess->Texture == First;
    };
    if (First->Time > Second.Time || First->BoundBy.empty() ||
        !Seen.insert(First->BoundBy.front()).second ||
        First->Where->inUserCode()->At != Second.Where->inUserCode()->At ||
        First->Thread != Second.Thread ||
        First->BoundBy.size() != Second.BoundBy.size() ||
        First->BoundBy.front()->has(Lost | Foreign) ||
        !viewsOtherMemory(*First, Second) ||
        !sharesDevice(Run, *First, Second) ||
        llvm::any_of(Run.readsOf(First->Memory), IsFetch) ||
        !isMeantFor(Run, In, *First, Second) ||
        !Run.confirms(
            Run.followsNoSkip(In, Use)
                .andAlso([&] { return areBothKnown(Run, *First, Second); })
                .andAlso([&] {
                  return Run.isFullySeen(Use.Reference,
                                         {Second.Time, In.Time, Use.When});
                })
                .andAlso([&] {
                  return Run.isEvident(Run.Terms.both(First->When, Use.When),
                                       Use, Lost | Foreign);
                })))
      continue;
    Run.report(
           *In.Where,
           describe(In) + " uses " + describe(Second) +
               " for one object, after another has bound it to its own memory")
        .causedBy({Second.Where, In.Where})
        .binding(*First)
        .context(*First)
        .note(Second.Where, "the second object binds it here")
        .context(Second)
        .fetch(Use)
        .context(In)
        .advise("give each object a texture object of its own, or bind just "
                "before each launch");
    return;
  }
}

} // namespace

void checkSharedReference(Inspection &Run) {
  llvm::DenseMap<const Object *, std::vector<const Binding *>> ByReference;
  for (const Binding &Bound : Run.Events.Bindings)
    if (Bound.Reference)
      ByReference[Bound.Reference].push_back(&Bound);
  llvm::DenseSet<std::pair<const Launch *, const Binding *>> Seen;
  Run.forEachUse([&](const Launch &In, const Access &Use) {
    if (!Use.Reference || !Seen.insert({&In, Use.Texture}).second)
      return;
    if (!Run.Events.ThreadEvents.empty()) {
      checkThreads(Run, In, Use, ByReference[Use.Reference]);
      checkTeam(Run, In, Use, ByReference[Use.Reference]);
    }
    checkOwners(Run, In, Use, ByReference[Use.Reference]);
  });
}

} // namespace ttidy::analysis::rules
