// Each host thread launches on a stream of its own. The time is for one launch,
// over all threads.
#include "cost.h"
#include <thread>
int main() {
  const int n = 1 << 20, each = 400;
  for (int count : {1, 8}) {
    std::vector<float *> out;
    std::vector<cudaTextureObject_t> in;
    std::vector<cudaStream_t> streams(count);
    for (auto &s : streams) {
      out.push_back(buffer(n));
      in.push_back(view(buffer(n), n));
      CK(cudaStreamCreateWithFlags(&s, cudaStreamNonBlocking));
    }
    CK(cudaDeviceSynchronize());
    blur<<<n / 256, 256>>>(in[0], out[0], n);
    CK(cudaDeviceSynchronize());
    const double start = now();
    std::vector<std::thread> all;
    for (int k = 0; k < count; ++k)
      all.emplace_back([&, k] {
        for (int i = 0; i < each; ++i)
          blur<<<n / 256, 256, 0, streams[k]>>>(in[k], out[k], n);
        cudaStreamSynchronize(streams[k]);
      });
    for (auto &t : all)
      t.join();
    printf("threads-%d %.1f\n", count, (now() - start) / each / count);
  }
}
