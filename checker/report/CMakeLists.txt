texture_tidy_library(TextureTidyText SOURCES SourceText.cpp LINK LLVMSupport)

texture_tidy_library(TextureTidyReport
  SOURCES
    Display.cpp
    Incomplete.cpp
    RuleFilter.cpp
    SourceCache.cpp
    Summary.cpp
    Suppressions.cpp
    TextPrinter.cpp
  LINK TextureTidyText)

texture_tidy_test(ReportTests
  SOURCES tests/SourceTextTest.cpp tests/SuppressionsTest.cpp tests/TextTest.cpp
  LINK TextureTidyReport TextureTidyScratch)
