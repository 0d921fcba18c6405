texture_tidy_library(TextureTidyProgram
  SOURCES
    Effects.cpp Linker.cpp Program.cpp References.cpp SetUp.cpp
  LINK LLVMSupport)
target_precompile_headers(TextureTidyProgram REUSE_FROM TextureTidySymbolic)

texture_tidy_test(ProgramTests
  SOURCES tests/ProgramTest.cpp
  LINK TextureTidyProgram)
