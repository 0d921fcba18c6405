// One kernel leaves a pointer in device memory for the next.
#include <cuda_runtime.h>

const int n = 1024;

struct Scene {
  float *target;
};

__global__ void setUp(Scene *scene, float *target) { scene->target = target; }

__global__ void reverse(cudaTextureObject_t in, Scene *scene) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  scene->target[i] = tex1Dfetch<float>(in, n - 1 - i);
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

int main() {
  float *in = zeros(n);
  Scene *scene;
  cudaMalloc(&scene, sizeof(Scene));
  setUp<<<1, 1>>>(scene, in);
  reverse<<<n / 256, 256>>>(viewOf(in, n), scene); // expect: texture-write-read
  return cudaDeviceSynchronize();
}
