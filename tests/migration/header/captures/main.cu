// Graphs keep their handles, binds break no capture, and objects don't pile up.
#include "../buffers.h"
#include <set>
#include <thread>

static std::set<cudaTextureObject_t> live;
static cudaError_t create(cudaTextureObject_t *made, const cudaResourceDesc *resource,
                          const cudaTextureDesc *sampler, const cudaResourceViewDesc *view) {
  const cudaError_t code = cudaCreateTextureObject(made, resource, sampler, view);
  live.insert(*made);
  return code;
}
#define cudaCreateTextureObject create
#define cudaDestroyTextureObject(handle) (live.erase(handle), cudaDestroyTextureObject(handle))
#include "texture_binding.h"

static TextureBinding<int> line;
static __constant__ cudaTextureObject_t lineObject;
__global__ void passed(int *out, cudaTextureObject_t line) { *out += tex1Dfetch<int>(line, 0); }
__global__ void sent(int *out) { *out += tex1Dfetch<int>(lineObject, 0); }

const int Rows = 2000, Stride = 128;
static int *rows;
static void bindRow(int row) { line.bind(0, rows + row * Stride, sizeof(int)); }

// Adds each of the rows twice.
static void churn(int first, int count, int *sum, cudaStream_t stream) {
  for (int row = first; row < first + count; row++) {
    bindRow(row);
    passed<<<1, 1, 0, stream>>>(sum, line.object());
    sent<<<1, 1, 0, line.send(&lineObject, stream)>>>(sum);
  }
}

static cudaGraphExec_t endCapture(cudaStream_t stream) {
  cudaGraph_t graph = nullptr;
  cudaGraphExec_t ready = nullptr;
  if (cudaStreamEndCapture(stream, &graph) == cudaSuccess)
#if CUDART_VERSION >= 12000
    cudaGraphInstantiate(&ready, graph, 0);
#else
    cudaGraphInstantiate(&ready, graph, nullptr, nullptr, 0);
#endif
  return ready;
}

int main() {
  static int numbers[Rows * Stride];
  for (int row = 0; row < Rows; row++) numbers[row * Stride] = row;
  cudaMalloc(&rows, sizeof numbers);
  cudaMemcpy(rows, numbers, sizeof numbers, cudaMemcpyHostToDevice);
  const cudaStream_t captured = newStream(), other = newStream(), branch = newStream();
  int *sum = upload(0), *second = upload(0);

  cudaStreamBeginCapture(captured, cudaStreamCaptureModeGlobal);
  std::thread([&] { churn(0, 300, sum, other); }).join();
  endCapture(captured);
  printf("beside a capture: %s", lastError());
  printf(" %d\n", download(sum));

  sum = upload(0);
  cudaStreamBeginCapture(captured, cudaStreamCaptureModeGlobal);
  churn(300, 100, sum, captured);
  const cudaGraphExec_t many = endCapture(captured);
  printf("in a capture: %s\n", lastError());

  dawdle<><<<1, 1, 0, other>>>();
  for (int first = 400; first < Rows; first += 100) {
    churn(first, 100, second, other);
    cudaStreamSynchronize(other);
  }
  printf("later binds: %d, %s objects\n", download(second), live.size() < 400 ? "few" : "many");
  cudaGraphLaunch(many, captured);
  cudaGraphLaunch(many, captured);
  printf("the graph, twice: %d\n", download(sum));

  second = upload(0);
  sent<<<1, 1, 0, line.send(&lineObject, other)>>>(second);
  printf("after the graph: %d\n", download(second));

  // Two slow branches with different handles, and a launch beside them.
  int *left = upload(0), *right = upload(0), *beside = upload(0);
  cudaEvent_t event;
  cudaEventCreate(&event);
  cudaStreamBeginCapture(captured, cudaStreamCaptureModeGlobal);
  cudaEventRecord(event, captured);
  cudaStreamWaitEvent(branch, event, 0);
  bindRow(1);
  sent<<<1, 1, 0, line.send(&lineObject, captured)>>>((dawdle<><<<1, 1, 0, captured>>>(), left));
  bindRow(2);
  sent<<<1, 1, 0, line.send(&lineObject, branch)>>>((dawdle<><<<1, 1, 0, branch>>>(), right));
  cudaEventRecord(event, branch);
  cudaStreamWaitEvent(captured, event, 0);
  const cudaGraphExec_t forked = endCapture(captured);
  bindRow(3);
  for (int round = 0; round < 3; round++) {
    cudaGraphLaunch(forked, captured);
    dawdle<5><<<1, 1, 0, other>>>();
    sent<<<1, 1, 0, line.send(&lineObject, other)>>>((dawdle<><<<1, 1, 0, other>>>(), beside));
  }
  printf("branches: %d %d %d\n", download(left), download(right), download(beside));

  bindRow(777);
  const cudaTextureObject_t early = line.object();
  printf("outside a launch: %s", lastError());
  churn(1000, 200, second, other);
  sum = upload(0);
  passed<<<1, 1>>>(sum, early);
  printf(" %d\n", download(sum));
}
