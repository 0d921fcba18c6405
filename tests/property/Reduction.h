// Smaller forms of a program, to show a failure in few lines.
#ifndef TEXTURE_TIDY_TESTS_PROPERTY_REDUCTION_H
#define TEXTURE_TIDY_TESTS_PROPERTY_REDUCTION_H

#include "tests/property/Program.h"

namespace ttidy::test {

/// Each acceptable program that lacks some steps, accesses or iterations of P,
/// or one feature of a step. The largest cuts come first.
std::vector<Program> reductions(const Program &P);

} // namespace ttidy::test

#endif
