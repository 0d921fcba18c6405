// `.texture-tidy` files and the options that stand in for them.
#include "tests/support/Command.h"

using namespace testing;
using llvm::StringRef;

namespace ttidy::test {
namespace {

class Configuration : public ToolTest {
protected:
  Configuration() { Folder.write("src/a.cu", faultyProgram()); }

  ToolRun runWith(StringRef Text, const std::string &Path = ".") const {
    Folder.write(".texture-tidy", Text);
    return run({Path});
  }
};

const std::string Strict = "WarningsAsErrors: '*'\n";
const std::string Lax = "Checks: -texture-write-read\n";

TEST_F(Configuration, IsFoundAboveTheCheckedPathNotTheCaller) {
  Folder.write("elsewhere/.texture-tidy", Lax);
  Folder.write(".texture-tidy", Strict);
  EXPECT_EQ(runShell(Folder, "cd elsewhere; $TIDY ../src/a.cu").Status, 1);
}

TEST_F(Configuration, IsFoundForTheSourcesOfADatabase) {
  Folder.write("src/.texture-tidy", Strict);
  Folder.write("out/compile_commands.json",
               R"([{"directory": ")" + Folder.root() +
                   R"(", "file": "src/a.cu", "command": "nvcc src/a.cu"}])");
  EXPECT_EQ(run({"-p", "out"}).Status, 1);
}

TEST_F(Configuration, TakesClangTidysOtherKeys) {
  Folder.write("src/a.cu", "#if A == 2 && B\n" + faultyProgram() + "#endif\n");
  EXPECT_THAT(runWith("ExtraArgsBefore: [-DA=1, -D, B]\nExtraArgs: [-DA=2]\n"
                      "FormatStyle: file\nSystemHeaders: false\nUser: me\n"
                      "UseColor: false\nHeaderFileExtensions: ['', h]\n")
                  .places(),
              ElementsAre("src/a.cu:13 texture-write-read"));
  EXPECT_THAT(run({"--dump-config"}).Output, HasSubstr("-DA=2"));
}

TEST_F(Configuration, TheNearestGovernsEachFile) {
  Folder.write("b.cu", faultyProgram());
  Folder.write("src/.texture-tidy", "Checks: [-*, texture-legacy-reference]");
  ToolRun Result = runWith(Strict);
  EXPECT_THAT(Result.places(),
              ElementsAre("b.cu:12 texture-write-read",
                          "src/a.cu:1 texture-legacy-reference"));
  EXPECT_THAT(Result.Errors, HasSubstr("1 warning treated as an error"));
  Folder.write("src/.texture-tidy", "InheritParentConfig: true");
  EXPECT_THAT(runWith(Strict).Errors, HasSubstr("2 warnings treated"));
}

TEST_F(Configuration, TheCommandLineComesLast) {
  Folder.write("other.yaml", Strict);
  EXPECT_THAT(runWith(Lax).places(), IsEmpty());
  EXPECT_THAT(run({"--list-checks"}).Output, Not(HasSubstr("write-read")));
  EXPECT_THAT(run({".", "--checks=texture-write-read"}).places(), SizeIs(1));
  EXPECT_EQ(run({".", "--config-file=other.yaml"}).Status, 1);
  EXPECT_EQ(run({".", "--config={WarningsAsErrors: '*'}"}).Status, 1);
  EXPECT_THAT(run({".", "--config={InheritParentConfig: true}"}).places(),
              IsEmpty());
}

TEST_F(Configuration, ExcludeFollowsGitignore) {
  Folder.write("src/deep/b.cu", fixedProgram());
  for (auto [Pattern, Count] :
       {std::pair("src", 2), std::pair("deep/", 1), std::pair("'*.cu'", 2),
        std::pair("src/*.cu", 1), std::pair("src/**/*.cu", 2),
        std::pair("./src/deep", 1), std::pair("/deep", 0),
        std::pair("sr", 0)}) {
    ToolRun Result = runWith(std::string("Exclude:\n  - ") + Pattern);
    EXPECT_EQ(Result.Status, 0) << Pattern << Result.Errors;
    EXPECT_THAT(Result.Errors, HasSubstr("texture-tidy: " +
                                         std::to_string(2 - Count) + " file"))
        << Pattern;
  }
}

