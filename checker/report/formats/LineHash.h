// The `primaryLocationLineHash` by which GitHub's code scanning knows an alert.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_FORMATS_LINEHASH_H
#define TEXTURE_TIDY_CHECKER_REPORT_FORMATS_LINEHASH_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace ttidy {

/// One for each line. They are those that the upload action adds where a result
/// has none, so an alert stays the same however it is uploaded.
std::vector<std::string> hashLines(llvm::StringRef Text);

} // namespace ttidy

#endif
