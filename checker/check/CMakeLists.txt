texture_tidy_library(TextureTidyCheck
  SOURCES
    Check.cpp Dependencies.cpp FetchViews.cpp LaunchSites.cpp Merging.cpp
    Reasons.cpp RunEntry.cpp Schedule.cpp Settings.cpp StoredRuns.cpp Verdicts.cpp
  LINK TextureTidyModels TextureTidyRules TextureTidyText)
target_precompile_headers(TextureTidyCheck REUSE_FROM TextureTidySymbolic)

texture_tidy_test(CheckTests
  SOURCES tests/RunEntryTest.cpp
  LINK TextureTidyCheck)
