// The launches that may lead to a reference's fetches. Names are all that is
// followed, so these are more than do.
#ifndef TEXTURE_TIDY_CHECKER_MIGRATE_REACH_H
#define TEXTURE_TIDY_CHECKER_MIGRATE_REACH_H

#include "checker/migrate/Families.h"
#include "checker/migrate/References.h"

namespace ttidy::migrate {

struct Reach {
  /// Each is a `<<<`, or the name of a function that launches.
  std::vector<const Word *> Launches;
  std::vector<const Family *> Kernels;
  /// Set if a launch seems to be missing.
  Obstacle Lost;
};

Reach findLaunches(const Reference &Of, Families &Functions,
                   const Project &Code);

/// Whether the stream is the last argument of the function \p Name.
bool isLaunchFunction(const Word &Name);

} // namespace ttidy::migrate

#endif
