// Drives the model with sequences of events, and stands in for the device.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_TESTS_MODEL_H
#define TEXTURE_TIDY_RUNTIME_CHECK_TESTS_MODEL_H

#include "runtime-check/model/Repeats.h"
#include <algorithm>
#include <gtest/gtest.h>

namespace ttidy::sanitizer::test {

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

} // namespace ttidy::sanitizer::test

#endif
