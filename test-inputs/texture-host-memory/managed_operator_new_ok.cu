// This class's operator new gives managed memory, not the host's heap.
#include <cuda_runtime.h>
#include <cstring>

const int n = 1024;

struct Table {
  float values[n];
  static void *operator new(size_t bytes) {
    void *p;
    cudaMallocManaged(&p, bytes);
    return p;
  }
  static void operator delete(void *p) { cudaFree(p); }
};

__global__ void reverse(cudaTextureObject_t in, float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
  Table *table = new Table;
  for (float &v : table->values) v = 1;
  float *out;
  cudaMalloc((void **)&out, n * sizeof(float));
  cudaResourceDesc resDesc;
  memset(&resDesc, 0, sizeof(resDesc));
  resDesc.resType = cudaResourceTypeLinear;
  resDesc.res.linear.devPtr = table->values;
  resDesc.res.linear.desc = cudaCreateChannelDesc<float>();
  resDesc.res.linear.sizeInBytes = sizeof(Table);
  cudaTextureDesc texDesc;
  memset(&texDesc, 0, sizeof(texDesc));
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resDesc, &texDesc, NULL);
  reverse<<<n / 256, 256>>>(tex, out);
  return cudaDeviceSynchronize();
}
