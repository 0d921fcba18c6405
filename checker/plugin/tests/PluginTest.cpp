// The plugin in the real clang-tidy, set up as docs/plugin.md says.
#include "checker/check/Check.h"
#include "tests/support/Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include <filesystem>

namespace ttidy::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr const char *ObjectProgram = R"(#include <cuda_runtime.h>
__global__ void shift(float *out, cudaTextureObject_t source) {
  out[threadIdx.x] = tex1Dfetch<float>(source, threadIdx.x + 1);
}
void run(float *field) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = field + 64;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = 4096;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t source;
  cudaCreateTextureObject(&source, &resource, &sampler, nullptr);
  shift<<<1, 256>>>(field + 64, source);
}
void start() {
  float *field;
  cudaMalloc(&field, 8192);
  cudaMemset(field, 0, 8192);
  run(field);
}
)";

class PluginTest : public ToolTest {
protected:
  void SetUp() override {
    if (!llvm::sys::fs::can_execute(CLANG_TIDY))
      GTEST_SKIP() << "clang-tidy is not installed";
    std::string Page = readFile(TEXTURE_TIDY_SOURCE_DIR "/docs/plugin.md");
    Folder.write(
        ".clang-tidy",
        llvm::StringRef(Page).split("```yaml\n").second.split("```").first);
  }

  /// With paths as texture-tidy prints them.
  ToolRun tidy(std::vector<std::string> Arguments) const {
    Arguments.insert(Arguments.begin(), {"--load=" PLUGIN, "--quiet"});
    ToolRun Result = runProgram(CLANG_TIDY, Arguments);
    std::string Prefix = Folder.root() + "/";
    for (size_t At; (At = Result.Output.find(Prefix)) != std::string::npos;)
      Result.Output.erase(At, Prefix.size());
    return Result;
  }
};

std::vector<std::string> messages(llvm::StringRef Output) {
  std::vector<std::string> Lines;
  for (llvm::StringRef Line : llvm::split(Output, '\n'))
    if (Line.contains(": warning: ") || Line.contains(": note: "))
      Lines.push_back(Line.str());
  return Lines;
}

TEST_F(PluginTest, ThePerThreadMacroCountsOnlyAsAFlag) {
  const std::string Macro = "CUDA_API_PER_THREAD_DEFAULT_STREAM";
  Folder.write("a.cu", "#define " + Macro + R"( 1
texture<float> source;
__global__ void copy(float *out) { *out = tex1Dfetch(source, 0); }
int main() {
  float *in, *out;
  cudaMalloc(&in, 4096);
  cudaMalloc(&out, 4096);
  cudaBindTexture(0, source, in, 4096);
  cudaStream_t side;
  cudaStreamCreate(&side);
  cudaMemsetAsync(in, 0, 4096, 0);
  copy<<<1, 1, 0, side>>>(out);
})");
  EXPECT_THAT(tidy({"a.cu", "--"}).Output, IsEmpty());
  EXPECT_THAT(tidy({"a.cu", "--", "-D" + Macro}).Output,
              HasSubstr("[texture-stream-race]"));
}

TEST_F(PluginTest, TellsEachRuleAsTheProgramDoes) {
  for (const RuleInfo &Rule : allRules()) {
    SCOPED_TRACE(Rule.Name.str());
    std::set<std::string> Inputs;
    for (const std::filesystem::path &File :
         std::filesystem::directory_iterator(
             TEXTURE_TIDY_SOURCE_DIR "/test-inputs/" + Rule.Name.str()))
      // clang-tidy stops at a missing header.
      if (const std::string Text = readFile(File.native());
          llvm::StringRef(Text).contains("// expect: " + Rule.Name.str()) &&
          !llvm::StringRef(Text).contains("// allow: analysis-incomplete"))
        Inputs.insert(File);
    ASSERT_THAT(Inputs, Not(IsEmpty()));
    Folder.write("a.cu", readFile(*Inputs.begin()));
    std::string Checks = "--checks=-*," + Rule.Name.str();
    ToolRun Result = tidy({Checks, "a.cu", "--"});
    EXPECT_EQ(Result.Status, 0) << Result.Output;
    EXPECT_THAT(Result.places(), Contains(EndsWith(Rule.Name)));
    EXPECT_EQ(messages(Result.Output), messages(run({Checks, "a.cu"}).Output));
  }
}

TEST_F(PluginTest, ThePageEnablesTheDefaultRules) {
  EXPECT_EQ(llvm::StringRef(tidy({"--list-checks"}).Output).trim(),
            llvm::StringRef(run({"--list-checks"}).Output).trim());
}

