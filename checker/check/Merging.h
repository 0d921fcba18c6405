// One finding for each rule, launch and binding.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_MERGING_H
#define TEXTURE_TIDY_CHECKER_CHECK_MERGING_H

#include "rules/support/Diagnostic.h"

namespace ttidy::analysis {

/// Keeps the first of those that say the same of one place, and drops those
/// that another rule explains better.
void dropRedundant(std::vector<rules::Diagnostic> &All);

} // namespace ttidy::analysis

#endif
