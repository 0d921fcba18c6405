// Faults in what a launch fetches.
#include "runtime-check/tests/Model.h"

namespace ttidy::sanitizer::test {

TEST_F(SanitizerModel, NamesTheElementAndBothThreads) {
  launch(1, A, LegacyStream, 1, Hazard::WriteRead);
  ASSERT_EQ(Found.size(), 1U);
  ASSERT_EQ(Found[0].Notes.size(), 4U);
  EXPECT_EQ(Found[0].Notes[2].Text,
            "thread (10,0,0) of block (0,0,0) writes element 10");
  EXPECT_EQ(Found[0].Notes[3].Text,
            "thread (44,0,0) of block (1,0,0) fetches element 10");
}

TEST_F(SanitizerModel, JudgesFetches) {
  create(2, {.Address = A, .Bytes = Bytes / 4, .Texel = Float});
  launch(2, B, LegacyStream, 2);
  Code->Sites[0].ReturnsFloat = false;
  launch(1, B);
  EXPECT_EQ(take(), (Names{"texture-extent", "texture-fetch-mismatch"}));
}

TEST_F(SanitizerModel, SeesBuffersTradePlaces) {
  launch(1, B);
  launch(1, C);
  EXPECT_EQ(take(), Names{});
  launch(1, A);
  EXPECT_EQ(take(), Names{"texture-stale-binding"});
}

TEST_F(SanitizerModel, OneOutputInAListIsNoSwap) {
  launch(1, B);
  launch(1, B);
  launch(1, A, LegacyStream, 1, Hazard::WriteRead);
  EXPECT_EQ(take(), Names{"texture-write-read"});
}

TEST_F(SanitizerModel, AReadOfTheNewDataExcusesAnOldCopy) {
  makeArrayTexture();
  launch(2, B);
  launch(2, C);
  State.copy(LegacyStream, {}, {State.Memories.memoryAt(B), {}});
  State.finish();
  EXPECT_EQ(take(), Names{});
  copyIntoArray();
  launch(2, B);
  launch(2, C);
  State.finish();
  EXPECT_EQ(take(), Names{"texture-stale-copy"});
}

TEST_F(SanitizerModel, ALaunchThatRepeatsOntoItsSourceIsStaleUnlessTimed) {
  makeArrayTexture();
  for (int Pass = 0; Pass < 3; ++Pass)
    launch(2, B);
  State.copy(LegacyStream, {}, {State.Memories.memoryAt(B), {}});
  EXPECT_EQ(take(), Names{"texture-stale-copy"});
  copyIntoArray();
  ++State.Copies.TimingPoints;
  for (int Pass = 0; Pass < 5; ++Pass)
    launch(2, B);
  State.finish();
  EXPECT_EQ(take(), Names{});
}

TEST_F(SanitizerModel, ALaterTileExcusesCoordinatesBelowOne) {
  makeArrayTexture();
  Bands = 0b0101;
  launch(2, C);
  EXPECT_EQ(Found.size(), 1U);
  Bands = 0b1000;
  launch(2, C);
  Bands = 0b0101;
  launch(2, C);
  EXPECT_EQ(take(), Names{});
}

TEST_F(SanitizerModel, SeesACopyInTexelsWhenTheRestIsFetched) {
  State.Memories.createArray(0, 7, {{32, 32, 0}, Float});
  create(2, {Layout::Array, 7});
  Code->Sites[0].Code.Shape = Geometry::Plane;
  const auto CopyColumns = [&](uint64_t X) {
    State.copy(LegacyStream,
               {State.Memories.array(7), {X, X + 31 * 128 + 32, 1024}}, {});
  };
  CopyColumns(0);
  launch(2, C);
  EXPECT_EQ(take(), Names{"texture-extent"});
  CopyColumns(32);
  launch(2, C);
  State.Memories.createArray(0, 8, {{32, 32, 0}, Float});
  create(3, {Layout::Array, 8});
  // As many bytes, but of whole rows.
  State.copy(LegacyStream, {State.Memories.array(8), {0, 1024, 1024}}, {});
  launch(3, C);
  EXPECT_EQ(take(), Names{});
}

TEST_F(SanitizerModel, JudgesOnlyTheAxesThatAreFetched) {
  using enum AddressMode;
  Sampling.Modes = {Border, Border, Mirror};
  makeArrayTexture();
  launch(2, C);
  Sampling.Modes = {Clamp, Wrap, Wrap};
  create(3, {Layout::Array, 7});
  launch(3, C);
  EXPECT_EQ(take(), Names{});
  Sampling.Modes = {Border, Wrap, Wrap};
  create(4, {Layout::Array, 7});
  launch(4, C);
  EXPECT_EQ(take(), Names{"texture-sampler-mode"});
}

TEST_F(SanitizerModel, APlainArrayHasALayerZero) {
  makeArrayTexture();
  Code->Sites[0].Code.Shape = Geometry::LayeredPlane;
  EXPECT_TRUE(launch(2, C).Views.at(0).Marked);
  EXPECT_EQ(take(), Names{});
  Marks = PastFirstLayer;
  launch(2, C);
  EXPECT_EQ(take(), Names{"texture-fetch-mismatch"});
}

TEST_F(SanitizerModel, ReportsBlendsOnlyIfEveryFetchIsOnACorner) {
  Sampling.Filtered = true;
  makeArrayTexture();
  Marks = Blends | OffCorners;
  EXPECT_EQ(launch(2, C).How, Method::FullCopy);
  EXPECT_EQ(take(), Names{});
  Marks = Blends;
  launch(2, C);
  EXPECT_EQ(take(), Names{"texture-half-texel"});
}

} // namespace ttidy::sanitizer::test
