#include <cuda_runtime.h>
#include <iostream>

class Arena {
 public:
  explicit Arena(size_t capacity) { cudaMalloc(&base_, capacity); cudaMemset(base_, 0, capacity); }
  ~Arena() { cudaFree(base_); }
  template <typename T>
  T* Take(size_t count) {
    T* block = reinterpret_cast<T*>(base_ + used_);
    used_ += (count * sizeof(T) + kGrain - 1) & ~(kGrain - 1);
    return block;
  }

 private:
  static constexpr size_t kGrain = 256;
  char* base_ = nullptr;
  size_t used_ = 0;
};

__global__ void Threshold(cudaTextureObject_t scores, const float* cutoff, int* keep) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  keep[i] = tex1Dfetch<float>(scores, i) > cutoff[0];
}

int main() {
  constexpr int kBoxes = 1024;
  Arena arena(1 << 20);
  float* cutoff = arena.Take<float>(4);
  float* scores = arena.Take<float>(kBoxes);
  int* keep = nullptr;
  cudaMalloc(&keep, kBoxes * sizeof(int));

  cudaResourceDesc resource{};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {scores, cudaCreateChannelDesc<float>(), kBoxes * sizeof(float)};
  cudaTextureDesc options{};
  cudaTextureObject_t view{};
  if (auto status = cudaCreateTextureObject(&view, &resource, &options, nullptr)) { // expect: texture-alignment
    std::cerr << cudaGetErrorString(status) << "\n";
    return 1;
  }
  Threshold<<<kBoxes / 256, 256>>>(view, cutoff, keep);
  cudaDeviceSynchronize();
  cudaDestroyTextureObject(view);
  cudaFree(keep);
}
