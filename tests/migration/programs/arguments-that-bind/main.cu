// Constructors, methods and lambdas bind among a launch's arguments and settings.
#include <cstdio>
texture<float> direct, wrapped;
struct Scoped {
  explicit Scoped(const float *buffer) { cudaBindTexture(0, direct, buffer, 16); }
  ~Scoped() { cudaUnbindTexture(direct); }
  int shift() const { return 0; }
};
struct Reader {
  explicit Reader(const float *buffer) { cudaBindTexture(0, wrapped, buffer, 16); }
  __device__ float operator()(int i) const { return tex1Dfetch(wrapped, i); }
};
__global__ void add(float *out, int shift) { out[threadIdx.x] += tex1Dfetch(direct, shift + threadIdx.x); }
__global__ void apply(Reader read, float *out) { out[threadIdx.x] += read(threadIdx.x); }
static int prepare(const float *buffer) { Reader bound(buffer); return 4; }
static float *upload(float first) {
  float host[4] = {first, first + 1, first + 2, first + 3}, *device;
  cudaMalloc(&device, sizeof host);
  cudaMemcpy(device, host, sizeof host, cudaMemcpyHostToDevice);
  return device;
}
#define USE(buffer) use(buffer)
int main() {
  float *a = upload(10), *b = upload(200), *out = upload(0);
  auto use = [](const float *buffer) { return (int)cudaBindTexture(0, direct, buffer, 16); };
  add<<<1, 4>>>(out, Scoped(a).shift());
  if (b)
    add<<<1, 4>>>(out, use(b));
  add<<<1, 4>>>(out, (int)cudaBindTexture(0, direct, a, 16));
  add<<<1, 4>>>(out, USE(b));
  apply<<<1, 4>>>(Reader(a), out);
  Reader read(a);
  apply<<<1, prepare(b)>>>(read, out);
  float got[4] = {0};
  cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost);
  printf("%g %g %g %g\n", got[0], got[1], got[2], got[3]);
}
