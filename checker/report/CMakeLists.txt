# What the plugin shares with the program, so it must not link LLVM.
texture_tidy_library(TextureTidyFindings
  SOURCES Incomplete.cpp Repeats.cpp filters/RuleFilter.cpp filters/Suppressions.cpp
  LINK TextureTidyText)

texture_tidy_library(TextureTidyReport
  SOURCES
    Changes.cpp
    Identity.cpp
    JSONFile.cpp
    OutputFile.cpp
    SourceCache.cpp
    filters/Absence.cpp
    filters/Baseline.cpp
    filters/LineFilter.cpp
    filters/MacroDefinitions.cpp
    filters/Revision.cpp
    formats/FixesPrinter.cpp
    formats/GitHubPrinter.cpp
    formats/GitLabPrinter.cpp
    formats/HTMLPrinter.cpp
    formats/JSONPrinter.cpp
    formats/LineHash.cpp
    formats/SARIFPrinter.cpp
    formats/Summary.cpp
    formats/TextPrinter.cpp
    runs/GpuRuns.cpp
    runs/JoinedRuns.cpp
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
