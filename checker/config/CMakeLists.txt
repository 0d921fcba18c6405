texture_tidy_library(TextureTidyConfig
  SOURCES
    Configuration.cpp
    ConfigurationFinder.cpp
    LineFilterOption.cpp
    PathPattern.cpp
    YAMLDocument.cpp
  LINK TextureTidyReport TextureTidyCheck)
