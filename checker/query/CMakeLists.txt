texture_tidy_library(TextureTidyQuery
  SOURCES
    AccessKey.cpp OpenQueries.cpp Coordinates.cpp CopyOverlap.cpp Evidence.cpp
    FetchRange.cpp History.cpp HostThreads.cpp Meeting.cpp Overlap.cpp
    Queries.cpp Separation.cpp Sizes.cpp StreamOrder.cpp ThreadSampler.cpp
  LINK TextureTidyTrace)
target_precompile_headers(TextureTidyQuery REUSE_FROM TextureTidySymbolic)

texture_tidy_test(QueryTests
  SOURCES tests/QueriesTest.cpp
  LINK TextureTidyQuery)
