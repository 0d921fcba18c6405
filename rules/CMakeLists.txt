texture_tidy_library(TextureTidyRules
  SOURCES
    Alignment.cpp AllocationTarget.cpp ArrayAsPointer.cpp Descriptor.cpp
    Device.cpp EarlyDestroy.cpp Extent.cpp FetchMismatch.cpp HalfTexel.cpp
    HostMemory.cpp InPlace.cpp Leak.cpp LegacyReference.cpp Lifetime.cpp
    ReadOnlyLoad.cpp SamplerMode.cpp SharedReference.cpp StaleBinding.cpp
    StaleCopy.cpp
    StreamRace.cpp Unfilled.cpp WriteBound.cpp WriteRead.cpp
    extent/Copies.cpp extent/Limits.cpp
    support/Diagnostic.cpp support/Inspection.cpp
  LINK TextureTidyQuery)
target_precompile_headers(TextureTidyRules REUSE_FROM TextureTidySymbolic)
