// Why something can't be migrated.
#ifndef TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_REFERENCES_REFUSAL_H
#define TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_REFERENCES_REFUSAL_H

#include "checker/source/Edits.h"
#include "checker/source/Project.h"

namespace ttidy::migrate {

using namespace source;

struct Refusal {
  const Token *At = nullptr;
  std::string Reason;

  Refusal(const Word &Where, const llvm::Twine &Why)
      : At(Where.Site), Reason(Why.str()) {}
  Refusal(const Token &Where, const llvm::Twine &Why)
      : At(&Where), Reason(Why.str()) {}
};
/// Nothing, if all is well.
using Obstacle = std::optional<Refusal>;

/// Set if the structure of \p File is in doubt.
inline Obstacle damageOf(const SourceFile &File, const Project &Code) {
  if (const Word *Bracket = Code.unmatchedIn(File))
    return Refusal(*Bracket, "a file that uses it can't be read, for a bracket "
                             "without a partner or macros without an end");
  return std::nullopt;
}

} // namespace ttidy::migrate

#endif
