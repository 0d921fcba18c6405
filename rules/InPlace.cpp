// texture-in-place: each thread overwrites the elements that it has fetched.
#include "rules/Rules.h"

namespace ttidy::rules {

void checkInPlace(Inspection &Run) {
  for (auto [In, Write, Read, Verdict] : Run.textureConflicts()) {
    if (Verdict != Overlap::OwnElement)
      continue;
    const Binding &Bound = *Read->Texture;
    Run.report(*In->Where,
               describe(*In) + " updates " + describeMemory(Bound) +
                   " in place through " + describe(Bound) +
                   "; this works today, but breaks once a thread fetches a "
                   "neighbour, filters, or fetches after its store")
        .causedBy({Bound.Where, Write->Where, Read->Where})
        .causedBy({In->Where, Write->Where})
        .binding(Bound)
        .note(Read->Where, "each thread fetches its own elements here")
        .note(Write->Where, "and then overwrites them here")
        .context(*In)
        .mend(Bound.Shape == Layout::Array
                  ? "write to a second array"
                  : "read the elements with a plain load, or write to a second "
                    "buffer");
  }
}

} // namespace ttidy::rules
