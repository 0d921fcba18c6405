// Folders, compile databases, and files as people save them.
#include "tests/support/Tool.h"

using namespace testing;

namespace ttidy::test {
namespace {

using Projects = ToolTest;

TEST_F(Projects, AFolderIsSearchedToAnyDepth) {
  Folder.write("src/très profond/A.CU", faultyProgram());
  Folder.write(".cache/b.cu", faultyProgram());
  Folder.link("src/loop", "..");
  ToolRun Result = run({"."});
  EXPECT_EQ(Result.Status, 0);
  EXPECT_THAT(Result.places(),
              ElementsAre("src/très profond/A.CU:12 texture-write-read"));
}

TEST_F(Projects, AFaultOnALateBranchIsFoundOrCalledUnchecked) {
  Folder.write("a.cu", R"(texture<float> samples;
__global__ void copy(float *out) { *out = tex1Dfetch(samples, 0); }
void run(float *out, int *log) {
  for (int step = 0; step < 1000; ++step) {
    copy<<<1, 1>>>(out);
    log[step] = step;
    if (step == 500) cudaUnbindTexture(samples);
  }
})");
  EXPECT_THAT(run({"a.cu"}).places(),
              ElementsAre(AnyOf("a.cu:5 texture-lifetime",
                                "a.cu:5 analysis-incomplete")));
}

TEST_F(Projects, APathOutsideIsShownInFull) {
  ScratchFolder Elsewhere;
  Elsewhere.write("a.cu", faultyProgram());
  EXPECT_THAT(run({Elsewhere.root()}).places(),
              ElementsAre(Elsewhere.path("a.cu:12 texture-write-read")));
}

TEST_F(Projects, AnIncludedSourceIsAnalysedOnce) {
  Folder.write("kernels.cu", "Needed first;\n" + faultyProgram());
  Folder.write("all.cu", "typedef int Needed;\n#include \"kernels.cu\"\n");
  ToolRun Result = run({"."});
  EXPECT_THAT(Result.places(), ElementsAre("kernels.cu:13 texture-write-read"));
  EXPECT_THAT(Result.Errors, HasSubstr("1 file, 1 launch "));
}

TEST_F(Projects, AHeaderThatNothingIncludesIsAnalysed) {
  Folder.write("library.cuh", faultyProgram());
  EXPECT_THAT(run({"."}).places(),
              ElementsAre("library.cuh:12 texture-write-read"));
}

TEST_F(Projects, HeadersAreFoundUnderTheProjectRoot) {
  Folder.write("include/program.cuh", faultyProgram());
  Folder.write("src/a.cu", "#include <program.cuh>\n");
  EXPECT_THAT(run({"src/a.cu"}).places(),
              ElementsAre("include/program.cuh:12 texture-write-read"));
}

TEST_F(Projects, UTF16GivesTheSameOutput) {
  Folder.write("a.cu", faultyProgram());
  ToolRun Plain = run({"a.cu"});
  std::string Wide = "\xFF\xFE";
  for (char C : faultyProgram()) {
    if (C == '\n')
      Wide += {'\r', '\0'};
    Wide += {C, '\0'};
  }
  Folder.write("a.cu", Wide);
  EXPECT_THAT(Plain.places(), SizeIs(1));
  EXPECT_EQ(run({"a.cu"}).Output, Plain.Output);
}

TEST_F(Projects, AnNvccDatabaseSuppliesFilesAndFlags) {
  Folder.write("src/a.cu", "#if A && B && C\n" + faultyProgram() + "#endif\n");
  Folder.write("build/flags.rsp", "-DB=1 -I\"../some include\"");
  Folder.write(
      "build/compile_commands.json",
      R"([{
    "directory": ".", "file": "../src/a.cu",
    "command": "ccache /opt/cuda/bin/nvcc -forward-unknown-to-host-compiler )"
      R"(-ccbin g++ -DA=1,C=1 --options-file flags.rsp -std=c++17 -rdc=true )"
      R"(\"--generate-code=arch=compute_35,code=[sm_35]\" -Xcompiler=-fPIC )"
      R"(--extended-lambda -MD -MF a.d -x cu -c ../src/a.cu -o a.o"}])");
  auto Found = ElementsAre("src/a.cu:13 texture-write-read");
  EXPECT_THAT(run({"-p", "build"}).places(), Found);
  EXPECT_THAT(run({"-p=build/compile_commands.json", "src"}).places(), Found);
  EXPECT_THAT(run({"-p", "build", "--", "-DB=0"}).places(),
              ElementsAre("src/a.cu:1 analysis-incomplete"));
  EXPECT_THAT(run({"-p", "build", "--", "-UB"}).places(), IsEmpty());
  EXPECT_EQ(readFile(Folder.path("build/a.d")), "");
}

