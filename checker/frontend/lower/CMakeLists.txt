# Links no Clang library: a plugin takes Clang from the program that loads it.
texture_tidy_library(TextureTidyLower
  SOURCES
    Builder.cpp Builtins.cpp Calls.cpp ClassTable.cpp Exceptions.cpp FunctionLowering.cpp
    FunctionTable.cpp
    GlobalTable.cpp Initializers.cpp InlineAssembly.cpp Lower.cpp Names.cpp
    Objects.cpp OpenMP.cpp Places.cpp PtxAccess.cpp Recovery.cpp SourceTable.cpp
    StandIns.cpp Statements.cpp TypeLayout.cpp Values.cpp VirtualTables.cpp
  LINK TextureTidyCuda TextureTidyIR)
target_precompile_headers(TextureTidyLower PRIVATE ClangAST.h)

texture_tidy_test(LowerTests
  SOURCES
    tests/Evaluator.cpp tests/Lowered.cpp tests/CudaTest.cpp
    tests/LanguageTest.cpp tests/RecoveryTest.cpp
  LINK TextureTidyFrontend)
