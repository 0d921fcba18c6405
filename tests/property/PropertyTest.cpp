// Generated programs through the real binary, against the simulation.
#include "tests/property/Generator.h"
#include "tests/property/Simulation.h"
#include "tests/property/Spelling.h"
#include "tests/support/Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace ttidy::test {
namespace {

cl::opt<unsigned> Programs("programs", cl::init(120),
                           cl::desc("How many programs to generate"));
cl::opt<unsigned> FirstSeed("seed", cl::init(1),
                            cl::desc("The first program's seed"));
cl::opt<unsigned> MaxShown("show", cl::init(3),
                           cl::desc("How many failures to reduce and print"));
cl::opt<std::string>
    KeptFolder("keep", cl::value_desc("folder"),
               cl::desc("Also write the reduced programs here"));

constexpr Spelling Spellings[] = {Spelling::Plain, Spelling::Renamed,
                                  Spelling::Wrapped, Spelling::Moved};

/// One program in one or more spellings.
struct Trial {
  unsigned Seed = 0;
  Program Steps;
  std::vector<Spelling> Spelled;
  std::vector<Verdicts> Found; ///< For each spelling.
};

/// Says what is wrong with a trial's findings, if anything.
using Property = std::string (*)(const Trial &);

std::string agreesWithSimulation(const Trial &T) {
  return simulate(T.Steps)->objection(T.Found.front());
}

std::string spellingsAgree(const Trial &T) {
  for (const Verdicts &Other : T.Found)
    if (Other != T.Found.front())
      return "spellings differ: " + describe(T.Found.front()) + " and " +
             describe(Other);
  return "";
}

class PropertyTest : public ToolTest {
protected:
  /// Returns how many trials failed.
  unsigned require(Property Holds, MutableArrayRef<Trial> Trials);

private:
  void check(MutableArrayRef<Trial> Trials);
  Trial reduce(Property Holds, Trial Failing);
};

/// The step that a launch's line names; 0 for any other line.
unsigned stepAt(StringRef Text, unsigned Line) {
  while (Line-- > 1)
    Text = Text.split('\n').second;
  unsigned Id = 0;
  return to_integer(Text.split('\n').first.split("// step ").second, Id) ? Id
                                                                         : 0;
}

/// All in one process, each program in a folder of its own.
void PropertyTest::check(MutableArrayRef<Trial> Trials) {
  StringMap<std::pair<std::string, Verdicts *>> Files;
  unsigned Count = 0;
  for (Trial &T : Trials) {
    T.Found.assign(T.Spelled.size(), {});
    for (auto [How, Found] : zip(T.Spelled, T.Found)) {
      ++Count;
      for (const auto &[Name, Text] : spell(T.Steps, How, T.Seed)) {
        std::string Path = formatv("batch/{0}/{1}", Count, Name);
        Folder.write(Path, Text);
        Files[Path] = {Text, &Found};
      }
    }
  }
  ToolRun Result = run({"batch"});
  EXPECT_EQ(Result.Status, 0) << Result.Errors;
  for (const Warning &W : Result.warnings()) {
    ASSERT_TRUE(Files.contains(W.File)) << W.File;
    auto &[Text, Found] = Files[W.File];
    Found->emplace(stepAt(Text, W.Line), W.Rule);
  }
  EXPECT_FALSE(sys::fs::remove_directories(Folder.path("batch")));
}

Trial PropertyTest::reduce(Property Holds, Trial Failing) {
  auto Kind = [&](const Trial &T) {
    std::string Objection = Holds(T);
    return Objection.substr(0, Objection.find(':'));
  };
  // The reductions before the last one that worked are unlikely to work now.
  for (size_t Next = 0;;) {
    std::vector<Program> Smaller = reductions(Failing.Steps);
    size_t Tried = 0;
    for (; Tried < Smaller.size(); ++Tried, ++Next) {
      Next %= Smaller.size();
      Trial Candidate{Failing.Seed, Smaller[Next], Failing.Spelled};
      check(Candidate);
      if (Kind(Candidate) == Kind(Failing)) {
        Failing = std::move(Candidate);
        break;
      }
    }
    if (Tried == Smaller.size())
      return Failing;
  }
}

std::string listing(const Trial &T) {
  std::string Text;
  for (auto [How, Found] : zip(T.Spelled, T.Found))
    if (Text.empty() || Found != T.Found.front())
      for (const auto &[Name, Source] : spell(T.Steps, How, T.Seed))
        Text += formatv("--- {0}, reported: {1}\n{2}", Name, describe(Found),
                        Source);
  return Text;
}

void keep(const Trial &T, StringRef Objection) {
  for (Spelling How : T.Spelled)
    for (const auto &[Name, Source] : spell(T.Steps, How, T.Seed))
      writeFile(formatv("{0}/{1}-{2}/{3}", KeptFolder.getValue(), T.Seed,
                        static_cast<int>(How), Name),
                "// " + Objection + "\n" + Source);
}

unsigned PropertyTest::require(Property Holds, MutableArrayRef<Trial> Trials) {
  constexpr size_t BatchSize = 100;
  unsigned Failures = 0;
  for (size_t First = 0; First < Trials.size(); First += BatchSize) {
    MutableArrayRef<Trial> Batch =
        Trials.drop_front(First).take_front(BatchSize);
    check(Batch);
    for (const Trial &T : Batch) {
      if (Holds(T).empty())
        continue;
      ADD_FAILURE() << "seed " << T.Seed << ": " << Holds(T);
      if (++Failures > MaxShown)
        continue;
      Trial Least = reduce(Holds, T);
      std::cout << "Reduced to " << Holds(Least) << '\n' << listing(Least);
      if (!KeptFolder.empty())
        keep(Least, Holds(Least));
    }
  }
  return Failures;
}

TEST_F(PropertyTest, FindingsAgreeWithTheSimulation) {
  std::vector<Trial> Trials;
  unsigned Clean = 0;
  unsigned Open = 0;
  for (unsigned Seed = FirstSeed; Trials.size() < Programs; ++Seed) {
    Trials.push_back(
        {Seed, generate(Seed), {Spellings[Seed % std::size(Spellings)]}});
    Expectation Owed = *simulate(Trials.back().Steps);
    Clean += Owed.Allowed.empty();
    Open += !Owed.Allowed.empty() && Owed.Required.empty();
  }
  unsigned Failures = require(agreesWithSimulation, Trials);
  std::cout << Programs - Failures << " of " << Programs << " agree; " << Clean
            << " are clean, " << Programs - Clean - Open << " faulty and "
            << Open << " a matter of judgement\n";
}

TEST_F(PropertyTest, SpellingChangesNoVerdict) {
  constexpr unsigned Share = 8;
  std::vector<Trial> Trials;
  for (unsigned Seed = FirstSeed; Trials.size() * Share < Programs; ++Seed)
    Trials.push_back(
        {Seed, generate(Seed), {std::begin(Spellings), std::end(Spellings)}});
  unsigned Failures = require(spellingsAgree, Trials);
  std::cout << Trials.size() - Failures << " of " << Trials.size()
            << " give the same findings in every spelling\n";
}

// Agreement would mean little if silence, or any one answer, passed.
TEST(SimulationTest, DemandsEachRuleAndSilenceToo) {
  std::set<std::string> Demanded;
  unsigned Clean = 0;
  for (unsigned Seed = 1; Seed <= 200; ++Seed) {
    Expectation Owed = *simulate(generate(Seed));
    EXPECT_EQ(Owed.objection(Owed.Allowed), "");
    EXPECT_EQ(Owed.objection({}).empty(), Owed.Required.empty());
    EXPECT_NE(Owed.objection({{0, "texture-lifetime"}}), "");
    Clean += Owed.Allowed.empty();
    for (const Verdicts &Choices : Owed.Required)
      if (Choices.size() == 1)
        Demanded.insert(Choices.begin()->second);
  }
  EXPECT_THAT(Clean, testing::AllOf(testing::Gt(40U), testing::Lt(120U)));
  EXPECT_THAT(Demanded,
              testing::ElementsAre("texture-in-place", "texture-lifetime",
                                   "texture-stale-binding", "texture-unfilled",
                                   "texture-write-read"));
}

} // namespace
} // namespace ttidy::test

int main(int Count, char **Arguments) {
  testing::InitGoogleTest(&Count, Arguments);
  cl::ParseCommandLineOptions(Count, Arguments);
  return RUN_ALL_TESTS();
}
