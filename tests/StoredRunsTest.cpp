// After an edit, an entry point runs again if and only if it depends on it.
#include "tests/support/Command.h"

using namespace testing;

namespace ttidy::test {
namespace {

class StoredRuns : public ToolTest {
protected:
  StoredRuns() {
    Folder.write("a/main.cu", "float *pick(float *, float *);\n" +
                                  replaced(faultyProgram(), "(input);",
                                           "(pick(input, output));"));
    Folder.write("a/pick.cpp", "float *pick(float *a, float *b) { return b; }");
    Folder.write("b/main.cu", faultyProgram());
  }

  /// A run with the cache, which must agree with one without.
  std::vector<std::string> findings(const std::string &Paths = ".") const {
    const std::string Check = "$TIDY --all-files --format=json " + Paths;
    EXPECT_EQ(runShell(Folder, Check + " --cache-dir=.cache").Output,
              runShell(Folder, Check + " --no-cache").Output);
    return runShell(Folder, "$TIDY --all-files --cache-dir=.cache " + Paths)
        .places();
  }
  /// How many modules had a run made since this was last asked.
  std::string countRewritten() const {
    return runShell(
               Folder,
               R"(find .cache/runs -name 'llvmcache-*' -newermt 2002-01-01 | wc -l
        touch -m -t 200101010000 .cache/runs/llvmcache-*)")
        .Output;
  }
};

TEST_F(StoredRuns, OnlyThoseThatReachTheEditAreMadeAgain) {
  EXPECT_THAT(findings(), ElementsAre("b/main.cu:12 texture-write-read"));
  EXPECT_EQ(countRewritten(), "2\n");
  Folder.write("a/pick.cpp", "float *pick(float *a, float *b) { return a; }");
  EXPECT_THAT(findings(), SizeIs(2));
  EXPECT_EQ(countRewritten(), "1\n");
  Folder.write("c/other.cpp", "int other() { return 1; }");
  EXPECT_THAT(findings(), SizeIs(2));
  EXPECT_EQ(countRewritten(), "0\n");
}

TEST_F(StoredRuns, SeeANearerDefinition) {
  Folder.write("a/pick.cpp", "");
  Folder.write("lib/pick.cpp", "float *pick(float *a, float *b) { return b; }");
  EXPECT_THAT(findings(), SizeIs(1));
  Folder.write("a/pick.cpp", "float *pick(float *a, float *b) { return a; }");
  EXPECT_THAT(findings(), SizeIs(2));
}

TEST_F(StoredRuns, SeeWhatAFileThatTheyDontReachSaysOfTheirs) {
  Folder.write("c/lib.cu", R"(texture<float> bound, other;
__global__ void add(float *out) { *out = tex1Dfetch(bound, 0) + tex1Dfetch(other, 0); }
void run(float *in, float *out) { cudaBindTexture(0, bound, in, 4);
  add<<<1, 1>>>(out); })");
  Folder.write("c/user.cu", "");
  EXPECT_THAT(findings("c"), ElementsAre("c/lib.cu:4 texture-lifetime"));
  Folder.write("c/user.cu", "const char *name() { return \"other\"; }");
  EXPECT_THAT(findings("c"), Not(Contains(EndsWith("texture-lifetime"))));
}

TEST_F(StoredRuns, HoldAllThatAFreshRunGives) {
  runShell(Folder, "cp -r " TEXTURE_TIDY_SOURCE_DIR
                   "/test-inputs/texture-stale-binding " TEXTURE_TIDY_SOURCE_DIR
                   "/test-inputs/projects .");
  const std::vector<std::string> Before = findings();
  Folder.write("a/pick.cpp", "\nfloat *pick(float *a, float *b) { return b; }");
  countRewritten();
  EXPECT_EQ(findings(), Before);
  EXPECT_THAT(countRewritten(), MatchesRegex("[1-3]\n"));
}

TEST_F(StoredRuns, SeeAnOverriderThatOnlyAVirtualCallReaches) {
  Folder.write("c/picker.h",
               "struct Picker { virtual float *pick(float *, float *) = 0; };");
  const std::string Base = "#include \"picker.h\"\n";
  Folder.write("c/main.cu",
               Base + replaced(replaced(faultyProgram(), "(input);",
                                        "(with.pick(input, output));"),
                               "int main()", "void run(Picker &with)"));
  auto Picking = [&](const std::string &Which) {
    Folder.write(
        "c/own.cpp",
        Base +
            "struct Own : Picker { float *pick(float *, float *) override; };\n"
            "Picker *make() { return new Own; }\n"
            "float *Own::pick(float *a, float *b) { return " +
            Which + "; }");
    return findings("c");
  };
  EXPECT_THAT(Picking("b"), Not(Contains(EndsWith("texture-write-read"))));
  EXPECT_THAT(Picking("a"), Contains(EndsWith("texture-write-read")));
}

} // namespace
} // namespace ttidy::test
