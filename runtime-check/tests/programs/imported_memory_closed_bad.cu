#include <sys/wait.h>
#include <unistd.h>
#include "view.cuh"

int main() {
  int ends[2];
  cudaIpcMemHandle_t handle;
  MUST(pipe(ends));
  if (fork()) {
    MUST(cudaIpcGetMemHandle(&handle, zeros(1 << 20)) || write(ends[1], &handle, sizeof handle) < 0);
    return wait(nullptr) < 0;
  }
  close(ends[1]);
  float *in, *out = zeros(64);
  MUST(read(ends[0], &handle, sizeof handle) <= 0 || cudaIpcOpenMemHandle((void **)&in, handle, cudaIpcMemLazyEnablePeerAccess));
  cudaTextureObject_t view = viewOf(in, 64);
  smooth<<<1, 64>>>(view, out, 64);
  MUST(cudaDeviceSynchronize() || cudaIpcCloseMemHandle(in));
  smooth<<<1, 64>>>(view, out, 64); // expect: texture-lifetime
  return cudaDeviceSynchronize();
}
