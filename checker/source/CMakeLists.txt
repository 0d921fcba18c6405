texture_tidy_library(TextureTidySource
  SOURCES
    BindingCopy.cpp
    CudaWords.cpp
    Edits.cpp
    Expansion.cpp
    HeaderSearch.cpp
    Includes.cpp
    Lexer.cpp
    Observations.cpp
    Outline.cpp
    Project.cpp
    SourceFile.cpp
    Summary.cpp
    Units.cpp
    Words.cpp
  LINK TextureTidyCuda TextureTidyText clangLex)

texture_tidy_test(SourceTests
  SOURCES tests/SummaryTest.cpp tests/UnitsTest.cpp
  LINK TextureTidySource TextureTidyScratch)
