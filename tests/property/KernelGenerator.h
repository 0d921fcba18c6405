// Makes the kernels that a program chooses from.
#ifndef TEXTURE_TIDY_TESTS_PROPERTY_KERNELGENERATOR_H
#define TEXTURE_TIDY_TESTS_PROPERTY_KERNELGENERATOR_H

#include "tests/property/Dice.h"
#include "tests/property/Kernel.h"

namespace ttidy::test {

enum class KernelStyle {
  Simple,   ///< Each thread stores to its own element, and fetches once.
  Integers, ///< A few guarded accesses, close together.
  Large,    ///< 20 or more fetches, and as many stores.
};

/// Where texture and output begin at one address, a kernel that isn't Simple
/// has one hazardous access or none.
std::vector<Kernel> generateKernels(Dice &Roll, KernelStyle Style,
                                    bool HasOpaqueCalls);

} // namespace ttidy::test

#endif
