// The method is tried again on its own for its last launch. That run loses the
// table of textures, which doesn't make the first launch unchecked.
// static-only: one kernel is not among the sources
__global__ void elsewhere(cudaTextureObject_t source, float *out);
__global__ void copy(cudaTextureObject_t source, float *out) { *out = tex1Dfetch<float>(source, 0); }

struct Pyramid {
  cudaTextureObject_t levels[64];
  float *out;

  Pyramid(int count) {
    cudaMalloc(&out, sizeof(float));
    for (int level = 0; level < count; ++level) {
      cudaResourceDesc resource = {};
      resource.resType = cudaResourceTypeLinear;
      resource.res.linear.desc = cudaCreateChannelDesc<float>();
      resource.res.linear.sizeInBytes = sizeof(float);
      cudaMalloc(&resource.res.linear.devPtr, sizeof(float));
      cudaMemset(resource.res.linear.devPtr, 0, sizeof(float));
      cudaTextureDesc sampler = {};
      cudaCreateTextureObject(&levels[level], &resource, &sampler, nullptr);
    }
  }

  void run(int level) {
    copy<<<1, 1>>>(levels[level], out);
    elsewhere<<<1, 1>>>(levels[0], out); // expect: analysis-incomplete
  }
};

int main() {
  Pyramid pyramid(2);
  pyramid.run(1);
}
