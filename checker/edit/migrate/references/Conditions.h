// The branches of `#if` that code lies in, as conditions that can be repeated.
#ifndef TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_REFERENCES_CONDITIONS_H
#define TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_REFERENCES_CONDITIONS_H

#include "checker/edit/migrate/references/Refusal.h"

namespace ttidy::migrate {

struct Literal {
  std::string Test;
  bool Holds = true;
  bool operator==(const Literal &) const = default;
};
using Conjunction = std::vector<Literal>;

/// What must hold for code in \p Under to be compiled.
Conjunction conditionOf(const Branch *Under);

/// The expression for "one of \p Alternatives holds" at a place where \p Known
/// does. It is empty if one always does.
std::string guardFor(std::vector<Conjunction> Alternatives,
                     const Conjunction &Known);

/// `#if`, `#ifdef` or `#ifndef`.
std::string directiveFor(StringRef Guard);

} // namespace ttidy::migrate

#endif
