// A large launch loses its shadow while it keeps to two halves, and gets it back.
// says: its writes came near its reads
// says: "instrumented": 5, "cleared": 0, "unchecked": 1
#include "view.cuh"

const int side = 2048;

__global__ void move(cudaTextureObject_t in, cudaSurfaceObject_t out, const float *by) {
  int x = blockIdx.x * 256 + threadIdx.x, y = blockIdx.y;
  surf2Dwrite(tex2D<float>(in, x, y + *by), out, x * 4, side / 2 + y);
}

int main() {
  float *by = zeros(1);
  cudaArray_t array = newArray({side, side});
  cudaTextureObject_t view = viewOf(resourceOf(array));
  cudaSurfaceObject_t target = surfaceOf(array);
  for (float rows : {0, 0, 0, 0, 8, 8}) {
    cudaMemcpy(by, &rows, sizeof rows, cudaMemcpyDefault);
    move<<<dim3(side / 256, side / 2), 256>>>(view, target, by); // expect: texture-write-read
    cudaDeviceSynchronize();
  }
}
