// Runs every thread of one launch on concrete values.
#ifndef TEXTURE_TIDY_TESTS_PROPERTY_THREADS_H
#define TEXTURE_TIDY_TESTS_PROPERTY_THREADS_H

#include "tests/property/Kernel.h"
#include <array>
#include <bitset>
#include <compare>

namespace ttidy::test {

using Elements = std::bitset<BufferSize>;

struct Arguments {
  bool First = false;
  int Shift = 0;
  /// Where in their buffers the output and the textures begin.
  int OutputOffset = 0;
  std::array<int, TextureCount> TextureOffsets{};

  auto operator<=>(const Arguments &) const = default;
};

enum class Overlap { None, InPlace, WriteRead };

struct Footprint {
  Elements Stored;
  std::array<Elements, TextureCount> Fetched;
  /// What each texture would meet if its buffer were the output's.
  std::array<Overlap, TextureCount> Meets{};
};

Footprint runThreads(const Kernel &K, const Arguments &Given);

} // namespace ttidy::test

#endif
