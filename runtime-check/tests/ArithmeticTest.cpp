// The arithmetic that the device runs.
#include "runtime-check/device/Cell.h"
#include "runtime-check/device/Footprint.h"
#include <algorithm>
#include <gtest/gtest.h>
#include <random>

namespace ttidy::sanitizer::test {

TEST(SanitizerCell, TheVerdictIsTheSameInEveryInterleaving) {
  std::mt19937 Random(1); // NOLINT(bugprone-random-generator-seed)
  for (int Trial = 0; Trial < 2000; ++Trial) {
    std::vector<std::vector<bool>> Writes(3);
    std::vector<unsigned> Turns;
    for (unsigned Left = Random() % 5; Left > 0; --Left) {
      Turns.push_back(Random() % 3);
      Writes[Turns.back()].push_back(Random() % 2);
    }
    bool Races = false;
    bool Updates = false;
    for (const auto &A : Writes)
      for (const auto &B : Writes)
        if (std::ranges::count(A, true) && std::ranges::count(B, false))
          (&A != &B || !std::ranges::is_sorted(A) ? Races : Updates) = true;

    std::ranges::sort(Turns);
    do {
      const uint32_t Bits = Trial % 2 ? PairedActorBits : SingleActorBits;
      uint64_t Cell = 0;
      size_t Next[3] = {};
      for (const unsigned Thread : Turns) {
        const bool Write = Writes[Thread][Next[Thread]++];
        const Transition T =
            advance(Cell, Thread * 2 + Write, Thread * 2, 2, Write, Bits);
        if (Bits == PairedActorBits && T.Next != Cell &&
            stateOf(T.Next) >= CellState::Updated) {
          ASSERT_TRUE(T.Reader % 2 == 0 && T.Writer % 2 == 1);
        }
        Cell = T.Next;
      }
      ASSERT_EQ(stateOf(Cell) == CellState::Reported, Races);
      ASSERT_EQ(stateOf(Cell) == CellState::Updated, Updates && !Races);
    } while (std::ranges::next_permutation(Turns).found);
  }
}

TEST(SanitizerFootprint, FollowsFilterAndAddressMode) {
  using Texels = std::vector<uint64_t>;
  View V{.Pitch = 10, .Size = {8, 8, 1}};
  const auto At = [&](float X, float Y, Operation Op = Operation::Fetch) {
    Texels Found;
    forEachTexel(V, {Op, Geometry::Plane}, X, Y, 0, 0,
                 [&](uint64_t A) { Found.push_back(A); });
    return Found;
  };
  EXPECT_EQ(At(-3, 9), Texels{70})
      << "wrap clamps without normalized coordinates";
  EXPECT_EQ(At(2.5, 1.5, Operation::Gather), (Texels{12, 13, 22, 23}));
  V.Filtered = true;
  EXPECT_EQ(At(2, 1), (Texels{1, 2, 11, 12}));
  EXPECT_EQ(At(2.5, 1.5), Texels{12});
  V.Normalized = true;
  EXPECT_EQ(At(0, 1.5F / 8), (Texels{17, 10}));
  V.Modes[0] = AddressMode::Mirror;
  EXPECT_EQ(At(9.5F / 8, 1.5F / 8), Texels{16});
  V.Modes[0] = AddressMode::Border;
  EXPECT_EQ(At(-1, 0.5), Texels{});
}

TEST(SanitizerFootprint, PicksTheLevelsOfAMipmap) {
  View V{.LevelRange = {1, 3}};
  const auto At = [&](float Detail) {
    return std::pair(levelsAt(V, Detail).At[0], levelsAt(V, Detail).At[1]);
  };
  EXPECT_EQ(At(0), std::pair(1, -1));
  EXPECT_EQ(At(1.75), std::pair(-1, 2));
  V.BlendsLevels = true;
  EXPECT_EQ(At(1.75), std::pair(1, 2));
  EXPECT_EQ(At(9), std::pair(3, -1));
}

TEST(SanitizerFootprint, MarksFetchesBetweenTexels) {
  using enum AddressMode;
  View V{.Size = {16, 8, 1}, .Modes = {Clamp, Clamp, Clamp}, .Filtered = true};
  const auto Marks = [&](float X, float Y) {
    return marksOf(V, {Operation::Fetch, Geometry::Plane}, X, Y, 0, 0);
  };
  EXPECT_EQ(Marks(2, 3), Blends);
  EXPECT_EQ(Marks(0, 0), 0U);
  EXPECT_EQ(Marks(2.5F, 3.5F), OffCorners);
  EXPECT_EQ(Marks(2.25F, 3), Blends | OffCorners);
  V.Normalized = true;
  for (int I = 1; I < 15; ++I)
    EXPECT_EQ(Marks(static_cast<float>(I) / 15, 3.0F / 7), Blends) << I;
  EXPECT_EQ(Marks(2.5F / 16, 3.5F / 8), OffCorners);
}

} // namespace ttidy::sanitizer::test
