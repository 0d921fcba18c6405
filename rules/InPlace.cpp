// texture-in-place: each thread overwrites the elements that it has fetched.
#include "rules/Rules.h"
#include <set>

namespace ttidy::analysis::rules {

/// A plain load of another type would convert, where a fetch takes the bits.
static bool hasSameType(const Access &Fetch, const Access &Write) {
  const ir::Instruction &Store = *Write.Where->At;
  // No number converts to or from a vector, so the compiler decides on those.
  return Store.Code != ir::Opcode::Store || Store.Ty == Fetch.Texel;
}

/// Each fetch of \p Memory, and after it the store of its element. There is a
/// null where a plain load would differ.
static llvm::SmallVector<const Site *> fetchesAndStores(const Launch &In,
                                                        const Object &Memory) {
  llvm::SmallVector<const Site *> Sites;
  std::set<Place> Listed;
  for (const Access &Read : In.Accesses) {
    if (!Read.isCachedRead() || Read.Memory != &Memory)
      continue;
    auto Write = llvm::find_if(In.Accesses, [&](const Access &Each) {
      return Each.isWrite() && Each.Memory == &Memory &&
             Each.Offset == Read.Offset && Each.Size == Read.Size;
    });
    if (Write == In.Accesses.end() || !hasSameType(Read, *Write) ||
        !Read.Form.IsLinearFetch || !Read.Sampling->NormalizedRead.Is ||
        !Read.Sampling->NormalizedRead.Is->is(0))
      return {nullptr};
    if (Listed.insert(Read.Where->place()).second)
      Sites.append({Read.Where, Write->Where});
  }
  return Sites;
}

void checkInPlace(Inspection &Run) {
  Run.forEachLaunch([&](const Launch &In) {
    for (auto [Write, Read, How, Happens] : Run.textureConflicts(In)) {
      // That is what a surface is for, and it has no filter to turn on.
      if (How != Overlap::OwnElement || Read->Kind == AccessKind::SurfaceRead ||
          !Run.confirms(Happens))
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
          .hint(FixHint::Kind::LoadPlainly, fetchesAndStores(In, *Read->Memory))
          .advise(
              Bound.Shape == Layout::Array
                  ? "read through the surface, or write to a second array"
                  : "read the elements with a plain load, or write to a second "
                    "buffer");
    }
  });
}

} // namespace ttidy::analysis::rules
