texture_tidy_library(TextureTidyExec
  SOURCES
    Arithmetic.cpp Budget.cpp Calls.cpp Contract.cpp Entries.cpp Escape.cpp Halves.cpp
    Executor.cpp Extrapolation.cpp Family.cpp HelperLoops.cpp HostInterpreter.cpp HostLoop.cpp
    Inlining.cpp KernelEvaluator.cpp KernelLoop.cpp Launches.cpp Machine.cpp
    Memory.cpp Model.cpp Opaque.cpp Pools.cpp RareBranches.cpp Rebinding.cpp
    Summaries.cpp Tables.cpp
  LINK TextureTidyProgram TextureTidyTrace)
target_precompile_headers(TextureTidyExec REUSE_FROM TextureTidySymbolic)

texture_tidy_test(ExecTests
  SOURCES tests/ArithmeticTest.cpp tests/ExecutionTest.cpp
  LINK TextureTidyExec)
