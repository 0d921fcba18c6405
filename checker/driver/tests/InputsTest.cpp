#include "checker/driver/inputs/Inputs.h"
#include "checker/driver/inputs/Paths.h"
#include "tests/support/ScratchFolder.h"
#include "gtest/gtest.h"

namespace ttidy::driver {
namespace {

class InputSearch : public testing::Test {
protected:
  void addFiles(std::initializer_list<const char *> Names) {
    for (const char *Name : Names)
      Folder.write(Name, "int a;");
  }
  Inputs find(const std::vector<std::string> &Named) {
    return findInputs(Named, Folder.root());
  }
  std::string names(const std::vector<Input> &Files) {
    std::string Names;
    for (const Input &File : Files)
      Names += File.Path.substr(Folder.root().size() + 1) + " ";
    return Names;
  }

  test::ScratchFolder Folder;
};

TEST_F(InputSearch, TakesSourcesOutsideHiddenAndBuildFolders) {
  addFiles({"b.CU", "a.c", "x/c.cxx", "x/d.txt", ".git/e.cu", "._f.cu",
            "out/CMakeCache.txt", "out/g.cu", "y/CMakeCache.txt",
            "y/CMakeLists.txt", "y/h.cc", "y/CMakeFiles/i.cu"});
  EXPECT_EQ(names(find({"."}).Sources), "a.c b.CU x/c.cxx y/h.cc ");
  EXPECT_EQ(names(find({"out", "x/d.txt"}).Sources), "out/g.cu x/d.txt ");
}

TEST_F(InputSearch, TakesHeadersWithKernelsOrTextures) {
  Folder.write("kernel.cuh", "__global__ void k() {}");
  Folder.write("reference.h", "texture <float> t;");
  Folder.write("plain.h", "my_texture<float> t;");
  EXPECT_EQ(names(find({"."}).Headers), "kernel.cuh reference.h ");
}

TEST_F(InputSearch, TakesEachFileOnceAndStaysBelowTheFolder) {
  addFiles({"src/z.cu", "shared/s.cu", "other/o.cu"});
  Folder.link("src/a.cu", "z.cu");
  Folder.link("src/here", ".");
  Folder.link("src/up", "..");
  Folder.link("src/self", "self");
  Folder.link("src/lib", "../shared");
  Inputs Found = find({"src", "./src/../src/z.cu", "src/"});
  EXPECT_EQ(names(Found.Sources), "src/lib/s.cu src/z.cu ");
  EXPECT_TRUE(Found.Failures.empty());
}

TEST_F(InputSearch, TellsOfASourceThatCannotBeRead) {
  Folder.link("a.cu", "gone.cu");
  Inputs Found = find({"."});
  ASSERT_EQ(Found.Failures.size(), 1U);
  EXPECT_EQ(Found.Failures[0].Path, Folder.path("a.cu"));
}

TEST_F(InputSearch, DotsAfterALinkLeadWhereTheSystemLeads) {
  addFiles({"deep/down/a.cu", "deep/b.cu", "b.cu"});
  Folder.link("short", "deep/down");
  EXPECT_EQ(names(find({"short/../b.cu"}).Sources), "deep/b.cu ");
}

TEST_F(InputSearch, TheProjectRootIsNeverTooWide) {
  addFiles({"home/.git/HEAD", "home/a.cu", "home/p/src/a.cu", "home/r/.git",
            "home/r/src/a.cu"});
  auto RootOf = [&](const char *Named, const char *Here) {
    return findProjectRoot(Folder.path(Named), Folder.path(Here),
                           Folder.path("home"));
  };
  EXPECT_EQ(RootOf("home/r/src/a.cu", "home/r/src"), Folder.path("home/r"));
  EXPECT_EQ(RootOf("home/p/src/a.cu", "home/p"), Folder.path("home/p"));
  EXPECT_EQ(RootOf("home/p/src/a.cu", "home"), Folder.path("home/p/src"));
  EXPECT_EQ(RootOf("home/p", "home/r"), Folder.path("home/p"));
  EXPECT_EQ(RootOf("home/a.cu", "home"), "");
  EXPECT_EQ(findProjectRoot("/a.cu", "/", ""), "");
}

} // namespace
} // namespace ttidy::driver
