// Only the constants tell the faulty launches from the others.
// also-nvcc: -arch=sm_{arch}
// says: "unchecked": 0
#include "projector.cuh"

int main() {
  float *rows = ramp(64 * 32), *out = zeros(64 * 32);
  cudaArray_t array = newArray({64, 64});
  cudaTextureObject_t image = viewOf(resourceOf(array));
  cudaTextureDesc normalized = {{cudaAddressModeClamp, cudaAddressModeClamp}};
  normalized.normalizedCoords = 1;
  cudaTextureObject_t unit = viewOf(resourceOf(array), normalized);
  setPose(1 / 64.f, 0);
  project<<<32, 64>>>(unit, out, {});
  setPose(1, 0);
  project<<<32, 64>>>(unit, out, {}); // expect: texture-sampler-mode
  cudaStream_t first = newStream(), second = newStream();
  for (int frame = 0; frame < 12; frame++) {
    setPose(1, 0, frame == 11 ? 20 : 0);
    project<<<32, 64, 0, first>>>(image, out, {}); // expect: texture-stream-race
    fillRows(array, 32, rows, second);
    cudaDeviceSynchronize();
  }
}
