// The files in released/ must work for ever.
#include "tests/support/Command.h"
#include "llvm/ADT/StringExtras.h"
#include <filesystem>

using namespace testing;

namespace ttidy::test {
namespace {

const std::string Released = TEXTURE_TIDY_SOURCE_DIR "/tests/released/";

class ReleasedFiles : public ToolTest {
protected:
  ReleasedFiles() {
    std::filesystem::copy(Released + "project", Folder.root(),
                          std::filesystem::copy_options::recursive);
    Folder.write("known.json", readFile(Released + "baseline.json"));
  }

  ToolRun gate() const { return run({".", "--baseline=known.json"}); }
};

TEST_F(ReleasedFiles, TheConfigurationStillGoverns) {
  ToolRun Result = run({"."});
  EXPECT_EQ(Result.Status, 1);
  EXPECT_THAT(Result.places(),
              ElementsAre("src/inactive.cu:1 analysis-incomplete",
                          "src/macro.cu:15 texture-write-read",
                          "src/missing_header.cu:1 analysis-incomplete",
                          "src/plain.cu:14 texture-write-read",
                          "src/pool.cu:8 texture-extent"));
  EXPECT_THAT(run({"--list-checks"}).Output,
              AllOf(HasSubstr("texture-leak"), Not(HasSubstr("in-place"))));
}

TEST_F(ReleasedFiles, TheBaselineStillAcceptsEverything) {
  ToolRun Result = gate();
  EXPECT_EQ(Result.Status, 0) << Result.Output;
  EXPECT_THAT(Result.Errors,
              AllOf(HasSubstr("5 in the baseline"), Not(HasSubstr("gone"))));
}

TEST_F(ReleasedFiles, AnEntryThatNoLongerWarnsLastsAsLongAsItsObstacle) {
  run({".", "--write-baseline=known.json"});
  EXPECT_THAT(readFile(Folder.path("known.json")), HasSubstr("absent_sockets"));
  EXPECT_EQ(gate().Status, 0);
  Folder.write("src/absent_sockets.h", "#define SOCKET_PORT 1\n");
  EXPECT_THAT(gate().Errors,
              ContainsRegex("have gone.*no_textures.cu: analysis-incomplete"));
}

TEST_F(ReleasedFiles, FingerprintsStay) {
  // The other is that of the header in a file without textures.
  const size_t StillReported = 5;
  std::string Report = run({".", "--format=json"}).Output;
  std::string Old = readFile(Released + "fingerprints.txt");
  size_t Same = 0;
  for (llvm::StringRef Line : llvm::split(llvm::StringRef(Old).trim(), '\n'))
    Same += llvm::StringRef(Report).contains("\"" + Line.str() + "\"");
  EXPECT_EQ(Same, StillReported);
}

} // namespace
} // namespace ttidy::test
