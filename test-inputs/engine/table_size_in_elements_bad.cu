// static-only: a library, with no main
// The allocation and the copy are count * columns floats; the texture's size forgets the sizeof.
#include <cuda_runtime.h>

__global__ void weigh(cudaTextureObject_t table, float *out, int3 size) {
  int x = blockIdx.x * blockDim.x + threadIdx.x;
  int slice = (blockIdx.y * blockDim.y + threadIdx.y) / size.y;
  if (x >= size.x || slice >= size.z) return;
  out[slice * size.x + x] *= tex1Dfetch<float>(table, slice * 5 + 2);
}

static cudaTextureObject_t uploadTable(const float *host, int count, unsigned columns) {
  float *table;
  cudaMalloc(&table, sizeof(float) * count * columns);
  cudaMemcpy(table, host, sizeof(float) * count * columns, cudaMemcpyHostToDevice);
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = table;
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = count * columns;
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr); // expect: texture-extent
  return view;
}

void weighSlices(float *slices, const int size[3], const float *host) {
  cudaTextureObject_t view = uploadTable(host, size[2], 5);
  dim3 grid((size[0] + 15) / 16, (size[1] * size[2] + 15) / 16);
  weigh<<<grid, dim3(16, 16)>>>(view, slices, make_int3(size[0], size[1], size[2]));
}
