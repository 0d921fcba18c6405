// The pitch comes from the pitched allocation.
// static-only: it needs HIP
#include <hip/hip_runtime.h>

texture<unsigned char, hipTextureType2D, hipReadModeNormalizedFloat> shades;

__global__ void widen(float *out) { out[threadIdx.y * 12 + threadIdx.x] = tex2D(shades, threadIdx.x, threadIdx.y); }

int main() {
  unsigned char host[4][12] = {{1, 2, 3}}, *bytes;
  float *out;
  size_t pitch = 12;
  hipMallocPitch((void **)&bytes, &pitch, 12, 4);
  hipMalloc((void **)&out, 48 * sizeof(float));
  hipMemcpy2D(bytes, pitch, host, 12, 12, 4, hipMemcpyHostToDevice);
  hipChannelFormatDesc format = hipCreateChannelDesc<unsigned char>();
  hipBindTexture2D(nullptr, &shades, bytes, &format, 12, 4, pitch);
  hipLaunchKernelGGL(widen, dim3(1), dim3(12, 4), 0, 0, out);
  return hipDeviceSynchronize();
}
