// No checked copy can be loaded behind the gate, and the helpers must not fill
// the driver's queue.
// says: the GPU stayed busy
// says: its stream was held
// exit: 0
#include "view.cuh"

int main() {
  float *in = ramp(64), *out = zeros(64);
  cudaTextureObject_t view = viewOf(in, 64);
  cudaFuncAttributes loaded;
  cudaFuncGetAttributes(&loaded, smooth);
  static volatile bool open;
  cudaLaunchHostFunc(0, [](void *) { while (!open) {} }, nullptr);
  smooth<<<1, 64>>>(view, in, 64); // expect: texture-write-read
  for (int i = 0; i < 700; i++)
    smooth<<<1, 64>>>(view, out, 64);
  open = true;
  return cudaDeviceSynchronize();
}
