// runtime-allow: texture-write-read
#include <cuda_runtime.h>
#include <utility>

struct Buffer { float *ptr; cudaTextureObject_t view; };

static Buffer newBuffer(int n)
{
  Buffer b;
  cudaMalloc(&b.ptr, n * sizeof(float));
  cudaMemset(b.ptr, 0, n * sizeof(float));
  cudaResourceDesc r = {};
  r.resType = cudaResourceTypeLinear;
  r.res.linear.devPtr = b.ptr;
  r.res.linear.sizeInBytes = n * sizeof(float);
  r.res.linear.desc = cudaCreateChannelDesc(32, 0, 0, 0, cudaChannelFormatKindFloat);
  cudaTextureDesc t = {};
  cudaCreateTextureObject(&b.view, &r, &t, nullptr);
  return b;
}

struct HopArgs { cudaTextureObject_t in; float *out; int n; };

__global__ void hop(HopArgs a)
{
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < a.n) a.out[i] = 0.5f * (tex1Dfetch<float>(a.in, (i + 1) % a.n) + tex1Dfetch<float>(a.in, (i + a.n - 1) % a.n));
}

class Stepper
{
  Buffer front, back;
  HopArgs args;

public:
  Stepper(int n) : front(newBuffer(n)), back(newBuffer(n))
  {
    args.n = n;
    args.in = front.view;
  }
  void step(int threads)
  {
    args.out = back.ptr;
    hop<<<(args.n + threads - 1) / threads, threads>>>(args); // expect: texture-stale-binding
    std::swap(front, back);
  }
};

int main()
{
  Stepper s(1 << 15);
  for (int threads = 32; threads <= 512; threads += 32) s.step(threads);
  return cudaDeviceSynchronize() != cudaSuccess;
}
