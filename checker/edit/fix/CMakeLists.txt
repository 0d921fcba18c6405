texture_tidy_library(TextureTidyFix
  SOURCES BindingFixes.cpp Code.cpp ExpressionFixes.cpp Flow.cpp Proposals.cpp
          StatementFixes.cpp
  LINK TextureTidySource)
