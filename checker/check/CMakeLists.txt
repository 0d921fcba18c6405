texture_tidy_library(TextureTidyCheck
  SOURCES
    Check.cpp LaunchSites.cpp Merging.cpp Reasons.cpp RunEntry.cpp Schedule.cpp
    Settings.cpp Verdicts.cpp
  LINK TextureTidyModels TextureTidyRules)
target_precompile_headers(TextureTidyCheck REUSE_FROM TextureTidySymbolic)

texture_tidy_test(CheckTests
  SOURCES tests/RunEntryTest.cpp
  LINK TextureTidyCheck)
