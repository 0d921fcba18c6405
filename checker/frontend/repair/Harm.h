// A repair is a hypothesis. This compares the parses before and after it.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_REPAIR_HARM_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_REPAIR_HARM_H

#include "checker/frontend/parse/Parse.h"

namespace ttidy::frontend {

/// What a parse achieved; it outlives the syntax tree.
struct Outcome {
  std::set<Line> Faulty;    ///< With any error.
  std::set<Line> Misparsed; ///< With a syntax error.
  std::set<Line> Untyped;   ///< With a declaration that has no type.
  std::set<Line> Sites;     ///< With a kernel, a launch or a fetch.
};

Outcome outcomeOf(const ParsedUnit &Unit);

/// Whether a macro that Before lacked broke more lines than it mended, took the
/// type of most, or cost a kernel, a launch or a fetch.
bool didHarm(const MacroUses &Macro, const Outcome &Before,
             const Outcome &After);

} // namespace ttidy::frontend

#endif
