#include <cuda_runtime.h>
#include <cstdio>
#include <vector>

#define EXPECT_OK(x) if ((x) != cudaSuccess) { std::printf("failed at line %d\n", __LINE__); return 1; }

struct Fixture {
  static constexpr size_t kCols = 256, kRows = 32;
  cudaResourceDesc resource{};
  cudaTextureDesc sampling{};

  void Describe(void* base, size_t pitch) {
    resource.resType = cudaResourceTypePitch2D;
    auto& p = resource.res.pitch2D;
    p.devPtr = base;
    p.desc = cudaCreateChannelDesc<float>();
    p.width = kCols;
    p.height = kRows;
    p.pitchInBytes = pitch;
    sampling.addressMode[0] = sampling.addressMode[1] = cudaAddressModeClamp;
  }
};

__global__ void Diagonal(cudaTextureObject_t t, float* out) {
  out[threadIdx.x] = tex2D<float>(t, threadIdx.x, threadIdx.x);
}

int main() {
  std::vector<float> ramp(Fixture::kCols * Fixture::kRows, 3.0f);
  const size_t row_bytes = Fixture::kCols * sizeof(float);
  float *uploaded = nullptr, *result = nullptr;
  size_t pitch = 0;
  EXPECT_OK(cudaMallocPitch(&uploaded, &pitch, row_bytes, Fixture::kRows));
  EXPECT_OK(cudaMemcpy2D(uploaded, pitch, ramp.data(), row_bytes, row_bytes, Fixture::kRows, cudaMemcpyHostToDevice));
  EXPECT_OK(cudaMalloc(&result, Fixture::kRows * sizeof(float)));
  Fixture fx;
  fx.Describe(ramp.data(), row_bytes);
  cudaTextureObject_t t = 0;
  EXPECT_OK(cudaCreateTextureObject(&t, &fx.resource, &fx.sampling, nullptr)); // expect: texture-host-memory
  Diagonal<<<1, Fixture::kRows>>>(t, result);
  EXPECT_OK(cudaDeviceSynchronize());
  cudaDestroyTextureObject(t);
  cudaFree(result);
  cudaFree(uploaded);
  return 0;
}
