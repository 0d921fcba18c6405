// Each launch site is listed, whatever became of its launches.
// args: --kernel-name-exclude=kne=other
// says: "line": 18, "binary"
// says: "kernel": "smooth", "count": 3, "launches": {"instrumented": 3,
// says: "kernel": "fill", "count": 5, "launches": {"instrumented": 0, "cleared": 5,
// says: "kernel": "other", "count": 1, "launches": {"instrumented": 0, "cleared": 0, "unchecked": 0, "excluded": 1
// says: "kernel": "fill", "count": 1,
// says: sites_ok.cu", "sha256": "
#include "view.cuh"

__global__ void fill(float *out) { out[threadIdx.x] = threadIdx.x; }
__global__ void other() {}

int main() {
  float *in = zeros(64), *out = zeros(64);
  cudaTextureObject_t view = viewOf(in, 64);
  for (int i = 0; i < 3; i++)
    smooth<<<1, 64>>>(view, out, 64);
  for (int i = 0; i < 5; i++)
    fill<<<1, 64>>>(out);
  fill<<<1, 64>>>(out);
  other<<<1, 1>>>();
  return cudaDeviceSynchronize();
}
