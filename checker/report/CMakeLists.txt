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
    GitHubPrinter.cpp
    GitLabPrinter.cpp
    GpuRuns.cpp
    HTMLPrinter.cpp
    Identity.cpp
    JSONFile.cpp
    JSONPrinter.cpp
    JoinedRuns.cpp
    LineFilter.cpp
    LineHash.cpp
    MacroDefinitions.cpp
    OutputFile.cpp
    Revision.cpp
    SARIFPrinter.cpp
    SourceCache.cpp
    Summary.cpp
    TextPrinter.cpp
  LINK TextureTidyFindings clangToolingCore LLVMSupport)
texture_tidy_embed(TextureTidyReport
  ${CMAKE_CURRENT_SOURCE_DIR}/page/page.css
  ${CMAKE_CURRENT_SOURCE_DIR}/page/page.html
  ${CMAKE_CURRENT_SOURCE_DIR}/page/page.js)

texture_tidy_test(ReportTests
  SOURCES
    tests/AbsenceTest.cpp
    tests/IncompleteTest.cpp
    tests/LineHashTest.cpp
    tests/StatementTest.cpp
    tests/SuppressionsTest.cpp
    tests/TextTest.cpp
  LINK TextureTidyReport TextureTidyScratch)
