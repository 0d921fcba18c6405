// How a launch is run, and what the next one reuses.
#include "runtime-check/tests/Model.h"

namespace ttidy::sanitizer::test {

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
  EXPECT_EQ(launch(1, A).How, Method::Original);
}

TEST_F(SanitizerModel, ARepeatedLaunchIsJudgedOnTheFirstOnesRecord) {
  Code->DecidingBytes = {{0, 8, 9, 10}};
  const auto First = queue(1, A);
  const auto Second = queue(1, A);
  EXPECT_EQ(Second->SameAs, First);
  finishLaunch(State, *Second, {});
  finish(*First, 1, Hazard::WriteRead);
  EXPECT_EQ(take(), Names(2, "texture-write-read"));
  EXPECT_FALSE(queue(1, B)->SameAs);
  create(1, {.Address = A, .Bytes = Bytes / 2, .Texel = Float});
  EXPECT_FALSE(queue(1, A)->SameAs);
}

TEST_F(SanitizerModel, KeepsALargePlanUntilSomethingChanges) {
  for (uint64_t Handle = 2; Handle < 40; ++Handle)
    create(Handle, {.Address = A, .Bytes = Bytes / 4, .Texel = Float});
  Code->Sites[0].From = {.Words = {0}, .Unknown = true};
  const auto First = queue(1, B);
  finish(*First);
  for (int Again = 0; Again < 4; ++Again) {
    const auto Later = queue(1, B);
    EXPECT_EQ(Later->Planned, First->Planned);
    finish(*Later);
  }
  create(1, {.Address = A, .Bytes = Bytes / 4, .Texel = Float});
  launch(1, B, LegacyStream, 2);
  EXPECT_EQ(take(), Names{"texture-extent"}) << "another record is judged";
  ++State.Version;
  EXPECT_NE(queue(1, B)->Planned, First->Planned);
}

TEST_F(SanitizerModel, JudgesALaunchByTheStateThatItWasQueuedIn) {
  const auto First = queue(1, B);
  const auto Second = queue(1, A);
  State.Textures.destroyObject(0, 1);
  State.Memories.free(A);
  finish(*Second);
  EXPECT_EQ(take(), Names{});
  EXPECT_EQ(Counts[Coverage::Awaited], 2);
  finish(*First);
  EXPECT_EQ(take(), Names{"texture-stale-binding"});
  EXPECT_EQ(Counts[Coverage::Instrumented], 2);
}

TEST_F(SanitizerModel, SettlesASharedBlockByRangesAfterOneShadow) {
  constexpr uint64_t Block = 1ULL << 40;
  State.Memories.allocate(0, Block, 8ULL << 30);
  create(2, {.Address = Block, .Bytes = Bytes, .Texel = Float});
  EXPECT_EQ(cellCount(launch(2, Block + Bytes).Regions.at(0)), Bytes / 4);
  const Plan Again = launch(2, Block + Bytes);
  EXPECT_EQ(Again.How, Method::LightCopy);
  EXPECT_EQ(Again.Channels.at(1).Told.Words[0], Block + Bytes);
  EXPECT_EQ(launch(2, Block + 64).How, Method::FullCopy);

  Code->Sites[0].Code = {Operation::ReadOnlyLoad, Geometry::Elements, 4};
  EXPECT_LE(cellCount(launch(Block, Block + 2 * Bytes).Regions.at(0)),
            16U << 20);
  EXPECT_EQ(launch(Block, Block + 2 * Bytes).How, Method::LightCopy);
  Code->DecidingBytes.emplace();
  EXPECT_EQ(launch(Block, Block + 2 * Bytes).How, Method::Original);
  EXPECT_EQ(Gaps.size() + Found.size(), 0U);
}

TEST_F(SanitizerModel, ComparesTheBytesOfAKernelWithoutPtx) {
  EXPECT_EQ(compare(1, B).Watches.at(0).Base, A);
  EXPECT_EQ(take(), Names{});
  create(2, {.Address = C, .Bytes = Bytes, .Texel = Float});
  compare(2, C);
  EXPECT_EQ(take(), Names{"texture-write-read"});
  EXPECT_EQ(Counts[Coverage::Compared], 2);
  EXPECT_EQ(Remarks, std::vector<std::string>(2, "it has no PTX"));
}

TEST_F(SanitizerModel, AChangeThatMayBeAnothersIsNoEvidence) {
  State.Order.create(10, false);
  fill(A, 10, 16);
  compare(1, A);
  create(2, {.Address = C, .Bytes = Bytes, .Texel = Float});
  Code->Sites[0].From.Unknown = Code->Sites[0].HandleIsStored = true;
  compare(2, C);
  EXPECT_EQ(take(), Names{});
  EXPECT_EQ(Counts[Coverage::Unchecked], 2);
}

} // namespace ttidy::sanitizer::test
