# The plugin takes LLVM from the clang-tidy that loads it.
texture_tidy_library(TextureTidyText
  SOURCES Cache.cpp Display.cpp Overlay.cpp SourceText.cpp TimeTrace.cpp
  LINK $<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:LLVMSupport>)

texture_tidy_test(BaseTests
  SOURCES tests/SourceTextTest.cpp
  LINK TextureTidyText TextureTidyScratch)
