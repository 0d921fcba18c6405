// Binds that CUDA refuses, more binds than objects are kept, a second thread,
// and a reset. Each step prints its result and what a fetch then gives.
#include <cstdio>
#include <thread>

texture<int> line;
texture<int, 2> plane;

__global__ void peek(int *out, int at) { *out = tex1Dfetch(line, at); }

static int *out, *data;

static void start(int first) {
  static int values[32768];
  for (int i = 0; i < 32768; i++) values[i] = first + i;
  cudaMalloc(&out, sizeof(int));
  cudaMalloc(&data, sizeof values);
  cudaMemcpy(data, values, sizeof values, cudaMemcpyHostToDevice);
}

static void show(const char *step, cudaError_t result, int at = 1) {
  const bool isRecorded = cudaGetLastError() != cudaSuccess;
  int got = -1;
  peek<<<1, 1>>>(out, at);
  const cudaError_t copied = cudaMemcpy(&got, out, sizeof got, cudaMemcpyDeviceToHost);
  printf("%s: %s %d, then %d %s\n", step, cudaGetErrorName(result), isRecorded, got,
         cudaGetErrorName(copied));
}

int main() {
  start(100);
  size_t offset = 0;
  show("bound", cudaBindTexture(0, line, data, 64));
  show("past the binding", cudaSuccess, 16);
  show("misaligned", cudaBindTexture(0, line, data + 1, 64));
  show("null", cudaBindTexture(0, line, NULL, 64));
  show("other format", cudaBindTexture(0, line, data, cudaCreateChannelDesc<float>(), 64));
  show("no such format",
       cudaBindTexture(0, line, data, cudaCreateChannelDesc(32, 32, 32, 0, cudaChannelFormatKindSigned), 64));
  show("odd pitch", cudaBindTexture2D(0, plane, data, 4, 4, 20));
  show("with offset", cudaBindTexture(&offset, line, data + 3, 64), 18);
  show("odd size", cudaBindTexture(0, line, data, 10), 2);
  show("too long", cudaBindTexture(0, line, data, 1 << 20), 32768);
  line.normalized = true;
  line.addressMode[0] = cudaAddressModeWrap;
  show("ignored fields", cudaSuccess, 5);
  line.normalized = false;

  for (int row = 0; row < 200; row++) {
    cudaBindTexture(0, line, data + row * 128, 512);
    peek<<<1, 1>>>(data + 32767 - row, 0);
  }
  show("after many", cudaBindTexture(0, line, data), 32767 - 70);
  std::thread([] { show("other thread", cudaBindTexture(0, line, data + 128, 64)); }).join();

  cudaThreadExit();
  start(500);
  show("after a reset", cudaBindTexture(0, line, data, 64));
  show("empty", cudaBindTexture(0, line, data, (size_t)0));
  show("unbound", cudaUnbindTexture(line));
  return 0;
}
