// A kernel reads its handle from a table in device memory, while many other
// textures are alive.
#include "cost.h"
#include <string>
__global__ void pick(const cudaTextureObject_t *table, int count, float *out,
                     int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch<float>(table[blockIdx.x % count], i % n);
}
int main() {
  const int n = 1 << 14, threads = 1 << 20;
  float *out = buffer(threads);
  auto *table = buffer<cudaTextureObject_t>(4000);
  std::vector<cudaTextureObject_t> all;
  for (int count : {4, 100, 4000}) {
    while ((int)all.size() < count)
      all.push_back(view(buffer(n), n));
    CK(cudaMemcpy(table, all.data(), count * 8, cudaMemcpyHostToDevice));
    measure(("handle-table-" + std::to_string(count)).c_str(), 20,
            [&] { pick<<<threads / 256, 256>>>(table, count, out, n); });
  }
}
