texture_tidy_library(TextureTidyAnalysis
  SOURCES
    symbolic/Bounds.cpp symbolic/Comparisons.cpp symbolic/Conditions.cpp
    symbolic/Evaluator.cpp symbolic/Functions.cpp symbolic/Polynomials.cpp
    symbolic/Selects.cpp symbolic/Term.cpp
    Arithmetic.cpp Calls.cpp Drift.cpp Entries.cpp Explorer.cpp FetchRange.cpp
    Graphs.cpp HostLoops.cpp Instructions.cpp Kernels.cpp Linker.cpp Machine.cpp
    Memory.cpp Model.cpp Overlap.cpp RareBranches.cpp SetUp.cpp Skipping.cpp
    Summaries.cpp Tally.cpp Textures.cpp ThreadSampler.cpp Trace.cpp
    TracePrinter.cpp Value.cpp)
target_precompile_headers(TextureTidyAnalysis PRIVATE
  <llvm/ADT/DenseMap.h> <llvm/ADT/DenseSet.h> <llvm/ADT/MapVector.h>
  <llvm/ADT/SetVector.h> <llvm/ADT/StringMap.h> <llvm/ADT/Twine.h>
  <llvm/Support/Allocator.h> <llvm/Support/Error.h>
  <deque> <functional> <map> <set> <unordered_map>)

texture_tidy_test(AnalysisTests
  SOURCES
    tests/AlgebraTest.cpp tests/LinkerTest.cpp tests/MemoryTest.cpp
    tests/OverlapTest.cpp
  LINK TextureTidyAnalysis)
