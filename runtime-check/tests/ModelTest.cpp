// The bookkeeping, on sequences of events, and the arithmetic that the device
// runs.
#include "runtime-check/device/Cell.h"
#include "runtime-check/device/Footprint.h"
#include "runtime-check/model/Verdict.h"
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

namespace {

/// A program with three buffers, an object on the first, and kernel(texture,
/// out).
class SanitizerModel : public testing::Test, public Reporter {
public:
  static constexpr uint64_t A = 0x10000, B = 0x20000, C = 0x30000, Bytes = 4096;
  static constexpr Format Float{4, 1, true};
  using Names = std::vector<std::string_view>;

  SanitizerModel() {
    for (const uint64_t Base : {A, B, C})
      State.allocate(0, Base, Bytes);
    create(1, {.Address = A, .Bytes = Bytes, .Texel = Float});
    Code->Name = "k";
    Code->Sites = {{.Code = {Operation::Fetch},
                    .From = {.Words = {0}},
                    .ReturnsFloat = true},
                   {.Code = {Operation::Store, Geometry::Elements, 4},
                    .From = {.Words = {8}},
                    .Channel = 1}};
    Code->Channels = {0, 1};
    Code->UsedWords = {0, 8};
  }

  void report(Finding F) override { Found.push_back(std::move(F)); }
  void gap(const std::string &Text) override { Gaps.push_back(Text); }

  void create(uint64_t Handle, const Resource &R, bool Accepted = true,
              bool OnHost = false) {
    State.createObject(Handle, {}, R, {Accepted, OnHost, {}});
  }

  /// Stands in for the device: the launch fetches and writes all 4096 bytes.
  Plan launch(uint64_t Handle, uint64_t Out, StreamId Stream = LegacyStream,
              unsigned Band = 1, std::optional<Hazard> Happens = std::nullopt) {
    const uint64_t Words[] = {Handle, Out};
    const Launch L{
        Code,
        std::string(reinterpret_cast<const char *>(Words), sizeof Words),
        {4, 1, 1},
        {256, 1, 1},
        Stream,
        0,
        1,
        &Symbols};
    Plan P = planLaunch(State, L);
    Outcome Result{{}, P.Regions};
    const auto Add = [&](uint32_t Site, uint32_t Target, uint64_t Low,
                         bool Measured) {
      Result.Usages.push_back({Usage::key(Site, Target), ~Low,
                               Measured ? Low + Bytes : 0, Bytes, 1U << Band});
    };
    if (P.Views.empty())
      Add(0, UnknownHandle | Handle, 0, false);
    else
      Add(0, 0, P.Views[0].Base, P.Views[0].Measured);
    Add(1, 0, Out, P.Segments[0].Measured);
    if (Happens)
      Result.Regions.at(0).Incidents[static_cast<unsigned>(*Happens)] = {
          3, Out + 40, 2 * 300, 2 * 10 + 1};
    judgeLaunch(State, L, P, Result);
    return P;
  }

  void fill(uint64_t Base, StreamId Stream, uint64_t Size = Bytes) {
    State.copy(Stream, {State.memoryAt(Base), {Base, Base + Size, Size}}, {});
  }

  void copyIntoArray() {
    State.copy(LegacyStream, {State.array(7), {0, Bytes, Bytes}},
               {State.memoryAt(B), {B, B + Bytes, Bytes}});
  }

  void makeArrayTexture() {
    State.createArray(0, 7, {{32, 32, 0}, Float});
    create(2, {Layout::Array, 7});
    Code->Sites[0].Code.Shape = Geometry::Plane;
    copyIntoArray();
  }

  Names take() {
    Names Taken;
    for (const Finding &F : std::exchange(Found, {}))
      Taken.push_back(nameOf(F.Broken));
    return Taken;
  }

  std::vector<Finding> Found;
  std::vector<std::string> Gaps;
  std::map<std::string, uint64_t> Symbols;
  std::shared_ptr<Kernel> Code = std::make_shared<Kernel>();
  Tracker State{*this, RuleSet::defaults(),
                [] { return static_cast<StackId>(1); }};
};

} // namespace

