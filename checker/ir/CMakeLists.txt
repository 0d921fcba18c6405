texture_tidy_library(TextureTidyIR SOURCES Printer.cpp Verifier.cpp)

texture_tidy_test(IRTests
  SOURCES tests/ArchiveTest.cpp tests/PrinterTest.cpp tests/VerifierTest.cpp
  LINK TextureTidyIR)
