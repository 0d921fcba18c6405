# Links no Clang library: a plugin takes Clang from the program that loads it.
texture_tidy_library(TextureTidyLower SOURCES Lower.cpp LINK TextureTidyIR)