TEST_F(SanitizerModel, ShadowsOnlyWhatMayBeBothFetchedAndWritten) {
  const Plan Apart = launch(1, B);
  EXPECT_TRUE(Apart.Regions.empty());
  EXPECT_EQ(Apart.Channels.size(), 2U);
  Code->Sites[1].From.Unknown = true;
  const Plan Unsure = launch(1, B);
  ASSERT_EQ(Unsure.Regions.size(), 1U);
  EXPECT_EQ(cellCount(Unsure.Regions[0]), Bytes / 4);
  EXPECT_TRUE(Unsure.Channels.empty());
  EXPECT_EQ(take(), Names{});
}

TEST_F(SanitizerModel, LeavesAKernelWithoutFetchesAlone) {
  Code->Sites.erase(Code->Sites.begin());
  EXPECT_FALSE(launch(1, A).Instrumented);
}

TEST_F(SanitizerModel, NamesTheElementAndBothThreads) {
  launch(1, A, LegacyStream, 1, Hazard::WriteRead);
  ASSERT_EQ(Found.size(), 1U);
  ASSERT_EQ(Found[0].Notes.size(), 4U);
  EXPECT_EQ(Found[0].Notes[2].Text,
            "thread (10,0,0) of block (0,0,0) writes element 10");
  EXPECT_EQ(Found[0].Notes[3].Text,
            "thread (44,0,0) of block (1,0,0) fetches element 10");
}

TEST_F(SanitizerModel, JudgesBinds) {
  create(2, {.Address = 0x999999, .Bytes = 8, .Texel = Float}, false, true);
  create(3, {.Address = B + 512, .Bytes = Bytes, .Texel = Float});
  create(4, {.Address = B + 4, .Bytes = 8, .Texel = Float}, false);
  create(5,
         {.Kind = Layout::Pitched,
          .Address = B,
          .Width = 5,
          .Height = 2,
          .Pitch = 20,
          .Texel = Float},
         false);
  launch(0, B); // The null handle has been explained.
  EXPECT_EQ(take(), (Names{"texture-host-memory", "texture-extent",
                           "texture-alignment", "texture-alignment"}));
}

TEST_F(SanitizerModel, JudgesFetches) {
  create(2, {.Address = A, .Bytes = Bytes / 4, .Texel = Float});
  launch(2, B, LegacyStream, 2);
  Code->Sites[0].ReturnsFloat = false;
  launch(1, B);
  EXPECT_EQ(take(), (Names{"texture-extent", "texture-fetch-mismatch"}));
}

TEST_F(SanitizerModel, FollowsLifetimes) {
  State.free(A);
  State.allocate(0, A, Bytes); // The same address is not the same memory.
  launch(1, B);
  State.destroyObject(0, 1);
  launch(1, B);
  launch(9, B);
  EXPECT_EQ(take(), Names(3, "texture-lifetime"));
}

TEST_F(SanitizerModel, SeesBuffersTradePlaces) {
  launch(1, B);
  launch(1, C);
  EXPECT_EQ(take(), Names{});
  launch(1, A);
  EXPECT_EQ(take(), Names{"texture-stale-binding"});
}

TEST_F(SanitizerModel, AReadOfTheNewDataExcusesAnOldCopy) {
  makeArrayTexture();
  launch(2, B);
  launch(2, C);
  State.copy(LegacyStream, {}, {State.memoryAt(B), {}});
  State.finish();
  EXPECT_EQ(take(), Names{});
  copyIntoArray();
  launch(2, B);
  launch(2, C);
  State.finish();
  EXPECT_EQ(take(), Names{"texture-stale-copy"});
}

TEST_F(SanitizerModel, OrdersStreams) {
  State.Order.create(10, false);
  State.Order.create(20, true);
  fill(A, LegacyStream);
  launch(1, B, 20);
  State.Order.record(5, 20);
  State.Order.streamWaits(10, 5);
  launch(1, B, 10);
  State.Order.hostWaitsForStream(10);
  fill(A, 20);
  EXPECT_EQ(take(), Names{});
  State.Order.streamWaits(10, 6); // Never recorded.
  launch(1, B, 10);
  EXPECT_EQ(take(), Names{"texture-stream-race"});
  fill(A, LegacyStream);
  EXPECT_EQ(take(), Names{"texture-stream-race"});
}

TEST_F(SanitizerModel, AdmitsARaceThatItDidNotMeasure) {
  launch(1, B);
  State.Order.create(10, false);
  fill(A, 10);
  EXPECT_EQ(take(), Names{});
  EXPECT_EQ(Gaps.size(), 1U);
}

} // namespace ttidy::sanitizer::test
