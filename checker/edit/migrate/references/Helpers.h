// Code that works on whichever reference it is given, and names only its type.
#ifndef TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_REFERENCES_HELPERS_H
#define TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_REFERENCES_HELPERS_H

#include "checker/edit/migrate/references/References.h"

namespace ttidy::migrate {

/// The helpers of files that are read or linked together. They migrate as one,
/// with each reference that may reach them.
struct HelperGroup : Part {
  std::vector<const Word *> Places;

  bool isRelatedTo(const Reference &Other, const Project &Code) const;
};

/// A part for the code at each word.
using HelperSites = std::vector<std::pair<const Word *, Part>>;

/// The changes to the names of types, outside of \p Rewritten.
HelperSites retypeHelpers(const References &Known, ArrayRef<Change> Rewritten,
                          const Project &Code);

std::deque<HelperGroup> groupHelpers(HelperSites Sites, const Project &Code);

/// What stands for `texture`, `textureReference` and their like on the host.
StringRef bindingTypeFor(StringRef Type);

} // namespace ttidy::migrate

#endif
