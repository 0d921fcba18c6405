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
  EXPECT_THAT(run({"-p", "build", "--", "-UB"}).places(),
              ElementsAre("src/a.cu:1 analysis-incomplete"));
  EXPECT_EQ(readFile(Folder.path("build/a.d")), "");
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
