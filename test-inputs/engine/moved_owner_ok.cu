// The moved-from owner destroys nothing.
#include <cuda_runtime.h>
#include <cstring>
#include <utility>

const int n = 1024;

struct Texture {
  cudaTextureObject_t handle = 0;
  explicit Texture(float *data) {
    cudaResourceDesc rd;
    memset(&rd, 0, sizeof(rd));
    rd.resType = cudaResourceTypeLinear;
    rd.res.linear.devPtr = data;
    rd.res.linear.desc = cudaCreateChannelDesc<float>();
    rd.res.linear.sizeInBytes = n * sizeof(float);
    cudaTextureDesc td;
    memset(&td, 0, sizeof(td));
    cudaCreateTextureObject(&handle, &rd, &td, nullptr);
  }
  Texture(Texture &&other) noexcept : handle(std::exchange(other.handle, 0)) {}
  ~Texture() {
    if (handle) cudaDestroyTextureObject(handle);
  }
};

Texture open(float *data) {
  Texture local(data);
  return Texture(std::move(local));
}

__global__ void reverse(cudaTextureObject_t in, float *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = tex1Dfetch<float>(in, n - 1 - i);
}

int main() {
  float *data, *out;
  cudaMalloc((void **)&data, n * sizeof(float));
  cudaMalloc((void **)&out, n * sizeof(float));
  cudaMemset(data, 0, n * sizeof(float));
  Texture tex = open(data);
  reverse<<<n / 256, 256>>>(tex.handle, out);
  return cudaDeviceSynchronize();
}
