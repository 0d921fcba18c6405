// Hands a handle from each launch to each fetch, as a parameter.
#ifndef TEXTURE_TIDY_CHECKER_MIGRATE_PASSING_H
#define TEXTURE_TIDY_CHECKER_MIGRATE_PASSING_H

#include "checker/migrate/Families.h"
#include "checker/migrate/References.h"

namespace ttidy::migrate {

/// Returns false, and leaves \p Of as it was, if a signature on the way can't
/// change.
bool passAsParameter(Reference &Of, bool IsPlain, const References &Known,
                     Families &Functions, const Project &Code);

/// Refuses \p Of if it seems that code outside the sources uses it.
void checkKernels(Reference &Of, ArrayRef<const Family *> Reached,
                  const Families &Functions, const Project &Code);

} // namespace ttidy::migrate

#endif
