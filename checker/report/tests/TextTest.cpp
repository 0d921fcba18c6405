#include "checker/report/Display.h"
#include "checker/report/Incomplete.h"
#include "checker/report/Summary.h"
#include "checker/report/TextPrinter.h"
#include "tests/support/ScratchFolder.h"
#include "gtest/gtest.h"

using namespace llvm;

namespace ttidy {
namespace {

TEST(Display, SpellsOutWhatIsNotText) {
  EXPECT_EQ(printable("é\n\x1B\xC2\x9B\xFF\xE4\xB8"),
            "é<U+000A><U+001B><U+009B><FF><E4><B8>");
  EXPECT_EQ(printable(std::string{'\xE2', '\x80', '\xAE'}), "<U+202E>");
}

TEST(Display, ShortensOnlyPathsInsideTheFolder) {
  EXPECT_EQ(relativeTo("/a/b", "/a/b/c.cu"), "c.cu");
  EXPECT_EQ(relativeTo("/a/b", "/a/bc/d.cu"), "/a/bc/d.cu");
}

TEST(Display, PutsTheCaretUnderItsCharacter) {
  EXPECT_EQ(excerpt("a\tb", 3).Text, "a       b");
  EXPECT_EQ(excerpt("a\tb", 3).CaretOffset, 8U);
  EXPECT_EQ(excerpt("é中\xFFx", 7).CaretOffset, 7U);
  EXPECT_EQ(excerpt("ab", 99).CaretOffset, 2U);
}

TEST(Display, ClipsALongLineAroundTheCaret) {
  Excerpt Shown =
      excerpt(std::string(5000, 'a') + "X" + std::string(5000, 'b'), 5001);
  EXPECT_EQ(Shown.Text,
            "..." + std::string(100, 'a') + "X" + std::string(99, 'b') + "...");
  EXPECT_EQ(Shown.Text.at(Shown.CaretOffset), 'X');
}

TEST(TextPrinter, PrintsAsClangDoes) {
  test::ScratchFolder Folder;
  Folder.write("a.cu", "bind(p);\r\n  launch(p);\r\n");
  Place Launch{Folder.path("a.cu"), 2, 3};
  Report Outcome;
  Outcome.Findings.push_back({{Launch,
                               "rule",
                               "it's wrong",
                               "",
                               {{{Launch.File, 1, 6}, "bound"},
                                {{Launch.File, 1, 6}, "again"},
                                {{"/gone.cu", 9, 1}, "unreadable"},
                                {{}, "nowhere"}}}});
  SourceCache Sources;
  std::string Text;
  raw_string_ostream OS(Text);
  printFindings(Outcome, Sources, Folder.root(), OS);
  EXPECT_EQ(Text, R"(a.cu:2:3: warning: it's wrong [rule]
    2 |   launch(p);
      |   ^
a.cu:1:6: note: bound
    1 | bind(p);
      |      ^
a.cu:1:6: note: again
/gone.cu:9:1: note: unreadable
note: nowhere
)");
}

TEST(Incomplete, LeadsWithTheLikelyCauseAndTellsASharedOneOnce) {
  using enum ir::Obstacle::Kind;
  ir::Module A{"/a.cu"};
  A.Files = {{"/shared.h"}};
  A.Obstacles = {{CompileError, {}, "no type"},
                 {MissingHeader, {0, 2, 1}, "x.h"}};
  ir::Module B = A;
  B.Path = "/b.cu";
  B.Obstacles.erase(B.Obstacles.begin());

  Incompleteness Result = describeObstacles({&A, &B});
  EXPECT_EQ(Result.Missed.IncompleteFiles, 2U);
  ASSERT_EQ(Result.Findings.size(), 1U);
  const Finding &F = Result.Findings[0];
  EXPECT_EQ(F.Where, (Place{"/shared.h", 2, 1}));
  EXPECT_TRUE(F.Message.ends_with("header 'x.h' was not found"));
  ASSERT_EQ(F.Notes.size(), 1U);
  EXPECT_EQ(F.Notes[0].Message, "and 1 more obstacle, listed by --verbose");
  EXPECT_EQ(Result.Missed.CompileErrors,
            (std::vector<Note>{{{"/a.cu", 1, 1}, "no type"}}));
  EXPECT_TRUE(F.Advice.starts_with("name the header"));
}

TEST(Summary, GrowsWithTheVerbosity) {
  Report Outcome;
  Outcome.Seen.Limits = {{{"/a.cu", 1, 1}, "too many steps"}};
  for (uint32_t Line = 2; Line < 10; ++Line)
    Outcome.Missed.CompileErrors.push_back({{"/a.cu", Line, 1}, "no type"});
  auto Print = [&](Verbosity Detail) {
    std::string Text;
    raw_string_ostream OS(Text);
    printSummary(Outcome, Detail, "/src", OS);
    return Text;
  };
  EXPECT_EQ(Print(Verbosity::Quiet),
            "texture-tidy: the analysis gave up here:\n"
            "  /a.cu:1:1: too many steps\n");
  EXPECT_TRUE(StringRef(Print(Verbosity::Normal))
                  .contains("/a.cu:2:1: no type\n  and 7 more"));
  EXPECT_EQ(StringRef(Print(Verbosity::Verbose)).count("no type"), 8U);
}

} // namespace
} // namespace ttidy
