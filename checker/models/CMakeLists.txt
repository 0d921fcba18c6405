texture_tidy_library(TextureTidyModels
  SOURCES
    Allocations.cpp Copies.cpp DeviceFunctions.cpp DriverTextures.cpp
    Effects.cpp Execution.cpp Graphs.cpp Library.cpp Math.cpp
    RuntimeTextures.cpp UserFunctions.cpp
  LINK TextureTidyAnalysis)
target_precompile_headers(TextureTidyModels REUSE_FROM TextureTidyAnalysis)
