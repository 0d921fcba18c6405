// runtime-miss: only the source tells which buffer is meant
#include <cuda_runtime.h>
#include <cstring>

class Vec {
 public:
  float *v;
  size_t bytes;
  cudaTextureObject_t tex;

  Vec(float *storage, size_t b) : v(storage), bytes(b) { openTexture(); }
  ~Vec() { closeTexture(); }
  void openTexture() {
    cudaResourceDesc res;  memset(&res, 0, sizeof(res));
    cudaTextureDesc opt;   memset(&opt, 0, sizeof(opt));
    res.resType = cudaResourceTypeLinear;
    res.res.linear.devPtr = v;
    res.res.linear.sizeInBytes = bytes;
    res.res.linear.desc = cudaCreateChannelDesc<float>();
    cudaCreateTextureObject(&tex, &res, &opt, NULL);
  }
  void closeTexture() { cudaDestroyTextureObject(tex); }
};

class Basis {
  float *all;
  int length;
  Vec *cursor;
 public:
  Basis(int members, int len) : length(len) {
    cudaMalloc((void**)&all, (size_t)members*len*sizeof(float));
    cudaMemset(all, 0, (size_t)members*len*sizeof(float));
    cursor = new Vec(all, len*sizeof(float));
  }
  ~Basis() { delete cursor; cudaFree(all); }
  Vec &member(int k) {
    cursor->v = all + (size_t)k*length;
    return *cursor;
  }
};

__global__ void accumulate(float *sum, cudaTextureObject_t x, float c) {
  int i = blockIdx.x*blockDim.x + threadIdx.x;
  sum[i] += c*tex1Dfetch<float>(x, i);
}

int main() {
  const int len = 8192;
  Basis basis(6, len);
  float *sum;
  cudaMalloc((void**)&sum, len*sizeof(float));
  cudaMemset(sum, 0, len*sizeof(float));
  for (int k=0; k<6; k++) {
    Vec &e = basis.member(k);
    accumulate<<<len/256, 256>>>(sum, e.tex, 1.0f/(k+1)); // expect: texture-stale-binding
    cudaDeviceSynchronize();
  }
  cudaFree(sum);
  return 0;
}
