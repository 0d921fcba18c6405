// A shared array's elements have a constructor for the device.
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

template <class Item> struct Sum {
  __device__ Sum() : total(0) {}
  Item total;
};
template <class Item> __global__ void mirror(cudaTextureObject_t in, Item *out) {
  static __shared__ Sum<Item> tile[256];
  tile[threadIdx.x].total = tex1Dfetch<Item>(in, 255 - threadIdx.x);
  out[threadIdx.x] = tile[threadIdx.x].total;
}

void flip(float *source, float *target) {
  mirror<<<1, 256>>>(viewOf(source), source); // expect: texture-write-read
}
