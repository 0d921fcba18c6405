// static-only: it needs arguments
// Rows are padded to 128 floats by hand. The pitch is due in bytes.
#include <cuda_runtime.h>
#include <cstdlib>

static int padTo(int value, int step) { return value % step ? value + step - value % step : value; }

__global__ void shift(cudaTextureObject_t in, float *out, int stride) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y;
  out[y * stride + x] = tex2D<float>(in, x + 1.5f, y + 0.5f);
}

int main(int, char **argv) {
  int width = atoi(argv[1]), height = atoi(argv[2]);
  int stride = padTo(width, 128);
  float *image, *out;
  cudaMalloc(&image, stride * height * sizeof(float));
  cudaMalloc(&out, stride * height * sizeof(float));
  cudaMemset(image, 0, stride * height * sizeof(float));
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypePitch2D;
  resource.res.pitch2D.devPtr = image;
  resource.res.pitch2D.desc = cudaCreateChannelDesc<float>();
  resource.res.pitch2D.width = width;
  resource.res.pitch2D.height = height;
  resource.res.pitch2D.pitchInBytes = stride;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr); // expect: texture-extent
  shift<<<dim3(stride / 128, height), 128>>>(view, out, stride);
  return cudaDeviceSynchronize();
}
