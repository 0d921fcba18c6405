// The streaming step takes its texture and its output from the same side of the lattice.
// static-only: it needs HIP
#include <hip/hip_runtime.h>
#include <cstdio>
#include <cstdlib>
#include <vector>

#define HIP_CHECK(cmd) do { hipError_t e = (cmd); if (e != hipSuccess) { puts(hipGetErrorString(e)); exit(1); } } while (0)

constexpr int Cells = 8192, Q = 3;

struct Side {
  float *f;
  hipTextureObject_t tex;
};

__global__ void __launch_bounds__(256) streamAndCollide(hipTextureObject_t f, float *next, float omega) {
  const int x = hipBlockIdx_x * hipBlockDim_x + hipThreadIdx_x;
  float pulled[Q], rho = 0;
  for (int q = 0; q < Q; ++q)
    rho += pulled[q] = tex1Dfetch<float>(f, q * Cells + (x + Cells + 1 - q) % Cells);
  for (int q = 0; q < Q; ++q)
    next[q * Cells + x] = pulled[q] + omega * (rho / Q - pulled[q]);
}

static Side makeSide(const std::vector<float> &start) {
  Side side;
  const size_t bytes = start.size() * sizeof(float);
  HIP_CHECK(hipMalloc(&side.f, bytes));
  HIP_CHECK(hipMemcpy(side.f, start.data(), bytes, hipMemcpyHostToDevice));
  hipResourceDesc res{};
  res.resType = hipResourceTypeLinear;
  res.res.linear.devPtr = side.f;
  res.res.linear.desc = hipCreateChannelDesc(32, 0, 0, 0, hipChannelFormatKindFloat);
  res.res.linear.sizeInBytes = bytes;
  hipTextureDesc desc{};
  desc.readMode = hipReadModeElementType;
  HIP_CHECK(hipCreateTextureObject(&side.tex, &res, &desc, nullptr));
  return side;
}

int main() {
  std::vector<float> f(Q * Cells, 1.f / Q);
  f[Cells / 2] = 4;
  Side lattice[2] = {makeSide(f), makeSide(f)};
  for (int t = 0; t < 1000; ++t) {
    const Side &from = lattice[t & 1], &to = lattice[t % 2];
    hipLaunchKernelGGL(streamAndCollide, dim3(Cells / 256), dim3(256), 0, 0, from.tex, to.f, 1.2f); // expect: texture-write-read
  }
  HIP_CHECK(hipMemcpyDtoH(f.data(), (hipDeviceptr_t)lattice[0].f, f.size() * sizeof(float)));
  for (Side &side : lattice) {
    HIP_CHECK(hipDestroyTextureObject(side.tex));
    HIP_CHECK(hipFree(side.f));
  }
  printf("%f\n", f[Cells / 2]);
}
