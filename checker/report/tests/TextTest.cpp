#include "checker/base/Display.h"
#include "checker/report/formats/Summary.h"
#include "checker/report/formats/TextPrinter.h"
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

TEST(Summary, GrowsWithTheVerbosity) {
  Report Outcome;
  Outcome.Files = 1;
  Coverage &Seen = Outcome.Seen;
  Seen.Launches = 4;
  Seen.Verdicts = {
      {}, {}, {{"/a.cu", 7, 1}, "k", "", Verdict::Unchecked, {{{}, "lost"}}}};
  Seen.DeadKernels = {{{"/a.cu", 3, 1}, "unused"}};
  Seen.Limits = {{{"/a.cu", 1, 1}, "too many steps"}};
  for (uint32_t Line = 2; Line < 10; ++Line)
    Outcome.Missed.CompileErrors.push_back({{"/a.cu", Line, 1}, "no type"});
  auto Print = [&](Verbosity Detail) {
    std::string Text;
    raw_string_ostream OS(Text);
    printSummary(Outcome, Detail, "/src", OS);
    return Text;
  };
  EXPECT_EQ(Print(Verbosity::Quiet), "");
  EXPECT_EQ(Print(Verbosity::Normal),
            "texture-tidy: 1 file, 4 launches (2 clean, 0 faulty, 1 unchecked, "
            "1 without textures), 1 dead kernel, 0 of 0 texture fetches traced "
            "to memory, 0 findings\n");
  std::string All = Print(Verbosity::Verbose);
  EXPECT_EQ(StringRef(All).count("no type"), 8U);
  for (StringRef Line : {"1:1: too many steps", "3:1: unused", "7:1: lost"})
    EXPECT_TRUE(StringRef(All).contains(Line)) << All;
}

TEST(Summary, NamesTheSlowFilesOnlyIfVerbose) {
  Report Outcome;
  Outcome.Times = {
      {1500, "/src/a.cu"}, {999, "/src/quick.cu"}, {4000, "/src/b.cu"}};
  for (Verbosity Detail : {Verbosity::Normal, Verbosity::Verbose}) {
    std::string Text;
    raw_string_ostream OS(Text);
    printSummary(Outcome, Detail, "/src", OS);
    EXPECT_EQ(
        StringRef(Text).contains(
            "longest to read:\n  b.cu: 4.0 s\n  a.cu: 1.5 s\ntexture-tidy"),
        Detail == Verbosity::Verbose)
        << Text;
  }
}

} // namespace
} // namespace ttidy
