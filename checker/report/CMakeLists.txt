texture_tidy_library(TextureTidyText SOURCES SourceText.cpp LINK LLVMSupport)
