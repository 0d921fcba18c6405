// What a kernel's loops leave of its pointers.
#include "tests/support/Command.h"

using namespace testing;

namespace ttidy::test {
namespace {

class KernelLoops : public ToolTest {
protected:
  /// The summary for a kernel that fetches `in`, and runs \p Loops.
  std::string summaryOf(const std::string &Loops) const {
    Folder.write("a.cu", R"(texture<float> t;
__global__ void k(float *in, float *out, int n) {
  float v = tex1Dfetch(t, threadIdx.x + 1), *p = out, *q = out;
)" + Loops + R"(
}
int main() {
  float *in, *out;
  cudaMalloc(&in, 8192), cudaMalloc(&out, 8192), cudaMemset(in, 0, 8192);
  cudaBindTexture(0, t, in, 8192);
  k<<<1, 256>>>(in, out, 5);
})");
    return run({"a.cu"}).Errors;
  }
};

TEST_F(KernelLoops, APointerThatMayReachTheFetchedBufferIsNotClean) {
  for (const std::string Moves :
       {"for (int j = 0; j < n; ++j) { if (j == 2) { p = in; break; } ++p; }",
        "for (int j = 0; j < n; ++j) { p = q; q = in; }"}) {
    EXPECT_THAT(summaryOf(Moves + " p[threadIdx.x] = v;"),
                HasSubstr("(0 clean,"))
        << Moves;
    EXPECT_THAT(summaryOf("for (int i = 0; i < n; ++i) { p[threadIdx.x] = v; " +
                          Moves + " }"),
                HasSubstr("(0 clean,"))
        << Moves;
  }
}

TEST_F(KernelLoops, APointerThatStepsAndBreaksStaysInItsBuffer) {
  EXPECT_THAT(summaryOf("for (int j = 0; j < n; ++j) { if (j == 2) { p += 2; "
                        "break; } ++p; } p[threadIdx.x] = v;"),
              HasSubstr("(1 clean,"));
}

} // namespace
} // namespace ttidy::test
