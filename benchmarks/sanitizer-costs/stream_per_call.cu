// Each step makes a stream and an event, launches, waits for the stream and
// destroys both.
#include "cost.h"
int main() {
  const int n = 1 << 14;
  float *out = buffer(n);
  auto t = view(buffer(n), n);
  auto step = [&] {
    cudaStream_t s;
    cudaEvent_t e;
    cudaStreamCreate(&s);
    cudaEventCreate(&e);
    blur<<<n / 256, 256, 0, s>>>(t, out, n);
    cudaEventRecord(e, s);
    cudaStreamSynchronize(s);
    cudaEventDestroy(e);
    cudaStreamDestroy(s);
    cudaMemsetAsync(out, 0, 4);
  };
  measure("stream-per-call", 300, step);
  measure("stream-per-call-later", 1500, step);
}
