#include <cuda_runtime.h>

static cudaTextureObject_t viewOf(float *data, size_t count) {
  cudaResourceDesc rd = {};
  rd.resType = cudaResourceTypeLinear;
  rd.res.linear.devPtr = data;
  rd.res.linear.desc = cudaCreateChannelDesc<float>();
  rd.res.linear.sizeInBytes = count * sizeof(float);
  cudaTextureDesc td = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &rd, &td, nullptr);
  return tex;
}

__global__ void head(cudaTextureObject_t in, float *out) { *out = tex1Dfetch<float>(in, 0); }

int main(int argc, char **) {
  size_t count = 1000 * argc;
  size_t stride = (count * sizeof(float) + 511) & ~size_t(511);
  char *pool;
  cudaMalloc((void **)&pool, 3 * stride * sizeof(char));
  cudaMemset(pool, 0, 3 * stride * sizeof(char));
  float *out;
  cudaMalloc((void **)&out, 3 * sizeof(float));
  for (int k = 0; k < 3; k++)
    head<<<1, 1>>>(viewOf((float *)(pool + k * stride), count), out + k);
  return cudaDeviceSynchronize();
}
