// texture-readonly-load: a launch writes what it loads through the read-only
// cache.
#include "rules/Rules.h"

namespace ttidy::rules {
namespace {

constexpr int LongestHistory = 64;

/// The parameters that an access's pointer came through.
llvm::SmallVector<const Object *> parametersBehind(const Access &Each) {
  llvm::SmallVector<const Object *> Parameters;
  int Left = LongestHistory;
  for (const Origin *Step = Each.Through.From; Step && --Left > 0;
       Step = Step->towardsBase())
    if (Step->isLoad() && Step->Holder->Parameter && Step->Holder->IsOnDevice)
      Parameters.push_back(Step->Holder);
  return Parameters;
}

/// A `__restrict__` parameter that is one of two by which one call of a
/// function reaches the memory.
const Object *brokenPromise(const Access &Write, const Access &Read) {
  for (const Object *Written : parametersBehind(Write))
    for (const Object *Loaded : parametersBehind(Read))
      if (Written != Loaded && Written->Frame == Loaded->Frame)
        for (const Object *Either : {Loaded, Written})
          if (Either->Parameter->IsRestrict)
            return Either;
  return nullptr;
}

} // namespace

void checkReadOnlyLoad(Inspection &Run) {
  llvm::DenseMap<const ir::Instruction *, unsigned> Visits;
  for (const Launch &In : Run.Events.Launches) {
    auto IsCached = [&](const Access &Write, const Access &Read) {
      return (Read.Kind == AccessKind::ReadOnlyLoad ||
              (In.HasRestrict && Read.Kind == AccessKind::Load &&
               brokenPromise(Write, Read))) &&
             ++Visits[Read.Where->At] <= 64;
    };
    for (auto [Unused, Write, Read, Verdict] : Run.conflicts(In, IsCached)) {
      const Object *Promise = Read->Kind == AccessKind::Load
                                  ? brokenPromise(*Write, *Read)
                                  : nullptr;
      Story &Told = Run.report(
          *In.Where,
          describe(In) +
              (Verdict == Overlap::Undecided ? " may write " : " writes ") +
              "elements of " + describe(*Read->Memory) +
              " that it loads through the read-only cache, which "
              "does not see the launch's own writes");
      Told.Bind = Read->Where->place();
      Told.causedBy({Write->Where, Read->Where}).allocation(Read->Memory);
      if (Promise)
        Told.note(placeOf(*Promise->Function.Unit, Promise->Variable->Loc),
                  describe(*Promise) + " is '__restrict__', yet another "
                                       "parameter reaches the same memory");
      Told.write(*Write).fetch(*Read).context(In).mend(
          Promise
              ? "drop '__restrict__', or pass two different buffers"
              : "use a plain load in place of '__ldg', or write to a second "
                "buffer");
    }
  }
}

} // namespace ttidy::rules
