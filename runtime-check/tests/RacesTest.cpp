// Streams, host threads and devices.
#include "runtime-check/model/Gauges.h"
#include "runtime-check/tests/Model.h"
#include <bit>

namespace ttidy::sanitizer::test {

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

TEST_F(SanitizerModel, ADestroyedStreamsWorkGoesOn) {
  State.Order.create(10, false);
  State.Order.create(20, true);
  State.Order.create(30, false);
  fill(A, 20);
  State.Order.destroy(20);
  launch(1, B);
  State.Order.hostWaitsForStream(LegacyStream);
  fill(A, 10);
  State.Order.destroy(10);
  EXPECT_EQ(take(), Names{});
  launch(1, B, 30);
  EXPECT_EQ(take(), Names{"texture-stream-race"});
}

TEST_F(SanitizerModel, MeasuresEveryLaunchOnStreamsWithALightCopy) {
  State.Order.create(10, false);
  State.Order.create(20, false);
  for (int Frame = 0; Frame < 20; ++Frame) {
    launchRanged(10, 512, 1023);
    fill(A, 20, Bytes / 2);
    State.Order.hostWaitsForAll();
  }
  EXPECT_EQ(Gaps.size() + Found.size(), 0U);
  launchRanged(10, 511, 1023);
  fill(A, 20, Bytes / 2);
  EXPECT_EQ(take(), Names{"texture-stream-race"});
}

TEST(SanitizerGauges, ABoxHoldsTheFiltersFootprint) {
  const auto Ordered = [](float At) {
    const auto Bits = std::bit_cast<uint32_t>(At);
    return At < 0 ? ~Bits : Bits | 1U << 31;
  };
  const auto Box = [&](const View &V, float Left, float Top, float Right,
                       float Bottom) {
    const Extent E = bytesInBox({{~Ordered(Left), ~Ordered(Top)},
                                 {Ordered(Right), Ordered(Bottom)},
                                 1000},
                                V, {Operation::Fetch, Geometry::Plane});
    return std::tuple(E.Low, E.High, E.Slack);
  };
  View V{.Pitch = 64, .Size = {16, 16, 1}, .TexelBytes = 4};
  EXPECT_EQ(Box(V, -3, 2.5, 3.9, 4), std::tuple(2 * 64, 4 * 64 + 16, 15));
  V.Filtered = true;
  EXPECT_EQ(Box(V, 1, 2.5, 3.9, 2.5), std::tuple(2 * 64, 2 * 64 + 20, 0));
  V.Normalized = true; // It wraps.
  EXPECT_EQ(Box(V, 0, 0, 0.5, 0.5), std::tuple(0, 1024, 1024));
}

TEST_F(SanitizerModel, ADependentLaunchMustWaitBeforeItFetches) {
  create(2, {.Address = B, .Bytes = Bytes, .Texel = Float});
  State.Order.create(10, false);
  IsDependent = true;
  Code->Sites[0].FollowsWait = Code->Sites[1].FollowsWait = true;
  launch(1, B, 10);
  launch(2, C, 10);
  EXPECT_EQ(take(), Names{});
  Code->Sites[0].FollowsWait = false;
  launch(1, B, 10);
  launch(2, C, 10);
  EXPECT_EQ(take(), Names{"texture-stream-race"});
}

TEST_F(SanitizerModel, AFreeFromAPoolWaitsForNothing) {
  launch(1, B);
  State.freeAtOnce(A);
  EXPECT_EQ(take(), Names{"texture-lifetime"});
  create(2, {.Address = C, .Bytes = Bytes, .Texel = Float});
  launch(2, B);
  State.Order.hostWaitsForStream(LegacyStream);
  State.freeAtOnce(C);
  EXPECT_EQ(take(), Names{});
}

TEST_F(SanitizerModel, BlamesAnEarlyFreeForALaunchThatCrashes) {
  const auto Crashing = queue(1, B, LegacyStream);
  State.freeAtOnce(A);
  EXPECT_EQ(take(), Names{});
  State.meetIllegalAddress(0);
  finishLaunch(State, *Crashing, {.Shortfall = "it crashed"});
  EXPECT_EQ(take(), Names{"texture-lifetime"});
}

TEST_F(SanitizerModel, BlamesNoFreeThatWaitedForACrash) {
  queue(1, B, LegacyStream);
  State.freeInStream(A, LegacyStream);
  State.meetIllegalAddress(0);
  EXPECT_EQ(take(), Names{});
}

TEST_F(SanitizerModel, AdmitsARaceThatItDidNotMeasure) {
  launch(1, B);
  State.Order.create(10, false);
  fill(A, 10);
  EXPECT_EQ(take(), Names{});
  EXPECT_EQ(Gaps.size(), 1U);
  EXPECT_EQ(Counts[Coverage::Instrumented], 0);
  EXPECT_EQ(Counts[Coverage::Unchecked], 1);
}

TEST_F(SanitizerModel, AFreeInAnotherStreamMustWaitForTheFetch) {
  State.Order.create(10, false);
  launch(1, B);
  State.freeInStream(A, 10);
  EXPECT_EQ(take(), Names{"texture-lifetime"});
}

TEST_F(SanitizerModel, SeesAThreadTakeAReference) {
  for (const uint64_t Thread : {1, 2, 1, 2}) {
    By.Thread = Thread;
    bind(Thread == 1 ? A : B);
    launch(0, C);
  }
  By.Thread = 1;
  bind(A);
  By.Thread = 2;
  bind(B);
  By.Thread = 1;
  launch(0, C);
  EXPECT_EQ(take(), Names{}); // So far, the other may be a loader.
  By.Thread = 2;
  launch(0, C);
  EXPECT_EQ(take(), Names{"texture-shared-reference"});
}

TEST_F(SanitizerModel, ThreadsMayBindTheSameMemory) {
  for (const uint64_t Thread : {1, 2}) {
    By.Thread = Thread;
    bind(A);
  }
  for (const uint64_t Thread : {1, 2}) {
    By.Thread = Thread;
    launch(0, C);
  }
  EXPECT_EQ(take(), Names{});
}

TEST_F(SanitizerModel, SeesTwoOwnersOfAReference) {
  Code->Sites.pop_back();
  Code->Channels = {0};
  bind(A);
  bind(B);
  launch(A, B); // It reads both pointers, so they are no mere records.
  Code->UsedWords = {};
  launch(C, B);
  EXPECT_EQ(take(), Names{});
  launch(A, B);
  EXPECT_EQ(take(), Names{"texture-shared-reference"});
  bind(A);
  launch(A, B); // The second has had its launch.
  EXPECT_EQ(take(), Names{});
}

TEST_F(SanitizerModel, KnowsTheDeviceOfAnObject) {
  Context = By.Device = 1;
  launch(1, B);
  launch(9, B);
  EXPECT_EQ(take(), (Names{"texture-device", "texture-lifetime"}));
  create(1, {.Address = C, .Bytes = Bytes, .Texel = Float});
  launch(1, B);
  EXPECT_EQ(take(), Names{});
}

TEST_F(SanitizerModel, KnowsTheDeviceOfABinding) {
  bind(A);
  Context = By.Device = 1;
  useReference();
  launch(0, B);
  EXPECT_EQ(take(), Names{"texture-device"});
  bind(C);
  launch(0, B);
  EXPECT_EQ(take(), Names{});
}

} // namespace ttidy::sanitizer::test
