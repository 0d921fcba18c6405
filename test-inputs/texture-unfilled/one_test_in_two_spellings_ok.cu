// static-only: a library, with no main
#include <cstring>
#include <string>
#include <vector>

static cudaTextureObject_t linearTexture(float *data, size_t count) {
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.devPtr = data;
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = count * sizeof(float);
  cudaTextureDesc sampler = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &res, &sampler, nullptr);
  return tex;
}

__global__ void apply(cudaTextureObject_t mask, bool masked, float *out) {
  out[threadIdx.x] = masked ? tex1Dfetch<float>(mask, threadIdx.x) : 1;
}

void byLength(const std::string &path, const float *host, float *out) {
  float *mask;
  cudaMalloc(&mask, 256 * sizeof(float));
  if (!path.empty()) cudaMemcpy(mask, host, 256 * sizeof(float), cudaMemcpyHostToDevice);
  apply<<<1, 256>>>(linearTexture(mask, 256), path.size() > 0, out);
}

void byText(const char *path, const float *host, float *out) {
  float *mask;
  cudaMalloc(&mask, 256 * sizeof(float));
  if (strlen(path) != 0) cudaMemcpy(mask, host, 256 * sizeof(float), cudaMemcpyHostToDevice);
  apply<<<1, 256>>>(linearTexture(mask, 256), strcmp(path, "") != 0, out);
}

void byCount(const std::vector<float> &items, const float *host, float *out) {
  float *mask;
  cudaMalloc(&mask, 256 * sizeof(float));
  if (!items.empty()) cudaMemcpy(mask, host, 256 * sizeof(float), cudaMemcpyHostToDevice);
  apply<<<1, 256>>>(linearTexture(mask, 256), items.size() > 0, out);
}

void bySign(unsigned count, const float *host, float *out) {
  float *mask;
  cudaMalloc(&mask, 256 * sizeof(float));
  if (count > 0) cudaMemcpy(mask, host, 256 * sizeof(float), cudaMemcpyHostToDevice);
  apply<<<1, 256>>>(linearTexture(mask, 256), count != 0, out);
}

void byBit(unsigned flags, const float *host, float *out) {
  float *mask;
  cudaMalloc(&mask, 256 * sizeof(float));
  if (flags & 4) cudaMemcpy(mask, host, 256 * sizeof(float), cudaMemcpyHostToDevice);
  apply<<<1, 256>>>(linearTexture(mask, 256), (flags & 4) == 4, out);
}

void byShift(unsigned flags, const float *host, float *out) {
  float *mask;
  cudaMalloc(&mask, 256 * sizeof(float));
  if (flags & 4) cudaMemcpy(mask, host, 256 * sizeof(float), cudaMemcpyHostToDevice);
  apply<<<1, 256>>>(linearTexture(mask, 256), (flags >> 2) & 1, out);
}

void byParity(unsigned step, const float *host, float *out) {
  float *mask;
  cudaMalloc(&mask, 256 * sizeof(float));
  if (step % 2) cudaMemcpy(mask, host, 256 * sizeof(float), cudaMemcpyHostToDevice);
  apply<<<1, 256>>>(linearTexture(mask, 256), step & 1, out);
}

void byWeight(float weight, const float *host, float *out) {
  float *mask;
  cudaMalloc(&mask, 256 * sizeof(float));
  if (weight > 0) cudaMemcpy(mask, host, 256 * sizeof(float), cudaMemcpyHostToDevice);
  apply<<<1, 256>>>(linearTexture(mask, 256), !(weight <= 0), out);
}
