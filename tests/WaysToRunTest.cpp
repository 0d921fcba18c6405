// Code that no plain call or `<<<>>>` leads to: each program is faulty if OUT
// is the buffer that it fetches, and correct if it is the other.
#include "tests/support/Launches.h"
#include "tests/support/Tool.h"

using namespace testing;

namespace ttidy::test {
namespace {

constexpr const char *Common = R"(#include <cuda.h>
#include <stdlib.h>
__global__ void shift(cudaTextureObject_t in, float *out) {
  out[threadIdx.x] = tex1Dfetch<float>(in, threadIdx.x + 1);
}
float *data, *spare, *out;
cudaTextureObject_t view;
void *arguments[] = {&view, &out};
void setUp() {
  cudaMalloc(&data, 4096); cudaMalloc(&spare, 4096); cudaMemset(data, 0, 4096);
  cudaResourceDesc r = {};
  r.resType = cudaResourceTypeLinear;
  r.res.linear = {data, cudaCreateChannelDesc<float>(), 4096};
  cudaTextureDesc s = {};
  cudaCreateTextureObject(&view, &r, &s, 0);
  out = spare;
}
#define DRAW shift<<<1, 256>>>(view, out)
#define NEW_GRAPH(g) cudaGraph_t g; cudaGraphCreate(&g, 0)
#define RUN(g) cudaGraphExec_t e; cudaGraphInstantiateWithFlags(&e, g, 0); cudaGraphLaunch(e, 0)
)";

struct Way {
  const char *Name, *Code;
};

constexpr Way Ways[] = {
    {"GlobalConstructor", R"(struct App { App() { setUp(); out = OUT; } } app;
int main() { DRAW; })"},
    {"GlobalInitializedByACall", R"(bool ready = (setUp(), out = OUT, true);
int main() { DRAW; })"},
    {"HandlerOfABaseClass",
     R"(struct Error {}; struct Full : Error {}; struct Other {};
void reserve(int n) { if (n > 2) throw Full(); }
int main(int n, char **) {
  setUp();
  try { reserve(n); } catch (Other) { out = data; } catch (const Error &) { out = OUT; }
  DRAW;
})"},
    {"HandlerThatReturns", R"(float *pick(int n) {
  try { if (n > 2) throw 1; return spare; } catch (...) { return OUT; }
}
int main(int n, char **) { setUp(); out = pick(n); DRAW; })"},
    {"OuterHandler", R"(void reserve(int n) { if (n > 2) throw 1; }
int main(int n, char **) {
  setUp();
  try { try { reserve(n); } catch (float) { out = data; } } catch (int) { out = OUT; }
  DRAW;
})"},
    {"GlutKey",
     R"(extern "C" { void glutDisplayFunc(void (*)()); void glutMainLoop();
void glutKeyboardFunc(void (*)(unsigned char, int, int)); void glutLeaveMainLoop(); }
void draw() { DRAW; }
void key(unsigned char c, int, int) {
  if (c == 'q') { cudaFree(data); glutLeaveMainLoop(); return; }
  cudaDeviceSynchronize();
  out = OUT;
}
int main() { setUp(); glutDisplayFunc(draw); glutKeyboardFunc(key); glutMainLoop(); })"},
    {"GlfwResize", R"(extern "C" { void glfwPollEvents();
void glfwSetWindowSizeCallback(void *, void (*)(void *, int, int)); }
void resize(void *, int, int) { cudaDeviceSynchronize(); out = OUT; }
int main() {
  setUp(); glfwSetWindowSizeCallback(0, resize);
  for (int i = 0; i < 3; ++i) { DRAW; glfwPollEvents(); }
})"},
    {"DriverConfiguration", R"(int main() {
  setUp(); out = OUT;
  cudaKernel_t k; cudaGetKernel(&k, (const void *)shift);
  CUlaunchConfig c = {1, 1, 1, 256, 1, 1};
  cuLaunchKernelEx(&c, (CUfunction)k, arguments, 0);
})"},
    {"NodeOfAnyKindInAChild", R"(int main() {
  setUp(); out = OUT;
  NEW_GRAPH(inner); NEW_GRAPH(outer);
  cudaGraphNodeParams p = {cudaGraphNodeTypeKernel};
  p.kernel.func = (void *)shift; p.kernel.kernelParams = arguments;
  p.kernel.gridDim = dim3(1); p.kernel.blockDim = dim3(256);
  cudaGraphNode_t node;
  cudaGraphAddNode(&node, inner, 0, 0, 0, &p);
  cudaGraphAddChildGraphNode(&node, outer, 0, 0, inner);
  RUN(outer);
})"},
    {"CaptureToAGraph", R"(int main() {
  setUp(); out = OUT;
  NEW_GRAPH(g);
  cudaStream_t s; cudaStreamCreate(&s);
  cudaStreamBeginCaptureToGraph(s, g, 0, 0, 0, cudaStreamCaptureModeGlobal);
  shift<<<1, 256, 0, s>>>(view, out);
  cudaStreamEndCapture(s, &g);
  RUN(g);
})"},
};

