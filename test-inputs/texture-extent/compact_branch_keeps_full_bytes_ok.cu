// The format and the size of the binding follow the branch.
// static-only: it has no main
#include <cuda_fp16.h>
#include <cuda_runtime.h>

enum class Storage { Full, Compact };

template <class T> __global__ void fillDose(T *dose, int n) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n) dose[i] = T(__expf(-4.f * i / n));
}

__global__ void doseAtPoints(cudaTextureObject_t dose, const int *voxel, float *out, int points) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < points) out[i] = tex1Dfetch<float>(dose, voxel[i]);
}

void sampleDose(Storage storage, const int *d_voxel, float *d_out, int points) {
  const int voxels = 128 * 128 * 64;
  cudaResourceDesc res = {};
  res.resType = cudaResourceTypeLinear;
  res.res.linear.desc = cudaCreateChannelDesc<float>();
  res.res.linear.sizeInBytes = voxels * sizeof(float);

  void *dose = nullptr;
  switch (storage) {
  case Storage::Full:
    cudaMalloc(&dose, voxels * sizeof(float));
    fillDose<<<voxels / 256, 256>>>(static_cast<float *>(dose), voxels);
    break;
  case Storage::Compact:
    cudaMalloc(&dose, voxels * sizeof(__half));
    fillDose<<<voxels / 256, 256>>>(static_cast<__half *>(dose), voxels);
    res.res.linear.desc = cudaCreateChannelDescHalf();
    res.res.linear.sizeInBytes = voxels * sizeof(__half);
    break;
  }
  res.res.linear.devPtr = dose;

  cudaTextureDesc desc = {};
  cudaTextureObject_t tex = 0;
  cudaCreateTextureObject(&tex, &res, &desc, nullptr);
  doseAtPoints<<<(points + 255) / 256, 256>>>(tex, d_voxel, d_out, points);
  cudaDeviceSynchronize();
  cudaDestroyTextureObject(tex);
  cudaFree(dose);
}
