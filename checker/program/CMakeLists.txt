texture_tidy_library(TextureTidyProgram
  SOURCES
    Effects.cpp FlowIndex.cpp Footprint.cpp Linker.cpp Program.cpp
    References.cpp
  LINK LLVMSupport)
target_precompile_headers(TextureTidyProgram REUSE_FROM TextureTidySymbolic)

texture_tidy_test(ProgramTests
  SOURCES tests/ProgramTest.cpp
  LINK TextureTidyProgram)