class WaysToRun : public ToolTest {
protected:
  std::vector<std::string> launches(const char *Code, const std::string &Out) {
    Folder.write("a.cu", std::string(Common) + Code);
    return launchesOf(
        run({"--format=json", "a.cu", "--", "-DOUT=" + Out}).Output);
  }
};

class WayToRun : public WaysToRun, public WithParamInterface<Way> {};

TEST_P(WayToRun, IsFollowed) {
  EXPECT_THAT(launches(GetParam().Code, "data"),
              ElementsAre(EndsWith("shift finding")));
  EXPECT_THAT(launches(GetParam().Code, "spare"),
              ElementsAre(EndsWith("shift clean")));
}

INSTANTIATE_TEST_SUITE_P(, WayToRun, ValuesIn(Ways),
                         [](const auto &Each) { return Each.param.Name; });

TEST_F(WaysToRun, ALaunchWhoseArgumentsAreSetElsewhereIsUnchecked) {
  EXPECT_THAT(launches(R"(int main() {
  setUp();
  CUfunction f; cudaGetFuncBySymbol(&f, (const void *)shift);
  cuLaunchGrid(f, 1, 1);
})",
                       "spare"),
              ElementsAre(EndsWith("shift unchecked no-model")));
}

TEST_F(WaysToRun, ACallWithoutAModelIsAGapUnlessItOnlyAsks) {
  constexpr const char *Code = R"(int main() {
  CUcontext c; cuCtxGetCurrent(&c); setUp(); OUT; DRAW;
})";
  EXPECT_THAT(launches(Code, "cuCtxDestroy(c)"),
              ElementsAre(EndsWith("shift unchecked no-model")));
  EXPECT_THAT(launches(Code, "cuCtxGetDevice(0)"),
              ElementsAre(EndsWith("shift clean")));
}

TEST_F(WaysToRun, AFetchIsMeasuredInsideAnyNumberOfLoops) {
  constexpr const char *Code = R"(texture<float> table;
#define TWICE(i) for (int i = 0; i < 2; i++)
__global__ void sum(float *to) {
  TWICE(a) TWICE(b) TWICE(c) TWICE(d) TWICE(e) TWICE(f) TWICE(g) TWICE(h)
    to[threadIdx.x] += tex1Dfetch(table, threadIdx.x + 800 * a + b + c + d + e + f + g + h);
}
int main() {
  cudaMalloc(&data, 8192); cudaMalloc(&out, 8192); cudaMemset(data, 0, 8192);
  cudaBindTexture(0, table, data, OUT);
  sum<<<1, 256>>>(out);
})";
  EXPECT_THAT(launches(Code, "1200"), Contains(EndsWith("sum finding")));
  EXPECT_THAT(launches(Code, "8192"), Contains(EndsWith("sum clean")));
}

} // namespace
} // namespace ttidy::test
