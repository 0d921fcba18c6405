// A kernel -> the CUDA source of its body.
#ifndef TEXTURE_TIDY_TESTS_PROPERTY_KERNELSPELLING_H
#define TEXTURE_TIDY_TESTS_PROPERTY_KERNELSPELLING_H

#include "tests/property/Kernel.h"
#include <array>
#include <set>
#include <string>

namespace ttidy::test {

/// Fetches has the start of a fetch from each texture, up to the index.
/// Functions without a body that the text calls are added to Declarations.
std::string spellBody(const Kernel &K,
                      const std::array<std::string, TextureCount> &Fetches,
                      std::set<std::string> &Declarations);

} // namespace ttidy::test

#endif
