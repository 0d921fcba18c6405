// The handle that device code gets for a reference, and its fetches.
#ifndef TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_DEVICE_FETCHES_H
#define TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_DEVICE_FETCHES_H

#include "checker/edit/migrate/references/References.h"

namespace ttidy::migrate {

/// Checks the uses in device code. If each is a fetch that can name its result,
/// a plain object will do as the handle, and these changes make them do so.
/// Otherwise the fetches stay as they are, and deduce it from a typed handle.
using PlainFetches = std::optional<std::vector<Change>>;
PlainFetches checkFetches(Reference &Of, const Project &Code);

/// The handle's type for the code at \p At; empty if it can't be written there.
std::string handleTypeAt(const Word &At, const Reference &Of, bool IsPlain,
                         const Project &Code);

} // namespace ttidy::migrate

#endif
