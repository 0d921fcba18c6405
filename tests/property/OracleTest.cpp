// Agreement would mean little if the programs were tame, or any answer passed.
#include "tests/property/Generator.h"
#include "tests/property/Outcome.h"
#include "gmock/gmock.h"

using namespace testing;

namespace ttidy::test {
namespace {

constexpr unsigned SampleSize = 108;

Outcome perfectAnswer(const Expectation &Owed) {
  Outcome Said{Owed.Allowed};
  for (const Finding &F : Owed.Allowed)
    Said.Verdicts[F.first] = Verdict::Faulty;
  return Said;
}

TEST(OracleTest, DemandsEachRuleAndSilenceToo) {
  std::set<std::string> Demanded;
  unsigned Harmless = 0;
  for (unsigned Seed = 1; Seed <= SampleSize; ++Seed) {
    Expectation Owed = *simulate(generate(Seed));
    Harmless += Owed.Allowed.empty();
    Outcome Said = perfectAnswer(Owed);
    EXPECT_EQ(objection(Owed, Said, false), "");
    for (const auto &[Site, Faults] : Owed.Required) {
      for (const Findings &Choices : Faults)
        if (Choices.size() == 1)
          Demanded.insert(Choices.begin()->second);
      Outcome Wrong = Said;
      Wrong.Printed.clear();
      EXPECT_THAT(objection(Owed, Wrong, true), StartsWith("not printed"));
      // No finding at another launch makes up for this one's verdict.
      Wrong = Said;
      Wrong.Verdicts[Site] = Verdict::Clean;
      EXPECT_THAT(objection(Owed, Wrong, true), StartsWith("faulty but"));
      Wrong.Verdicts[Site] = Verdict::Unchecked;
      Wrong.Open.insert(Site);
      EXPECT_THAT(objection(Owed, Wrong, false), StartsWith("unchecked"));
      EXPECT_EQ(objection(Owed, Wrong, true), "");
    }
    Said.Verdicts[0] = Verdict::Faulty;
    EXPECT_THAT(objection(Owed, Said, true), StartsWith("harmless but"));
    Said.Printed.emplace(0, "texture-lifetime");
    EXPECT_THAT(objection(Owed, Said, true), StartsWith("false alarm"));
  }
  EXPECT_THAT(Harmless, AllOf(Gt(SampleSize / 5), Lt(SampleSize * 3 / 5)));
  EXPECT_THAT(Demanded, ElementsAre("texture-in-place", "texture-lifetime",
                                    "texture-stale-binding", "texture-unfilled",
                                    "texture-write-read"));
}

TEST(OracleTest, DemandsFindingsInEachKindOfProgram) {
  std::set<std::string> Kinds;
  for (unsigned Seed = 1; Seed <= SampleSize; ++Seed) {
    Program P = generate(Seed);
    Expectation Owed = *simulate(P);
    std::map<unsigned, unsigned> Calls;
    auto IsFaulty = [&](const Step &S) {
      return S.Does == Action::Launch && Owed.Required.contains(S.site());
    };
    anyStep(P.Steps, [&](const Step &S) {
      if (S.Iterations > 64 && anyStep(S.Body, IsFaulty))
        Kinds.insert("long loop");
      if (!IsFaulty(S))
        return false;
      const Kernel &K = P.Kernels[S.Runs];
      if (++Calls[S.site()] > 24)
        Kinds.insert("many calls");
      if (K.Accesses.size() >= 40)
        Kinds.insert("many accesses");
      if (K.hasOpaqueCall())
        Kinds.insert("opaque call");
      if (S.Offset)
        Kinds.insert("sub-range");
      return false;
    });
  }
  EXPECT_THAT(Kinds, ElementsAre("long loop", "many accesses", "many calls",
                                 "opaque call", "sub-range"));
}

TEST(OracleTest, TellsOverlapsApart) {
  const Access Store{.IsStore = true};
  const Access Own;
  const Access Next{.Index = {&NextElement}};
  auto Meets = [](const Kernel &K, int OutputOffset = 0) {
    return runThreads(K, {.OutputOffset = OutputOffset}).Meets[0];
  };
  EXPECT_EQ(Meets({{Own, Store}}), Overlap::InPlace);
  EXPECT_EQ(Meets({{Store, Own}}), Overlap::WriteRead);
  EXPECT_EQ(Meets({{Next, Store}}), Overlap::WriteRead);
  EXPECT_EQ(Meets({{Own, Store}}, ThreadCount - 1), Overlap::WriteRead);
  EXPECT_EQ(Meets({{Own, Store}}, ThreadCount), Overlap::None);
}

} // namespace
} // namespace ttidy::test
