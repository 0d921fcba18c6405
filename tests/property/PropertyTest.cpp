// Generated programs through the real binary, against the simulation.
#include "tests/property/Generator.h"
#include "tests/property/KnownFailures.h"
#include "tests/property/Reduction.h"
#include "tests/property/Spelling.h"
#include "tests/property/Tally.h"
#include "tests/support/Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

using namespace llvm;

namespace ttidy::test {
namespace {

constexpr unsigned DefaultPrograms = 108;
cl::opt<unsigned> Programs("programs", cl::init(DefaultPrograms),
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
  std::vector<Outcome> Found; ///< For each spelling.
};

/// Says what is wrong with a trial's findings, if anything.
using Property = std::string (*)(const Trial &);

std::string kindOf(const std::string &Objection) {
  return Objection.substr(0, Objection.find(':'));
}

std::string agreesWithSimulation(const Trial &T) {
  return objection(*simulate(T.Steps), T.Found.front(),
                   mayBeUnchecked(T.Steps));
}

std::string spellingsAgree(const Trial &T) {
  for (const Outcome &Other : T.Found)
    if (describe(Other) != describe(T.Found.front()))
      return "spellings differ: " + describe(T.Found.front()) + " and " +
             describe(Other);
  return "";
}

class PropertyTest : public ToolTest {
protected:
  /// Returns how many trials failed.
  unsigned require(Property Holds, MutableArrayRef<Trial> Trials,
                   const std::map<unsigned, std::string> &Known = {});
  void check(MutableArrayRef<Trial> Trials);

private:
  Trial reduce(Property Holds, Trial Failing);
};

/// The site that a launch's line names; 0 for any other line.
unsigned siteAt(StringRef Text, unsigned Line) {
  while (Line-- > 1)
    Text = Text.split('\n').second;
  unsigned Id = 0;
  return to_integer(Text.split('\n').first.split("// launch ").second, Id) ? Id
                                                                           : 0;
}

/// All in one process, each program in a folder of its own.
void PropertyTest::check(MutableArrayRef<Trial> Trials) {
  StringMap<std::pair<std::string, Outcome *>> Files;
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
  ToolRun Result = run({"--format=json", "batch"});
  EXPECT_EQ(Result.Status, 0) << Result.Errors;
  json::Value Report = cantFail(json::parse(Result.Output));
  auto ForEach = [&](StringRef List, const auto &Record) {
    for (const json::Value &Item : *Report.getAsObject()->getArray(List)) {
      const json::Object &Entry = *Item.getAsObject();
      auto File = Files.find(*Entry.getString("file"));
      ASSERT_NE(File, Files.end()) << formatv("{0}", Item).str();
      auto &[Text, Said] = File->second;
      Record(Entry, siteAt(Text, *Entry.getInteger("line")), *Said);
    }
  };
  ForEach("findings",
          [](const json::Object &Entry, unsigned Site, Outcome &Said) {
            Finding Found{Site, *Entry.getString("rule")};
            // This warning repeats the verdicts.
            if (Found.second == "analysis-incomplete")
              return;
            Said.Printed.insert(Found);
            if (Entry.getString("message")->contains(" may "))
              Said.Hedged.insert(Found);
          });
  ForEach("launches",
          [](const json::Object &Entry, unsigned Site, Outcome &Said) {
            StringRef Word = *Entry.getString("verdict");
            Said.Verdicts[Site] = Word == "finding"     ? Verdict::Faulty
                                  : Word == "unchecked" ? Verdict::Unchecked
                                                        : Verdict::Clean;
            if (!Entry.getArray("reasons")->empty())
              Said.Open.insert(Site);
          });
  EXPECT_FALSE(sys::fs::remove_directories(Folder.path("batch")));
}

Trial PropertyTest::reduce(Property Holds, Trial Failing) {
  // The reductions before the last one that worked are unlikely to work now.
  for (size_t Next = 0;;) {
    std::vector<Program> Smaller = reductions(Failing.Steps);
    size_t Tried = 0;
    for (; Tried < Smaller.size(); ++Tried, ++Next) {
      Next %= Smaller.size();
      Trial Candidate{Failing.Seed, Smaller[Next], Failing.Spelled};
      check(Candidate);
      if (kindOf(Holds(Candidate)) == kindOf(Holds(Failing))) {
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
    if (Text.empty() || describe(Found) != describe(T.Found.front()))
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

unsigned PropertyTest::require(Property Holds, MutableArrayRef<Trial> Trials,
                               const std::map<unsigned, std::string> &Known) {
  constexpr size_t BatchSize = 100;
  unsigned Failures = 0;
  for (size_t First = 0; First < Trials.size(); First += BatchSize) {
    MutableArrayRef<Trial> Batch =
        Trials.drop_front(First).take_front(BatchSize);
    check(Batch);
    for (const Trial &T : Batch) {
      if (Known.contains(T.Seed)) {
        EXPECT_EQ(kindOf(Holds(T)), Known.at(T.Seed))
            << "seed " << T.Seed << " has changed: update KnownFailures.h";
        std::cout << "seed " << T.Seed << " is marked: " << Holds(T) << '\n';
        continue;
      }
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

TEST_F(PropertyTest, VerdictsAgreeWithTheSimulation) {
  std::vector<Trial> Trials;
  for (unsigned Seed = FirstSeed; Trials.size() < Programs; ++Seed)
    Trials.push_back(
        {Seed, generate(Seed), {Spellings[Seed % std::size(Spellings)]}});
  require(agreesWithSimulation, Trials, KnownFailures);
  Tally Counts;
  for (const Trial &T : Trials)
    Counts.add(T.Steps, T.Found.front());
  std::cout << Counts;

  // To call every launch unchecked would satisfy the property. The shares of a
  // few programs say nothing.
  if (Programs < DefaultPrograms)
    return;
  EXPECT_LT(Counts.InFullView.Unchecked * 20, Counts.InFullView.All);
  EXPECT_LT(Counts.OpaqueOrPastBound.Unchecked * 2,
            Counts.OpaqueOrPastBound.All);
}

TEST_F(PropertyTest, SpellingChangesNoVerdict) {
  constexpr unsigned Share = 8;
  std::vector<Trial> Trials;
  for (unsigned Seed = FirstSeed; Trials.size() * Share < Programs; ++Seed)
    Trials.push_back(
        {Seed, generate(Seed), {std::begin(Spellings), std::end(Spellings)}});
  unsigned Failures = require(spellingsAgree, Trials);
  std::cout << Trials.size() - Failures << " of " << Trials.size()
            << " give the same verdicts and findings in every spelling\n";
}

/// One kernel stores from \p Stored on, and another fetches from \p Fetched on.
Trial partlyFilled(int Stored, int Fetched) {
  Kernel Produce{{{.IsStore = true}}};
  Kernel Fetch{{{}, {.IsStore = true}}};
  Produce.Accesses[0].Base = Stored;
  Fetch.Accesses[0].Base = Fetched;
  return {.Steps = {.Kernels = {Produce, Fetch},
                    .Steps = {{1, Action::Allocate, 0},
                              {2, Action::Allocate, 1},
                              {3, Action::Launch, 0},
                              {4, Action::Bind, 0},
                              {.Id = 5,
                               .Does = Action::Launch,
                               .Pointer = 1,
                               .Runs = 1}}},
          .Spelled = {Spelling::Plain}};
}

TEST_F(PropertyTest, FindsAFetchPastAllThatAKernelFills) {
  Trial T = partlyFilled(0, ThreadCount);
  check(T);
  EXPECT_THAT(T.Found.front().Verdicts,
              testing::ElementsAre(testing::Pair(5, Verdict::Faulty)));
}

// When this fails, remove Certainty::KnownMiss from the simulation.
TEST_F(PropertyTest, KnownMissOfAHoleThatAKernelLeaves) {
  Trial T = partlyFilled(ThreadCount, 0);
  check(T);
  EXPECT_THAT(simulate(T.Steps)->KnownMisses, testing::ElementsAre(5));
  EXPECT_THAT(T.Found.front().Verdicts,
              testing::ElementsAre(testing::Pair(5, Verdict::Clean)));
}

} // namespace
} // namespace ttidy::test

int main(int Count, char **Arguments) {
  testing::InitGoogleTest(&Count, Arguments);
  cl::ParseCommandLineOptions(Count, Arguments);
  return RUN_ALL_TESTS();
}
