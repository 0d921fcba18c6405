// texture-early-destroy: an object is destroyed under a queued launch.
#include "checker/query/StreamOrder.h"
#include "rules/Rules.h"

namespace ttidy::analysis::rules {

void checkEarlyDestroy(Inspection &Run) {
  StreamOrder Order(Run);
  llvm::DenseSet<const Release *> Reported;
  Run.forEachUse([&](const Launch &In, const Access &Use) {
    const Binding &Bound = *Use.Texture;
    for (const Release *End : Run.releasesOf(Bound.Handle)) {
      Condition When = Run.Terms.both(End->When, Run.onHost(Use.When));
      if (End->Why != Release::Destroyed || End->Time < In.Time ||
          Reported.contains(End) ||
          !Run.confirms(
              Order.isUnordered({In.Time, In.Stream}, {End->Time}, When)
                  .andAlso([&] { return Run.isEvident(When, End->When); })))
        continue;
      Reported.insert(End);
      Run.report(*End->Where, describe(Bound) + " is destroyed while " +
                                  describe(In) + " may still be using it")
          .binding(Bound)
          .note(In.Where, "the launch is queued here, and nothing waits for it")
          .fetch(Use)
          .context(*End)
          .hint(FixHint::Kind::AwaitLaunch, {In.Where, End->Where})
          .advise(
              "synchronize the launch's stream before destroying the object");
    }
  });
}

} // namespace ttidy::analysis::rules
