// What a missing header declares has no known type, size or place.
// static-only: its header is missing
// allow: analysis-incomplete
#include "project/buffers.h"

texture<Sample> samples;
texture<float> weights;

__global__ void weigh(cudaTextureObject_t table, float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  Sample sample = tex1Dfetch(samples, i);
  out[i] = tex1Dfetch(weights, i) * tex1Dfetch<Real>(table, i) * sample.x;
}

int main() {
  Picture picture;
  cudaMalloc(&picture.planes[0], 4096);
  cudaMalloc((void **)&sharedBuffer, 4096);
  DevicePointer pointer;
  cudaMalloc((void **)&pointer, 4096);

  float *data, *out;
  cudaMalloc(&out, 4096);
  cudaMalloc(&data, 1024 * sizeof(Real));
  cudaMemset(data, 0, 1024 * sizeof(Real));
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear = {data, cudaCreateChannelDesc<float>(), 4096};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t table;
  cudaCreateTextureObject(&table, &res, &sampler, nullptr);

  // These hold four floats to an element.
  float *wide;
  cudaMalloc(&wide, 256 * sizeof(Quad));
  cudaMemset(wide, 0, 256 * sizeof(Quad));
  cudaBindTexture(nullptr, weights, wide, 1024 * sizeof(float));
  Sample *measured;
  cudaMalloc(&measured, 1024 * sizeof(Sample));
  cudaMemset(measured, 0, 1024 * sizeof(Sample));
  cudaBindTexture(nullptr, samples, measured, cudaCreateChannelDesc<float2>(), 1024 * sizeof(Sample));
  weigh<<<4, 256>>>(table, out);

  cudaBindTexture(nullptr, weights, wide + 32 * sizeof(Quad) / sizeof(float), 512);
  cudaBindTexture(nullptr, weights, measured + 64, 512);
  cudaBindTexture(nullptr, weights, &picture.pixels[0], 512);
  cudaBindTexture(nullptr, weights, &sharedTable[0], 512);
}

constexpr int tileBytes = TILE * sizeof(float);

void bindTile() {
  const size_t quads = 8 * sizeof(Quad);
  float *tile;
  cudaMalloc(&tile, tileBytes);
  cudaBindTexture(nullptr, weights, tile, 4096);
  [=] { cudaBindTexture(nullptr, weights, (char *)tile + quads, 512); }();
}
