// Turns CUDA's calls on references into methods, and refuses the host code that
// a binding can't serve.
#ifndef TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_HOST_HOSTCALLS_H
#define TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_HOST_HOSTCALLS_H

#include "checker/edit/migrate/references/Helpers.h"

namespace ttidy::migrate {

/// A call that names its reference becomes a change of that one. The others are
/// returned, with the types that helpers name.
HelperSites rewriteHostCode(References &Known, const Project &Code);

/// CUDA's host functions that take a reference.
std::vector<StringRef> functionsOnReferences();

/// The name of the function that \p Use is a whole argument of, or null.
const Word *calleeGiven(const Word &Use);

} // namespace ttidy::migrate

#endif
