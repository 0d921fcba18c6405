// A typed surface moves any type of 1, 2, 4, 8 or 16 bytes, in every shape.
#include "../buffers.h"
#include "texture_binding.h"

struct Pair {
  short first, second;
};
struct Letter {
  char code;
};
static SurfaceBinding<void, 2> field;

template <class Value> __global__ void mirror(TypedSurface<void, 2> field, Value given, Value *out) {
  const int size = sizeof given;
  if (!out) {
    surf2Dwrite(given, field, 0, 0);
    surf2Dwrite(given, field, size, 0, size, cudaBoundaryModeClamp);
    return;
  }
  surf2Dread(out, field, 0, 0);
  surf2Dread(out + 1, field, size, 0, size);
  out[2] = surf2Dread<Value>(field, 9 * size, 0, cudaBoundaryModeClamp);
}

template <class Texel, class Value> static void check(const char *name, Value given) {
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<Texel>();
  cudaArray_t array;
  cudaMallocArray(&array, &format, 2, 1, cudaArraySurfaceLoadStore);
  field.bindArray(array);
  Value *out, got[3];
  cudaMalloc(&out, sizeof got);
  mirror<Value><<<1, 1>>>(field.object(), given, nullptr);
  mirror<Value><<<1, 1>>>(field.object(), Value(), out);
  cudaMemcpy(got, out, sizeof got, cudaMemcpyDeviceToHost);
  int equal = 0;
  for (const Value &each : got) equal += !memcmp(&each, &given, sizeof given);
  printf("%s: %d %s\n", name, equal, lastError());
}

// Only compiled.
__global__ void otherShapes(TypedSurface<void> any) {
  surf1Dwrite(surf1Dread<double>(any, 0), any, 0);
  surf3Dwrite(surf3Dread<double>(any, 0, 1, 2), any, 0, 1, 2);
  surf1DLayeredwrite(surf1DLayeredread<Pair>(any, 0, 1), any, 0, 1);
  surf2DLayeredwrite(surf2DLayeredread<long>(any, 0, 1, 2), any, 0, 1, 2);
  surfCubemapwrite(surfCubemapread<float4>(any, 0, 1, 2), any, 0, 1, 2);
  surfCubemapLayeredwrite<float>(surfCubemapLayeredread<int>(any, 0, 1, 2), any, 0, 1, 2);
}

int main() {
  check<char>("a struct of one byte", Letter{'a'});
  check<short>("short", short(-5));
  check<int>("a struct of four bytes", Pair{3, -4});
  check<float>("float", 2.5f);
  check<int2>("double", 1.0 / 3);
  check<int4>("double2", make_double2(0.1, -7));
}
