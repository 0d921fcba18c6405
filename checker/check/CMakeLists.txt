texture_tidy_library(TextureTidyCheck
  SOURCES
    CallOrders.cpp Check.cpp Claims.cpp ContractIndex.cpp Dependencies.cpp
    Exposure.cpp
    FetchViews.cpp Judgement.cpp LaunchSites.cpp Merging.cpp ParsedCode.cpp
    Reasons.cpp Requirements.cpp RunEntry.cpp Schedule.cpp Settings.cpp
    StoredRuns.cpp Surroundings.cpp TextureMap.cpp Verdicts.cpp
  LINK TextureTidyLedger TextureTidyModels TextureTidyRules TextureTidyText)
target_precompile_headers(TextureTidyCheck REUSE_FROM TextureTidySymbolic)

texture_tidy_test(CheckTests
  SOURCES tests/RunEntryTest.cpp
  LINK TextureTidyCheck)
