// How a reference is declared after migration, and how code names it.
#ifndef TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_REFERENCES_DECLARATIONS_H
#define TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_REFERENCES_DECLARATIONS_H

#include "checker/edit/migrate/references/References.h"

namespace ttidy::migrate {

/// Makes each declaration one of a binding. Call it last, since another file's
/// launch decides on the linkage.
void rewriteDeclarations(Reference &Of, const References &Known,
                         const Project &Code);

/// `<float, 2>` as it is written; empty unless all declarations agree.
StringRef templateArgumentsOf(const Reference &Of);

/// Whether its template arguments mean at \p At what they do where they stand.
bool canSpellTypeAt(const Reference &Of, const Word &At, const Project &Code);

/// `store::Cache::`, as far as the code at \p From needs it to find \p Name.
std::string qualifierFor(const Reference &Of, StringRef Name, const Word &From,
                         const Project &Code);

/// In every unit that reads \p At.
bool isDeclaredBefore(const Reference &Of, const Word &At, const Project &Code);

/// Gives the file of \p Launch an `extern`, if it lacks a declaration.
Obstacle declareFor(const Word &Launch, Reference &Of, const References &Known,
                    const Project &Code);

} // namespace ttidy::migrate

#endif
