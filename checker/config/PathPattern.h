// A pattern of `Exclude`, in the manner of `.gitignore`.
#ifndef TEXTURE_TIDY_CHECKER_CONFIG_PATHPATTERN_H
#define TEXTURE_TIDY_CHECKER_CONFIG_PATHPATTERN_H

#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/GlobPattern.h"
#include <memory>
#include <string>
#include <vector>

namespace ttidy::config {

class PathPattern {
public:
  /// Folder is absolute, and is where a relative pattern starts.
  static llvm::Expected<PathPattern> create(llvm::StringRef Text,
                                            llvm::StringRef Folder);

  /// Whether it matches Path, which is absolute, or a folder above it.
  bool matches(llvm::StringRef Path) const;

  /// The pattern as a file in Folder would write it.
  std::string spelledIn(llvm::StringRef Folder) const;

private:
  struct Component {
    /// On the heap, since Glob refers to it.
    std::shared_ptr<const std::string> Text;
    llvm::GlobPattern Glob;
  };
  std::string Base;
  std::vector<Component> Components;
};

} // namespace ttidy::config

#endif
