// args: --checks=texture-legacy-reference
// static-only: declarations alone
#include <cuda_runtime.h>

texture<float> plain; // expect: texture-legacy-reference
static texture<uchar4, cudaTextureType2D, cudaReadModeNormalizedFloat> image; // expect: texture-legacy-reference
surface<void, cudaSurfaceType2D> canvas; // expect: texture-legacy-reference

namespace volume {
typedef texture<short, 3> Voxels;
Voxels density; // expect: texture-legacy-reference
} // namespace volume

// A parameter only names a reference that is declared elsewhere.
__device__ float first(texture<float> from) { return tex1Dfetch(from, 0); }
