#include <cuda_runtime.h>

const int n = 4096;

static cudaTextureObject_t textureFor(float *data, size_t count) {
  cudaResourceDesc rd{};
  rd.resType = cudaResourceTypeLinear;
  rd.res.linear.devPtr = data;
  rd.res.linear.desc = cudaCreateChannelDesc<float>();
  rd.res.linear.sizeInBytes = count * sizeof(float);
  cudaTextureDesc td{};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &rd, &td, nullptr);
  return tex;
}

__global__ void diffuse(cudaTextureObject_t in, float *out) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  out[i] = 0.5f * (tex1Dfetch<float>(in, i) + tex1Dfetch<float>(in, (i + 1) % n));
}

int main(int argc, char **) {
  float *field[2];
  cudaMalloc((void **)&field[0], n * sizeof(float));
  cudaMalloc((void **)&field[1], n * sizeof(float));
  cudaMemset(field[0], 0, n * sizeof(float));
  cudaTextureObject_t tex[2] = {textureFor(field[0], n), textureFor(field[1], n)};
  int cur = 0;
  for (int t = 0; t < 100 * argc; ++t) {
    diffuse<<<n / 256, 256>>>(tex[cur], field[cur ^ 1]);
    cur ^= 1;
  }
  return cudaDeviceSynchronize();
}
