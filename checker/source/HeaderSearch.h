// Finds a header that the include paths don't lead to.
#ifndef TEXTURE_TIDY_CHECKER_SOURCE_HEADERSEARCH_H
#define TEXTURE_TIDY_CHECKER_SOURCE_HEADERSEARCH_H

#include "llvm/ADT/Twine.h"
#include <optional>
#include <string>

namespace ttidy::source {

struct MissingInclude {
  llvm::StringRef Written;
  bool IsAngled = false;
  llvm::StringRef Includer; ///< Absolute, as is MainFile.
  llvm::StringRef MainFile;
};

/// Looks beside the includer, then under ProjectRoot for the nearest file whose
/// path ends as written. Case and the kind of slash don't matter. Each root is
/// listed once per process. Thread-safe.
std::optional<std::string> findHeader(const MissingInclude &Include,
                                      llvm::StringRef ProjectRoot);

/// Whether a folder holds a toolkit's headers, or a copy of them.
bool holdsToolkitHeaders(const llvm::Twine &Folder);

} // namespace ttidy::source

#endif
