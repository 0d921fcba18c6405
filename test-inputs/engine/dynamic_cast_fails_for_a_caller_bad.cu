// The launch runs if a caller's object is not of the first class that is tried.
// The launch writes what it fetches.
// static-only: it has no main
static cudaTextureObject_t viewOf(float *cells) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {cells, cudaCreateChannelDesc<float>(), 1024};
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  return view;
}

__global__ void mirror(cudaTextureObject_t in, float *out) {
  out[threadIdx.x] = tex1Dfetch<float>(in, 255 - threadIdx.x);
}

struct Storage {
  virtual ~Storage();
};
struct OnHost : Storage {};
struct OnDevice : Storage {
  float *cells, *spare;
};

void flip(Storage *storage) {
  if (dynamic_cast<OnHost *>(storage))
    return;
  if (auto *device = dynamic_cast<OnDevice *>(storage))
    mirror<<<1, 256>>>(viewOf(static_cast<OnDevice *>(storage)->cells), device->cells); // expect: texture-write-read
}
