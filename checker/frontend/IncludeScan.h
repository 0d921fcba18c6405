// What a file may include, told from the directives alone. Every branch of an
// `#if` counts.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_INCLUDESCAN_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_INCLUDESCAN_H

#include "checker/frontend/Flags.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace ttidy::frontend {

struct Inclusions {
  std::vector<std::string> Files; ///< The user's, the main one first.
  llvm::StringSet<> Others;       ///< As they are written.
  bool HasComputedName = false;   ///< As in `#include HEADER`.
  /// A macro such as `_GNU_SOURCE` is defined, which must precede their
  /// headers.
  bool ConfiguresLibraries = false;
};

/// Reads each file once, for any number of jobs.
class IncludeScanner {
public:
  /// Likely doesn't search the project for a header that an `#if` may skip.
  enum Reach : uint8_t { Likely, Possible };

  explicit IncludeScanner(Reach Wanted);
  Inclusions scan(const CompileJob &Job, const Flags &Given);

private:
  struct Include {
    std::string Name;
    bool IsAngled = false;
    bool IsConditional = false;
  };
  struct Directives {
    std::vector<Include> Includes;
    bool HasComputedName = false;
    bool ConfiguresLibraries = false;
  };

  const Directives &directivesOf(const std::string &Path);
  bool isFile(const llvm::Twine &Path);
  bool isInstalled(const Include &Header);
  std::optional<std::string> resolve(const Include &Header,
                                     llvm::StringRef Includer,
                                     const CompileJob &Job, const Flags &Given);

  Reach Wanted;
  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk, Bundled;
  llvm::StringMap<Directives> ByPath;
  llvm::StringMap<bool> IsFile;
};

} // namespace ttidy::frontend

#endif
