// The owner's set-up makes the texture only by a virtual call.
// static-only: a library, with no main
#include <cuda_runtime.h>

class Field {
public:
  virtual ~Field() = default;
  virtual void load() = 0;
  cudaTextureObject_t view = 0;
};

class Zeros : public Field {
public:
  void load() override {
    float *cells;
    cudaMalloc(&cells, 1024);
    cudaMemset(cells, 0, 1024);
    cudaResourceDesc resource = {};
    resource.resType = cudaResourceTypeLinear;
    resource.res.linear = {cells, cudaCreateChannelDesc<float>(), 1024};
    cudaTextureDesc sampler = {};
    cudaCreateTextureObject(&view, &resource, &sampler, nullptr);
  }
};

__global__ void push(cudaTextureObject_t field, float *force) {
  force[threadIdx.x] += tex1Dfetch<float>(field, threadIdx.x);
}

class Plugin {
public:
  Plugin();
  void setUp();
  void step(float *force);

private:
  Field *field;
};

Plugin::Plugin() : field(new Zeros) {}
void Plugin::setUp() { field->load(); }
void Plugin::step(float *force) {
  push<<<1, 256>>>(field->view, force);
}
