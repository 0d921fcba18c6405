// A ring whose depth the caller chooses is set up on the first call.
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

static int slots, head, ready;
static float *frames[16];
static cudaTextureObject_t views[16];

void init(int depth) {
  slots = depth < 2 ? 2 : depth;
  head = 0;
  if (slots > 16)
    std::abort();
  for (int i = 0; i < slots; i++) {
    cudaMalloc(&frames[i], 1024);
    views[i] = viewOf(frames[i], 256);
  }
  cudaMemset(frames[0], 0, 1024);
}

void rotate(int depth) {
  if (!ready) {
    init(depth);
    ready = 1;
  }
  blend<<<1, 256>>>(views[head], frames[head % slots]); // expect: texture-write-read
  head = (head + 1) % slots;
}
