// The class of an object that is made here decides which buffer is written.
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
  virtual ~Storage() = default;
};
struct Scratch {
  virtual ~Scratch() = default;
  float *spare;
};
struct Plain : Storage {
  float *cells;
};
struct Doubled : Plain, Scratch {};

static void flip(Storage *storage) {
  float *cells = dynamic_cast<Plain &>(*storage).cells;
  Scratch *scratch = dynamic_cast<Scratch *>(storage);
  mirror<<<1, 256>>>(viewOf(cells), scratch ? scratch->spare : cells); // expect: texture-write-read
}

void run(float *a, float *b) {
  Plain plain;
  plain.cells = a;
  Doubled doubled;
  doubled.cells = a;
  doubled.spare = b;
  flip(&plain);
}
