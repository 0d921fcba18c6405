// The edits that several references make together: to one list of parameters or
// arguments, or to one launch.
#ifndef TEXTURE_TIDY_CHECKER_MIGRATE_LISTS_H
#define TEXTURE_TIDY_CHECKER_MIGRATE_LISTS_H

#include "checker/migrate/References.h"

namespace ttidy::migrate {

/// False if the commas would depend on the guards. All are for one list.
bool canAdd(ArrayRef<const Addition *> Items);
Edit addToList(ArrayRef<const Addition *> Items);

Obstacle checkSending(const Word &Launch);
/// Each of \p Starts takes a stream and returns it, so they nest in its place.
std::vector<Edit> addSendings(const Word &Launch, ArrayRef<std::string> Starts);

} // namespace ttidy::migrate

#endif
