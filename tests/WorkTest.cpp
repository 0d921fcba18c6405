// What a run spends its time on, as `--time-trace` tells it.
#include "tests/support/Command.h"
#include "llvm/Support/JSON.h"

using namespace testing;

namespace ttidy::test {
namespace {

class Work : public ToolTest {
protected:
  /// The names of the steps, one for each time that it was taken.
  std::vector<std::string> stepsFor(const std::string &Text) const {
    Folder.write("a.cu", Text);
    EXPECT_THAT(run({"--time-trace=trace.json", "a.cu"}).places(),
                Contains(EndsWith("texture-write-read")));
    llvm::json::Value Trace =
        llvm::cantFail(llvm::json::parse(readFile(Folder.path("trace.json"))));
    std::vector<std::string> Steps;
    for (const llvm::json::Value &Each :
         *Trace.getAsObject()->getArray("traceEvents"))
      Steps.push_back(Each.getAsObject()->getString("name").value_or("").str());
    return Steps;
  }
};

TEST_F(Work, TheTraceHasTheWorkersSteps) {
  EXPECT_THAT(stepsFor(faultyProgram()),
              IsSupersetOf({"Read file", "Parse", "Analyse"}));
}

TEST_F(Work, TheDevicePassIsMadeOnlyIfItReadsOtherCode) {
  auto Since = [](const std::string &Architecture) {
    return "#if __CUDA_ARCH__ >= " + Architecture +
           "\n__device__ int newer;\n#endif\n" + faultyProgram();
  };
  EXPECT_THAT(stepsFor(Since("900")), Not(Contains("Device pass")));
  EXPECT_THAT(stepsFor(Since("500")), Contains("Device pass"));
  EXPECT_THAT(stepsFor("#ifdef __CUDA_ARCH__\n#include \"absent.h\"\n#endif\n" +
                       faultyProgram()),
              Contains("Device pass"));
}

TEST_F(Work, OnlyAClashOfNamesCostsThePrecompiledHeaders) {
  constexpr const char *Retry = "Parse with fewer headers";
  EXPECT_THAT(
      stepsFor(
          "#include <string>\nvoid f(std::string s) { s.append(s, s); }\n" +
          faultyProgram()),
      Not(Contains(Retry)));
  EXPECT_THAT(stepsFor("#include <stdio.h>\nfloat time;\n" + faultyProgram()),
              Contains(Retry));
}

TEST_F(Work, LoopsOfAKernelMayNestDeeply) {
  std::string Loops;
  for (int Depth = 0; Depth < 16; ++Depth)
    Loops += "for (int i = 0; i < 2; ++i) ";
  Folder.write("a.cu", R"(texture<float> t;
__global__ void k(float *out) {
  float sum = 0;
  )" + Loops + R"(sum += tex1Dfetch(t, threadIdx.x);
  out[threadIdx.x] = sum;
}
int main() {
  float *in, *out;
  cudaMalloc(&in, 1024), cudaMalloc(&out, 1024), cudaMemset(in, 0, 1024);
  cudaBindTexture(0, t, in, 1024);
  k<<<1, 256>>>(out);
})");
  EXPECT_THAT(run({"a.cu"}).Errors, HasSubstr("(1 clean,"));
}

} // namespace
} // namespace ttidy::test