TEST_F(PluginTest, KeepsFilesApartAndNeedsNoToolkit) {
  Folder.write("a.cu", faultyProgram());
  Folder.write("b.cu", fixedProgram());
  Folder.write("c.cu", faultyProgram("", " // NO"
                                         "LINT(texture-write-read)"));
  Folder.write("d.cu", faultyProgram());
  ToolRun Result =
      tidy({"a.cu", "b.cu", "c.cu", "d.cu", "--", "--cuda-path=/no/toolkit"});
  EXPECT_EQ(Result.Status, 0) << Result.Output;
  EXPECT_THAT(Result.places(), ElementsAre("a.cu:12 texture-write-read",
                                           "d.cu:12 texture-write-read"));
}

TEST_F(PluginTest, MergesOnlyWhatItsFiltersLetThrough) {
  const std::string Second = "\n  shift<<<2, 256>>>(input);";
  auto IsSecond = ElementsAre("a.cu:13 texture-write-read");
  Folder.write("a.cu", faultyProgram("", Second));
  EXPECT_THAT(tidy({"a.cu", "--"}).places(),
              ElementsAre("a.cu:12 texture-write-read"));
  EXPECT_THAT(
      tidy({"--line-filter=[{name: a.cu, lines: [[13,13]]}]", "a.cu", "--"})
          .places(),
      IsSecond);
  Folder.write("a.cu", faultyProgram("", " // NO"
                                         "LINT" +
                                             Second));
  EXPECT_THAT(tidy({"a.cu", "--"}).places(), IsSecond);
}

TEST_F(PluginTest, TakesTheDevicePass) {
  Folder.write("a.cu", faultyProgram());
  EXPECT_THAT(tidy({"a.cu", "--", "--cuda-device-only"}).places(),
              ElementsAre("a.cu:12 texture-write-read"));
}

TEST_F(PluginTest, PrefersItsDeclarationsToAToolkitOnTheIncludePath) {
  Folder.write("toolkit/cuda_runtime.h", "#error the toolkit was read\n");
  Folder.write("a.cu", ObjectProgram);
  ToolRun Result = tidy({"a.cu", "--", "-Itoolkit"});
  EXPECT_EQ(Result.Status, 0) << Result.Output;
  EXPECT_THAT(Result.places(), Contains("a.cu:14 texture-write-read"));
}

TEST_F(PluginTest, WorksOnAToolkitsOwnHeaders) {
  if (!llvm::sys::fs::exists(CUDA13_PATH "/include/cuda_runtime.h"))
    GTEST_SKIP() << "there is no toolkit in " CUDA13_PATH;
  Folder.write("a.cu", ObjectProgram);
  EXPECT_THAT(
      tidy({"--config={Checks: '-*,texture-write-read'}", "a.cu", "--",
            "--cuda-host-only", std::string("--cuda-path=") + CUDA13_PATH})
          .places(),
      Contains("a.cu:14 texture-write-read"));
}

TEST_F(PluginTest, ReadsAndVerifiesOptions) {
  Folder.write("a.cu", ObjectProgram);
  auto With = [&](const std::string &Value) {
    return tidy({"--config={InheritParentConfig: true, CheckOptions: "
                 "{texture-alignment.BaseAlignment: " +
                     Value + "}}",
                 "a.cu", "--"});
  };
  EXPECT_THAT(With("512").places(), Contains("a.cu:13 texture-alignment"));
  EXPECT_THAT(With("256").places(), ElementsAre("a.cu:14 texture-write-read"));
  ToolRun Wrong = With("3");
  EXPECT_NE(Wrong.Status, 0);
  EXPECT_THAT(Wrong.Output, HasSubstr("'3' is not a power of two"));
}

TEST_F(PluginTest, SaysWhatAnotherFileHides) {
  Folder.write("a.cu", R"(void setUp();
extern texture<float> source;
__global__ void copy(float *out) { out[0] = tex1Dfetch(source, 0); }
int main() {
  float *out;
  cudaMalloc(&out, 4);
  setUp();
  copy<<<1, 1>>>(out);
}
)");
  EXPECT_THAT(tidy({"a.cu", "--"}).places(),
              ElementsAre("a.cu:8 analysis-incomplete"));
}

TEST_F(PluginTest, ClaimsNoAbsenceAfterACompileError) {
  Folder.write("a.cu", R"(texture<float> source;
__global__ void copy(float *out) { out[0] = tex1Dfetch(source, 0); }
int main() {
  float *out;
  cudaMalloc(&out, 4);
  Undeclared status = cudaBindTexture(0, source, undeclared);
  copy<<<1, 1>>>(out);
}
)");
  ToolRun Result = tidy({"a.cu", "--"});
  EXPECT_THAT(Result.Output, HasSubstr("[clang-diagnostic-error]"));
  EXPECT_THAT(Result.Output, Not(HasSubstr("[texture-")));
}

} // namespace
} // namespace ttidy::test
