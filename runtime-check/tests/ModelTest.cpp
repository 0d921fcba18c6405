// The bookkeeping, on sequences of events.
#include "runtime-check/model/Verdict.h"
#include <algorithm>
#include <gtest/gtest.h>

namespace ttidy::sanitizer::test {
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
      State.allocate(0, Base, Bytes)->IsDeviceOnly = true;
    create(1, {.Address = A, .Bytes = Bytes, .Texel = Float});
    Code->Name = "k";
    Code->Sites = {{.Code = {Operation::Fetch},
                    .From = {.Words = {0}},
                    .ReturnsFloat = true},
                   {.Code = {Operation::Store, Geometry::Elements, 4},
                    .From = {.Words = {8}},
                    .Channel = 1}};
    Code->Channels = {0, 1};
    Code->Parameters = {{"", 0, 8}, {"", 8, 8}};
    Code->UsedWords = {0, 8};
  }

  void report(Finding F) override { Found.push_back(std::move(F)); }
  void gap(const std::string &Text, const std::string &) override {
    Gaps.push_back(Text);
  }
  void count(std::optional<Coverage> From,
             std::optional<Coverage> To) override {
    if (From)
      --Counts[*From];
    if (To)
      ++Counts[*To];
  }

  void create(uint64_t Handle, const Resource &R, bool Accepted = true,
              bool OnHost = false) {
    State.createObject(Handle, {}, R, {Accepted, OnHost, {}});
  }

  std::shared_ptr<QueuedLaunch> queue(uint64_t First, uint64_t Out,
                                      StreamId Stream = LegacyStream) {
    const uint64_t Words[] = {First, Out};
    Launch L{Code,
             std::string(reinterpret_cast<const char *>(Words), sizeof Words),
             {4, 1, 1},
             {256, 1, 1},
             Stream,
             0,
             1,
             std::make_shared<SymbolTable>()};
    const Moment When = State.Order.enqueue(Stream);
    if (Code->FromMachineCode)
      L.WhyOriginal = std::make_shared<std::string>("it has no PTX");
    Plan P = L.WhyOriginal ? planComparison(State, L) : planLaunch(State, L);
    return queueLaunch(State, std::move(L), std::move(P), When);
  }

  /// Stands in for the helpers: the 4096 bytes at Out change.
  Plan compare(uint64_t Handle, uint64_t Out, StreamId Stream = LegacyStream) {
    Code->FromMachineCode = true;
    const auto Q = queue(Handle, Out, Stream);
    Outcome Result;
    for (const Watch &W : Q->P.Watches)
      Result.Changes.push_back(
          W.Base == Out ? std::optional(Extent{Out, Out + Bytes, Bytes})
                        : std::nullopt);
    finishLaunch(State, *Q, Result);
    return Q->P;
  }

  Plan launch(uint64_t Handle, uint64_t Out, StreamId Stream = LegacyStream,
              unsigned Band = 1, std::optional<Hazard> Happens = std::nullopt) {
    return finish(*queue(Handle, Out, Stream), Band, Happens);
  }

  /// Stands in for the device: the launch fetches and writes 4096 bytes.
  Plan finish(QueuedLaunch &Q, unsigned Band = 1,
              std::optional<Hazard> Happens = std::nullopt) {
    const Plan &P = Q.P;
    Outcome Result{{}, P.Regions};
    const auto Add = [&](uint32_t Site, uint32_t Target, uint64_t Low,
                         bool Measured) {
      Result.Usages.push_back({Usage::key(Site, Target), ~Low,
                               Measured ? Low + Bytes : 0, Bytes, 1U << Band});
    };
    const uint64_t Out = Q.L.word(8);
    for (uint32_t Site = 0; P.runsCopy() && Site < Code->Sites.size(); ++Site) {
      const uint64_t Word = Q.L.word(*Code->Sites[Site].From.Words.begin());
      const auto Part =
          std::ranges::upper_bound(P.Segments, Word, {}, &Segment::End);
      if (!Code->Sites[Site].usesHandle())
        Add(Site, Part - P.Segments.begin(), Word, Part->Measured);
      else if (P.Views.empty())
        Add(Site, UnknownHandle | Word, 0, false);
      else
        Add(Site, 0, P.Views[0].Base, P.Views[0].Measured);
    }
    if (Happens)
      Result.Regions.at(0).Incidents[static_cast<unsigned>(*Happens)] = {
          3, Out + 40, 2 * 300, 2 * 10 + 1};
    finishLaunch(State, Q, Result);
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
  std::map<Coverage, int> Counts;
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
  EXPECT_EQ(launch(1, A).How, Method::Original);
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
  EXPECT_EQ(Counts[Coverage::Instrumented], 0);
  EXPECT_EQ(Counts[Coverage::Unchecked], 1);
}

TEST_F(SanitizerModel, JudgesALaunchByTheStateThatItWasQueuedIn) {
  const auto First = queue(1, B);
  const auto Second = queue(1, A);
  State.destroyObject(0, 1);
  State.free(A);
  finish(*Second);
  EXPECT_EQ(take(), Names{});
  EXPECT_EQ(Counts[Coverage::Awaited], 2);
  finish(*First);
  EXPECT_EQ(take(), Names{"texture-stale-binding"});
  EXPECT_EQ(Counts[Coverage::Instrumented], 2);
}

TEST_F(SanitizerModel, SettlesASharedBlockByRangesAfterOneShadow) {
  constexpr uint64_t Block = 1ULL << 40;
  State.allocate(0, Block, 8ULL << 30);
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
  Code->IsRepeatable = true;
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

TEST_F(SanitizerModel, FollowsMappings) {
  State.setMapped({A + 512, A + Bytes}, false);
  launch(1, B);
  EXPECT_EQ(take(), Names{});
  State.setMapped({A, A + 512}, false);
  launch(1, B);
  EXPECT_EQ(take(), Names{"texture-lifetime"});
  State.setMapped({A, A + Bytes}, true);
  launch(1, B);
  EXPECT_EQ(take(), Names{});
}

TEST_F(SanitizerModel, AFreeInAnotherStreamMustWaitForTheFetch) {
  State.Order.create(10, false);
  launch(1, B);
  State.freeInStream(A, 10);
  EXPECT_EQ(take(), Names{"texture-lifetime"});
}

TEST_F(SanitizerModel, KnowsThePartsOfAPool) {
  State.allocatePart(C, 512, true);
  EXPECT_EQ(State.memoryAt(C)->Bytes, Bytes);
  State.allocatePart(C, 512, false);
  create(2, {.Address = C, .Bytes = 1024, .Texel = Float});
  create(3, {.Address = C, .Bytes = 512, .Texel = Float});
  State.freePart(C);
  State.allocatePart(C, 512, false);
  launch(3, B);
  EXPECT_EQ(take(), (Names{"texture-extent", "texture-lifetime"}));
}

} // namespace ttidy::sanitizer::test
