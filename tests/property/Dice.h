// Random choices that are the same for a seed on every system.
#ifndef TEXTURE_TIDY_TESTS_PROPERTY_DICE_H
#define TEXTURE_TIDY_TESTS_PROPERTY_DICE_H

#include <cstdint>
#include <iterator>
#include <random>

namespace ttidy::test {

class Dice {
public:
  explicit Dice(uint64_t Seed) : Random(Seed) {}

  /// The standard's distributions differ from one library to the next.
  unsigned below(size_t Limit) { return Random() % Limit; }
  bool oneIn(unsigned Count) { return below(Count) == 0; }
  const auto &pick(const auto &Choices) {
    return Choices[below(std::size(Choices))];
  }

private:
  std::mt19937_64 Random;
};

} // namespace ttidy::test

#endif
