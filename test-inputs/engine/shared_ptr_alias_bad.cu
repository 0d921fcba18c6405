#include <cuda_runtime.h>
#include <memory>

const int n = 4096;

struct Image {
  float *pixels;
  Image() {
    cudaMalloc((void **)&pixels, n * sizeof(float));
    cudaMemset(pixels, 0, n * sizeof(float));
  }
  ~Image() { cudaFree(pixels); }
};

__global__ void mirror(cudaTextureObject_t in, float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
  auto source = std::make_shared<Image>();
  {
    std::shared_ptr<Image> borrowed = source; // Its end frees nothing.
  }
  std::shared_ptr<Image> target = source;
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = source->pixels;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = n * sizeof(float);
  cudaTextureDesc sampling = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resource, &sampling, NULL);
  mirror<<<n / 256, 256>>>(tex, target->pixels); // expect: texture-write-read
  return cudaDeviceSynchronize() != cudaSuccess;
}
