# Needs neither Clang nor the rules, so its tests and fuzzers link quickly.
texture_tidy_library(TextureTidyInputs
  SOURCES
    CompileDatabase.cpp
    CompilerFlags.cpp
    Inputs.cpp
    Paths.cpp
    Plan.cpp
    Program.cpp
  LINK TextureTidyText)

texture_tidy_test(DriverTests
  SOURCES tests/FlagsTest.cpp tests/InputsTest.cpp tests/ProgramTest.cpp
  LINK TextureTidyInputs TextureTidyScratch)

texture_tidy_library(TextureTidyDriver
  SOURCES Analyse.cpp
  LINK TextureTidyInputs TextureTidyReport TextureTidyFrontend TextureTidyRules)
