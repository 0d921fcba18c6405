texture_tidy_library(TextureTidyRules
  SOURCES
    Alignment.cpp AllocationTarget.cpp EarlyDestroy.cpp Extent.cpp
    FetchMismatch.cpp HostMemory.cpp InPlace.cpp Leak.cpp LegacyReference.cpp
    Lifetime.cpp ReadOnlyLoad.cpp SamplerMode.cpp StaleBinding.cpp StaleCopy.cpp
    StreamRace.cpp Unfilled.cpp WriteBound.cpp WriteRead.cpp
    support/Diagnostic.cpp support/Inspection.cpp
  LINK TextureTidyQuery)
target_precompile_headers(TextureTidyRules REUSE_FROM TextureTidySymbolic)