TEST_F(Configuration, NothingInAnExcludedFolderCanFailTheRun) {
  Folder.write("vendor/object.cu", std::string(64, '\1'));
  Folder.write("vendor/.texture-tidy", "Checks: [");
  ToolRun Result = runWith("Exclude: vendor");
  EXPECT_EQ(Result.Status, 0);
  EXPECT_THAT(Result.Errors,
              HasSubstr("1 finding (1 wrong, 0 fragile), 1 file excluded"));
  EXPECT_EQ(run({"vendor/object.cu"}).Status, 0);
}

TEST_F(Configuration, HeadersAreReportedUnlessFiltered) {
  Folder.write("lib/all.cuh", faultyProgram());
  Folder.write("src/a.cu", "#include \"../lib/all.cuh\"\n");
  for (auto [Text, Count] :
       {std::pair("", 1), std::pair("HeaderFilterRegex: /lib/", 1),
        std::pair("HeaderFilterRegex: /include/", 0),
        std::pair("HeaderFilterRegex: ''", 0),
        std::pair("ExcludeHeaderFilterRegex: cuh$", 0),
        std::pair("Exclude: lib", 0)}) {
    ToolRun Result = runWith(Text, "src");
    EXPECT_EQ(Result.Status, 0);
    EXPECT_THAT(Result.places(), SizeIs(Count)) << Text;
  }
}

TEST_F(Configuration, AllocatorsDescribeFunctionsWithoutSource) {
  Folder.write("src/a.cu",
               "void *take(int pool, size_t bytes); " +
                   replaced(replaced(fixedProgram(), "cudaMalloc(&input, 8192)",
                                     "input = (float *)take(0, 4096)"),
                            "cudaMemset(input, 0, 8192);", ""));
  EXPECT_THAT(runWith("").places(),
              ElementsAre("src/a.cu:12 analysis-incomplete"));
  for (StringRef Text :
       {"CheckOptions:\n  Allocators: other(out); take(_, bytes)",
        "CheckOptions:\n  Allocators:\n    - other(out)\n    - take(_, bytes)",
        "CheckOptions:\n  - key: Allocators\n    value: take(_, bytes)"})
    EXPECT_THAT(runWith(Text).places(),
                ElementsAre("src/a.cu:11 texture-extent"))
        << Text.str();
}

TEST_F(Configuration, BindersDescribeFunctionsWithoutSource) {
  Folder.write("src/a.cu", R"(struct Views {
  cudaTextureObject_t make(const float *data, size_t bytes);
};
__global__ void shift(cudaTextureObject_t source, float *out) {
  out[threadIdx.x] = tex1Dfetch<float>(source, threadIdx.x + 1);
}
void step(Views &views) {
  float *field;
  cudaMalloc(&field, 8192);
  cudaMemset(field, 0, 8192);
  shift<<<1, 256>>>(views.make(field, 8192), field);
})");
  EXPECT_THAT(runWith("").places(),
              ElementsAre("src/a.cu:11 analysis-incomplete"));
  EXPECT_THAT(
      runWith("CheckOptions:\n  Binders: Views::make(memory, bytes)").places(),
      ElementsAre("src/a.cu:11 texture-write-read"));
}

TEST_F(Configuration, FoldersMustAgreeOnAnOption) {
  Folder.write("b.cu", fixedProgram());
  Folder.write("src/.texture-tidy", "CheckOptions: {Allocators: f(out)}");
  ToolRun Result = runWith("CheckOptions: {Allocators: g(out)}");
  EXPECT_EQ(Result.Status, 2);
  EXPECT_THAT(Result.Errors, HasSubstr("differ on 'Allocators'"));
}

