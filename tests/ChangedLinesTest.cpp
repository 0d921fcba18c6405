// `--line-filter` and `--diff`.
#include "tests/support/Command.h"

using namespace testing;
using llvm::StringRef;

namespace ttidy::test {
namespace {

class LineFilter : public ToolTest {
protected:
  LineFilter() { Folder.write("src/data.cu", faultyProgram()); }

  ToolRun filtered(const std::string &Filter) const {
    return run({"src", "--line-filter=" + Filter});
  }
};

TEST_F(LineFilter, KeepsAFindingByItsLineOrANotes) {
  for (const char *Filter :
       {R"([{"name":"data.cu","lines":[[12,12]]}])",
        R"([{"name":"./src/data.cu","lines":[[1,1],[11,11]]}])",
        "[{name: data.cu}]", "[{name: /data.cu}]", "[{name: .cu}]", "[]"})
    EXPECT_THAT(filtered(Filter).places(), SizeIs(1)) << Filter;
}

TEST_F(LineFilter, DropsAndCountsTheRest) {
  for (const char *Filter :
       {R"([{"name":"data.cu","lines":[[13,14]]}])", R"([{"name":"a.cu"}])"})
    EXPECT_THAT(filtered(Filter).Errors,
                HasSubstr("0 findings, 1 filtered out"));
}

TEST_F(LineFilter, AWrongOneIsAnError) {
  for (const char *Filter :
       {"data.cu:12", "[{", "[{name: a, line: [[1,2]]}]",
        "[{name: a, lines: [[2,1]]}]", "[{name: a, lines: [1,2]}]"}) {
    ToolRun Result = filtered(Filter);
    EXPECT_EQ(Result.Status, 2) << Filter;
    EXPECT_THAT(Result.Errors, HasSubstr("--line-filter:"));
  }
}

class Diff : public ToolTest {
protected:
  void SetUp() override {
    if (!isInstalled("git"))
      GTEST_SKIP() << "git is not installed";
    Folder.write("old.cu", faultyProgram());
    git("git init -q -b main");
    commit();
  }

  void git(StringRef Script) const {
    ToolRun Result = runShell(Folder, Script);
    ASSERT_EQ(Result.Status, 0) << Result.Errors;
  }

  void commit() const { git("git add -A; git commit -q -m change"); }

  std::vector<std::string> since(StringRef Revision = "HEAD") const {
    ToolRun Result = runShell(Folder, "$TIDY . --diff=" + Revision);
    EXPECT_EQ(Result.Status, 0) << Result.Errors;
    return Result.places();
  }

