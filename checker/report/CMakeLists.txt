texture_tidy_library(TextureTidyText SOURCES SourceText.cpp LINK LLVMSupport)

texture_tidy_library(TextureTidyReport
  SOURCES
    Baseline.cpp
    Display.cpp
    FixesPrinter.cpp
    GitDiff.cpp
    GitHubPrinter.cpp
    Identity.cpp
    Incomplete.cpp
    JSONPrinter.cpp
    LineFilter.cpp
    OutputFile.cpp
    RuleFilter.cpp
    SARIFPrinter.cpp
    SourceCache.cpp
    Summary.cpp
    Suppressions.cpp
    TextPrinter.cpp
  LINK TextureTidyText)

texture_tidy_test(ReportTests
  SOURCES
    tests/SourceTextTest.cpp
    tests/StatementTest.cpp
    tests/SuppressionsTest.cpp
    tests/TextTest.cpp
  LINK TextureTidyReport TextureTidyScratch)
