texture_tidy_library(TextureTidyTrace
  SOURCES
    Object.cpp Provenance.cpp Site.cpp Trace.cpp TracePrinter.cpp
  LINK TextureTidySymbolic)
target_precompile_headers(TextureTidyTrace REUSE_FROM TextureTidySymbolic)

texture_tidy_test(TraceTests
  SOURCES tests/TraceTest.cpp
  LINK TextureTidyTrace)
