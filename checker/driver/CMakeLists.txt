# Needs neither Clang nor the rules, so its tests and fuzzers link quickly.
texture_tidy_library(TextureTidyInputs
  SOURCES
    inputs/CompileDatabase.cpp
    inputs/CompilerFlags.cpp
    inputs/Inputs.cpp
    inputs/Paths.cpp
    inputs/Plan.cpp
    inputs/WindowsPaths.cpp
    workers/Checking.cpp
    workers/Confinement.cpp
    workers/Limits.cpp
    workers/Program.cpp
    workers/Progress.cpp
    workers/Workers.cpp
  LINK TextureTidyIR TextureTidyText LLVMSupport)

texture_tidy_test(DriverTests
  SOURCES tests/CheckingTest.cpp tests/FlagsTest.cpp tests/InputsTest.cpp
          tests/ProgramTest.cpp tests/ProgressTest.cpp
  LINK TextureTidyInputs TextureTidyScratch)

set(frontend TextureTidyCuda TextureTidyFrontend TextureTidyIR TextureTidyInputs
  TextureTidyLower TextureTidySource TextureTidyText)
set(engine TextureTidyCheck TextureTidyExec TextureTidyInputs TextureTidyLedger
  TextureTidyModels TextureTidyProgram TextureTidyQuery TextureTidyRules
  TextureTidySource TextureTidySymbolic TextureTidyTrace)
list(TRANSFORM frontend REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE frontend_files)
list(TRANSFORM engine REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE engine_files)
add_custom_command(OUTPUT BuildId.inc
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=BuildId.inc
    -DVERSION=${PROJECT_VERSION}-${LLVM_PACKAGE_VERSION}
    "-DFRONTEND=${frontend_files}" "-DENGINE=${engine_files}"
    -P ${CMAKE_CURRENT_SOURCE_DIR}/BuildId.cmake
  DEPENDS BuildId.cmake ${frontend} ${engine}
  VERBATIM)
texture_tidy_library(TextureTidyBuildId SOURCES BuildId.cpp BuildId.inc)
target_include_directories(TextureTidyBuildId PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

texture_tidy_library(TextureTidyDriver
  SOURCES Analyse.cpp scan/Scan.cpp scan/Selection.cpp
  LINK TextureTidyBuildId TextureTidyInputs TextureTidyReport TextureTidyFrontend
       TextureTidyCheck TextureTidyMigrate)
