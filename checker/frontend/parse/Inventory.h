// What a syntax tree holds, by which repairs are chosen and judged.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_INVENTORY_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_INVENTORY_H

#include "checker/frontend/parse/Parse.h"
#include "llvm/ADT/StringSet.h"

namespace clang {
class Diagnostic;
} // namespace clang

namespace ttidy::frontend {

struct Inventory {
  /// The user's names, without those that only a syntax error declared.
  llvm::StringSet<> Declared;
  std::set<Place> Sites; ///< Of kernels, launches and fetches.
};

Inventory takeInventory(const ParsedUnit &Unit);

/// Fills in the names, types and scope that a diagnostic is about.
void readArguments(const clang::Diagnostic &Info, CompileError &Error);

/// What the error or note says of a stand-in's type.
SameType wantedBy(const clang::Diagnostic &Info);

} // namespace ttidy::frontend

#endif
