// One texture covers every level; each launch reads one and writes the next.
#include <cuda_runtime.h>

const int n = 4096;
texture<float> treeTex;

__global__ void reduceLevel(float *tree, int from, int to, int count) {
  int i = blockDim.x * blockIdx.x + threadIdx.x;
  if (i < count)
    tree[to + i] = tex1Dfetch(treeTex, from + 2 * i) + tex1Dfetch(treeTex, from + 2 * i + 1);
}

int main() {
  float *tree;
  cudaMalloc((void **)&tree, 2 * n * sizeof(float));
  cudaMemset(tree, 0, 2 * n * sizeof(float));
  cudaBindTexture(0, treeTex, tree, 2 * n * sizeof(float));
  int from = 0;
  for (int count = n / 2; count >= n / 8; count /= 2) {
    int to = from + 2 * count;
    reduceLevel<<<(count + 255) / 256, 256>>>(tree, from, to, count);
    from = to;
  }
  return cudaDeviceSynchronize() != cudaSuccess;
}
