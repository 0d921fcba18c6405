// `--init`, and the commands of the manual that use it.
#include "tests/support/Command.h"

using namespace testing;
using llvm::StringRef;

namespace ttidy::test {
namespace {

class Init : public ToolTest {
protected:
  Init() {
    Folder.write("src/a.cu", "#include <absent.h>\n" + faultyProgram());
  }

  std::string text(StringRef Name) const { return readFile(Folder.path(Name)); }
  int gate() const {
    return run({"--baseline=texture-tidy-baseline.json", "."}).Status;
  }
};

TEST_F(Init, TheManualsTwoCommandsGiveAGreenStrictGate) {
  const std::string Page = readFile(TEXTURE_TIDY_SOURCE_DIR "/docs/ci.md");
  const StringRef Commands =
      StringRef(Page).split("```sh\n").second.split("```").first;
  ASSERT_EQ(Commands.count('\n'), 2U);
  auto Follow = [&] {
    return runShell(Folder, "PATH=$(dirname \"$TIDY\"):$PATH\n" + Commands);
  };
  EXPECT_EQ(Follow().Status, 0);

  Folder.write("src/b.cu", replaced(fixedProgram(), "(output)",
                                    "(undeclared(input, output))"));
  const ToolRun Result = Follow();
  EXPECT_EQ(Result.Status, 1);
  EXPECT_THAT(Result.Output, HasSubstr("analysis-incomplete"));
}

TEST_F(Init, KeepsTheFlagsAndRulesThatItWasGiven) {
  Folder.write("src/b.cu", "#ifndef FIXED\n#error\n#endif\n" + fixedProgram());
  ASSERT_EQ(
      run({"--init", "--checks=texture-leak", "--", "-DFIXED=\"a: b\""}).Status,
      0);
  EXPECT_EQ(gate(), 0);
  EXPECT_THAT(run({"--list-checks"}).Output, HasSubstr("texture-leak"));
  EXPECT_THAT(text("texture-tidy-baseline.json"), Not(HasSubstr("b.cu")));
}

TEST_F(Init, OverwritesNothing) {
  const std::vector<std::string> Names{".texture-tidy", ".git/HEAD",
                                       "texture-tidy-baseline.json",
                                       ".github/workflows/texture-tidy.yml"};
  for (const std::string &Name : Names)
    Folder.write(Name, "# Mine.\n");
  EXPECT_THAT(run({"--init=github"}).Errors,
              HasSubstr("kept the existing '.texture-tidy'"));
  for (const std::string &Name : Names)
    EXPECT_EQ(text(Name), "# Mine.\n");
}

TEST_F(Init, WritesAJobOnRequest) {
  EXPECT_THAT(run({"--init=github"}).Errors, HasSubstr("git repository"));
  Folder.write(".git/HEAD", "");
  EXPECT_EQ(run({"--init=github"}).Status, 0);
  EXPECT_THAT(text(".github/workflows/texture-tidy.yml"),
              StartsWith("name: texture-tidy\n"));

  Folder.write(".gitlab-ci.yml", "build:\n  script: make\n");
  EXPECT_THAT(run({"--init=gitlab"}).Errors, HasSubstr("under 'include'"));
  EXPECT_EQ(text(".gitlab-ci.yml"), "build:\n  script: make\n");
  EXPECT_THAT(text("texture-tidy.gitlab-ci.yml"), HasSubstr("--baseline="));
}

TEST_F(Init, WritesNothingIfAnInputFails) {
  Folder.link("src/b.cu", "b.cu");
  EXPECT_EQ(run({"--init"}).Status, 2);
  EXPECT_EQ(text(".texture-tidy") + text("texture-tidy-baseline.json"), "");
}

TEST_F(Init, TakesNoPartOfAProject) {
  EXPECT_THAT(run({"--init", "src"}).Errors, HasSubstr("as a whole"));
}

} // namespace
} // namespace ttidy::test
