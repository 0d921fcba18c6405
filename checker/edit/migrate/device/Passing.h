// Hands a handle from each launch to each fetch, as a parameter.
#ifndef TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_DEVICE_PASSING_H
#define TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_DEVICE_PASSING_H

#include "checker/edit/migrate/device/Families.h"
#include "checker/edit/migrate/device/Fetches.h"

namespace ttidy::migrate {

/// Returns false if a signature on the way can't change, or a launch can't name
/// the reference that its kernel fetches. \p Of is then partly changed.
bool passAsParameter(Reference &Of, const PlainFetches &Plain,
                     const References &Known, Families &Functions,
                     const Project &Code);

/// Refuses \p Of if it seems that code outside the sources uses it.
void checkKernels(Reference &Of, ArrayRef<const Family *> Reached,
                  const Families &Functions, const Project &Code);

} // namespace ttidy::migrate

#endif
