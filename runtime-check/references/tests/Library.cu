// This is also the file that holds the header to the dialect of old programs:
// it is built as C++11, and takes names that the header must leave free.
#include "OtherFile.h"

#include <cuda_surface_types.h>
#include <cuda_texture_types.h>
#include <surface_functions.h>
#include <texture_fetch_functions.h>

namespace std {}
using namespace std;
int mutex, vector, map, atomic, thread;

struct Material {
  int texture, surface;
};

#if defined(texture) || defined(surface)
#error "texture and surface must not be macros"
#endif

static texture<float, 2> Twin;

static __global__ void fetch(float *Out) { *Out = tex2D(Twin, 1, 0.5F); }

textureReference &libraryTexture() { return Twin; }

cudaError_t bindInLibrary(const float *Memory) {
  return cudaBindTexture2D(nullptr, Twin, Memory, 8, 1, 32);
}

cudaError_t fetchInLibrary(float *Out) {
  fetch<<<1, 1>>>(Out);
  cudaThreadSynchronize();
  return cudaGetLastError();
}

int countNames() { return mutex + vector + map + atomic + thread; }
