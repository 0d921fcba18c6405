// One cudaMalloc line makes every buffer; they are different all the same.
#include <cuda_runtime.h>
#include <cstring>

const int n = 4096;

class Signal {
public:
  Signal() {
    cudaMalloc((void **)&data_, n * sizeof(float));
    cudaMemset(data_, 0, n * sizeof(float));
    cudaResourceDesc res;
    memset(&res, 0, sizeof(res));
    res.resType = cudaResourceTypeLinear;
    res.res.linear.devPtr = data_;
    res.res.linear.desc = cudaCreateChannelDesc<float>();
    res.res.linear.sizeInBytes = n * sizeof(float);
    cudaTextureDesc sampler;
    memset(&sampler, 0, sizeof(sampler));
    cudaCreateTextureObject(&tex_, &res, &sampler, nullptr);
  }
  Signal(const Signal &) = delete;
  ~Signal() {
    cudaDestroyTextureObject(tex_);
    cudaFree(data_);
  }
  float *data() { return data_; }
  cudaTextureObject_t tex() const { return tex_; }

private:
  float *data_;
  cudaTextureObject_t tex_;
};

__global__ void smooth(cudaTextureObject_t in, float *out) {
  const int i = threadIdx.x + blockIdx.x * blockDim.x;
  out[i] = 0.5f * (tex1Dfetch<float>(in, i) + tex1Dfetch<float>(in, (i + 1) % n));
}

int main() {
  Signal raw, filtered;
  Signal &target = filtered;
  smooth<<<n / 256, 256>>>(raw.tex(), target.data());
  return cudaDeviceSynchronize() != cudaSuccess;
}
