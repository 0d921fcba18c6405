#include <cuda_runtime.h>
#include <vector>

const int n = 4096;

__global__ void reverse(cudaTextureObject_t in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

static cudaTextureObject_t upload(const std::vector<float> &values) {
  float *data;
  cudaMalloc(&data, n * sizeof(float));
  cudaMemcpy(data, values.data(), n * sizeof(float), cudaMemcpyHostToDevice);
  cudaResourceDesc resource{};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = data;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc sampling{};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resource, &sampling, NULL);
  return tex;
}

int main() {
  float *out;
  cudaMalloc(&out, n * sizeof(float));
  cudaTextureObject_t tex = upload(std::vector<float>(n, 1.0f));
  reverse<<<n / 256, 256>>>(tex, out);
  return cudaDeviceSynchronize();
}
