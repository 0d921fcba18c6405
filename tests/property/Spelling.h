// A program -> CUDA source, in several spellings that mean the same.
#ifndef TEXTURE_TIDY_TESTS_PROPERTY_SPELLING_H
#define TEXTURE_TIDY_TESTS_PROPERTY_SPELLING_H

#include "tests/property/Program.h"
#include <cstdint>
#include <map>
#include <string>

namespace ttidy::test {

enum class Spelling {
  Plain,
  Renamed,
  Wrapped, ///< Some steps are functions of their own.
  Moved,   ///< Those functions are in a second file.
};

/// Where the fetches from references stand.
enum class FetchPlace { Kernel, Helper, Member };

/// The text of each file, by name. A launch's line ends in `// launch SITE`.
/// The seed picks the new names and the steps to wrap.
std::map<std::string, std::string>
spell(const Program &P, Spelling How, uint64_t Seed,
      FetchPlace Fetches = FetchPlace::Kernel);

} // namespace ttidy::test

#endif
