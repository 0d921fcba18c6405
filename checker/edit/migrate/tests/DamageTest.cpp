// The migration reads code that needn't compile, in the tool's own process.
#include "checker/edit/migrate/Migration.h"
#include "checker/report/Changes.h"
#include "checker/source/CudaWords.h"
#include "tests/support/ScratchFolder.h"
#include "llvm/Support/FileSystem.h"
#include "gtest/gtest.h"
#include <random>

namespace ttidy::migrate {
namespace {

using llvm::StringRef;

/// Drops, repeats or moves a few tokens, or cuts off the end.
std::string damage(std::string Text, std::mt19937 &Dice) {
  for (unsigned Left = 1 + Dice() % 4; Left > 0; --Left) {
    const std::vector<StringRef> Tokens = source::tokensOf(Text);
    if (Tokens.empty())
      break;
    const StringRef Victim = Tokens[Dice() % Tokens.size()];
    const std::string Other = " " + Tokens[Dice() % Tokens.size()].str() + " ";
    const size_t At = Victim.data() - Text.data();
    if (const unsigned Kind = Dice() % 16; Kind == 0)
      Text.resize(At);
    else if (Kind == 1)
      Text.insert(At, Dice() % 2 ? "\n#if X\n" : "\n#else\n");
    else
      Text.replace(At, Kind < 11 ? Victim.size() : 0, Kind < 6 ? "" : Other);
  }
  return Text;
}

void expectFixOrRefusal(const std::string &Path) {
  const source::SearchPath Main{Path};
  SourceCache Sources;
  std::vector<ReportedFinding> Findings;
  for (Finding &F : findUnparsedReferences(Main, {}, Sources))
    Findings.push_back({std::move(F)});
  planMigration(Findings, Main, [](StringRef) { return ""; }, "", Sources);
  for (const ReportedFinding &F : Findings)
    ASSERT_NE(F.Repair.Edits.empty(), F.WhyUnfixed.empty());
  const Selection Chosen = selectFixes(Findings, /*TakesSuggested=*/false);
  ASSERT_TRUE(Chosen.Conflicting.empty());
  for (const auto &[File, Edits] : Chosen.Edits) {
    uint64_t Done = 0;
    for (const Edit &Each : Edits) {
      ASSERT_GE(Each.Offset, Done);
      Done = uint64_t{Each.Offset} + Each.Length;
    }
    ASSERT_LE(Done, Sources.text(File).size());
  }
}

TEST(Damage, EachReferenceGetsAWholeFixOrARefusal) {
  const test::ScratchFolder Folder;
  unsigned Programs = 0;
  std::error_code Failure;
  for (llvm::sys::fs::directory_iterator Each(PROGRAMS, Failure), End;
       Each != End && !Failure; Each.increment(Failure)) {
    const std::string Whole = test::readFile(Each->path() + "/main.cu");
    Programs += !Whole.empty();
    std::mt19937 Dice(testing::UnitTest::GetInstance()->random_seed() *
                      GTEST_FLAG_GET(shuffle));
    for (int Round = 0; Round < 200; ++Round) {
      const std::string Text = damage(Whole, Dice);
      Folder.write("main.cu", Text);
      ASSERT_NO_FATAL_FAILURE(expectFixOrRefusal(Folder.path("main.cu")))
          << Text;
    }
  }
  EXPECT_GT(Programs, 10U);
}

} // namespace
} // namespace ttidy::migrate
