// Text that a repair inserts is fenced by blanks that no one writes, so that
// every column can be given as it is in the file on disk.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_INSERTIONS_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_LOWER_INSERTIONS_H

#include "llvm/ADT/StringRef.h"
#include <string>

namespace ttidy::frontend {

inline constexpr llvm::StringLiteral InsertionBegin = "\v\v\f";
inline constexpr llvm::StringLiteral InsertionEnd = "\v\f\f";

inline std::string withoutInsertions(llvm::StringRef Text) {
  std::string Written;
  while (!Text.empty()) {
    auto [Before, Rest] = Text.split(InsertionBegin);
    Written += Before;
    Text = Rest.split(InsertionEnd).second;
  }
  return Written;
}

/// Takes the column that Clang gives to Offset in Text.
inline unsigned writtenColumn(llvm::StringRef Text, size_t Offset,
                              unsigned Column) {
  return withoutInsertions(Text.take_front(Offset).take_back(Column - 1))
             .size() +
         1;
}

} // namespace ttidy::frontend

#endif