TEST_F(Configuration, TheDumpIsCompleteAndReadsBack) {
  Folder.write(".texture-tidy", Strict + "Exclude: [vendor, /src/gen]");
  Folder.write("src/.texture-tidy", Lax + "InheritParentConfig: yes\n"
                                          "CheckOptions: {Allocators: f(out)}");
  std::string Dump =
      run({"--dump-config", "--checks=texture-leak", "src"}).Output;
  EXPECT_THAT(Dump, AllOf(HasSubstr("'-texture-write-read,texture-leak'"),
                          HasSubstr("../**/vendor"), HasSubstr("../src/gen"),
                          HasSubstr("f(out)"), HasSubstr("BaseAlignment")));
  Folder.write("src/dump.yaml", Dump);
  EXPECT_EQ(run({"--dump-config", "--config-file=src/dump.yaml"}).Output, Dump);
}

TEST_F(Configuration, MayBeSavedByAnyEditor) {
  for (StringRef Text :
       {"\xEF\xBB\xBFWarningsAsErrors: '*'", "# x\r\nWarningsAsErrors: '*'\r\n",
        "WarningsAsErrors:\n\t- '*'", "WarningsAsErrors:\xC2\xA0'*'",
        "# x\rWarningsAsErrors: '*'\r", "# caf\xE9\nWarningsAsErrors: '*'",
        "---\nChecks:\nWarningsAsErrors: >\n  -*,\n  texture-*\n...\n",
        R"({"Version": 1, "WarningsAsErrors": ["*"]})"})
    EXPECT_EQ(runWith(Text).Status, 1) << Text.str();
}

TEST_F(Configuration, AMistakeGetsItsLineAndTheNearestName) {
  const std::pair<std::string, const char *> Mistakes[] = {
      {"\nCheks: x", ":2:1: unknown key 'Cheks'; did you mean 'Checks'?"},
      {"Unheard: llvm", "unknown key 'Unheard'; use Version, "},
      {"Checks: >\n  -*,\n  texture-laek",
       ":3:3: no rule matches 'texture-laek'; "
       "did you mean 'texture-leak'?"},
      {"CheckOptions:\n  BaseAlignment: 2",
       ":2:3: unknown option 'BaseAlignment'; did you mean "
       "'texture-alignment.BaseAlignment'?"},
      {"CheckOptions:\n  texture-alignment.BaseAlignment: 3", "power of two"},
      {"CheckOptions:\n  Binders: f(memroy)", ":2:12: 'memroy' is not a role"},
      {"CheckOptions:\n  - key: Binders", "a 'key' and a 'value'"},
      {"WarningsAsErrors: *", "must stand in quotes"},
      {"Exclude:\n  - *.cu", ":2:5: a value that starts with '*'"},
      {"Exclude:\n  - !a", ":2:7: this item is empty"},
      {"CheckOptions:\n\tBinders: ''\n  Allocators: ''",
       ":2:1: YAML is indented with spaces"},
      {"Exclude: ['a[']", ":1:11: invalid glob"},
      {"Checks: {a: b}", "takes a string or a list"},
      {Lax + Lax, ":2:1: 'Checks' is given twice"},
      {Lax + "---\n" + Strict, "outside the first YAML document"},
      {"HeaderFilterRegex: '('", "is not a regular expression"},
      {"InheritParentConfig: maybe", "true or false"},
      {"Novel: 1\nVersion: 2", ":2:10: this is version 2"},
      {"Checks=-*", "expected 'Key: value'"},
      {"Checks: [-*", "not valid YAML"},
      {"Checks: '-*", "not valid YAML"},
      {std::string(100000, '['), "nested too deeply"},
      {std::string(2 << 20, '#'), "limit of 1 MiB"},
      {std::string(64, '\1'), "a binary file"},
      {"Checks: -*", "no rule is left"},
  };
  for (const auto &[Text, Message] : Mistakes) {
    ToolRun Result = runWith(Text);
    EXPECT_EQ(Result.Status, 2) << Message;
    EXPECT_EQ(Result.Output, "");
    EXPECT_THAT(Result.Errors, HasSubstr(Message));
  }
}

} // namespace
} // namespace ttidy::test
