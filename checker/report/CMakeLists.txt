# What the plugin shares with the program, so it must not link LLVM.
texture_tidy_library(TextureTidyFindings
  SOURCES Display.cpp Incomplete.cpp Repeats.cpp RuleFilter.cpp Suppressions.cpp
  LINK TextureTidyText)

texture_tidy_library(TextureTidyReport
  SOURCES
    Absence.cpp
    Baseline.cpp
    Changes.cpp
    FixesPrinter.cpp
    GitDiff.cpp
    GitHubPrinter.cpp
    GitLabPrinter.cpp
    Identity.cpp
    JSONPrinter.cpp
    LineFilter.cpp
    LineHash.cpp
    MacroDefinitions.cpp
    OutputFile.cpp
    SARIFPrinter.cpp
    SourceCache.cpp
    Summary.cpp
    TextPrinter.cpp
  LINK TextureTidyFindings clangToolingCore LLVMSupport)

texture_tidy_test(ReportTests
  SOURCES
    tests/AbsenceTest.cpp
    tests/IncompleteTest.cpp
    tests/LineHashTest.cpp
    tests/StatementTest.cpp
    tests/SuppressionsTest.cpp
    tests/TextTest.cpp
  LINK TextureTidyReport TextureTidyScratch)
