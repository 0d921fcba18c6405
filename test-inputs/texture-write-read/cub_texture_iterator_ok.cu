// CUB's texture iterator is bound to another buffer.
#include <cub/cub.cuh>
static float *zeros(size_t count) {
  float *data;
  cudaMalloc(&data, count * sizeof(float));
  cudaMemset(data, 0, count * sizeof(float));
  return data;
}
__global__ void shift(cub::TexObjInputIterator<float> in, float *out) { out[threadIdx.x] = in[threadIdx.x + 1]; }
int main() {
  float *a = zeros(1024), *b = zeros(1024);
  cub::TexObjInputIterator<float> in;
  in.BindTexture(a, 1024 * sizeof(float));
  shift<<<1, 256>>>(in, b);
}
