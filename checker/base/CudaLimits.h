// What CUDA's devices allow. The checker takes these as they are; the sanitizer
// starts from them and then asks the device, so this file must not need LLVM.
#ifndef TEXTURE_TIDY_BASE_CUDALIMITS_H
#define TEXTURE_TIDY_BASE_CUDALIMITS_H

#include <array>
#include <cstdint>

namespace ttidy {

struct CudaLimits {
  /// Width, height and depth in texels; 0 for an axis that the kind lacks.
  using Extent = std::array<int64_t, 3>;

  int64_t BaseAlignment = 512;
  int64_t PitchAlignment = 32;
  int64_t LinearTexels = int64_t{1} << 28;
  Extent Pitched = {131072, 65000, 0};
  /// By the number of dimensions, less one.
  std::array<Extent, 3> Array = {
      {{131072, 0, 0}, {131072, 65536, 0}, {16384, 16384, 16384}}};
  /// A volume may have this shape instead.
  Extent VolumeAlternative = {8192, 8192, 32768};
  int64_t Layers = 2048;
  int64_t LayerSide = 32768;
  int64_t Pitch = 2097120;
};

} // namespace ttidy

#endif
