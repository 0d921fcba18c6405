// The names in a reference's type mean something else where it is fetched.
#include <cstdio>
#ifdef __CDT_PARSER__
template <class T, int N = 1> struct texture {};
#define SETTINGS(threads)
#else
#define SETTINGS(threads) <<<1, threads>>>
#endif
#ifdef EMULATE_FETCHES
template <class T> struct texture {};
#define tex1Dfetch(t, i) 0
#endif
#define TEXEL float
texture<TEXEL> byMacro;
#undef TEXEL
#define TEXEL int
typedef float Real;
texture<Real> byLocal, byNamespace;
namespace outer {
namespace whole {
typedef int Real;
#include "inner.inc"
} // namespace whole
} // namespace outer
__global__ void sum(float *out) {
  typedef int Real;
  const Real i = threadIdx.x;
  out[i] = tex1Dfetch(byMacro, i) + tex1Dfetch(byLocal, i) + outer::whole::at(i);
}
int main() {
  float host[2] = {1.5f, 2.25f}, *in, *out;
  cudaMalloc(&in, sizeof host);
  cudaMalloc(&out, sizeof host);
  cudaMemcpy(in, host, sizeof host, cudaMemcpyHostToDevice);
  cudaBindTexture(0, byMacro, in, sizeof host);
  cudaBindTexture(0, byLocal, in, sizeof host);
  cudaBindTexture(0, byNamespace, in, sizeof host);
  cudaBindTexture(0, outer::whole::nested, in, sizeof host);
  sum SETTINGS(2)(out);
  cudaMemcpy(host, out, sizeof host, cudaMemcpyDeviceToHost);
  printf("%g %g\n", host[0], host[1]);
}
