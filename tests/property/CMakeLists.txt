texture_tidy_test(PropertyTests
  SOURCES Generator.cpp PropertyTest.cpp Simulation.cpp Spelling.cpp
  LINK TextureTidyToolTest)
