#include "checker/source/Summary.h"
#include "gtest/gtest.h"
#include <algorithm>

namespace ttidy::source {
namespace {

bool links(const char *User, const char *Definer) {
  const std::vector<uint64_t> Uses = summaryOf(User).Uses;
  const Summary Defined = summaryOf(Definer);
  std::vector<uint64_t> Exports = Defined.Exports;
  for (const Summary::Member &Each : Defined.Members)
    Exports.push_back(Each.Name);
  return std::ranges::find_first_of(Uses, Exports) != Uses.end();
}

TEST(Summary, FindsADefinitionInEachStyle) {
  for (const char *Definer :
       {"void run() {}", "int run(a) int a; { return a; }",
        "BEGIN(lib) API(void) run() NOTHROW(1) {}", "TABLE { 1 } void run() {}",
        "namespace a::b { void C::run() const {} }",
        "template <> void run<float>() {}",
        "void other() {\n#if A\nif (a) {\n#endif\n}\nvoid run() {}"})
    EXPECT_TRUE(links("int main() { run(); }", Definer)) << Definer;
}

TEST(Summary, ExportsNothingThatOthersCannotCall) {
  for (const char *Definer :
       {"static void run() {}", "void run();", "int run;",
        "void other() { run(); }", "#if 0\nvoid run() {}\n#endif"})
    EXPECT_FALSE(links("int main() { run(); }", Definer)) << Definer;
}

TEST(Summary, ReadsScopesThatBranchesOpenOnce) {
  std::string Text;
  for (int Each = 0; Each < 60; ++Each)
    Text +=
        "#if A\nnamespace a { namespace b {\n#else\nnamespace a { namespace "
        "b { namespace {\n#endif\nint x;\n#if A\n} }\n#else\n} } }\n#endif\n";
  EXPECT_TRUE(links("int main() { run(); }", (Text + "void run() {}").c_str()));
}

TEST(Summary, SeeksNoDefinitionOfAPureMethod) {
  EXPECT_TRUE(links("struct A { virtual void run(); };", "void A::run() {}"));
  EXPECT_EQ(summaryOf("struct A { virtual void run() = 0; };").Declares,
            summaryOf("struct A {};").Declares);
}

TEST(Summary, LinksVariables) {
  EXPECT_TRUE(links("extern int a, size;", "int size = 4;"));
  EXPECT_TRUE(links("void f() { extern int size; }", "int size{4};"));
  EXPECT_TRUE(links("extern void (*hook)();", "void (*hook)() = nullptr;"));
  EXPECT_FALSE(links("extern int size;", "extern int size;"));
}

} // namespace
} // namespace ttidy::source
