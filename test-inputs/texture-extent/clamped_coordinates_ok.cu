#include <cuda_runtime.h>

const int w = 64, h = 48;

__global__ void boxFilter(cudaTextureObject_t in, float *out) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int y = blockIdx.y * blockDim.y + threadIdx.y;
  float sum = 0;
  for (int dy = -3; dy <= 3; dy++)
    for (int dx = -3; dx <= 3; dx++) sum += tex2D<float>(in, x + dx, y + dy);
  out[y * w + x] = sum / 49;
}

int main() {
  float *image, *out;
  cudaMalloc(&image, w * h * sizeof(float));
  cudaMalloc(&out, w * h * sizeof(float));
  cudaMemset(image, 0, w * h * sizeof(float));
  cudaResourceDesc resource{};
  resource.resType = cudaResourceTypePitch2D;
  resource.res.pitch2D.devPtr = image;
  resource.res.pitch2D.desc = cudaCreateChannelDesc<float>();
  resource.res.pitch2D.width = w;
  resource.res.pitch2D.height = h;
  resource.res.pitch2D.pitchInBytes = w * sizeof(float);
  cudaTextureDesc sampling{};
  sampling.addressMode[0] = sampling.addressMode[1] = cudaAddressModeClamp;
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &resource, &sampling, NULL);
  boxFilter<<<dim3(w / 16, h / 16), dim3(16, 16)>>>(tex, out);
  return cudaDeviceSynchronize();
}
