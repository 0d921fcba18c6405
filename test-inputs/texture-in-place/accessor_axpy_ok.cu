#include <cuda_runtime.h>

struct Field {
  float2 *v; int sites; cudaTextureObject_t tex;
  explicit Field(int n) : sites(n) {
    cudaMalloc(&v, n * sizeof(float2));
    cudaMemset(v, 0, n * sizeof(float2));
    cudaResourceDesc rd = {};
    rd.resType = cudaResourceTypeLinear;
    rd.res.linear.devPtr = v;
    rd.res.linear.desc = cudaCreateChannelDesc<float2>();
    rd.res.linear.sizeInBytes = n * sizeof(float2);
    cudaTextureDesc td = {};
    cudaCreateTextureObject(&tex, &rd, &td, NULL);
  }
  ~Field() { cudaDestroyTextureObject(tex); cudaFree(v); }
};

template <bool cached, bool writable> class Access {
  float2 *raw; cudaTextureObject_t tex;
public:
  Access(const Field &f) : raw(f.v), tex(f.tex) { }
  __device__ float2 get(int i) const { return cached ? tex1Dfetch<float2>(tex, i) : raw[i]; }
  __device__ void put(int i, float2 z) { if (writable) raw[i] = z; }
};

struct ScaleAdd {
  float a;
  __device__ void operator()(float2 &x, float2 &y) const { y.x += a * x.x; y.y += a * x.y; }
};

template <typename Op, typename AX, typename AY>
__global__ void elementwise(Op op, AX X, AY Y, int n) {
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < n; i += gridDim.x * blockDim.x) {
    float2 x = X.get(i), y = Y.get(i);
    op(x, y);
    X.put(i, x);
    Y.put(i, y);
  }
}

void scaleAdd(float a, Field &x, Field &y) {
  Access<true, false> X(x);
  Access<false, true> Y(y);
  elementwise<<<64, 128>>>(ScaleAdd{a}, X, Y, x.sites);
}

int main() {
  Field direction(1 << 16), solution(1 << 16);
  for (int k = 0; k < 20; k++) scaleAdd(0.5f, direction, solution);
  return cudaDeviceSynchronize();
}
