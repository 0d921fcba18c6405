// One stream writes the left of each row, or the even elements, while another fetches the rest.
#include "view.cuh"

__global__ void fill(float *out, int pitch, int step) { out[blockIdx.x * pitch + threadIdx.x * step] = 1; }
__global__ void right(cudaTextureObject_t in, float *out) {
  out[blockIdx.x * 64 + threadIdx.x] = tex2D<float>(in, 64 + threadIdx.x, blockIdx.x);
}
__global__ void odd(cudaTextureObject_t in, float *out) { out[threadIdx.x] = tex1Dfetch<float>(in, 2 * threadIdx.x + 1); }

int main() {
  float *image = zeros(128 * 32), *line = zeros(128), *out = zeros(64 * 32);
  cudaResourceDesc rows = {cudaResourceTypePitch2D};
  rows.res.pitch2D = {image, cudaCreateChannelDesc<float>(), 128, 32, 512};
  cudaTextureObject_t ofImage = viewOf(rows), ofLine = viewOf(line, 128);
  cudaStream_t first = newStream(), second = newStream();
  for (int frame = 0; frame < 12; frame++) {
    fill<<<32, 64, 0, first>>>(image, 128, 1);
    right<<<32, 64, 0, second>>>(ofImage, out);
    MUST(cudaMemset2DAsync(image, 512, 0, 256, 32, first));
    odd<<<1, 64, 0, second>>>(ofLine, out);
    fill<<<1, 64, 0, first>>>(line, 0, 2);
    MUST(cudaDeviceSynchronize());
  }
}
