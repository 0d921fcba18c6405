texture_tidy_library(TextureTidyText SOURCES Cache.cpp SourceText.cpp)

texture_tidy_test(BaseTests
  SOURCES tests/SourceTextTest.cpp
  LINK TextureTidyText TextureTidyScratch)
