// A launch doesn't run if CUDA refuses a sampler, and the next one is unharmed.
#include "../buffers.h"
#include "texture_binding.h"

static TextureBinding<int, 2> good, bad;
static __constant__ cudaTextureObject_t goodObject, badObject;
__global__ void passed(int *out, cudaTextureObject_t a, cudaTextureObject_t b) {
  *out = tex2D<int>(a, 0, 0) + tex2D<int>(b, 0, 0);
}
__global__ void sent(int *out) { *out = tex2D<int>(goodObject, 0, 0) + tex2D<int>(badObject, 0, 0); }

static int *out;
static void show(const char *step) {
  const char *error = lastError();
  printf("%s: %s %d\n", step, error, download(out));
  out = upload(-1);
}

int main() {
  const cudaStream_t stream = newStream();
  out = upload(-1);
  good.bind2D(0, upload(1), 1, 1, 512);
  bad.filterMode = cudaFilterModeLinear;
  passed<<<1, 1>>>(out, good.object(), bad.object());
  show("unbound");

  bad.bind2D(0, upload(20), 1, 1, 512);
  passed<<<1, 1>>>(out, good.object(), bad.object());
  show("last argument");
  passed<<<1, 1, 0, stream>>>(out, bad.object(), good.object());
  show("first argument");
  passed<<<1, 1>>>(out, bad.object(), bad.object());
  show("both arguments");
  sent<<<1, 1, 0, good.send(&goodObject, bad.send(&badObject, stream))>>>(out);
  show("inner send");
  sent<<<1, 1, 0, bad.send(&badObject, good.send(&goodObject))>>>(out);
  show("outer send");
  void *arguments[] = {&out};
  const cudaError_t code = cudaLaunchKernel((void *)sent, 1, 1, arguments, 0, bad.send(&badObject));
  show(code ? "cudaLaunchKernel fails" : "cudaLaunchKernel succeeds");
  printf("outside a launch: %llu\n", bad.object());
  passed<<<1, 1>>>(out, good.object(), good.object());
  show("the next launch");

  bad.filterMode = cudaFilterModePoint;
  sent<<<1, 1, 0, good.send(&goodObject, bad.send(&badObject, stream))>>>(out);
  show("mended");
  sent<<<1, 1, 0, good.send(&out)>>>(out);
  show("no such constant");
}
