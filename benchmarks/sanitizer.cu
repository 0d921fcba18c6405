// The workloads of benchmarks/sanitizer. Prints microseconds per launch, from
// before the first launch until the last has finished.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstring>

constexpr int Side = 4096;

/// Each frame is another launch, so none can take over an earlier one's record.
__global__ void stencil(cudaTextureObject_t In, float *Out, int Frame) {
  if (Frame < 0)
    return;
  const int X = blockIdx.x * blockDim.x + threadIdx.x;
  const int Y = blockIdx.y * blockDim.y + threadIdx.y;
  Out[Y * Side + X] =
      0.2f * (tex2D<float>(In, X, Y) + tex2D<float>(In, X - 1, Y) +
              tex2D<float>(In, X + 1, Y) + tex2D<float>(In, X, Y - 1) +
              tex2D<float>(In, X, Y + 1));
}

__global__ void scale(const float *In, float *Out) {
  const int I = blockIdx.x * blockDim.x + threadIdx.x;
  Out[I] = 0.5f * In[I];
}

__global__ void scaleRestricted(const float *__restrict__ In,
                                float *__restrict__ Out) {
  const int I = blockIdx.x * blockDim.x + threadIdx.x;
  Out[I] = 0.5f * In[I];
}

int main(int Count, char **Arguments) {
  const auto Is = [&](const char *Name) {
    return Count == 2 && !strcmp(Arguments[1], Name);
  };
  const size_t Bytes = sizeof(float) * Side * Side;
  float *In, *Out;
  const bool IsLarge = Is("large-block") || Is("large-block-4MiB");
  cudaMalloc(&In, IsLarge ? size_t{8} << 30 : 2 * Bytes);
  cudaMalloc(&Out, Bytes);
  cudaMemset(In, 0x3c, Bytes);
  cudaResourceDesc Resource{};
  Resource.resType = cudaResourceTypePitch2D;
  Resource.res.pitch2D = {In, cudaCreateChannelDesc<float>(), Side, Side,
                          Side * sizeof(float)};
  const cudaTextureDesc Sampler{};
  cudaTextureObject_t Texture;
  cudaCreateTextureObject(&Texture, &Resource, &Sampler, nullptr);

  const dim3 Block(32, 8), Grid(Side / 32, Side / 8);
  int Frame = 0;
  cudaGraphExec_t Replay = nullptr;
  if (Is("graph")) {
    cudaGraph_t Graph;
    cudaStreamBeginCapture(cudaStreamPerThread, cudaStreamCaptureModeGlobal);
    stencil<<<Grid, Block, 0, cudaStreamPerThread>>>(Texture, Out, Frame++);
    cudaStreamEndCapture(cudaStreamPerThread, &Graph);
    cudaGraphInstantiate(&Replay, Graph);
  }
  const auto Launch = [&] {
    if (Is("stencil") || Is("no-ptx"))
      stencil<<<Grid, Block>>>(Texture, Out, Frame++);
    else if (Is("on-stream"))
      stencil<<<Grid, Block, 0, cudaStreamPerThread>>>(Texture, Out, Frame++);
    else if (Is("shared-allocation"))
      stencil<<<Grid, Block>>>(Texture, In + Side * Side, Frame++);
    else if (Is("no-texture"))
      scale<<<Side * Side / 256, 256>>>(In, Out);
    else if (Is("large-block"))
      scaleRestricted<<<Side * Side / 256, 256>>>(In, In + Side * Side);
    else if (Is("large-block-4MiB"))
      scaleRestricted<<<(1 << 20) / 256, 256>>>(In, In + (1 << 20));
    else if (Is("tiny-no-texture"))
      scale<<<1, 32>>>(In, Out);
    else if (Is("graph"))
      cudaGraphLaunch(Replay, nullptr);
    else
      stencil<<<1, 32>>>(Texture, Out, Frame++);
  };
  Launch();
  double Times[5] = {};
  for (double &Time : Times) {
    constexpr int Launches = 40;
    cudaDeviceSynchronize();
    const auto Start = std::chrono::steady_clock::now();
    for (int I = 0; I < Launches && !Is("start"); ++I)
      Launch();
    cudaDeviceSynchronize();
    const auto Taken = std::chrono::steady_clock::now() - Start;
    Time = std::chrono::duration<double, std::micro>(Taken).count() / Launches;
  }
  std::sort(Times, Times + 5);
  printf("%f\n", Times[2]);
  return cudaDeviceSynchronize() != cudaSuccess;
}
