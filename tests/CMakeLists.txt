# Tests through the real binary. Unit tests stand beside their stage.

texture_tidy_library(TextureTidyScratch
  SOURCES support/ScratchFolder.cpp
  LINK LLVMSupport)

texture_tidy_library(TextureTidyToolTest
  SOURCES support/Command.cpp support/Tool.cpp
  LINK TextureTidyScratch GTest::gmock)
target_compile_definitions(TextureTidyToolTest PUBLIC
  TEXTURE_TIDY_BINARY="$<TARGET_FILE:texture-tidy>"
  TEXTURE_TIDY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(TextureTidyToolTest texture-tidy)

texture_tidy_test(EndToEndTests
  SOURCES
    BadCallTest.cpp
    KernelLoopsTest.cpp
    LedgerTest.cpp
    MarkersTest.cpp
    OptionsTest.cpp
    ProjectsTest.cpp
    RulePagesTest.cpp
    TestInputsTest.cpp
    WaysToRunTest.cpp
    WrappersTest.cpp
    support/Markers.cpp
  LINK TextureTidyInputs TextureTidyReport TextureTidyCheck TextureTidyToolTest)

texture_tidy_test(RobustnessTests
  SOURCES CacheTest.cpp PreamblesTest.cpp RobustnessTest.cpp SelectionTest.cpp
          StoredRunsTest.cpp WorkTest.cpp support/Spawned.cpp
  LINK TextureTidyToolTest)

texture_tidy_test(WorkflowTests
  SOURCES
    BaselineTest.cpp
    ChangedLinesTest.cpp
    ConfigurationTest.cpp
    FixedHazardsTest.cpp
    FixingTest.cpp
    FormatsTest.cpp
    GatesTest.cpp
    InitTest.cpp
    OutputFilesTest.cpp
    ReleasedFilesTest.cpp
    VerifiedFixesTest.cpp
  LINK TextureTidyToolTest clangToolingCore)
set(TEXTURE_TIDY_SARIF ${PROJECT_BINARY_DIR}/sarif CACHE PATH
  "The SARIF schema for the tests, from scripts/fetch-sarif-schema")
set_source_files_properties(FormatsTest.cpp PROPERTIES
  COMPILE_DEFINITIONS SARIF_PATH="${TEXTURE_TIDY_SARIF}")

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
foreach(case Includes Limits Types)
  add_test(NAME Structure.${case}
    COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/structure_test.py ${case})
endforeach()

# The case is a class of the script's.
function(python_test name script case)
  add_test(NAME ${name}
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${case})
  set_tests_properties(${name} PROPERTIES
    SKIP_REGULAR_EXPRESSION "skipped="
    ENVIRONMENT "${test_cache};TEXTURE_TIDY=$<TARGET_FILE:texture-tidy>;PYTHONPATH=${PROJECT_SOURCE_DIR}/benchmarks;${ARGN}")
endfunction()
foreach(case Protocol Edits Suppression Neovim)
  python_test(LanguageServer.${case} lsp/lsp_test.py ${case})
endforeach()
python_test(Page.InChromium page/page_test.py Page)
python_test(Runs.Recorded runs/runs_test.py Recorded)
if(TARGET texture-sanitizer)
  set(gpu_tools
    TEXTURE_SANITIZER=$<TARGET_FILE:texture-sanitizer> NVCC=${CUDAToolkit_NVCC_EXECUTABLE})
endif()
python_test(Runs.OnGpu runs/runs_test.py OnGpu ${gpu_tools})

add_subdirectory(migration)
add_subdirectory(property)
add_subdirectory(package)
