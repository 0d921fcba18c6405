// Makes programs, and smaller forms of them.
#ifndef TEXTURE_TIDY_TESTS_PROPERTY_GENERATOR_H
#define TEXTURE_TIDY_TESTS_PROPERTY_GENERATOR_H

#include "tests/property/Program.h"
#include <cstdint>

namespace ttidy::test {

/// A program that the simulation accepts; the same for a seed on every system.
Program generate(uint64_t Seed);

/// Each acceptable program that lacks one step, branch or loop trip of P.
std::vector<Program> reductions(const Program &P);

} // namespace ttidy::test

#endif
