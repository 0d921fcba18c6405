// Two planes are swapped after each step, and so are their textures.
// static-only: only the source tells which buffer is meant
#include <cuda_runtime.h>
#include <memory>
#include <utility>

static cudaTextureObject_t viewOf(void *memory, size_t bytes) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = memory;
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = bytes;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &res, &sampler, nullptr);
  return view;
}

__global__ void blur(cudaTextureObject_t in, float *out) {
  int i = threadIdx.x + 1;
  out[i] = tex1Dfetch<float>(in, i - 1) + tex1Dfetch<float>(in, i + 1);
}

struct Plane {
  float *memory;
  Plane() {
    cudaMalloc(&memory, 1024);
    cudaMemset(memory, 0, 1024);
  }
  std::shared_ptr<cudaTextureObject_t> reader() const {
    return std::make_shared<cudaTextureObject_t>(viewOf(memory, 1024));
  }
};

struct Solver {
  std::shared_ptr<Plane> now = std::make_shared<Plane>(), next = std::make_shared<Plane>();
  std::shared_ptr<cudaTextureObject_t> nowReader = now->reader(), nextReader = next->reader();
};

__global__ void seed(float *a, float *b) {
  a[threadIdx.x] = threadIdx.x;
  b[threadIdx.x] = -threadIdx.x;
}

int main() {
  Solver solver;
  float *sum;
  cudaMalloc(&sum, 1024);
  for (int step = 0; step < 4; step++) {
    seed<<<1, 256>>>(solver.now->memory, solver.next->memory);
    blur<<<1, 254>>>(*solver.nowReader, sum);
    std::swap(solver.now, solver.next);
    std::swap(solver.nowReader, solver.nextReader);
  }
  return cudaDeviceSynchronize();
}
