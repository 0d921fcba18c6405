// What a migration does to a project as a whole: its header, and what is left.
#include "tests/support/Command.h"

using namespace testing;

namespace ttidy::test {
namespace {

constexpr const char *Library = R"(texture<float> source;
__global__ void copy(float *out) { out[0] = tex1Dfetch(source, 0); }
void run(float *in, float *out) {
  cudaBindTexture(0, source, in, 4);
  copy<<<1, 1>>>(out);
}
)";

class MigratedProject : public ToolTest {
protected:
  ToolRun migrate(const char *Option = "--fix") const {
    return run({"--checks=-*,texture-legacy-reference", "--fix", Option, "."});
  }
  std::string copies() const {
    return runShell(Folder, "find . -name texture_binding.h | sort").Output;
  }
  void takeReleased() const {
    runShell(Folder,
             "cp '" TEXTURE_TIDY_SOURCE_DIR "'/tests/released/migrated/* .");
  }
  std::string header() const {
    return readFile(Folder.path("texture_binding.h"));
  }

  const std::string Current = readFile(
      TEXTURE_TIDY_SOURCE_DIR "/runtime-check/include/texture_binding.h");
};

TEST_F(MigratedProject, PutsTheHeaderBesideTheLibrarysOwn) {
  Folder.write("include/lib/a.cuh", Library);
  Folder.write("src/a.cu", "#include <lib/a.cuh>\ntexture<int> more;");
  Folder.write("examples/main.cu", "texture<int> own;\nint main() {}");
  migrate();
  EXPECT_EQ(copies(), "./include/lib/texture_binding.h\n");
  EXPECT_THAT(readFile(Folder.path("examples/main.cu")),
              HasSubstr("\"../include/lib/texture_binding.h\""));
}

TEST_F(MigratedProject, PutsItWithTheSourcesThatAreNoPrograms) {
  Folder.write("src/blur/a.cu", Library);
  Folder.write("src/warp/b.cu", "texture<int> more;");
  Folder.write("tests/main.cu", "texture<int> own;\nint main() {}");
  migrate();
  EXPECT_EQ(copies(), "./src/texture_binding.h\n");
}

TEST_F(MigratedProject, PutsItWhereItIsAskedTo) {
  Folder.write("src/a.cu", Library);
  Folder.write("third_party/README", "");
  EXPECT_EQ(migrate("--header-folder=absent").Status, 2);
  migrate("--header-folder=third_party");
  EXPECT_EQ(copies(), "./third_party/texture_binding.h\n");
}

TEST_F(MigratedProject, RenewsAnEarlierReleasesHeader) {
  takeReleased();
  EXPECT_THAT(run({"."}).places(), ElementsAre("twice.cu:3 texture-lifetime"));
  EXPECT_THAT(migrate().Errors, HasSubstr("fixed 1 of 1"));
  EXPECT_EQ(header(), Current);
  EXPECT_THAT(migrate().places(), IsEmpty());
  EXPECT_EQ(run({"--warnings-as-errors=*", "."}).Status, 0);
}

TEST_F(MigratedProject, RenewsItWithOtherLineEndsAndNewReferences) {
  takeReleased();
  runShell(Folder, R"(sed -i 's/$/\r/' texture_binding.h)");
  Folder.write("more.cu", Library);
  EXPECT_THAT(migrate().Errors, HasSubstr("fixed 2 of 2"));
  EXPECT_EQ(runShell(Folder, R"(tr -d '\r' <texture_binding.h)").Output,
            Current);
}

TEST_F(MigratedProject, KeepsAnEditedHeaderAndSaysSo) {
  takeReleased();
  const std::string Edited =
      replaced(header(), "MaxObjects = 64", "MaxObjects = 8");
  Folder.write("texture_binding.h", Edited);
  EXPECT_THAT(migrate().Errors, HasSubstr("it has been edited"));
  EXPECT_EQ(header(), Edited);
}

TEST_F(MigratedProject, OffersSarifNoEditWhoseColumnIsUnknown) {
  auto Report = [&](const char *Comment) {
    Folder.write("a.cu", replaced(Library, "  cudaBind",
                                  Comment + std::string("cudaBind")));
    return run({"--checks=-*,texture-legacy-reference", "--format=sarif", "."})
        .Output;
  };
  EXPECT_THAT(Report("/* \xe8\xa1\xa8 */ "), HasSubstr("\"fixes\""));
  EXPECT_THAT(
      Report("/* \x88\xea */ "),
      AllOf(HasSubstr("is a texture reference"), Not(HasSubstr("\"fixes\""))));
}

TEST_F(MigratedProject, EndsWithWhatIsLeftToDo) {
  Folder.write("CMakeLists.txt", "# sm_20\nset(A sm_75)\nset(B compute_35)\n");
  Folder.write("a.cu", std::string(Library) +
                           R"(void finish() { cudaThreadSynchronize(); }
#ifdef WITH_DRIVER
void start(CUcontext *made) { cuCtxCreate(made, 0, 0); }
#endif
)");
  const std::string Said = migrate().Errors;
  const std::string List = Said.substr(Said.find("left to do by hand"));
  EXPECT_THAT(List,
              AllOf(HasSubstr("a.cu:11: cuCtxCreate"),
                    HasSubstr("CMakeLists.txt:3: an architecture"),
                    HasSubstr("texture_binding.h:1: a new file"),
                    Not(HasSubstr("cudaThread")), Not(HasSubstr("cudaBind"))));
}

} // namespace
} // namespace ttidy::test
