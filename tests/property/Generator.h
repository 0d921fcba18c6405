// Makes programs.
#ifndef TEXTURE_TIDY_TESTS_PROPERTY_GENERATOR_H
#define TEXTURE_TIDY_TESTS_PROPERTY_GENERATOR_H

#include "tests/property/Program.h"
#include <cstdint>

namespace ttidy::test {

/// A program that the simulation accepts; the same for a seed on every system.
/// Successive seeds take the kinds of program in turn.
Program generate(uint64_t Seed);

} // namespace ttidy::test

#endif
