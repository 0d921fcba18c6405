// The launches that may lead to a reference's fetches: through calls, and
// through the types and lambdas that host code hands to templates. Names are
// all that is followed, so a doubt adds a launch.
#ifndef TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_DEVICE_REACH_H
#define TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_DEVICE_REACH_H

#include "checker/edit/migrate/device/Families.h"
#include "checker/edit/migrate/references/References.h"

namespace ttidy::migrate {

struct Reach {
  /// Each is a `<<<`, or the name of a function that launches.
  std::vector<const Word *> Launches;
  std::vector<const Family *> Kernels;
  /// One of them may start a kernel of another unit.
  bool CrossesUnits = false;
  /// Set if a launch seems to be missing.
  Obstacle Lost;
};

Reach findLaunches(const Reference &Of, Families &Functions,
                   const Project &Code);

} // namespace ttidy::migrate

#endif