TEST_F(Projects, AFileThatIsNotBuiltCapturesNoCall) {
  const std::string Kernel = R"(static texture<float> t;
static __global__ void k(float *o) { o[threadIdx.x] = tex1Dfetch(t, 255 - threadIdx.x); }
void flip(float *in, float *out) {
)";
  Folder.write("main.cu", R"(void flip(float *, float *);
int main() { float *p; cudaMalloc(&p, 1024); cudaMemset(p, 0, 1024); flip(p, p); })");
  Folder.write("old.cu", Kernel + "cudaBindTexture(0, t, in, 1024); }");
  Folder.write("gpu/flip.cu",
               Kernel +
                   "cudaBindTexture(0, t, in, 1024); k<<<1, 256>>>(out); }");
  Folder.write("compile_commands.json",
               R"([{"directory": ".", "file": "main.cu", "command": "nvcc"},
    {"directory": ".", "file": "gpu/flip.cu", "command": "nvcc"}])");
  EXPECT_THAT(run({"-p", ".", "."}).places(),
              Contains("gpu/flip.cu:4 texture-write-read"));
}

TEST_F(Projects, ADatabaseFromWindowsLeadsToThisCheckout) {
  Folder.write("src/a.cu", "#include <flag.h>\n#if A && B && C && D\n" +
                               faultyProgram() + "#endif\n");
  Folder.write(".my inc/flag.h", "#define A 1\n");
  Folder.write("build/sub/more.rsp", R"(-IC:\none\ -DB)");
  Folder.write(
      "build/compile_commands.json",
      R"([{"directory": "C:\\Users\\me\\proj\\build", "file": "..\\src\\a.cu",
    "command": "\"C:\\Program Files\\CUDA\\nvcc.exe\" )"
      R"(-I\"c:\\users\\me\\proj\\.my inc\" --options-file sub\\more.rsp )"
      R"(-IC:\\inc\\ -DC -Xcompiler=\"/EHsc /DD\" -c ..\\src\\a.cu"}])");
  auto Found = ElementsAre("src/a.cu:14 texture-write-read");
  EXPECT_THAT(run({"-p", "build"}).places(), Found);
  EXPECT_THAT(run({"-p", "build", "src"}).places(), Found);
}

std::string databaseOf(const std::string &Flags) {
  return R"([{"directory": ".", "file": "a.cu", "command": "nvcc )" + Flags +
         R"( a.cu"}])";
}

TEST_F(Projects, FlagsDefineWhatNvccDefines) {
  const std::pair<const char *, const char *> Cases[] = {
      {"-Xcompiler -fopenmp", "_OPENMP"},
      {"-O3 -D_FORTIFY_SOURCE=2 -Xcompiler=-mavx2", "__OPTIMIZE__ && __AVX__"},
      {"--default-stream per-thread", "CUDA_API_PER_THREAD_DEFAULT_STREAM"},
      {"--extended-lambda", "__CUDACC_EXTENDED_LAMBDA__"},
      {"-arch=sm_90a", "__CUDA_ARCH_FEAT_SM90_ALL"},
      {"-gencode code=sm_86,arch=compute_80", "__CUDA_ARCH__ == 800"}};
  for (const auto &[Flags, Condition] : Cases) {
    SCOPED_TRACE(Flags);
    Folder.write("a.cu", std::string("#if ") + Condition +
                             "\n#error is on\n#endif\n" + fixedProgram());
    Folder.write("compile_commands.json", databaseOf(Flags));
    EXPECT_THAT(run({"-p", ".", "--format=json"}).Output, HasSubstr("is on"));
    Folder.write("compile_commands.json", databaseOf("-g"));
    EXPECT_THAT(run({"-p", ".", "--format=json"}).Output,
                Not(HasSubstr("is on")));
  }
}

TEST_F(Projects, RestrictHoldsForEveryKernelsPointers) {
  Folder.write("a.cu", R"(__global__ void shift(float *out, const float *in) {
  out[threadIdx.x] = in[threadIdx.x + 1];
}
void run(float *p) { shift<<<1, 256>>>(p, p); })");
  EXPECT_THAT(run({"a.cu"}).places(), IsEmpty());
  EXPECT_THAT(run({"a.cu", "--", "--restrict"}).places(),
              ElementsAre("a.cu:4 texture-readonly-load"));
}

TEST_F(Projects, AFileThatIsNotGeneratedYetIsLeftOutAndTold) {
  Folder.write("compile_commands.json", R"([
    {"directory": ".", "file": "a.cu", "command": "nvcc a.cu"},
    {"directory": ".", "file": "made.cu", "command": "nvcc made.cu"}])");
  EXPECT_EQ(run({"-p", "."}).Status, 2);
  Folder.write("a.cu", faultyProgram());
  ToolRun Result = run({"-p", "."});
  EXPECT_EQ(Result.Status, 0);
  EXPECT_THAT(Result.places(), ElementsAre("a.cu:12 texture-write-read"));
  EXPECT_THAT(Result.Errors, HasSubstr("left out 'made.cu'"));
  EXPECT_EQ(run({"-p", ".", "made.cu"}).Status, 2);
}

TEST_F(Projects, AnOptionsFileThatIsGoneIsTold) {
  Folder.write("a.cu", fixedProgram());
  Folder.write("compile_commands.json", R"([{"directory": ".", "file": "a.cu",
    "arguments": ["nvcc", "--options-file", "gone.rsp", "a.cu"]}])");
  ToolRun Result = run({"-p", "."});
  EXPECT_EQ(Result.Status, 0);
  EXPECT_THAT(Result.Output, HasSubstr("gone.rsp"));
}

} // namespace
} // namespace ttidy::test
