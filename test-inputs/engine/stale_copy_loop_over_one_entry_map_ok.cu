#include <map>
texture<float, 2> tex;

__global__ void blur(float *out) { out[blockIdx.x * 256 + threadIdx.x] = tex2D(tex, threadIdx.x + 1, blockIdx.x); }

int main() {
  const size_t bytes = 256 * 16 * sizeof(float);
  float *image;
  cudaArray *array;
  cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaMalloc(&image, bytes);
  cudaMemset(image, 0, bytes);
  cudaMallocArray(&array, &format, 256, 16);
  cudaBindTextureToArray(tex, array);
  cudaMemcpyToArray(array, 0, 0, image, bytes, cudaMemcpyDeviceToDevice);
  std::map<int, int> passes{{0, 1}};
  for (auto &pass : passes) blur<<<16, 256>>>(image);
  return cudaDeviceSynchronize();
}
