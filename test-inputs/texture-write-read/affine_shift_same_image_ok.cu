#include <cuda_runtime.h>
#include <stdexcept>

namespace gfx {
inline void must(cudaError_t e) { if (e != cudaSuccess) throw std::runtime_error(cudaGetErrorString(e)); }

struct Bitmap {
  Bitmap(int w, int h) : w(w), h(h) { must(cudaMallocPitch(&px, &stride, w * sizeof(uchar4), h)); }
  Bitmap(const Bitmap &) = delete;
  ~Bitmap() { cudaFree(px); }
  uchar4 *px = nullptr;
  size_t stride = 0;
  int w, h;
};

template <class T> struct SamplerRef {
  cudaTextureObject_t id;
  __device__ T at(float x, float y) const { return tex2D<T>(id, x, y); }
};

template <class T> class Sampler {
 public:
  explicit Sampler(const Bitmap &b) {
    cudaResourceDesc r{};
    r.resType = cudaResourceTypePitch2D;
    r.res.pitch2D = {b.px, cudaCreateChannelDesc<T>(), size_t(b.w), size_t(b.h), b.stride};
    cudaTextureDesc t{};
    t.addressMode[0] = t.addressMode[1] = cudaAddressModeBorder;
    must(cudaCreateTextureObject(&id_, &r, &t, nullptr));
  }
  Sampler(const Sampler &) = delete;
  ~Sampler() { cudaDestroyTextureObject(id_); }
  SamplerRef<T> ref() const { return {id_}; }
 private:
  cudaTextureObject_t id_ = 0;
};

struct Affine { float m[6]; };

template <class Src> __global__ void transformKernel(Src src, Affine a, uchar4 *out, size_t stride, int w, int h) {
  int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y;
  if (x >= w || y >= h) return;
  auto *line = reinterpret_cast<uchar4 *>(reinterpret_cast<char *>(out) + y * stride);
  line[x] = src.at(a.m[0] * x + a.m[1] * y + a.m[2], a.m[3] * x + a.m[4] * y + a.m[5]);
}

void transform(const Bitmap &in, Bitmap &out, const Affine &a) {
  Sampler<uchar4> sampler(in);
  transformKernel<<<dim3((out.w + 15) / 16, (out.h + 15) / 16), dim3(16, 16)>>>(sampler.ref(), a, out.px, out.stride, out.w, out.h);
  must(cudaDeviceSynchronize());
}
}  // namespace gfx

int main() {
  gfx::Bitmap photo(800, 600);
  gfx::must(cudaMemset2D(photo.px, photo.stride, 90, 800 * sizeof(uchar4), 600));
  const gfx::Affine nudge{{1, 0, 0, 0, 1, 7}};
  gfx::Bitmap moved(800, 600);
  gfx::transform(photo, moved, nudge);
}
