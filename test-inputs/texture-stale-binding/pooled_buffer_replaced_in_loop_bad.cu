// Counted images draw on a pool. Each round's result replaces the field, and the texture stays on the first one.
// static-only: a library, with no main
#include <cuda_runtime.h>
#include <unordered_map>

texture<float> level;

static std::unordered_multimap<size_t, void *> spare;

static float *take(size_t bytes) {
  void *memory;
  auto found = spare.find(bytes);
  if (found == spare.end()) {
    cudaMalloc(&memory, bytes);
  } else {
    memory = found->second;
    spare.erase(found);
  }
  return static_cast<float *>(memory);
}

void giveBack(float *memory, size_t bytes) { spare.insert({bytes, memory}); }

class Image {
  struct Storage {
    int owners = 1;
    float *memory = take(1024);
  } *shared = new Storage;
  void release() {
    if (--shared->owners == 0) {
      giveBack(shared->memory, 1024);
      delete shared;
    }
  }

public:
  Image() = default;
  Image(const Image &other) : shared(other.shared) { shared->owners++; }
  Image &operator=(const Image &other) {
    other.shared->owners++;
    release();
    shared = other.shared;
    return *this;
  }
  ~Image() { release(); }
  float *texels() const { return shared->memory; }
};

__global__ void relax(float *out) {
  int i = threadIdx.x + 1;
  out[i] = tex1Dfetch(level, i - 1) + tex1Dfetch(level, i + 1);
}

Image settle(int rounds) {
  Image field;
  cudaMemset(field.texels(), 0, 1024);
  cudaBindTexture(0, level, field.texels(), 1024);
  for (int round = 0; round < rounds; round++) {
    Image next;
    relax<<<1, 254>>>(next.texels()); // expect: texture-stale-binding
    field = next;
  }
  return field;
}
