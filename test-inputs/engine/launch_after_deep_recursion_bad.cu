// Calls that are too deep to follow, and move no pointer, don't lose any.
// runtime-allow: texture-stale-binding
#include <cuda_runtime.h>

const int n = 1024;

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

struct Field {
  float *values, *scratch;
  cudaTextureObject_t view;
};

void relax(Field &field, int times) {
  smooth<<<n / 256, 256>>>(field.view, field.scratch); // expect: analysis-incomplete
  if (times > 1)
    relax(field, times - 1);
}

int main(int argc, char **) {
  Field field = {zeros(n), zeros(n), 0};
  field.view = viewOf(field.values, n);
  relax(field, 100 * argc);
  smooth<<<n / 256, 256>>>(field.view, field.values); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
