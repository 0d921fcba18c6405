texture_tidy_library(TextureTidyRules
  SOURCES
    ../checker/check/Check.cpp Inspection.cpp Story.cpp StreamOrder.cpp
    Alignment.cpp AllocationTarget.cpp EarlyDestroy.cpp Extent.cpp
    FetchMismatch.cpp HostMemory.cpp InPlace.cpp Leak.cpp LegacyReference.cpp
    Lifetime.cpp ReadOnlyLoad.cpp SamplerMode.cpp StaleBinding.cpp StaleCopy.cpp
    StreamRace.cpp Unfilled.cpp WriteBound.cpp WriteRead.cpp
  LINK TextureTidyAnalysis TextureTidyModels)
target_precompile_headers(TextureTidyRules REUSE_FROM TextureTidyAnalysis)
