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
