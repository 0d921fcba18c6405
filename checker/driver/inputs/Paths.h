// Questions about where a file lies.
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_INPUTS_PATHS_H
#define TEXTURE_TIDY_CHECKER_DRIVER_INPUTS_PATHS_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace ttidy::driver {

/// Absolute and without `.` and `..`. Links are resolved only where dropping a
/// `..` would otherwise lead to another file.
std::string normalizePath(llvm::StringRef Path, llvm::StringRef Directory);

/// Whether Path is Folder or lies below it; both are normalized.
bool isWithin(llvm::StringRef Path, llvm::StringRef Folder);

/// Where to look for the headers of a named file or folder: the enclosing
/// repository, else the working directory if it holds the path, else the named
/// folder. Empty rather than as wide as `/`, `/tmp` or the home folder.
std::string findProjectRoot(llvm::StringRef Named,
                            llvm::StringRef WorkingDirectory,
                            llvm::StringRef Home);

} // namespace ttidy::driver

#endif
