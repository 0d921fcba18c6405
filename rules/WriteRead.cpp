// texture-write-read: a launch writes memory that it also fetches.
#include "rules/Rules.h"

namespace ttidy::analysis::rules {

void checkWriteRead(Inspection &Run) {
  Run.forEachLaunch([&](const Launch &In) {
    for (auto [Write, Read, How, Happens] : Run.textureConflicts(In)) {
      if (How == Overlap::OwnElement || !Run.confirms(Happens))
        continue;
      const Binding &Bound = *Read->Texture;
      std::string Start = describe(In) + " writes " + describeMemory(Bound) +
                          " while it reads it through " + describe(Bound) +
                          "; ";
      llvm::StringRef Outcome =
          How == Overlap::OtherThread ? "a thread can get the old or the new "
                                        "value of what another writes"
          : How == Overlap::OwnStoreFirst
              ? "a thread gets the old value of what it has just written"
              : "a fetch may meet a write and get the old or the new value";
      Run.report(*In.Where, Start + Outcome)
          .causedBy({Bound.Where, Write->Where, Read->Where})
          .causedBy({In.Where, Write->Where})
          .binding(Bound)
          .write(*Write)
          .fetch(*Read)
          .context(In)
          .advise(
              How == Overlap::OwnStoreFirst
                  ? "keep the value in a variable, read it back with a plain "
                    "load, or fetch it in a second launch; no fence refreshes "
                    "the texture cache"
                  : "write to a second buffer and swap the two between "
                    "launches; no fence refreshes the texture cache");
    }
  });
}

} // namespace ttidy::analysis::rules
