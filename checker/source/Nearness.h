// How near two files lie in a tree. Without a build to ask, that decides which
// header, flags or definition a file gets.
#ifndef TEXTURE_TIDY_CHECKER_SOURCE_NEARNESS_H
#define TEXTURE_TIDY_CHECKER_SOURCE_NEARNESS_H

#include "llvm/ADT/StringRef.h"
#include <algorithm>

namespace ttidy::source {

/// The deepest folder that holds both, with its last slash.
inline llvm::StringRef commonFolder(llvm::StringRef A, llvm::StringRef B) {
  const size_t Same = std::ranges::mismatch(A, B).in1 - A.begin();
  return A.take_front(A.take_front(Same).rfind('/') + 1);
}

inline llvm::StringRef folderOf(llvm::StringRef Path) {
  return commonFolder(Path, Path);
}

/// How many folders hold both.
inline size_t nearness(llvm::StringRef A, llvm::StringRef B) {
  return commonFolder(A, B).count('/');
}

} // namespace ttidy::source

#endif
