// An output is written whole or not at all, and never over an input.
#include "tests/support/Command.h"
#include "llvm/Support/Program.h"
#include <csignal>
#include <filesystem>
#include <sys/stat.h>
#include <sys/wait.h>
#include <thread>

using namespace testing;

namespace ttidy::test {
namespace {

class OutputFiles : public ToolTest {
protected:
  OutputFiles() {
    Folder.write("a.cu", faultyProgram());
    Folder.write("out/report", "old");
  }

  std::vector<std::string> outputs() const {
    std::vector<std::string> Names;
    for (const auto &Entry :
         std::filesystem::directory_iterator(Folder.path("out")))
      Names.push_back(Entry.path().filename());
    return Names;
  }

  void expectUntouched() const {
    EXPECT_THAT(outputs(), ElementsAre("report"));
    EXPECT_EQ(readFile(Folder.path("out/report")), "old");
  }
};

TEST_F(OutputFiles, HoldWhatStandardOutputWould) {
  EXPECT_EQ(run({"a.cu", "--output", "out/report"}).Output, "");
  EXPECT_EQ(readFile(Folder.path("out/report")), run({"a.cu"}).Output);
  EXPECT_THAT(outputs(), ElementsAre("report"));
}

TEST_F(OutputFiles, KeepTheirLinkAndMode) {
  EXPECT_EQ(runShell(Folder, R"(chmod 640 out/report; ln -s out/report link
      $TIDY a.cu --output=link; test -L link; grep -c warning: out/report
      stat -c %a out/report)")
                .Output,
            "1\n640\n");
}

TEST_F(OutputFiles, MayBeStandardOutputByName) {
  EXPECT_THAT(
      runShell(Folder, "echo first; $TIDY a.cu --output=/dev/stdout").Output,
      StartsWith("first\na.cu:12"));
}

TEST_F(OutputFiles, AWrongPathFailsBeforeTheAnalysis) {
  using Arguments = std::vector<std::string>;
  for (auto [Call, Message] : {
           std::pair(Arguments{"--output=gone/report"}, "No such file"),
           std::pair(Arguments{"--output=out"}, "Is a directory"),
           std::pair(Arguments{"--output="}, "needs a value"),
           std::pair(Arguments{"--write-baseline", "a.cu"}, "is an input"),
           std::pair(Arguments{"--output=x", "--export-fixes=./x"}, "two out"),
           std::pair(Arguments{"--export-fixes=-"}, "two outputs"),
       }) {
    Call.emplace_back(".");
    ToolRun Result = run(Call);
    EXPECT_EQ(Result.Status, 2);
    EXPECT_THAT(Result.Errors,
                AllOf(HasSubstr(Message), Not(HasSubstr("launch"))));
  }
  EXPECT_EQ(readFile(Folder.path("a.cu")), faultyProgram());
}

TEST_F(OutputFiles, AFullDiskLeavesTheOldFile) {
  ToolRun Result = runShell(
      Folder, "ulimit -f 2; $TIDY a.cu --format=sarif --output=out/report");
  EXPECT_EQ(Result.Status, 2);
  EXPECT_THAT(Result.Errors, HasSubstr("cannot write 'out/report'"));
  expectUntouched();
}

TEST_F(OutputFiles, OneThatFailsHoldsBackTheOthers) {
  ToolRun Result =
      run({"a.cu", "--output=out/report", "--export-fixes=/dev/full"});
  EXPECT_EQ(Result.Status, 2);
  EXPECT_THAT(Result.Errors, HasSubstr("No space left"));
  expectUntouched();
}

TEST_F(OutputFiles, AnInterruptLeavesTheOldFile) {
  // A pipe that nobody reads halts the run with its report not yet in place.
  std::string Pipe = Folder.path("pipe");
  ASSERT_EQ(mkfifo(Pipe.c_str(), 0600), 0);
  std::string Errors = Folder.path("errors");
  pid_t Child = llvm::sys::ExecuteNoWait(TEXTURE_TIDY_BINARY,
                                         {"texture-tidy", Folder.path("a.cu"),
                                          "--export-fixes", Pipe, "--output",
                                          Folder.path("out/report")},
                                         std::nullopt, {"", "", Errors})
                    .Pid;
  ASSERT_GT(Child, 0);
  for (int Tries = 0; Tries < 12000 && outputs().size() == 1; ++Tries)
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  EXPECT_THAT(outputs(), SizeIs(2));
  kill(Child, SIGINT);
  int Status = 0;
  ASSERT_EQ(waitpid(Child, &Status, 0), Child);
  EXPECT_TRUE(WIFSIGNALED(Status) && WTERMSIG(Status) == SIGINT);
  EXPECT_THAT(readFile(Errors), StartsWith("texture-tidy: interrupted"));
  expectUntouched();
}

} // namespace
} // namespace ttidy::test
