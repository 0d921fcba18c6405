// `--write-baseline` and `--baseline`.
#include "tests/support/Command.h"

using namespace testing;

namespace ttidy::test {
namespace {

/// Released files look like this, and must be read for ever.
const std::string VersionOne = R"json({
  "format": "texture-tidy-baseline",
  "version": 1,
  "findings": [
    {
      "file": "src/a.cu",
      "rule": "texture-write-read",
      "function": "main",
      "code": "shift<<<4,256>>>(input)",
      "count": 1
    }
  ]
}
)json";

class Baselines : public ToolTest {
protected:
  Baselines() {
    Folder.write("src/a.cu", faultyProgram());
    Folder.write("known.json", VersionOne);
  }

  ToolRun gate(const std::string &Path = "src") const {
    return run({"--baseline=known.json", "--warnings-as-errors=*", Path});
  }
};

/// A second fault whose launch, on line 16, reads like the first.
std::string twoAlike() {
  return faultyProgram("", R"(
  cudaMalloc(&input, 8192);
  cudaMemset(input, 0, 8192);
  cudaBindTexture(0, source, input, 8192);
  shift<<<4, 256>>>(input);)");
}

TEST_F(Baselines, WritingAcceptsEveryFinding) {
  ToolRun Result =
      run({"--write-baseline=new.json", "--warnings-as-errors=*", "src"});
  EXPECT_EQ(Result.Status, 0);
  EXPECT_EQ(Result.Output, "");
  EXPECT_THAT(Result.Errors, HasSubstr("0 findings, 1 in the baseline"));
  EXPECT_EQ(readFile(Folder.path("new.json")), VersionOne);
}

TEST_F(Baselines, SurviveMovedAndReformattedCode) {
  Folder.write(
      "src/a.cu",
      "// A new line.\r\n" +
          replaced(faultyProgram(), "shift<<<4, 256>>>(input)",
                   "\n\tshift <<< 4,\n 256 >>> ( /*out=*/input // x\n)"));
  ToolRun Result = gate();
  EXPECT_EQ(Result.Status, 0);
  EXPECT_THAT(Result.Errors, EndsWith("0 findings, 1 in the baseline\n"));
}

TEST_F(Baselines, SurviveAnotherWorkingDirectoryAndCheckout) {
  ToolRun Result = runShell(Folder, R"(mkdir -p one/.git; mv src one
      cd one/src; $TIDY . --write-baseline=../../new.json; cd ../..
      mv one two; $TIDY two --baseline=new.json)");
  EXPECT_EQ(readFile(Folder.path("new.json")), VersionOne);
  EXPECT_EQ(Result.Status, 0);
  EXPECT_EQ(Result.Output, "");
}

TEST_F(Baselines, FollowARenamedFileButNotACopy) {
  Folder.write("src/b.cu", faultyProgram());
  EXPECT_THAT(gate().places(), ElementsAre("src/b.cu:12 texture-write-read"));
  runShell(Folder, "rm src/a.cu");
  ToolRun Result = gate();
  EXPECT_EQ(Result.Status, 0);
  EXPECT_THAT(Result.Errors, Not(HasSubstr("gone")));
}

TEST_F(Baselines, CountFindingsThatLookAlike) {
  Folder.write("src/a.cu", twoAlike());
  ToolRun Result = gate();
  EXPECT_EQ(Result.Status, 1);
  EXPECT_THAT(Result.places(), ElementsAre("src/a.cu:16 texture-write-read"));
  run({"--write-baseline=known.json", "src"});
  EXPECT_EQ(readFile(Folder.path("known.json")),
            replaced(VersionOne, "\"count\": 1", "\"count\": 2"));
  EXPECT_EQ(gate().Status, 0);
}

TEST_F(Baselines, LeaveTheFindingOnChangedLines) {
  Folder.write("src/a.cu", twoAlike());
  EXPECT_THAT(run({"--baseline=known.json", "src",
                   R"(--line-filter=[{"name":"a.cu","lines":[[12,12]]}])"})
                  .places(),
              ElementsAre("src/a.cu:12 texture-write-read"));
}

TEST_F(Baselines, NameEntriesThatHaveGone) {
  Folder.write("src/a.cu", fixedProgram());
  ToolRun Result = gate();
  EXPECT_EQ(Result.Status, 0);
  EXPECT_THAT(Result.Errors, HasSubstr("src/a.cu: texture-write-read at "
                                       "'shift<<<4,256>>>(input)' in 'main'"));
}

TEST_F(Baselines, NameEntriesOfRulesThatDoNotExist) {
  Folder.write("known.json", replaced(VersionOne, "write-read", "retired"));
  EXPECT_THAT(gate().Errors, HasSubstr("src/a.cu: texture-retired at"));
}

TEST_F(Baselines, DoNotCallGoneWhatWasNotLookedFor) {
  Folder.write("ok.cu", fixedProgram());
  EXPECT_THAT(gate("ok.cu").Errors, Not(HasSubstr("gone")));
  EXPECT_THAT(
      run({"--baseline=known.json", "--checks=-texture-write-*", "src"}).Errors,
      Not(HasSubstr("gone")));
}

TEST_F(Baselines, AreNotReplacedAfterAFailure) {
  ToolRun Result = run({"--write-baseline=known.json", "gone.cu"});
  EXPECT_EQ(Result.Status, 2);
  EXPECT_THAT(Result.Errors, HasSubstr("the baseline was not written"));
  EXPECT_EQ(readFile(Folder.path("known.json")), VersionOne);
}

TEST_F(Baselines, MayBeSavedByAnyEditor) {
  std::string Wide = "\xFF\xFE";
  for (char C : VersionOne)
    Wide += C == '\n' ? std::string("\r\0\n\0", 4) : std::string{C, '\0'};
  for (const std::string &Text : {Wide, "\xEF\xBB\xBF" + VersionOne}) {
    Folder.write("known.json", Text);
    EXPECT_EQ(gate().Status, 0);
  }
}

TEST_F(Baselines, ADamagedOneIsAClearError) {
  const std::pair<std::string, const char *> Damaged[] = {
      {"", "it is empty"},
      {VersionOne.substr(0, 90), "it is not JSON: [6:"},
      {replaced(VersionOne, "    {", "<<<<<<< HEAD\n{"), "merge conflict"},
      {std::string(1 << 22, '['), "nested too deeply"},
      {std::string(64, '\1'), "a binary file"},
      {"[]", "not made by --write-baseline"},
      {replaced(VersionOne, "-baseline", "-report"), "not made by"},
      {replaced(VersionOne, "1,", "\"1\","), "'version' is not a number"},
      {replaced(VersionOne, "1,", "2,"), "version 2, and this texture-tidy"},
      {replaced(VersionOne, "\"rule\"", "\"rul\""), "findings[0].rule"},
      {replaced(VersionOne, "t\": 1", "t\": -1"), "findings[0].count"},
  };
  for (const auto &[Text, Message] : Damaged) {
    Folder.write("known.json", Text);
    ToolRun Result = gate();
    EXPECT_EQ(Result.Status, 2);
    EXPECT_EQ(Result.Output, "");
    EXPECT_THAT(Result.Errors, AllOf(HasSubstr("the baseline 'known.json'"),
                                     HasSubstr(Message)));
  }
}

} // namespace
} // namespace ttidy::test
