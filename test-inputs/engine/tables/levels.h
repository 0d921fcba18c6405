// What the tables of this folder are made of.
#pragma once
#include <cuda_runtime.h>
#include <memory>
#include <vector>

static cudaTextureObject_t viewOf(float *cells, size_t count) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {cells, cudaCreateChannelDesc<float>(), count * sizeof(float)};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  return view;
}

static float *zeros(size_t count) {
  float *cells;
  cudaMalloc(&cells, count * sizeof(float));
  cudaMemset(cells, 0, count * sizeof(float));
  return cells;
}

__global__ void blur(cudaTextureObject_t in, float *out) {
  out[threadIdx.x] = tex1Dfetch<float>(in, threadIdx.x) + tex1Dfetch<float>(in, threadIdx.x + 1);
}

struct Level {
  float *cells;
  cudaTextureObject_t view;
};

struct Image {
  float *cells = nullptr;
  cudaTextureObject_t view = 0;
  int count = 0;
  void create(int n) {
    if (cells)
      cudaFree(cells);
    count = n;
    cells = zeros(count);
    view = viewOf(cells, count);
  }
};
