#include <cuda_runtime.h>

const int n = 4096;
texture<int2> yTex;

static __inline__ __device__ double fetchDouble(texture<int2> t, int i) {
  int2 v = tex1Dfetch(t, i);
  return __hiloint2double(v.y, v.x);
}

__global__ void daxpy(double a, const double *x, double *y) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  y[i] = a * x[i] + fetchDouble(yTex, i);
}

int main() {
  double *x, *y;
  cudaMalloc(&x, n * sizeof(double));
  cudaMalloc(&y, n * sizeof(double));
  cudaMemset(x, 0, n * sizeof(double));
  cudaMemset(y, 0, n * sizeof(double));
  cudaBindTexture(0, yTex, y, n * sizeof(double));
  daxpy<<<n / 256, 256>>>(2.0, x, y); // expect: texture-in-place
  return cudaDeviceSynchronize();
}
