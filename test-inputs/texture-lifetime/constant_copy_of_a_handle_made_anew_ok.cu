// A call with another size makes the texture anew, and the kernel has the handle from a constant.
// static-only: a library, with no main
#include <cuda_runtime.h>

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

struct Plane {
  float *cells;
  int count;
  cudaTextureObject_t view;

  void resize(int wanted) {
    if (wanted == count)
      return;
    if (cells) {
      cudaDestroyTextureObject(view);
      cudaFree(cells);
    }
    count = wanted;
    cudaMalloc(&cells, count * sizeof(float));
    view = viewOf(cells, count);
  }
};

static Plane depths;
__constant__ Plane deviceDepths;

static void send() { cudaMemcpyToSymbol(deviceDepths, &depths, sizeof depths); }

__global__ void copy(float *out) { *out = tex1Dfetch<float>(deviceDepths.view, 0); }

void load(const float *values, int count) {
  depths.resize(count);
  cudaMemcpy(depths.cells, values, count * sizeof(float), cudaMemcpyHostToDevice);
  send();
}

void apply(float *out) {
  copy<<<1, 1>>>(out);
  cudaDeviceSynchronize();
}
