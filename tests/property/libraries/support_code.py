"""The parts of a library's text that no recipe changes."""

VIEW = """\
cudaTextureObject_t viewOf(const float *memory, int count) {
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = const_cast<float *>(memory);
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  resource.res.linear.sizeInBytes = count * sizeof(float);
  cudaTextureDesc sampler = {};
  cudaTextureObject_t view = 0;
  cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  return view;
}
"""

RAMP = """\
__global__ void ramp(float *out, int count) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < count) out[i] = i;
}
void fillRamp(float *out, int count) {
  ramp<<<(count + 255) / 256, 256>>>(out, count);
}
"""

WHEN_IDLE = """\
void whenIdle(const std::function<void()> &task) {
  cudaDeviceSynchronize();
  task();
}
"""

# Each defines `take` and `giveBack`.
ALLOCATORS = {
    "function": """\
float *take(int count) {
  void *memory = nullptr;
  if (cudaMalloc(&memory, count * sizeof(float)) != cudaSuccess) std::abort();
  return static_cast<float *>(memory);
}
void giveBack(float *memory) { cudaFree(memory); }
""",
    "virtual": """\
struct Allocator {
  virtual ~Allocator() {}
  virtual void *allocate(size_t bytes) = 0;
  virtual void release(void *memory) = 0;
};
struct DeviceAllocator : Allocator {
  void *allocate(size_t bytes) override {
    void *memory = nullptr;
    cudaMalloc(&memory, bytes);
    return memory;
  }
  void release(void *memory) override { cudaFree(memory); }
};
static Allocator &allocator() {
  static Allocator *instance = new DeviceAllocator;
  return *instance;
}
float *take(int count) {
  return static_cast<float *>(allocator().allocate(count * sizeof(float)));
}
void giveBack(float *memory) { allocator().release(memory); }
""",
    "pool": """\
static std::list<std::pair<float *, int>> spare;
static std::map<float *, int> counts;
float *take(int count) {
  for (auto block = spare.begin(); block != spare.end(); ++block)
    if (block->second >= count) {
      float *memory = block->first;
      spare.erase(block);
      return memory;
    }
  float *memory = nullptr;
  cudaMalloc(&memory, count * sizeof(float));
  counts[memory] = count;
  return memory;
}
void giveBack(float *memory) { spare.push_back({memory, counts[memory]}); }
""",
    "queue": """\
static const int blockCount = 1 << 20;
static std::queue<float *> spare;
float *take(int count) {
  if (count > blockCount) std::abort();
  float *memory = nullptr;
  if (spare.empty()) {
    cudaMalloc(&memory, blockCount * sizeof(float));
  } else {
    memory = spare.front();
    spare.pop();
  }
  return memory;
}
void giveBack(float *memory) { spare.push(memory); }
""",
}

# The standard header that each word needs.
HEADERS = {
    "std::abort": "cstdlib",
    "std::malloc": "cstdlib",
    "std::memcpy": "cstring",
    "std::function": "functional",
    "std::list": "list",
    "std::map": "map",
    "std::shared_ptr": "memory",
    "std::unique_ptr": "memory",
    "std::queue": "queue",
    "std::swap": "utility",
    "std::vector": "vector",
}

DEMO_BUFFERS = """\
static float host[512];
float *inputs[2], *output;
for (float *&input : inputs) {
  cudaMalloc(&input, sizeof host);
  cudaMemset(input, 0, sizeof host);
}
cudaMalloc(&output, sizeof host);"""
