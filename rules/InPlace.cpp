// texture-in-place: each thread overwrites the elements that it has fetched.
#include "rules/Rules.h"

namespace ttidy::analysis::rules {

/// A plain load of another type would convert, where a fetch takes the bits.
static bool hasSameType(const Access &Fetch, const Access &Write) {
  const ir::Instruction &Store = *Write.Where->At;
  // No number converts to or from a vector, so the compiler decides on those.
  return Store.Code != ir::Opcode::Store || Store.Ty == Fetch.Texel;
}

void checkInPlace(Inspection &Run) {
  Run.forEachLaunch([&](const Launch &In) {
    for (auto [Write, Read, How, Happens] : Run.textureConflicts(In)) {
      if (How != Overlap::OwnElement || !Run.confirms(Happens))
        continue;
      const Binding &Bound = *Read->Texture;
      Run.report(*In.Where,
                 describe(In) + " updates " + describeMemory(Bound) +
                     " in place through " + describe(Bound) +
                     "; this works today, but breaks once a thread fetches a "
                     "neighbour, filters, or fetches after its store")
          .causedBy({Bound.Where, Write->Where, Read->Where})
          .causedBy({In.Where, Write->Where})
          .binding(Bound)
          .access(*Read, "each thread fetches its own elements here")
          .access(*Write, "and then overwrites them here")
          .context(In)
          .hint(FixHint::Kind::LoadPlainly,
                {Read->Form.IsLinearFetch && Read->Offset == Write->Offset &&
                         Read->Size == Write->Size &&
                         hasSameType(*Read, *Write) &&
                         Read->Sampling->NormalizedRead.Is &&
                         Read->Sampling->NormalizedRead.Is->is(0)
                     ? Read->Where
                     : nullptr,
                 Write->Where})
          .advise(
              Bound.Shape == Layout::Array
                  ? "write to a second array"
                  : "read the elements with a plain load, or write to a second "
                    "buffer");
    }
  });
}

} // namespace ttidy::analysis::rules
