#include "checker/report/filters/Suppressions.h"
#include "checker/report/SourceCache.h"
#include "gtest/gtest.h"

using namespace llvm;

namespace ttidy {
namespace {

/// For each line: `x` if Rule is suppressed, `?` if a block is unpaired, else
/// `.`. `#` in Text stands for the keyword, which clang-tidy would act on.
std::string chart(StringRef Text, StringRef Rule = "texture-extent") {
  std::string Source;
  for (char C : Text)
    Source += C == '#' ? std::string("NO") + "LINT" : std::string(1, C);
  std::vector<StringRef> Lines = splitLines(Source);
  Suppressions Comments(Lines);
  std::string Chart;
  for (uint32_t Line = 1; Line <= Lines.size(); ++Line)
    Chart += Comments.covers(Line, Rule) ? 'x' : '.';
  for (uint32_t Line : Comments.unpairedLines())
    Chart[Line - 1] = '?';
  return Chart;
}

TEST(Suppressions, CoverOneLine) {
  EXPECT_EQ(chart("a\nb // #: why\nc"), ".x.");
  EXPECT_EQ(chart("/* #NEXTLINE */\nb\nc"), ".x.");
  EXPECT_EQ(chart("// #ING\nb"), "..");
}

TEST(Suppressions, TakeGlobs) {
  EXPECT_EQ(chart("#(other, texture-*)\n#(other)\n#()\n#([)\n#(*,-*-extent)"),
            "x...x");
  EXPECT_EQ(chart("#(other\n#(-other)"), "x.");
  EXPECT_EQ(chart("#(other) #(texture-extent)"), "x");
}

TEST(Suppressions, PairBlocksByTheirGlobs) {
  StringRef Text = "#BEGIN(a, b)\n#BEGIN(c)\n#END(a,b)\n\n#END(c)\nx";
  EXPECT_EQ(chart(Text, "b"), "xxx...");
  EXPECT_EQ(chart(Text, "c"), ".xxxx.");
  EXPECT_EQ(chart("#BEGIN\n#BEGIN\n#END\n\n#END\nx"), "xxxxx.");
}

TEST(Suppressions, IgnoreUnpairedBlocks) {
  EXPECT_EQ(chart("#BEGIN(*)\nb\n#END(other)\nd"), "?.?.");
}

TEST(RuleFilter, TheLastMatchDecides) {
  RuleFilter Filter(" -*,\n texture-*, - texture-leak,,");
  EXPECT_TRUE(Filter.contains("texture-extent"));
  EXPECT_FALSE(Filter.contains("texture-leak", true));
  EXPECT_FALSE(Filter.contains("other", true));
  EXPECT_TRUE(RuleFilter("").contains("other", true));
}

} // namespace
} // namespace ttidy
