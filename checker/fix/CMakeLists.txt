texture_tidy_library(TextureTidyFix
  SOURCES Code.cpp ExpressionFixes.cpp Proposals.cpp StatementFixes.cpp
  LINK TextureTidySource)
