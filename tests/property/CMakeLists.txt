texture_tidy_test(PropertyTests
  SOURCES
    DamageTest.cpp
    Generator.cpp
    Kernel.cpp
    KernelGenerator.cpp
    KernelSpelling.cpp
    MigrationTest.cpp
    OracleTest.cpp
    Outcome.cpp
    PropertyTest.cpp
    Reduction.cpp
    Simulation.cpp
    Spelling.cpp
    Tally.cpp
    Threads.cpp
  LINK TextureTidyToolTest)

foreach(case Checker Oracle)
  add_test(NAME GeneratedLibraries.${case}
    COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/libraries/library_test.py ${case})
  set_tests_properties(GeneratedLibraries.${case} PROPERTIES
    ENVIRONMENT "${test_cache};TEXTURE_TIDY=$<TARGET_FILE:texture-tidy>")
endforeach()

add_test(NAME GeneratedKernelLoops
  COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/kernel_loops_test.py)
set_tests_properties(GeneratedKernelLoops PROPERTIES
  ENVIRONMENT "${test_cache};TEXTURE_TIDY=$<TARGET_FILE:texture-tidy>")