  std::vector<std::string> afterEdit(const std::string &Before,
                                     const std::string &After) const {
    Folder.write("b.cu", Before);
    commit();
    Folder.write("b.cu", After);
    return since();
  }
};

TEST_F(Diff, LeavesOutOldFindings) {
  Folder.write("old.cu", "// A new line.\n" + faultyProgram());
  EXPECT_THAT(since(), IsEmpty());
}

TEST_F(Diff, LeavesOutAnOldFindingOnAChangedLine) {
  Folder.write("old.cu", faultyProgram(" // One.", " // Two."));
  EXPECT_THAT(since(), IsEmpty());
}

TEST_F(Diff, SeesANewErrorThatLeavesALaunchUnchecked) {
  EXPECT_THAT(afterEdit(fixedProgram(), replaced(fixedProgram(), "  cudaMemset",
                                                 "  int a b;\n  cudaMemset")),
              Contains(EndsWith("analysis-incomplete")));
}

TEST_F(Diff, SeesWhatADeletedFolderHadProvided) {
  Folder.write("app/b.cu", "#include \"../lib/pick.h\"\n" +
                               replaced(fixedProgram(), ">>>(output)",
                                        ">>>(pick(input, output))"));
  Folder.write("lib/pick.h", "float *pick(float *, float *);\n");
  Folder.write("lib/pick.cpp", "#include \"pick.h\"\n"
                               "float *pick(float *, float *b) { return b; }");
  commit();
  EXPECT_THAT(since(), IsEmpty());
  git("rm lib/pick.cpp");
  EXPECT_THAT(since(), ElementsAre("app/b.cu:13 analysis-incomplete"));
  git("rm -r lib");
  EXPECT_THAT(since(), ElementsAre("app/b.cu:1 analysis-incomplete"));
  git("test ! -e lib");
}

TEST_F(Diff, LooksIntoASubmodule) {
  Folder.write("sub/target.h", "#define TARGET output\n");
  Folder.write("b.cu",
               "#include \"sub/target.h\"\n" +
                   replaced(fixedProgram(), ">>>(output)", ">>>(TARGET)"));
  git("cd sub; git init -q; git add -A; git commit -q -m first");
  commit();
  Folder.write("sub/target.h", "#define TARGET input\n");
  EXPECT_THAT(since(), ElementsAre("b.cu:13 texture-write-read"));
}

TEST_F(Diff, LeavesTheWorkTreeAndTheRepositoryAlone) {
  Folder.write("old.cu", "\n" + faultyProgram());
  git("list() { find . -printf '%p %T@ %s\\n'; }; before=$(list);"
      "$TIDY . --diff=HEAD; test \"$before\" = \"$(list)\"");
}

TEST_F(Diff, AChangedBindBreaksAnUnchangedLaunch) {
  EXPECT_THAT(
      afterEdit(replaced(faultyProgram(), "source, input", "source, output"),
                faultyProgram()),
      ElementsAre("b.cu:12 texture-write-read"));
}

TEST_F(Diff, AChangedAliasBreaksAnUnchangedLaunch) {
  auto Through = [](const std::string &Buffer) {
    return replaced(faultyProgram("\n\n  float *target = " + Buffer + ";\n"),
                    ">>>(input)", ">>>(target)");
  };
  EXPECT_THAT(afterEdit(Through("output"), Through("input")),
              ElementsAre("b.cu:15 texture-write-read"));
}

TEST_F(Diff, SeesAnArgumentOnALaterLine) {
  EXPECT_THAT(afterEdit(replaced(fixedProgram(), ">>>(", ">>>(\n\n"),
                        replaced(faultyProgram(), ">>>(", ">>>(\n\n")),
              ElementsAre("b.cu:12 texture-write-read"));
}

TEST_F(Diff, SeesADeletionBesideANote) {
  EXPECT_THAT(afterEdit(faultyProgram("\n  input = output;"), faultyProgram()),
              ElementsAre("b.cu:12 texture-write-read"));
}

TEST_F(Diff, CoversUntrackedAndStagedFiles) {
  Folder.write("new/[a] \xC3\xA9.cu", "\n" + faultyProgram());
  EXPECT_THAT(since(),
              ElementsAre("new/[a] \xC3\xA9.cu:13 texture-write-read"));
  git("git add -A");
  EXPECT_THAT(since(), SizeIs(1));
}

TEST_F(Diff, AllIsNewBeforeTheFirstCommit) {
  git("rm -rf .git; git init -q");
  EXPECT_THAT(since(), ElementsAre("old.cu:12 texture-write-read"));
  git("git add -A");
  EXPECT_THAT(since(), ElementsAre("old.cu:12 texture-write-read"));
}

TEST_F(Diff, AnOldLaunchDoesNotHideANewOne) {
  EXPECT_THAT(afterEdit(faultyProgram(),
                        faultyProgram("", "\n  shift<<<2, 256>>>(input);")),
              ElementsAre("b.cu:13 texture-write-read"));
}

TEST_F(Diff, FollowsARename) {
  git("git mv old.cu moved.cu");
  EXPECT_THAT(since(), IsEmpty());
  Folder.write("moved.cu", faultyProgram("", "\n  shift<<<2, 256>>>(input);"));
  EXPECT_THAT(since(), ElementsAre("moved.cu:13 texture-write-read"));
}

TEST_F(Diff, IgnoresTheUsersSettingsAndFolder) {
  git("git config diff.context 9; git config diff.interHunkContext 20;"
      "git config color.ui always; git config diff.relative true;"
      "git config diff.external false; mkdir sub");
  Folder.write("old.cu", "// One.\n" + faultyProgram() + "// Two.\n");
  EXPECT_THAT(since(), IsEmpty());
  Folder.write("old.cu", faultyProgram("", "shift<<<2, 256>>>(input);"));
  EXPECT_THAT(runShell(Folder, "cd sub; $TIDY .. --diff=HEAD").places(),
              SizeIs(1));
}

TEST_F(Diff, ThreeDotsStartAtTheFork) {
  git("git branch topic");
  Folder.write("old.cu", fixedProgram());
  commit();
  git("git checkout -q topic");
  EXPECT_THAT(since("main"), SizeIs(1));
  EXPECT_THAT(since("main..."), IsEmpty());
}

TEST_F(Diff, AWrongRevisionIsAnErrorAndNeverAnOption) {
  for (auto [Revision, Message] :
       {std::pair("--output=made", "is not one revision"),
        std::pair("HEAD~1..HEAD", "is not one revision"),
        std::pair("HEAD; touch made", "knows no commit"),
        std::pair("old.cu", "knows no commit"),
        std::pair("", "needs a value")}) {
    ToolRun Result = run({".", std::string("--diff=") + Revision});
    EXPECT_EQ(Result.Status, 2);
    EXPECT_THAT(Result.Errors, HasSubstr(Message));
  }
  git("test ! -e made; rm -r .git");
  EXPECT_THAT(run({".", "--diff=HEAD"}).Errors,
              HasSubstr("git rev-parse failed"));
}

} // namespace
} // namespace ttidy::test
