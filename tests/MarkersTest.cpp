// The harness must be able to fail.
#include "tests/support/Markers.h"

using testing::ElementsAre;
using testing::IsEmpty;

namespace ttidy::test {
namespace {

std::vector<std::string> compare(llvm::StringRef Text,
                                 llvm::ArrayRef<Warning> Found) {
  Markers Marked;
  Marked.read("a.cu", Text);
  return Marked.compare(Found);
}

Warning at(unsigned Line, const char *Rule) {
  return {"a.cu", Line, Rule, "to fix it, do this"};
}

TEST(Markers, AcceptWhatIsExpectedOrAllowed) {
  EXPECT_THAT(compare("// allow: c\r\nf(); // expect: a b\r\n",
                      {at(2, "b"), at(2, "a"), at(7, "c")}),
              IsEmpty());
}

TEST(Markers, RejectAnotherLine) {
  EXPECT_THAT(compare("f(); // expect: a", {at(2, "a")}),
              ElementsAre("a.cu:2: a is unexpected", "a.cu:1: a is missing"));
}

TEST(Markers, RejectOneCauseToldTwice) {
  EXPECT_THAT(compare("f(); // expect: a", {at(1, "a"), at(1, "a")}),
              ElementsAre("a.cu:1: a is unexpected"));
}

TEST(Markers, RejectAKnownMissOnceItIsFound) {
  const char *Text = "f(); // known-miss: a\n// allow: a";
  EXPECT_THAT(compare(Text, {at(2, "a")}), IsEmpty());
  EXPECT_THAT(compare(Text, {at(1, "a")}),
              ElementsAre("a.cu:1: a is found now: mark it as expected"));
}

TEST(Markers, RejectAnAllowanceThatNothingNeeds) {
  EXPECT_THAT(
      compare("f(); // expect: a\n// allow: a b c", {at(1, "a"), at(5, "b")}),
      ElementsAre("a is allowed but not found: remove it",
                  "c is allowed but not found: remove it"));
}

TEST(Markers, RejectAFindingWithoutACure) {
  EXPECT_THAT(compare("// allow: a", {Warning{"a.cu", 1, "a", "bound here"}}),
              ElementsAre("a.cu:1: a does not end with its advice"));
}

} // namespace
} // namespace ttidy::test
