// What a file may include, told from the directives alone. Every branch of an
// `#if` counts.
#ifndef TEXTURE_TIDY_CHECKER_SOURCE_INCLUDES_H
#define TEXTURE_TIDY_CHECKER_SOURCE_INCLUDES_H

#include "llvm/ADT/StringSet.h"
#include "llvm/Support/VirtualFileSystem.h"

namespace ttidy::source {

/// A main file, and where its includes are looked for.
struct SearchPath {
  std::string MainFile;
  std::string Directory;   ///< Of the build.
  std::string ProjectRoot; ///< For what no folder has; may be empty.
  std::vector<std::string> OwnFolders, SystemFolders, ForcedIncludes;
};

/// Whether the C or C++ library, or CUDA's headers, may test such a macro.
bool isLibraryMacro(llvm::StringRef Name);

/// Finds the file that the parser will read for an include.
class IncludeResolver {
public:
  IncludeResolver();

  /// Nothing for a header of the system's, or one of ours.
  std::optional<std::string> resolve(llvm::StringRef Name, bool IsAngled,
                                     llvm::StringRef Includer,
                                     const SearchPath &Along,
                                     bool SearchesProject = true);
  std::optional<std::string> resolveForced(llvm::StringRef Name,
                                           const SearchPath &Along) {
    return resolve(Name, /*IsAngled=*/false, Along.Directory + "/.", Along);
  }

  /// Whether the parser will find it among the system's headers, or ours.
  bool isInstalled(llvm::StringRef Name, bool IsAngled);

private:
  bool isFile(const llvm::Twine &Path);

  llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk, Bundled;
  llvm::StringMap<bool> IsFile;
};

struct Inclusions {
  std::vector<std::string> Files; ///< The user's, the main one first.
  llvm::StringSet<> Others;       ///< As they are written.
  bool HasComputedName = false;   ///< As in `#include HEADER`.
  bool LacksHeader = false; ///< One is nowhere to be found, or a framework's.
  /// A macro of the C++ library is set, which must precede its headers.
  bool ConfiguresLibraries = false;
};

/// Reads each file once, for any number of jobs.
class IncludeScanner {
public:
  /// Likely doesn't search the project for a header that an `#if` may skip.
  enum Reach : uint8_t { Likely, Possible };

  explicit IncludeScanner(Reach Wanted) : Wanted(Wanted) {}
  Inclusions scan(const SearchPath &Along);

private:
  struct Include {
    std::string Name;
    bool IsAngled = false;
    bool IsConditional = false;
    bool IsForOtherSystem = false;
  };
  struct Directives {
    std::vector<Include> Includes;
    bool HasComputedName = false;
    bool ConfiguresLibraries = false;
  };

  const Directives &directivesOf(const std::string &Path);

  Reach Wanted;
  IncludeResolver Resolver;
  llvm::StringMap<Directives> ByPath;
};

} // namespace ttidy::source

#endif
