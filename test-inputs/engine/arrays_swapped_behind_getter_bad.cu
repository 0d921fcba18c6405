// runtime-miss: only the source tells which buffer is meant
// Only the arrays are swapped. Each texture was made from a getter's result and stays on its old array.
#include <cuda_runtime.h>
#include <memory>
#include <utility>

const int side = 64;

struct Field {
  cudaArray_t cells{};
  cudaTextureObject_t reader{};
  cudaSurfaceObject_t writer{};
  cudaArray_t storage() const { return cells; }
  Field() {
    static float zeros[side * side];
    cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
    cudaMallocArray(&cells, &format, side, side, cudaArraySurfaceLoadStore);
    cudaMemcpy2DToArray(cells, 0, 0, zeros, side * 4, side * 4, side, cudaMemcpyHostToDevice);
    cudaResourceDesc res = {};
    res.resType = cudaResourceTypeArray;
    res.res.array.array = storage();
    cudaTextureDesc sampler = {};
    cudaCreateTextureObject(&reader, &res, &sampler, nullptr);
    cudaCreateSurfaceObject(&writer, &res);
  }
};

__global__ void drift(cudaTextureObject_t in, cudaSurfaceObject_t out) {
  int x = threadIdx.x, y = blockIdx.x;
  surf2Dwrite(tex2D<float>(in, x - 1, y) + 1, out, x * 4, y);
}

int main() {
  auto now = std::make_unique<Field>(), next = std::make_unique<Field>();
  for (int step = 0; step < 10; step++) {
    drift<<<side, side>>>(now->reader, next->writer); // expect: texture-stale-binding
    std::swap(now->cells, next->cells);
  }
  return cudaDeviceSynchronize();
}
