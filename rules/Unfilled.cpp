// texture-unfilled: a fetch from memory that nothing has written.
#include "rules/Rules.h"

namespace ttidy::rules {
namespace {

bool hasPathWithoutWrite(Inspection &Run, const Launch &In,
                         const Access &Fetch) {
  Condition When = Run.onHost(Fetch.When);
  Condition Unwritten = Fetch.When;
  for (const Touch &Write : Run.writesTo(Fetch.Memory)) {
    if (Write.At->Time > In.Time || !Run.Terms.intersects(Write.When, When))
      continue;
    // A write in this launch is for the rules on coherence to judge, and a loop
    // that may run no trip is no reason to think that it does.
    if (Write.At == &In || Write.At->dependsOnTripCount() ||
        Run.Terms.given(Fetch.When, In.When)->has(Data))
      return false;
    Unwritten = Run.Terms.without(Unwritten, Write.When);
  }
  return Unwritten == Fetch.When ||
         Run.isEvident(Run.Terms.both(Unwritten, Run.hasThreads(In)), When,
                       Lost | Foreign);
}

bool mayBeFilled(Inspection &Run, const Launch &In, const Access &Fetch) {
  const Object &Memory = *Fetch.Memory;
  unsigned Born = Memory.Allocated->Time;
  Condition When = Run.onHost(Fetch.When);
  if (!hasPathWithoutWrite(Run, In, Fetch) ||
      Run.hasStrayWrite(Born, In.Time + 1, When) ||
      Run.hasGap(Born, In.Time, When))
    return true;
  // The trips of a loop that were skipped may have written it.
  auto IsSkippedTrip = [&](const Event &Each) {
    return Each.Time > Born && Each.Time <= In.Time &&
           Each.followsSkippedTrips();
  };
  if (llvm::any_of(Run.Events.Transfers, IsSkippedTrip) ||
      llvm::any_of(Run.Events.Launches, IsSkippedTrip))
    return true;
  return Memory.Kind != ObjectKind::Device &&
         Memory.Kind != ObjectKind::Array &&
         llvm::any_of(Run.Events.Transfers, [&](const Transfer &Each) {
           return !Each.To && !Each.From && Each.Time > Born;
         });
}

} // namespace

void checkUnfilled(Inspection &Run) {
  llvm::DenseSet<const Object *> Reported;
  Run.forEachUse([&](const Launch &In, const Access &Fetch) {
    if (!Fetch.isCachedRead() || !Fetch.Memory->Allocated ||
        Fetch.Memory->isPageableHostMemory() ||
        Reported.contains(Fetch.Memory) || mayBeFilled(Run, In, Fetch) ||
        !Run.isEvident(Fetch.When, In.When))
      return;
    Reported.insert(Fetch.Memory);
    const Binding &Bound = *Fetch.Texture;
    Run.report(*In.Where, describe(In) + " fetches " + describeMemory(Bound) +
                              " through " + describe(Bound) +
                              " before anything has written it")
        .binding(Bound)
        .fetch(Fetch)
        .context(In)
        .mend("copy the data there or clear it before this launch, or fetch "
              "from the memory that has the data");
  });
}

} // namespace ttidy::rules
