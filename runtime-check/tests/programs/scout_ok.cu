// One stream fills the rows that the other doesn't fetch. CUDA refuses the last launch.
// also-nvcc: -arch=sm_{arch}
// says: "gaps": [], "comparisons": [], "launches": {"instrumented": 6,
// same-output: yes
#include "projector.cuh"

int main() {
  float *rows = ramp(64 * 32), *out = zeros(64 * 32);
  cudaArray_t array = newArray({64, 64});
  cudaTextureObject_t image = viewOf(resourceOf(array));
  fillRows(array, 0, rows, nullptr);
  setPose(0.93f, 0.3f);
  project<<<32, 64>>>(image, out, {});
  printHash(out, 64 * 32);
  cudaStream_t first = newStream(), second = newStream();
  for (int frame = 0; frame < 4; frame++) {
    setPose(0.93f, frame % 2 * 32 + 0.3f);
    project<<<32, 64, 0, first>>>(image, out, {});
    fillRows(array, 32 - frame % 2 * 32, rows, second);
    printHash(out, 64 * 32);
  }
  MUST(cudaGraphLaunch(instantiate(capture(first, [&] { project<<<32, 64, 0, first>>>(image, out, {}); })), first));
  printHash(out, 64 * 32);
  project<<<32, 2048>>>(image, out, {});
  printf("%d\n", cudaGetLastError());
}
