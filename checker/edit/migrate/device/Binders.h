// A launch took a reference's binding after all of its arguments, and C++ may
// evaluate a handle before any. So those that may bind have to go first.
#ifndef TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_DEVICE_BINDERS_H
#define TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_DEVICE_BINDERS_H

#include "checker/edit/migrate/references/References.h"

namespace ttidy::migrate {

/// Adds to the EarlyArguments of \p Of, or refuses it.
void findEarlyArguments(Reference &Of, ArrayRef<const Word *> Launches,
                        const Project &Code);

} // namespace ttidy::migrate

#endif
