// Recursion that known values steer is followed to its end.
#include <cuda_runtime.h>

const int n = 4096, levels = 5;

__global__ void smooth(cudaTextureObject_t in, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = (tex1Dfetch<float>(in, i - 1) + tex1Dfetch<float>(in, i + 1)) / 2;
}

cudaTextureObject_t viewOf(float *buffer, int count) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = buffer;
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = count * sizeof(float);
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &res, &sampler, nullptr);
  return view;
}

float *zeros(int count) {
  float *buffer;
  cudaMalloc(&buffer, count * sizeof(float));
  cudaMemset(buffer, 0, count * sizeof(float));
  return buffer;
}

struct Level {
  float *values, *scratch;
  cudaTextureObject_t view;
};

void cycle(const Level *grids, int level) {
  const Level &grid = grids[level];
  int blocks = (n >> level) / 256;
  if (level == levels - 1) {
    smooth<<<blocks, 256>>>(grid.view, grid.scratch);
    return;
  }
  smooth<<<blocks, 256>>>(grid.view, grid.scratch);
  cycle(grids, level + 1);
}

int main() {
  Level grids[levels];
  for (int level = 0; level < levels; ++level) {
    float *values = zeros(n >> level);
    grids[level] = {values, zeros(n >> level), viewOf(values, n >> level)};
  }
  cycle(grids, 0);
  return cudaDeviceSynchronize();
}
