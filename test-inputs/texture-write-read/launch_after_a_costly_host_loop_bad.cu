// A loop of host arithmetic that is too costly to follow stands before the launch.
// static-only: a library, with no main
#include <cuda_runtime.h>
#include <cstdlib>

cudaTextureObject_t viewOf(float *memory, int count) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = memory;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = count * sizeof(float);
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  return view;
}

__global__ void blend(cudaTextureObject_t view, float *out) {
  int i = threadIdx.x;
  out[i] = tex1Dfetch<float>(view, i) + tex1Dfetch<float>(view, i ^ 1);
}

void smooth(const int *seeds, int *mixed) {
  float *cells, *next;
  cudaMalloc(&cells, 1024);
  cudaMalloc(&next, 1024);
  cudaMemset(cells, 0, 1024);
  cudaTextureObject_t view = viewOf(cells, 256);
  int state[4] = {};
  for (int a = 0; a < 3; a++)
    for (int b = 0; b < 3; b++)
      for (int c = 0; c < 3; c++)
        for (int d = 0; d < 3; d++)
          for (int e = 0; e < 3; e++)
            for (int f = 0; f < 3; f++)
              for (int g = 0; g < 3; g++)
                for (int h = 0; h < 3; h++)
                  for (int j = 0; j < 3; j++)
                    for (int k = 0; k < 3; k++)
                      for (int l = 0; l < 3; l++)
                        for (int m = 0; m < 3; m++)
                          state[m] = state[l] * seeds[a + b + c + d] + state[k] / seeds[e + f + g + h + j];
  *mixed = state[0];
  blend<<<1, 256>>>(view, cells); // expect: texture-write-read
}
