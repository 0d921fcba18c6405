// The tile's rows are apart, and only the second launch's reach the fetched columns.
// says: (256 elements)
// says: "unchecked": 0
#include <mma.h>
#include "view.cuh"

__global__ void tile(cudaTextureObject_t in, float *out) {
  float sum = 0;
  for (int i = threadIdx.x; i < 256; i += 32)
    sum += tex1Dfetch<float>(in, i / 16 * 32 + i % 16) + tex1Dfetch<float>(in, i / 16 * 32 + (i + 1) % 16);
  nvcuda::wmma::fragment<nvcuda::wmma::accumulator, 16, 16, 16, float> result;
  nvcuda::wmma::fill_fragment(result, sum);
  nvcuda::wmma::store_matrix_sync(out, result, 32, nvcuda::wmma::mem_row_major);
}

int main() {
  float *data = zeros(512);
  cudaTextureObject_t view = viewOf(data, 512);
  tile<<<1, 32>>>(view, data + 16);
  tile<<<1, 32>>>(view, data); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
