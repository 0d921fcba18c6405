#include <cuda_runtime.h>

const int w = 64, h = 64;

__global__ void flatten(cudaTextureObject_t in, float *out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  out[y * w + x] = tex2D<float>(in, x, y);
}

int main() {
  float *image, *out;
  cudaMalloc((void **)&image, w * h * sizeof(float));
  cudaMalloc((void **)&out, w * h * sizeof(float));
  cudaMemset(image, 0, w * h * sizeof(float));
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypePitch2D;
  resource.res.pitch2D.devPtr = image;
  resource.res.pitch2D.desc = cudaCreateChannelDesc<float>();
  resource.res.pitch2D.width = w;
  resource.res.pitch2D.height = h;
  resource.res.pitch2D.pitchInBytes = w * sizeof(float);
  cudaTextureDesc sampling = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resource, &sampling, NULL);
  flatten<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(tex, out);
  return cudaDeviceSynchronize() != cudaSuccess;
}
