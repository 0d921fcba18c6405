// Each object is created into its own field.
// static-only: a library, with no main
#include <cuda_runtime.h>
#include <vector>

struct Volume {
  cudaTextureObject_t glow = 0, colour = 0;
  bool hasColour = false;
  void load(cudaArray_t glowVoxels, cudaArray_t colourVoxels) {
    cudaResourceDesc resource = {};
    resource.resType = cudaResourceTypeArray;
    cudaTextureDesc sampler = {};
    resource.res.array.array = glowVoxels;
    cudaCreateTextureObject(&glow, &resource, &sampler, nullptr);
    if (colourVoxels) {
      hasColour = true;
      resource.res.array.array = colourVoxels;
      cudaCreateTextureObject(&colour, &resource, &sampler, nullptr);
    }
  }
};

__global__ void shade(const Volume *volumes, int count, float *out) {
  for (int i = 0; i < count; ++i)
    if (volumes[i].hasColour)
      out[threadIdx.x] += tex3D<float4>(volumes[i].colour, threadIdx.x, 0, 0).x;
}

void render(const cudaArray_t *glows, const cudaArray_t *colours, int count, float *out) {
  std::vector<Volume> scene(count);
  for (int i = 0; i < count; ++i)
    scene[i].load(glows[i], colours[i]);
  Volume *onDevice;
  cudaMalloc(&onDevice, count * sizeof(Volume));
  cudaMemcpy(onDevice, scene.data(), count * sizeof(Volume), cudaMemcpyHostToDevice);
  shade<<<1, 64>>>(onDevice, count, out);
}
