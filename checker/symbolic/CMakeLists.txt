texture_tidy_library(TextureTidySymbolic
  SOURCES
    Bounds.cpp Comparisons.cpp Conditions.cpp Evaluator.cpp Fingerprint.cpp
    Functions.cpp Polynomials.cpp Selects.cpp Term.cpp
  LINK LLVMSupport)
# The whole engine shares these.
target_precompile_headers(TextureTidySymbolic PRIVATE
  <llvm/ADT/DenseMap.h> <llvm/ADT/DenseSet.h> <llvm/ADT/MapVector.h>
  <llvm/ADT/SetVector.h> <llvm/ADT/StringMap.h> <llvm/ADT/Twine.h>
  <llvm/Support/Allocator.h> <llvm/Support/Error.h>
  <deque> <functional> <map> <set> <unordered_map>)

texture_tidy_test(SymbolicTests
  SOURCES tests/AlgebraTest.cpp
  LINK TextureTidySymbolic)
