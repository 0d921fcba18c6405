// static-only: it reads files
// Both sizes come from outside, whichever line of a header holds them.
#include <cstdio>
#include <cstdlib>
#include <cuda_runtime.h>

texture<float, 2> image;

__global__ void first(float *out) { out[0] = tex2D(image, 0.5f, 0.5f); }

void readSize(FILE *file, unsigned *w, unsigned *h) {
  char line[64];
  unsigned width = 0, height = 0, most = 0;
  for (unsigned fields = 0; fields < 3 && fgets(line, sizeof line, file);) {
    if (line[0] == '#') continue;
    if (fields == 0) fields += sscanf(line, "%u %u %u", &width, &height, &most);
    else if (fields == 1) fields += sscanf(line, "%u %u", &height, &most);
    else fields += sscanf(line, "%u", &most);
  }
  *w = width, *h = height;
}

int main(int, char **names) {
  unsigned width, height;
  readSize(fopen(names[1], "r"), &width, &height);
  const unsigned size = width * height * sizeof(float);
  float *pixels = (float *)calloc(size, 1), *out;
  readSize(fopen(names[2], "r"), &width, &height);
  cudaArray_t array;
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<float>();
  cudaMallocArray(&array, &format, width, height);
  cudaMemcpyToArray(array, 0, 0, pixels, size, cudaMemcpyHostToDevice);
  cudaBindTextureToArray(image, array);
  cudaMalloc(&out, sizeof(float));
  first<<<1, 1>>>(out);
}
