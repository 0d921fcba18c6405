#include "checker/report/Incomplete.h"
#include "checker/report/Repeats.h"
#include "gmock/gmock.h"

using namespace testing;

namespace ttidy {
namespace {

using enum ir::Obstacle::Kind;

class Incomplete : public Test {
protected:
  Incomplete() {
    Unit.Files = {{"/a.cu"}, {"/z.h"}};
    Unit.HasTextureCode = true;
  }

  void addLaunch(uint32_t Line, std::vector<Reason> Reasons,
                 Verdict Outcome = Verdict::Unchecked) {
    Seen.Verdicts.push_back(
        {{"/a.cu", Line, 3}, "k", "main", Outcome, std::move(Reasons)});
  }

  /// The line of each message and of its notes, once those on the lines
  /// Accepted are filtered out.
  std::vector<std::vector<uint32_t>> told(std::vector<uint32_t> Accepted = {}) {
    Coverage Copy = Seen;
    std::vector<ReportedFinding> Findings = describeIncomplete({&Unit}, Copy);
    std::erase_if(Findings, [&](const Finding &F) {
      return llvm::is_contained(Accepted, F.Where.Line);
    });
    llvm::append_range(Findings, Faults);
    llvm::sort(Findings);
    mergeRepeats(Findings);
    std::vector<std::vector<uint32_t>> Lines;
    for (const Finding &F : Findings) {
      Lines.emplace_back();
      for (const Place &Where : placesOf(F))
        Lines.back().push_back(Where.Line);
    }
    return Lines;
  }

  const Reason Limit{{"/a.cu", 90, 1}, "too deep", "flatten it"};
  const Reason Lost{{"/a.cu", 91, 1}, "lost", "keep it"};
  const Reason Broken{{"/a.cu", 92, 1}, "did not parse", "", "/a.cu"};
  ir::Module Unit{"/a.cu"};
  Coverage Seen;
  std::vector<ReportedFinding> Faults;
};

TEST_F(Incomplete, LaunchesComeUnderTheirMissingHeader) {
  Unit.Obstacles = {{CompileError, {0, 5, 1}, "no type"},
                    {MissingHeader, {1, 1, 1}, "x.h"}};
  addLaunch(10, {Broken});
  addLaunch(11, {Broken});
  EXPECT_THAT(told(), ElementsAre(ElementsAre(1, 10, 11)));
  EXPECT_THAT(told({1, 10}), ElementsAre(ElementsAre(11, 1, 92)));
  EXPECT_THAT(told({1, 10, 11}), IsEmpty());
}

TEST_F(Incomplete, AnAcceptedErrorUncoversTheNext) {
  Unit.Obstacles = {{CompileError, {0, 5, 1}, "no type"},
                    {CompileError, {0, 6, 1}, "no name"}};
  EXPECT_THAT(told(), ElementsAre(ElementsAre(5)));
  EXPECT_THAT(told({5}), ElementsAre(ElementsAre(6)));
}

TEST_F(Incomplete, LaunchesGatherAtTheReasonThatMostShare) {
  addLaunch(10, {Limit, Lost});
  addLaunch(11, {Lost});
  addLaunch(12, {}, Verdict::Clean);
  EXPECT_THAT(told(), ElementsAre(ElementsAre(10, 91, 90, 11)));
  EXPECT_THAT(told({10}), ElementsAre(ElementsAre(11, 91)));
}

TEST_F(Incomplete, AUnitWithoutTexturesMattersOnlyIfALaunchDependsOnIt) {
  Unit = {"/host.cpp"};
  Unit.Obstacles = {{MissingHeader, {}, "x.h"}};
  EXPECT_THAT(told(), IsEmpty());
  EXPECT_THAT(listGaps({&Unit}).MissingHeaders, SizeIs(1));
  addLaunch(10, {{{"/host.cpp", 4, 1}, "did not parse", "", "/host.cpp"}});
  EXPECT_THAT(told(), ElementsAre(ElementsAre(1, 10)));
}

TEST_F(Incomplete, AnInactiveLaunchIsUncheckedUnlessItWasCompiledElsewhere) {
  Unit.Obstacles = {{InactiveLaunch, {0, 10, 9}, "#if A", "k"},
                    {InactiveLaunch, {0, 20, 3}, "#if A", "other"}};
  addLaunch(10, {}, Verdict::Clean);
  Seen.DeadKernels = {{{}, "ns::other"}, {{}, "another"}};
  EXPECT_THAT(told(), ElementsAre(ElementsAre(20)));
  describeIncomplete({&Unit}, Seen);
  EXPECT_EQ(countLaunches(Seen, Verdict::Clean), 1U);
  EXPECT_EQ(countLaunches(Seen, Verdict::Unchecked), 1U);
  EXPECT_THAT(Seen.DeadKernels, ElementsAre(Field(&Note::Message, "another")));
}

TEST_F(Incomplete, AnAcceptedFaultDoesNotHideThatItsLaunchHasGaps) {
  addLaunch(10, {Limit}, Verdict::Finding);
  EXPECT_THAT(told(), ElementsAre(ElementsAre(10, 90)));
  Faults.push_back({{{"/a.cu", 10, 3}, "texture-write-read"}});
  EXPECT_THAT(told(), ElementsAre(ElementsAre(10)));
}

} // namespace
} // namespace ttidy
