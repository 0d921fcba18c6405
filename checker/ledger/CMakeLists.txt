texture_tidy_library(TextureTidyLedger
  SOURCES Ledger.cpp
  LINK TextureTidySource)
