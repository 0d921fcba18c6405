// The edits that several references make together to one launch. That is a
// `<<<`, the name of a function that launches, or that of an algorithm.
#ifndef TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_REFERENCES_LAUNCHES_H
#define TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_REFERENCES_LAUNCHES_H

#include "checker/edit/migrate/references/References.h"

namespace ttidy::migrate {

/// Whether the stream is the last argument of the function \p Name.
bool isLaunchFunction(const Word &Name);

/// Its settings, if it has any, and its arguments.
llvm::SmallVector<const Word *, 2> listsOf(const Word &Launch);
const Word &startOf(const Word &Launch);

Obstacle checkSending(const Word &Launch, const Project &Code);

/// Each of \p Sends takes a stream and returns it, so they nest in its place.
/// \p Early is sorted, and \p Inner are the edits inside of those, sorted too.
std::vector<Edit> editLaunch(const Word &Launch, ArrayRef<std::string> Sends,
                             ArrayRef<EarlyArgument> Early,
                             const std::set<Edit> &Inner, const Project &Code);

} // namespace ttidy::migrate

#endif
