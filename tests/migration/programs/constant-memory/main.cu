// Signatures that can't change, and launches on streams that don't wait for
// each other.
#include <cstdio>
#include <thrust/execution_policy.h>
#include <thrust/for_each.h>

const int N = 64, JOBS = 4;
texture<unsigned> links;
texture<unsigned> gains;
texture<unsigned> biasTex;
texture<unsigned> masks;

#define READ(name, at) tex1Dfetch(name##Tex, at)
#define RUN(kernel, out) kernel<<<1, N>>>(out)

__global__ void chase(unsigned *out) {
  unsigned at = threadIdx.x, trail = 0;
  for (int hop = 0; hop < 20000; hop++) trail = trail * 3 + (at = tex1Dfetch(links, at) % N);
  out[threadIdx.x] = trail;
}

struct Amplify {
  __device__ void operator()(unsigned &value) const { value += tex1Dfetch(gains, value % N); }
};

__global__ void addBias(unsigned *out) {
  out[threadIdx.x] += READ(bias, threadIdx.x);
}
__global__ void twice(unsigned *out) { out[threadIdx.x] *= 2; }

template <class Work> __global__ void each(Work work) { work(threadIdx.x); }

int main() {
  unsigned host[JOBS][N], *in[JOBS], *out;
  cudaStream_t streams[JOBS];
  cudaMalloc(&out, sizeof host);
  for (int job = 0; job < JOBS; job++) {
    for (int i = 0; i < N; i++) host[job][i] = i * (4 * job + 5) + job + 1;
    cudaMalloc(&in[job], sizeof host[job]);
    cudaMemcpy(in[job], host[job], sizeof host[job], cudaMemcpyHostToDevice);
    cudaStreamCreateWithFlags(&streams[job], cudaStreamNonBlocking);
  }
  cudaDeviceSynchronize();

  void (*kernel)(unsigned *) = chase;
  for (int job = 0; job < JOBS - 1;) {
    cudaBindTexture(0, links, in[job], sizeof host[0]);
    unsigned *row = out + job * N;
    kernel<<<1, N, 0, streams[job++]>>>(row);
  }
  cudaBindTexture(0, links, in[JOBS - 1], sizeof host[0]);
  unsigned *last = out + (JOBS - 1) * N;
  void *arguments[] = {&last};
  cudaLaunchKernel((void *)chase, 1, N, arguments, 0, streams[JOBS - 1]);
  cudaDeviceSynchronize();

  cudaBindTexture(0, gains, in[1], sizeof host[0]);
  thrust::for_each(thrust::device, out, out + JOBS * N, Amplify());

  cudaBindTexture(0, biasTex, in[2], sizeof host[0]);
  RUN(addBias, out);
  RUN(twice, out);

  cudaBindTexture(0, masks, in[3], sizeof host[0]);
  each<<<1, N>>>([=] __device__(int i) { out[N + i] ^= tex1Dfetch(masks, i); });

  cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost);
  unsigned sum = 0;
  for (int i = 0; i < JOBS * N; i++) sum = sum * 31 + host[i / N][i % N];
  printf("checksum %u\n", sum);
  return cudaGetLastError();
}
