#include "checker/report/filters/Absence.h"
#include "tests/support/ScratchFolder.h"
#include "gtest/gtest.h"

namespace ttidy {
namespace {

class Absence : public testing::Test {
protected:
  Absence() {
    Folder.write("a.cu", "bind(t, p);\nk<<<1, 1>>>(p);\nk<<<1, 1>>>(q);\n");
    Outcome.Missed.IsReadInPart[File] = false;
    Outcome.Seen.Verdicts = {{{File, 2, 1}}, {{File, 3, 1}}};
  }

  bool isGone(const std::string &Code) {
    return ttidy::Absence(Outcome, Sources)
        .hasGone({"a.cu", "rule", "main", Code}, File);
  }

  test::ScratchFolder Folder;
  std::string File = Folder.path("a.cu");
  Report Outcome;
  SourceCache Sources;
};

TEST_F(Absence, AnUncheckedLaunchKeepsItsOwnEntryAndThoseOfBinds) {
  EXPECT_TRUE(isGone("bind(t,p)"));
  Outcome.Seen.Verdicts[0].Reasons.emplace_back();
  EXPECT_FALSE(isGone("k<<<1,1>>>(p)"));
  EXPECT_FALSE(isGone("bind(t,p)"));
  EXPECT_TRUE(isGone("k<<<1,1>>>(q)"));
}

TEST_F(Absence, InAFileThatWasNotReadOnlyDeletedCodeHasGone) {
  Outcome.Missed.IsReadInPart.clear();
  EXPECT_FALSE(isGone("k<<<1,1>>>(p)"));
  EXPECT_TRUE(isGone("k<<<1,1>>>(r)"));
}

TEST_F(Absence, AFailedInputMayHoldTheCaller) {
  Outcome.Failures.push_back({"/main.cpp", "the parser crashed"});
  EXPECT_FALSE(isGone("k<<<1,1>>>(p)"));
}

} // namespace
} // namespace ttidy
