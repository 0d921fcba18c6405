texture_tidy_library(TextureTidyText SOURCES SourceText.cpp)

texture_tidy_test(BaseTests
  SOURCES tests/SourceTextTest.cpp
  LINK TextureTidyText TextureTidyScratch)
