// Faults that pass through a shared helper, and so stand on one line.
#include "tests/support/Tool.h"

using namespace testing;

namespace ttidy::test {
namespace {

using Wrappers = ToolTest;

constexpr llvm::StringLiteral Helpers = R"(
cudaTextureObject_t viewOf(float *data, size_t bytes) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear = {data, cudaCreateChannelDesc<float>(), bytes};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view;
  cudaCreateTextureObject(&view, &res, &sampler, nullptr);
  return view;
}
float *zeros() {
  float *buffer;
  cudaMalloc(&buffer, 1024);
  cudaMemset(buffer, 0, 1024);
  return buffer;
}
void launch(void (*kernel)(cudaTextureObject_t, float *), cudaTextureObject_t in, float *out) {
  kernel<<<1, 256>>>(in, out);
}
__global__ void shift(cudaTextureObject_t in, float *out) {
  out[threadIdx.x] = tex1Dfetch<float>(in, threadIdx.x + 1);
}
__global__ void reverse(cudaTextureObject_t in, float *out) {
  out[threadIdx.x] = tex1Dfetch<float>(in, 255 - threadIdx.x);
}
)";

TEST_F(Wrappers, EachCallThatPassesABadPointerIsAFinding) {
  Folder.write("a.cu", Helpers + R"(int main() {
    viewOf(zeros() + 1, 256);
    viewOf(zeros(), 256);
    viewOf(zeros() + 1, 256);
  })");
  EXPECT_THAT(run({"a.cu"}).places(), ElementsAre("a.cu:8 texture-alignment",
                                                  "a.cu:8 texture-alignment"));
}

TEST_F(Wrappers, AHelperThatSpoilsEveryPointerIsOneFinding) {
  Folder.write("a.cu", Helpers + R"(
  void skipFirst(float *data) { viewOf(data + 1, 256); }
  int main() {
    skipFirst(zeros());
    skipFirst(zeros());
  })");
  EXPECT_THAT(run({"a.cu"}).places(), ElementsAre("a.cu:8 texture-alignment"));
}

TEST_F(Wrappers, EachKernelOfOneLauncherIsAFinding) {
  Folder.write("a.cu", Helpers + R"(int main() {
    float *image = zeros();
    launch(shift, viewOf(image, 1024), image);
    launch(reverse, viewOf(image, 1024), image);
  })");
  EXPECT_THAT(
      run({"a.cu"}).places(),
      ElementsAre("a.cu:18 texture-write-read", "a.cu:18 texture-write-read"));
}

TEST_F(Wrappers, ThingsGoByTheCallersNames) {
  Folder.write("a.cu", Helpers + R"(int main() {
    float *image = zeros();
    cudaTextureObject_t pixels = viewOf(image, 1024);
    launch(shift, pixels, image);
  })");
  EXPECT_THAT(run({"a.cu"}).Output,
              AllOf(HasSubstr("'image' is allocated here"),
                    HasSubstr("texture 'pixels'")));
}

TEST_F(Wrappers, AHostFunctionCalledTex2DIsNoFetch) {
  Folder.write("sample.cpp",
               "float tex2D(float *p, int x, int y) { return p[x + y]; }");
  Folder.write("use.cpp", "float tex2D(float *, int, int);\n"
                          "float corner(float *p) { return tex2D(p, 0, 0); }");
  EXPECT_THAT(run({"."}).Errors, HasSubstr("0 of 0 texture fetches"));
}

} // namespace
} // namespace ttidy::test
