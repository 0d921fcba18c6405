// The bookkeeping, on sequences of events.
#include "runtime-check/model/Gauges.h"
#include "runtime-check/model/Repeats.h"
#include <algorithm>
#include <bit>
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

  static RuleSet rules() {
    RuleSet Set = RuleSet::defaults();
    Set.set(static_cast<size_t>(Rule::HalfTexel));
    return Set;
  }

  SanitizerModel() {
    for (const uint64_t Base : {A, B, C})
      State.Memories.allocate(0, Base, Bytes)->IsDeviceOnly = true;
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

  FindingId report(Finding F) override {
    Found.push_back(std::move(F));
    return Found.size() - 1;
  }
  void withdraw(FindingId Earlier, uint64_t) override {
    Found.erase(Found.begin() + Earlier);
  }
  void remark(const std::string &Text, const std::string &) override {
    Remarks.push_back(Text);
  }
  void gap(const std::string &Text, const std::string &) override {
    Gaps.push_back(Text);
  }
  void count(SiteId, std::optional<Coverage> From,
             std::optional<Coverage> To) override {
    if (From)
      --Counts[*From];
    if (To)
      ++Counts[*To];
  }

  void create(uint64_t Handle, const Resource &R, bool Accepted = true,
              bool OnHost = false) {
    State.Textures.createObject(Handle,
                                {.Context = Context, .Sampling = Sampling}, R,
                                {Accepted, OnHost, {}, By});
  }

  uint64_t reference() const { return 100 + Context; }

  /// The kernel fetches through a reference from now on.
  Texture &useReference() {
    Code->References = {"r"};
    Code->Sites[0].From = {.Symbols = {"r"}};
    Texture &T = State.Textures.reference(Context, reference());
    T.Name = "r";
    return T;
  }

  void bind(uint64_t Base) {
    State.Textures.bind(useReference(),
                        {.Address = Base, .Bytes = Bytes, .Texel = Float},
                        {.By = By});
  }

  std::shared_ptr<QueuedLaunch> queue(uint64_t First, uint64_t Out,
                                      StreamId Stream = LegacyStream) {
    const uint64_t Words[] = {First, Out};
    Launch L{Code,
             std::string(reinterpret_cast<const char *>(Words), sizeof Words),
             {4, 1, 1},
             {256, 1, 1},
             Stream,
             Context,
             1,
             std::make_shared<SymbolTable>(SymbolTable{{"r", reference()}})};
    L.By = By;
    L.Overlaps = State.Order.overlapsOf(Stream, IsDependent);
    const Moment When = State.Order.enqueue(Stream);
    if (Code->FromMachineCode)
      L.WhyOriginal = std::make_shared<std::string>("it has no PTX");
    auto P = L.WhyOriginal ? std::make_shared<Plan>(planComparison(State, L))
                           : planOrReuse(State, L);
    const std::string Key = P->runsCopy() ? observationKey(L, *P) : "";
    const auto SameAs = findObservation(State, L, Key);
    auto Q = queueLaunch(State, std::move(L), std::move(P), When, SameAs);
    if (!Key.empty() && !SameAs)
      keepObservation(State, Key, Q);
    return Q;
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
                               Measured ? Low + Bytes : 0, Bytes,
                               Bands ? Bands : 1U << Band, Marks});
    };
    const uint64_t Out = Q.L.word(8);
    for (uint32_t Site = 0; P.runsCopy() && Site < Code->Sites.size(); ++Site) {
      const std::set<uint32_t> &Words = Code->Sites[Site].From.Words;
      const uint64_t Word =
          Words.empty() ? UnknownReference : Q.L.word(*Words.begin());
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
    State.copy(Stream,
               {State.Memories.memoryAt(Base), {Base, Base + Size, Size}}, {});
  }

  void copyIntoArray() {
    State.copy(LegacyStream, {State.Memories.array(7), {0, Bytes, Bytes}},
               {State.Memories.memoryAt(B), {B, B + Bytes, Bytes}});
  }

  /// Stands in for a ranged copy that fetches these elements, and writes all.
  void launchRanged(StreamId Stream, uint32_t First, uint32_t Last) {
    Code->Sites[1].Gauge = 1;
    Code->Gauges = {0, 1};
    const auto Q = queue(1, B, Stream);
    ASSERT_TRUE(Q->P.HasGauges);
    const Plan::Channel &Store = Q->P.Channels.at(1);
    const auto Start = static_cast<uint32_t>((B - Store.Told.Words[0]) / 4);
    finishLaunch(
        State, *Q,
        {.Usages = {{.Key = Usage::key(0, 0), .BandsMet = 2},
                    {.Key = Usage::key(1, *Store.Target), .BandsMet = 1}},
         .Gauges = {{{~First}, {Last}, Last - First + 1},
                    {{~Start}, {Start + 1023}, 1024}}});
  }

  void makeArrayTexture() {
    State.Memories.createArray(0, 7, {{32, 32, 0}, Float});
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

  Caller By;
  ContextId Context = 0;
  Sampler Sampling;
  bool IsDependent = false;
  uint32_t Bands = 0; ///< If set, those that every site meets.
  uint32_t Marks = 0; ///< Of every fetch.
  std::vector<Finding> Found;
  std::vector<std::string> Gaps, Remarks;
  std::map<Coverage, int> Counts;
  std::shared_ptr<Kernel> Code = std::make_shared<Kernel>();
  Tracker State{*this, rules(), [] { return static_cast<StackId>(1); }};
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
  State.Memories.free(A);
  State.Memories.allocate(0, A,
                          Bytes); // The same address is not the same memory.
  launch(1, B);
  State.Textures.destroyObject(0, 1);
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

TEST_F(SanitizerModel, FollowsMappings) {
  State.Memories.setMapped({A + 512, A + Bytes}, false);
  launch(1, B);
  EXPECT_EQ(take(), Names{});
  State.Memories.setMapped({A, A + 512}, false);
  launch(1, B);
  EXPECT_EQ(take(), Names{"texture-lifetime"});
  State.Memories.setMapped({A, A + Bytes}, true);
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
  State.Memories.allocatePart(C, 512, true);
  EXPECT_EQ(State.Memories.memoryAt(C)->Bytes, Bytes);
  State.Memories.allocatePart(C, 512, false);
  create(2, {.Address = C, .Bytes = 1024, .Texel = Float});
  create(3, {.Address = C, .Bytes = 512, .Texel = Float});
  State.Memories.freePart(C);
  State.Memories.allocatePart(C, 512, false);
  launch(3, B);
  EXPECT_EQ(take(), (Names{"texture-extent", "texture-lifetime"}));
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

TEST_F(SanitizerModel, ExplainsRefusedArrays) {
  const auto Refuse = [&](const ArrayShape &Shape) {
    State.Textures.refuseArray(judgeArray(Shape, {}));
    return take();
  };
  EXPECT_EQ(Refuse({{8192, 4, 32768}, Float}), Names{});
  EXPECT_EQ(Refuse({{32768, 4, 2048}, Float, true}), Names{});
  EXPECT_EQ(Refuse({{8, 8, 0}, {0, 3}}), Names{});
  EXPECT_EQ(Refuse({{8193, 4, 16385}, Float}), Names{"texture-extent"});
  EXPECT_EQ(Refuse({{4, 4, 2049}, Float, true}), Names{"texture-extent"});
  EXPECT_EQ(Refuse({{32769, 4, 4}, Float, true}), Names{"texture-extent"});
  EXPECT_EQ(Refuse({{8, 8, 0}, {4, 3}}), Names{"texture-descriptor"});
  useReference();
  launch(0, B); // Its bind failed for want of the array.
  EXPECT_EQ(take(), Names{});
}

TEST_F(SanitizerModel, ExplainsRefusedObjects) {
  create(2, {.Address = B, .Bytes = Bytes, .Texel = {4, 3}}, false);
  State.Memories.createArray(0, 7, {{32, 32, 0}, Float});
  create(2, {.Kind = Layout::Array, .Address = 7, .Texel = {4, 2}}, false);
  EXPECT_EQ(take(), Names(2, "texture-descriptor"));
  create(2, {Layout::Pitched, B, 0, 0, 4, 1, 4 << 20, Float}, false);
  EXPECT_EQ(take(), Names{"texture-extent"});
}

TEST_F(SanitizerModel, ExplainsRefusedCopies) {
  State.Memories.createArray(0, 7, {{16, 8, 4}, Float});
  const Corner Array{.Array = 7};
  const Corner Rows{.Address = B, .Pitch = 64, .Rows = 8};
  State.refuseCopy(Array, Rows, {64, 8, 4});
  State.refuseCopy(Array, {.Address = B}, {64});
  State.refuseCopy(Rows, Rows, {256, 8, 4});
  EXPECT_EQ(take(), Names{});
  State.refuseCopy(Array, Rows, {256, 8, 4});
  ASSERT_EQ(Found.size(), 1U);
  EXPECT_EQ(Found[0].Warning.Text, "a copy of 256 bytes doesn't fit in the "
                                   "array's 64 bytes a row, so the call fails");
  State.refuseCopy(Rows, {.Array = 7, .Z = 1}, {64, 8, 4});
  State.refuseCopy(Array, {.Address = B, .Pitch = 16, .Rows = 8}, {64, 8, 4});
  State.refuseCopy(Array, {.Address = B, .Pitch = 64, .Rows = 4}, {64, 8, 4});
  EXPECT_EQ(take(), Names(4, "texture-extent"));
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

TEST_F(SanitizerModel, BlamesAnArraysHandleOnlyForACrash) {
  State.Memories.createArray(0, 7, {{32, 32, 0}, Float});
  Code->Sites.erase(Code->Sites.begin());
  launch(0, 7);
  State.Order.hostWaitsForAll();
  launch(7, B);
  State.meetIllegalAddress(0);
  launch(0, 7);
  State.meetIllegalAddress(1);
  EXPECT_EQ(take(), Names{});
  State.meetIllegalAddress(0);
  EXPECT_EQ(take(), Names{"texture-array-as-pointer"});
  create(2, {.Address = 7, .Bytes = 8, .Texel = Float}, false, true);
  EXPECT_EQ(take(), Names{"texture-array-as-pointer"});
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
