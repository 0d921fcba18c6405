// Files, flags, headers and conditions, as projects have them.
#include "checker/frontend/parse/SourceFiles.h"
#include "checker/frontend/tests/Project.h"
#include "checker/source/Lexer.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "gmock/gmock.h"

namespace ttidy::frontend {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr llvm::StringLiteral Launcher =
    "__global__ void k() {}\nvoid run() { k<<<1, 1>>>(); }\n";

std::string failureOf(const CompileJob &Job) {
  return llvm::toString(compile(Job).takeError());
}

TEST(Input, KernelsInAnyKindOfFile) {
  for (const char *Name : {"a.CU", "a.cuh", "a.h", "a.cpp", "\xc3\xa9 a.cu"}) {
    ir::Module Module = Project().compile(Launcher, Name);
    EXPECT_THAT(obstacles(Module), IsEmpty()) << Name;
    EXPECT_THAT(callees(Module, "run"), Contains("k")) << Name;
  }
}

TEST(Input, CxxStaysCxx) {
  EXPECT_THAT(
      obstacles(Project().compile("// k<<<1, 1>>>()\n#ifdef __CUDACC__\n#error "
                                  "CUDA\n#endif\nint float4;",
                                  "a.cpp")),
      IsEmpty());
}

TEST(Input, CxxThatIncludesKernelsIsCuda) {
  Project Files;
  Files.write("kernels.h", Launcher);
  EXPECT_THAT(callees(Files.compile("#include \"kernels.h\"", "a.cpp"), "run"),
              Contains("k"));
}

TEST(Input, Utf16Header) {
  std::string Wide = "\xff\xfe";
  for (char C : Launcher)
    Wide += {C, '\0'};
  Project Files;
  Files.write("wide.h", Wide);
  EXPECT_THAT(callees(Files.compile("#include \"wide.h\""), "run"),
              Contains("k"));
}

TEST(Input, SpacedLaunchBrackets) {
  std::string Text =
      "k<T> << <a >> 1, b >> > (x); operator<< <T>(y); k < < <1,1> >\n>(z);";
  source::joinLaunchBrackets(Text);
  EXPECT_EQ(
      Text,
      "k<T> <<< a >> 1, b >>>  (x); operator<< <T>(y); k <<<  1,1>>> \n(z);");
}

TEST(Input, ErrorsWhenNothingCanBeAnalysed) {
  Project Files;
  Files.Job.Path = Files.Job.Directory + "/absent.cu";
  EXPECT_THAT(failureOf(Files.Job), HasSubstr("No such file"));
  Files.Job.Path = Files.write("a.cu", Launcher);
  Files.Job.CudaPath = Files.Job.Directory;
  EXPECT_THAT(failureOf(Files.Job), HasSubstr("is not a CUDA toolkit"));
}

TEST(Input, DiagnosticsStayOffTheTerminal) {
  testing::internal::CaptureStderr();
  ir::Module Module =
      Project().compile("#pragma message(\"hello\")\n#error broken\n");
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
  EXPECT_THAT(obstacles(Module), ElementsAre("2: broken"));
}

TEST(Flags, OnlyThoseAboutTheSourceAreKept) {
  Project Files;
  const std::string Output = Files.Job.Directory + "/written";
  Files.Job.Flags = {"-MD",        "-MF",
                     Output,       "-o",
                     Output,       "-fplugin=absent.so",
                     "-Xclang",    "-load",
                     "-Xclang",    "absent.so",
                     "--nonsense", "-std=c++98",
                     "-D",         "SIZE=4",
                     "-DT=float",  "-fgpu-default-stream=per-thread"};
  ir::Module Module = Files.compile("T a[SIZE];");
  EXPECT_THAT(obstacles(Module), IsEmpty());
  EXPECT_TRUE(Module.PerThreadDefaultStream);
  EXPECT_FALSE(llvm::sys::fs::exists(Output));
}

TEST(Headers, TheNearestMatchIsUsedAndListed) {
  Project Files;
  Files.write("other/inc/util.h", "#error far");
  Files.write("app/util.h", "#error wrong folder");
  std::string Near =
      Files.write("app/inc/util.h", "#pragma once\nstruct A {};");
  ir::Module Module = Files.compile(
      "#include <Inc\\Util.h>\n#include <inc/util.h>\nA a;", "app/src/a.cu");
  EXPECT_THAT(obstacles(Module), IsEmpty());
  EXPECT_THAT(Module.Files, Contains(testing::Field(&ir::File::Path, Near)));
}

TEST(Headers, WrongCaseNeedsNoRoot) {
  Project Files;
  Files.Job.ProjectRoot.clear();
  Files.write("inc/util.h", "struct A {};");
  EXPECT_THAT(obstacles(Files.compile("#include \"..\\INC\\Util.h\"\nA a;",
                                      "src/a.cu")),
              IsEmpty());
}

TEST(Headers, ACopyOfCubIsNotMixedWithOurs) {
  Project Files;
  Files.write("vendor/cub/device/device_scan.cuh",
              "namespace cub { struct Sum {}; }");
  EXPECT_THAT(
      obstacles(Files.compile(
          "#include <cub/cub.cuh>\n#include <cub/device/device_scan.cuh>")),
      ElementsAre("2: cub/device/device_scan.cuh"));
}

TEST(Headers, ACopyOfTheToolkitIsIgnored) {
  Project Files;
  Files.write("vendor/cuda_runtime_api.h", "#error vendored");
  Files.write("vendor/driver_types.h", "#error vendored");
  Files.Job.Flags = {"-Ivendor"};
  EXPECT_THAT(obstacles(Files.compile("#include <cuda_runtime_api.h>")),
              IsEmpty());
}

TEST(Headers, AMissingOneIsOnlyAnObstacle) {
  Project Files;
  Files.write("config.hpp", "#error unrelated");
  ir::Module Module =
      Files.compile("#include <lib/config.hpp>\n" + Launcher.str());
  EXPECT_THAT(obstacles(Module), ElementsAre("1: lib/config.hpp"));
  EXPECT_THAT(callees(Module, "run"), Contains("k"));
}

TEST(Headers, ACycleEnds) {
  Project Files;
  Files.write("x/a.h", "#include <b.h>");
  Files.write("y/b.h", "#include <a.h>");
  EXPECT_THAT(
      callees(Files.compile("#include <a.h>\n" + Launcher.str()), "run"),
      Contains("k"));
}

TEST(Headers, ASharedFolderWinsOverAnotherProgramsCopy) {
  Project Files;
  Files.write("Common/helper.h", "void shared();");
  Files.write("samples/other/helper.h", "void copied();");
  EXPECT_THAT(
      obstacles(Files.compile("#include <helper.h>\nvoid f() { shared(); }",
                              "samples/mine/a.cu")),
      IsEmpty());
}

TEST(Headers, SystemHeadersAsOnWindows) {
  EXPECT_THAT(obstacles(Project().compile(R"(#include <CUDA_Runtime.h>
#include "cucomplex.h"
#include <Thrust\Device_Vector.h>
#include <Sys\Stat.h>
#include "Error.h"
cuFloatComplex c; thrust::device_vector<int> v; struct stat s;)")),
              ElementsAre("5: Error.h"));
}

TEST(Conditions, HiddenTextureCodeIsNamed) {
  Project Files;
  Files.write("twice.h", "int f();\n#ifndef TWICE\n#define TWICE\nvoid g() { "
                         "cudaBindTexture(0, 0, 0, 0); }\n#endif");
  EXPECT_THAT(obstacles(Files.compile(R"(#include "twice.h"
#ifdef USE_TEXTURE // Slower.
  tex2D(t, 0, 0);
#endif
#if 1
#else
  cudaBindTexture2D();
#endif
#if 0
  tex2D(t, 0, 0);
#endif
#ifdef _WIN32
  // No tex2D here.
#endif
#include "twice.h")")),
              ElementsAre("2: #ifdef USE_TEXTURE", "6: #else of #if 1"));
}

TEST(Conditions, DeviceCodeUsesTheDevicePass) {
  ir::Module Module = Project().compile(R"(
void onHost();
__device__ float onDevice(cudaTextureObject_t t) { return 0; }
__host__ __device__ void both(cudaTextureObject_t t) {
#ifdef __CUDA_ARCH__
  onDevice(t);
#else
  onHost();
#endif
}
__host__ __device__ void same() {}
__global__ void k(cudaTextureObject_t t) {
#if __CUDA_ARCH__ >= 350
  tex1Dfetch<float>(t, 0);
#endif
  both(t);
  same();
})");
  EXPECT_THAT(obstacles(Module), IsEmpty());
  EXPECT_THAT(callees(Module, "k"), ElementsAre("tex1Dfetch", "both", "same"));
  EXPECT_THAT(callees(Module, "both"), ElementsAre("onHost", "onDevice"));
  std::vector<std::string> Split;
  for (const ir::Function &Function : Module.Functions)
    if (Function.DeviceVersion != ir::NoIndex)
      Split.push_back(Module.Functions[Function.DeviceVersion].Name);
  EXPECT_THAT(Split, ElementsAre("both"));
}

} // namespace
} // namespace ttidy::frontend
