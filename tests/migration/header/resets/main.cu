// A reset ends the bindings, though the same addresses come back.
#include "../buffers.h"
#include <cstring>
#include <thread>

#ifdef OLD_DRIVER // Before 525 there was no cuCtxGetId.
static int (*findInDriver)(const char *, void **, int, unsigned long long, void *);
static int findOld(const char *name, void **into, int version, unsigned long long flags, void *status) {
  return strcmp(name, "cuCtxGetId") ? findInDriver(name, into, version, flags, status) : 1;
}
static void findOldFinder(void **into) {
#if CUDART_VERSION >= 12050
  cudaGetDriverEntryPointByVersion("cuGetProcAddress", (void **)&findInDriver, 12000, 0);
#else
  cudaGetDriverEntryPoint("cuGetProcAddress", (void **)&findInDriver, 0);
#endif
  *into = (void *)findOld;
}
#undef cudaGetDriverEntryPoint
#undef cudaGetDriverEntryPointByVersion
#define cudaGetDriverEntryPoint(name, into, ...) findOldFinder(into)
#define cudaGetDriverEntryPointByVersion(name, into, ...) findOldFinder(into)
#endif
#include "texture_binding.h"

static TextureBinding<int> line;
static __constant__ cudaTextureObject_t lineObject;
__global__ void peek(int *out, cudaTextureObject_t line) {
  *out = 10 * tex1Dfetch<int>(line, 0) + tex1Dfetch<int>(lineObject, 0);
}

int main() {
  for (int round = 1; round <= 3; round++) {
    int *in = upload(round), *out = upload(0);
    const bool isBound = line.object() != 0;
    line.bind(0, in, sizeof(int));
    std::thread([&] { peek<<<1, 1, 0, line.send(&lineObject)>>>(out, line.object()); }).join();
    const int got = download(out);
    printf("%s, then %d %s\n", isBound ? "bound" : "unbound", got, lastError());
    cudaDeviceReset();
  }
}
