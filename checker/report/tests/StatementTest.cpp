// Users' baselines hold these texts: a change here needs a new version.
#include "checker/report/Identity.h"
#include "gtest/gtest.h"

namespace ttidy {
namespace {

/// The statement at the `@` in the first line of Text.
Statement scan(std::string Text) {
  size_t At = Text.find('@');
  Text.erase(At, 1);
  return statementAt(splitLines(Text), 1, At + 1);
}

TEST(Statement, EndsWithItsStatementOrItsBrackets) {
  EXPECT_EQ(scan("if (x) @k<<<g, b>>>(p); f();").Code, "k<<<g,b>>>(p)");
  EXPECT_EQ(scan("CHECK(@bind(t, a[i]));").Code, "bind(t,a[i])");
  EXPECT_EQ(scan("@for (;;) { f(); }").Code, "for(;;)");
  EXPECT_EQ(scan("@run([&] { f(); });").Code, "run([&]{f();})");
  EXPECT_EQ(scan("#  include @<a.h> // why\nint x;").Code, "#include<a.h>");
}

TEST(Statement, LeavesOutCommentsAndLineBreaks) {
  Statement Found = scan("@f(a, // one;\n  /* two)\n */ b \\\n);\ng();");
  EXPECT_EQ(Found.Code, "f(a,b)");
  EXPECT_EQ(Found.LastLine, 4U);
}

TEST(Statement, KnowsLiterals) {
  EXPECT_EQ(scan(R"(@f("//\");", ')', 1'000); g();)").Code,
            R"(f("//\");",')',1'000))");
}

TEST(Statement, EndsWithAMacroThatNeedsNoSemicolon) {
  for (const char *Next :
       {"int x = 1;", "*p = 1;", "++i;", "::f();", "#endif"}) {
    Statement Found = scan(std::string("@GO(a, (b)) // c\n\n  ") + Next);
    EXPECT_EQ(Found.Code, "GO(a,(b))") << Next;
    EXPECT_EQ(Found.LastLine, 1U);
  }
  EXPECT_EQ(scan("@go\n f();").Code, "go");
  EXPECT_EQ(scan("@GO(k)\n (a) GO(b)").Code, "GO(k)(a)");
  EXPECT_EQ(scan("@GO(a)\n int x = 1;").CodeToSemicolon, "GO(a)intx=1");
}

TEST(Statement, GoesOnWhereNoMacroEnds) {
  for (const char *Text : {"@if (a)\n f();", "@f(a)\n * w;", "@x = (int)\n y;",
                           "@unsigned int\n x;", "@(void) f();", "@T x;"})
    EXPECT_EQ(scan(Text).Code, scan(Text).CodeToSemicolon) << Text;
}

TEST(Statement, IsBounded) {
  EXPECT_EQ(scan("@f(" + std::string(9000, 'x')).Code.size(), 400U);
  EXPECT_EQ(statementAt({}, 7, 1).Code, "");
  EXPECT_EQ(statementAt({"x"}, 1, 9).Code, "");
}

} // namespace
} // namespace ttidy
