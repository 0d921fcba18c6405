// args: --checks=texture-leak
#include <cuda_runtime.h>

const int n = 1024;

__global__ void reverse(cudaTextureObject_t in, float *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
  float *data, *out;
  cudaMalloc((void **)&data, n * sizeof(float));
  cudaMalloc((void **)&out, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  cudaResourceDesc res{};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = data;
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc sampler{};
  cudaTextureObject_t tex = 0;
  for (int frame = 0; frame < 10; frame++) {
    cudaCreateTextureObject(&tex, &res, &sampler, nullptr); // expect: texture-leak
    reverse<<<n / 256, 256>>>(tex, out);
    cudaDeviceSynchronize();
  }
  return cudaDestroyTextureObject(tex);
}
