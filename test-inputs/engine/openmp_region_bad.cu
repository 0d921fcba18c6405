// static-only: it needs OpenMP
#include <omp.h>

__global__ void shift(cudaTextureObject_t from, float *to) { to[threadIdx.x] = tex1Dfetch<float>(from, threadIdx.x + 1); }

float *filled() {
  float *data;
  cudaMalloc(&data, 512);
  cudaMemset(data, 0, 512);
  return data;
}

cudaTextureObject_t viewOf(float *data) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = data;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = 512;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  return view;
}

int main() {
#pragma omp parallel num_threads(2)
  {
    cudaSetDevice(omp_get_thread_num());
    float *data = filled();
#pragma omp critical
    shift<<<1, 64>>>(viewOf(data), data); // expect: texture-write-read
  }
  return cudaDeviceSynchronize();
}
