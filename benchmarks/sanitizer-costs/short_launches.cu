// Small ping-pong launches: queued, waited for, with a texture made for each,
// and among many live buffers.
#include "cost.h"
int main() {
  const int n = 1 << 14;
  float *a = buffer(n), *b = buffer(n);
  auto ta = view(a, n), tb = view(b, n);
  auto step = [&] {
    blur<<<n / 256, 256>>>(ta, b, n);
    std::swap(a, b);
    std::swap(ta, tb);
  };
  measure("short-queued", 2000, step);
  measure("short-waited", 2000, [&] {
    step();
    cudaDeviceSynchronize();
  });
  auto frame = [&] {
    auto t = view(a, n);
    blur<<<n / 256, 256>>>(t, b, n);
    cudaDeviceSynchronize();
    cudaDestroyTextureObject(t);
    std::swap(a, b);
  };
  measure("texture-per-frame", 2000, frame);
  std::vector<float *> live;
  measure("malloc", 2000, [&] {
    float *p;
    CK(cudaMalloc(&p, n * 4));
    live.push_back(p);
  });
  std::vector<cudaTextureObject_t> views;
  measure("create-texture", 2000,
          [&] { views.push_back(view(live[views.size()], n)); });
  size_t k = 0;
  measure("6000-live-buffers-and-textures", 1000, [&] {
    k = (k + 7) % 6000;
    blur<<<n / 256, 256>>>(views[k], live[k + 1], n);
  });
}
