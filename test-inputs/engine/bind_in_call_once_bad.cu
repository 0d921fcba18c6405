#include <mutex>
texture<float> tex;

__global__ void smooth(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(tex, i) + tex1Dfetch(tex, i + 1);
}

int main(int argc, char **argv) {
  float *in, *out;
  cudaMalloc(&in, 4096);
  cudaMalloc(&out, 4096);
  cudaMemset(in, 0, 4096);
  static std::once_flag once;
  std::call_once(once, [&] { cudaMemset(out, 0, 4096); });
  smooth<<<4, 256>>>(out); // expect: texture-lifetime
  return cudaDeviceSynchronize();
}
