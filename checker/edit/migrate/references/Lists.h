// The edits that several references make together to one list of parameters or
// arguments.
#ifndef TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_REFERENCES_LISTS_H
#define TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_REFERENCES_LISTS_H

#include "checker/edit/migrate/references/References.h"

namespace ttidy::migrate {

/// False if the commas would depend on the guards. All are for one list.
bool canAdd(ArrayRef<const Addition *> Items);
Edit addToList(ArrayRef<const Addition *> Items);

} // namespace ttidy::migrate

#endif
