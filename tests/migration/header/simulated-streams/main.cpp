// Random binds, launches and captures. Each kernel must see the binding of its
// launch. The runtime has no wait for the device, so one would not link.
#include "runtime.h"
#include "texture_binding.h"
#include <cstdio>

static TextureBinding<int> line, other;
static const void *bound;
static long queuedKernels, ranKernels;

// What nvcc makes of a launch.
#define LAUNCH(stream, kernel) (__cudaPushCallConfiguration(1, 1, 0, stream), launch(kernel))

static std::function<void()> fetchThrough(std::function<cudaTextureObject_t()> handle) {
  const void *wanted = bound;
  return [=] { require(memoryOf(handle()) == wanted, "a kernel sees its binding"), ranKernels++; };
}
static std::function<void()> passed(cudaTextureObject_t handle) { return fetchThrough([=] { return handle; }); }
static std::function<void()> sent(unsigned to) { return fetchThrough([=] { return constants[to]; }); }

static void bindAny() {
  bound = reinterpret_cast<void *>(size_t(512) * (1 + roll(roll(2) ? 4 : 100000)));
  line.bind(nullptr, bound, 4);
}

static void launchAny(cudaStream_t stream) {
  if (roll(2)) bindAny();
  const unsigned way = roll(3);
  if (way == 2)
    LAUNCH(stream, passed(line.object()));
  else
    LAUNCH(line.send(constants + way, stream), sent(way));
}

static void launchRefused(cudaStream_t stream) {
  const auto never = [](cudaTextureObject_t, cudaTextureObject_t) {
    return [] { require(false, "a refused launch doesn't run"); };
  };
  other.bind(nullptr, bound, 4);
  other.filterMode = cudaFilterModeLinear;
  cudaError_t wanted = cudaErrorInvalidFilterSetting;
  switch (roll(5)) {
  case 0: LAUNCH(stream, never(line.object(), other.object())); break;
  case 1: LAUNCH(stream, never(other.object(), other.object())); break;
  case 2: LAUNCH(line.send(constants, other.send(&other, stream)), never(0, 0)); wanted = cudaErrorInvalidSymbol; break;
  case 3: other.object(); break;
  default:
    line.filterMode = cudaFilterModeLinear;
    LAUNCH(line.send(constants, line.send(constants + 1, stream)), never(0, 0));
  }
  line.filterMode = other.filterMode = cudaFilterModePoint;
  require(cudaGetLastError() == wanted, "a refusal names its cause");
}

static void play(bool capturesGraphs) {
  require(!line.object(), "a reset unbinds");
  bindAny();
  cudaStream_t streams[4] = {}, captured;
  for (int i = 1; i < 4; i++) cudaStreamCreateWithFlags(streams + i, cudaStreamNonBlocking);
  cudaStreamCreateWithFlags(&captured, cudaStreamNonBlocking);
  std::vector<std::pair<cudaGraph_t, long>> graphs;
  for (int step = 1; step <= 20000; step++) {
    cudaStream_t &stream = streams[roll(4)];
    const unsigned deed = roll(100);
    if (deed < 5) {
      progress();
    } else if (deed < 7 && stream) {
      cudaStreamDestroy(stream);
      cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    } else if (deed < 9) {
      launchRefused(stream);
    } else if (deed < 10 && capturesGraphs && step > 500 && graphs.size() < 8) {
      cudaStreamBeginCapture(captured, cudaStreamCaptureModeGlobal);
      graphs.emplace_back(nullptr, 0);
      for (int i = 0; i < 200; i++)
        roll(20) ? (launchAny(stream), queuedKernels++) : (launchAny(captured), graphs.back().second++);
      cudaStreamEndCapture(captured, &graphs.back().first);
    } else if (deed < 15 && !graphs.empty()) {
      const auto &graph = graphs[roll(unsigned(graphs.size()))];
      cudaGraphLaunch(reinterpret_cast<cudaGraphExec_t>(graph.first), stream);
      queuedKernels += graph.second;
    } else {
      launchAny(stream), queuedKernels++;
    }
    require(cudaGetLastError() == cudaSuccess, "no error is left behind");
    require(liveObjects() < 600 && liveEvents() < 1500, "objects and events don't pile up");
    if (step % 300 == 0) finish();
  }
  resetDevice();
  printf("%s\n", ranKernels == queuedKernels ? "all kernels ran" : "kernels were lost");
}

int main() {
#ifdef OLD_DRIVER
  hasContextIds = false;
#endif
  for (bool capturesGraphs : {false, true, true}) play(capturesGraphs);
}
