// Decides which references migrate, given what they share, and joins the edits
// of those that must be applied together.
#ifndef TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_GROUPING_H
#define TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_GROUPING_H

#include "checker/edit/migrate/Migration.h"
#include "checker/edit/migrate/references/Helpers.h"

namespace ttidy::migrate {

struct Group {
  std::vector<const Reference *> Members;
  std::vector<Edit> Edits;
};

/// Refuses each reference that shares code with a refused one or needs a file
/// that can't be written. Any of the groups may be applied without the others.
std::vector<Group> joinMigrations(References &Known,
                                  std::deque<HelperGroup> &Helpers,
                                  WhyUnwritable Unwritable,
                                  StringRef HeaderFolder, const Project &Code);

} // namespace ttidy::migrate

#endif
