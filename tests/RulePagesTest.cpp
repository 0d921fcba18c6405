// One name finds a rule's code, page, inputs and snapshot, and the page's
// examples do what it says.
#include "checker/check/Check.h"
#include "tests/support/Tool.h"
#include <cstdlib>
#include <filesystem>

namespace fs = std::filesystem;
using namespace testing;

namespace ttidy::test {
namespace {

const fs::path Repository = TEXTURE_TIDY_SOURCE_DIR;

std::vector<std::string> ruleNames() {
  std::vector<std::string> Names;
  for (const RuleInfo &Info : allRules())
    Names.push_back(Info.Name.str());
  return Names;
}

std::vector<std::string> stemsIn(const fs::path &Folder) {
  std::vector<std::string> Stems;
  if (fs::is_directory(Folder))
    for (const fs::path &File : fs::directory_iterator(Folder))
      Stems.push_back(File.stem());
  return Stems;
}

class Rule : public ToolTest, public WithParamInterface<std::string> {
protected:
  static std::string page() {
    return readFile((Repository / "rules" / (GetParam() + ".md")).native());
  }

  ToolRun runExample(const std::string &Heading) {
    std::string Page = page();
    llvm::StringRef Section =
        llvm::StringRef(Page).split("\n## " + Heading + "\n").second;
    Section = Section.split("\n## ").first;
    llvm::StringRef Code = Section.split("```cuda\n").second.split("```").first;
    EXPECT_FALSE(Code.empty()) << "the page has no example under " << Heading;
    Folder.write("example.cu", Code);
    ToolRun Result = run({"--checks=" + GetParam(), "example.cu"});
    EXPECT_EQ(Result.Status, 0) << Result.Errors;
    return Result;
  }
};

TEST_P(Rule, IsExplainedByItsPage) {
  ASSERT_THAT(page(), StartsWith("# " + GetParam() + "\n"));
  EXPECT_THAT(page(), AllOf(HasSubstr("\n## Why"), HasSubstr("\n## Limits")));
  ToolRun Result = run({"--explain", GetParam()});
  EXPECT_EQ(Result.Status, 0);
  EXPECT_EQ(Result.Output, page());
}

TEST_P(Rule, HasFaultyAndCorrectInputs) {
  EXPECT_THAT(stemsIn(Repository / "test-inputs" / GetParam()),
              AllOf(Contains(EndsWith("_bad")), Contains(EndsWith("_ok"))));
}

TEST_P(Rule, ReportsTheFaultyExampleAsInItsSnapshot) {
  ToolRun Result = runExample("Faulty");
  ASSERT_THAT(Result.warnings(), Contains(Field(&Warning::Rule, GetParam())))
      << Result.Output << Result.Errors;
  for (const Warning &W : Result.warnings())
    EXPECT_THAT(W.LastNote, StartsWith("to fix it, "));

  std::string Snapshot = Repository / "tests/snapshots" / (GetParam() + ".txt");
  if (std::getenv("TEXTURE_TIDY_UPDATE_SNAPSHOTS"))
    writeFile(Snapshot, Result.Output);
  EXPECT_EQ(Result.Output, readFile(Snapshot))
      << "to accept this, run: TEXTURE_TIDY_UPDATE_SNAPSHOTS=1 scripts/test "
         "-R Snapshot";
}

TEST_P(Rule, IsSilentOnTheFixedExample) {
  EXPECT_EQ(runExample("Fixed").Output, "");
}

INSTANTIATE_TEST_SUITE_P(, Rule, ValuesIn(ruleNames()),
                         [](const auto &Name) { return testName(Name.param); });

TEST(RulePages, DescribeOnlyRulesThatExist) {
  for (const char *Folder : {"rules", "tests/snapshots"})
    for (const std::string &Stem : stemsIn(Repository / Folder))
      if (Stem.starts_with("texture-")) {
        EXPECT_TRUE(llvm::is_contained(ruleNames(), Stem))
            << Folder << " has " << Stem << ", which the registry lacks";
      }
}

class Readme : public ToolTest {
protected:
  std::string Text = readFile((Repository / "README.md").native());
};

TEST_F(Readme, ShowsItsExampleAsPrinted) {
  Folder.write("examples/heat.cu",
               readFile((Repository / "examples/heat.cu").native()));
  EXPECT_THAT(Text, HasSubstr("```text\n" + run({"examples/heat.cu"}).Output +
                              "```\n"));
}

TEST_F(Readme, ListsEachRule) {
  for (const RuleInfo &Info : allRules())
    EXPECT_THAT(Text, HasSubstr("(rules/" + Info.Name.str() + ".md) | " +
                                Info.Summary.str() + " | " +
                                (Info.OnByDefault ? "on" : "off")));
}

} // namespace
} // namespace ttidy::test
