// texture-readonly-load: a launch writes what it loads through the read-only
// cache.
#include "checker/query/History.h"
#include "rules/Rules.h"
#include <set>

namespace ttidy::analysis::rules {

static llvm::SmallVector<const Site *> cachedLoads(const Launch &In,
                                                   const Object &Memory) {
  llvm::SmallVector<const Site *> Sites;
  std::set<Place> Listed;
  for (const Access &Each : In.Accesses)
    if (Each.Kind == AccessKind::ReadOnlyLoad && Each.Memory == &Memory &&
        Listed.insert(Each.Where->place()).second)
      Sites.push_back(Each.Where);
  return Sites;
}

/// The call in device code that gave \p Parameter its value, if one did.
static const Site *callThatPasses(const Object &Parameter, const Access &Read) {
  for (const Site *Each = Read.Where; Each; Each = Each->Caller)
    if (Each->Function.Item == Parameter.Function.Item)
      return Each->Function->IsKernel ? nullptr : Each->Caller;
  return nullptr;
}

void checkReadOnlyLoad(Inspection &Run) {
  Run.forEachLaunch([&](const Launch &In) {
    auto IsCached = [&](const Access &Write, const Access &Read) {
      return Read.Kind == AccessKind::ReadOnlyLoad ||
             (In.HasRestrict && Read.Kind == AccessKind::Load &&
              brokenPromise(Write, Read));
    };
    for (auto [Write, Read, How, Happens] : Run.conflicts(In, IsCached)) {
      if (!Run.confirms(Happens))
        continue;
      const Object *Promise = Read->Kind == AccessKind::Load
                                  ? brokenPromise(*Write, *Read)
                                  : nullptr;
      Diagnostic &Result = Run.report(
          *In.Where,
          describe(In) +
              (How == Overlap::Undecided ? " may write " : " writes ") +
              "elements of " + describe(*Read->Memory) +
              " that it loads through the read-only cache, which "
              "does not see the launch's own writes");
      Result.fragileIf(How == Overlap::OwnElement);
      Result.Bind = Read->Where->place();
      Result.causedBy({Write->Where, Read->Where}).allocation(Read->Memory);
      Result.hint(FixHint::Kind::LoadPlainly, cachedLoads(In, *Read->Memory));
      if (Promise)
        Result.Result.Hint = {
            FixHint::Kind::DropRestrict,
            {placeOf(*Promise->Function.Unit, Promise->Variable->Loc)}};
      if (Promise)
        Result
            .note(placeOf(*Promise->Function.Unit, Promise->Variable->Loc),
                  describe(*Promise) + " is '__restrict__', yet another "
                                       "parameter reaches the same memory")
            .note(callThatPasses(*Promise, *Read), "both are passed here");
      Result.write(*Write).fetch(*Read).context(In).advise(
          Promise
              ? "drop '__restrict__', or pass two different buffers"
              : "use a plain load in place of '__ldg', or write to a second "
                "buffer");
    }
  });
}

} // namespace ttidy::analysis::rules
