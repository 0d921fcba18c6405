#include "checker/source/Units.h"
#include "tests/support/ScratchFolder.h"
#include "gtest/gtest.h"

namespace ttidy::source {
namespace {

class UnitsTest : public testing::Test {
protected:
  void read(const SearchPath &Along) {
    Read.emplace(Along, [&](StringRef Path) -> StringRef {
      return Texts.try_emplace(Path.str(), test::readFile(Path.str()))
          .first->second;
    });
  }

  const Token *find(StringRef Spelling) const {
    for (const SourceFile &File : Read->files())
      for (const Token &Each : File.Tokens)
        if (Each.Text == Spelling)
          return &Each;
    return nullptr;
  }

  test::ScratchFolder Folder;
  std::map<std::string, std::string> Texts;
  std::optional<Units> Read;
};

TEST_F(UnitsTest, OrdersTokensAsTheCompilerReadsThem) {
  Folder.write("forced.h", "a");
  Folder.write("main.cu", "b\n#include \"outer.h\"\nf\n#include <last.h>\nh");
  Folder.write("outer.h", "c\n#include \"inner.h\"\ne");
  Folder.write("inner.h", "d");
  Folder.write("far/last.h", "g");
  read({Folder.path("main.cu"),
        Folder.path(""),
        "",
        {Folder.path("far")},
        {},
        {"forced.h"}});
  const std::vector<StringRef> Order{"a", "b", "c", "d", "e", "f", "g", "h"};
  for (StringRef First : Order)
    for (StringRef Second : Order) {
      ASSERT_TRUE(find(First) && find(Second));
      EXPECT_EQ(Read->precedes(*find(First), *find(Second)), First < Second)
          << First.str() << Second.str();
    }
}

TEST_F(UnitsTest, FollowsTheFlagsBeforeTheNearestHeader) {
  Folder.write("app/main.cu", "#include \"types.h\"");
  Folder.write("app/old/types.h", "nearest");
  Folder.write("sdk/types.h", "named");
  read({Folder.path("app/main.cu"),
        Folder.path(""),
        Folder.path(""),
        {Folder.path("sdk")}});
  EXPECT_TRUE(find("named"));
  EXPECT_FALSE(find("nearest"));
}

} // namespace
} // namespace ttidy::source
