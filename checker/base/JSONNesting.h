// LLVM's JSON parser recurses without a limit, so its input is measured first.
#ifndef TEXTURE_TIDY_CHECKER_BASE_JSONNESTING_H
#define TEXTURE_TIDY_CHECKER_BASE_JSONNESTING_H

#include "llvm/ADT/StringRef.h"

namespace ttidy {

inline bool nestsTooDeeply(llvm::StringRef Json) {
  constexpr int MaxDepth = 64;
  int Depth = 0;
  bool InString = false;
  for (size_t I = 0; I < Json.size() && Depth <= MaxDepth; ++I) {
    char C = Json[I];
    if (C == '"')
      InString = !InString;
    else if (InString)
      I += C == '\\';
    else
      Depth += int{C == '[' || C == '{'} - int{C == ']' || C == '}'};
  }
  return Depth > MaxDepth;
}

} // namespace ttidy

#endif
