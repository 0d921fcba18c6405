#include "checker/frontend/repair/Harm.h"
#include "checker/frontend/parse/Inventory.h"
#include "clang/Basic/DiagnosticSema.h"

namespace ttidy::frontend {

using namespace clang;

Outcome outcomeOf(const ParsedUnit &Unit) {
  Outcome Result;
  for (const CompileError &Error : Unit.Errors) {
    if (Error.Loc.isInvalid())
      continue;
    const Line Where = lineOf(placeOf(Unit.sources(), Error.Loc));
    Result.Faulty.insert(Where);
    if (Error.Id < diag::DIAG_START_AST ||
        Error.Id == diag::err_missing_type_specifier)
      Result.Misparsed.insert(Where);
    if (Error.Id == diag::err_missing_type_specifier)
      Result.Untyped.insert(Where);
  }
  for (const Place &Site : Unit.inventory().Sites)
    Result.Sites.insert(lineOf(Site));
  return Result;
}

bool didHarm(const MacroUses &Macro, const Outcome &Before,
             const Outcome &After) {
  if (Macro.SwallowsSite ||
      (Macro.IsTested && After.Sites.size() < Before.Sites.size()))
    return true;
  int Gain = 0;
  for (const Line &Each : Macro.Lines) {
    if (Before.Sites.contains(Each) && !After.Sites.contains(Each) &&
        !Before.Faulty.contains(Each))
      return true;
    Gain += static_cast<int>(Before.Faulty.contains(Each)) -
            static_cast<int>(After.Misparsed.contains(Each));
  }
  const auto Untyped = llvm::count_if(Macro.Lines, [&](const Line &Each) {
    return After.Untyped.contains(Each) && !Before.Untyped.contains(Each);
  });
  return Gain < 0 || 2 * Untyped > std::ssize(Macro.Lines);
}

} // namespace ttidy::frontend
