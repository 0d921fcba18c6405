// Paths in a compile database that was made on Windows -> paths here.
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_INPUTS_WINDOWSPATHS_H
#define TEXTURE_TIDY_CHECKER_DRIVER_INPUTS_WINDOWSPATHS_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace ttidy::driver {

/// Whether Path starts with a drive or holds a backslash.
bool isWindowsPath(llvm::StringRef Path);

/// A checkout's folder on Windows and its folder here.
struct WindowsPaths {
  std::string There, Here;

  /// Looks for the longest tail of File, a source of the checkout, in Folder
  /// and above it. Both members are empty if there is none.
  static WindowsPaths locate(llvm::StringRef File, llvm::StringRef Folder);

  /// With slashes. One on a drive outside the checkout becomes `/C:/...`.
  std::string local(llvm::StringRef Path) const;
};

} // namespace ttidy::driver

#endif
