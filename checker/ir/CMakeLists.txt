texture_tidy_library(TextureTidyIR SOURCES Printer.cpp Verifier.cpp)
