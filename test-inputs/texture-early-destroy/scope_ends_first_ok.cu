// args: --checks=texture-early-destroy
#include <cuda_runtime.h>
#include <cstring>

const int n = 4096;

struct ScopedTexture {
  cudaTextureObject_t handle;
  explicit ScopedTexture(float *data) {
    cudaResourceDesc resource;
    memset(&resource, 0, sizeof(resource));
    resource.resType = cudaResourceTypeLinear;
    resource.res.linear.devPtr = data;
    resource.res.linear.desc = cudaCreateChannelDesc<float>();
    resource.res.linear.sizeInBytes = n * sizeof(float);
    cudaTextureDesc sampling;
    memset(&sampling, 0, sizeof(sampling));
    cudaCreateTextureObject(&handle, &resource, &sampling, NULL);
  }
  ~ScopedTexture() {
    cudaDestroyTextureObject(handle);
  }
};

__global__ void reverse(cudaTextureObject_t in, float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
  float *data, *out;
  cudaMalloc((void **)&data, n * sizeof(float));
  cudaMalloc((void **)&out, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  {
    ScopedTexture tex(data);
    reverse<<<n / 256, 256>>>(tex.handle, out);
    cudaStreamSynchronize(0);
  }
  return cudaDeviceSynchronize() != cudaSuccess;
}
