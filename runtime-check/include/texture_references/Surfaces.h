// Surface reads and writes. They move plain bytes, so any type of 1, 2, 4, 8 or
// 16 bytes will do.
#ifndef TEXTURE_REFERENCES_SURFACES_H
#define TEXTURE_REFERENCES_SURFACES_H

#include "Types.h"

namespace ttidy {
namespace references {

template <size_t Bytes> struct SurfaceWord;
template <> struct SurfaceWord<1> {
  using Type = unsigned char;
};
template <> struct SurfaceWord<2> {
  using Type = unsigned short;
};
template <> struct SurfaceWord<4> {
  using Type = unsigned;
};
template <> struct SurfaceWord<8> {
  using Type = uint2;
};
template <> struct SurfaceWord<16> {
  using Type = uint4;
};

} // namespace references
} // namespace ttidy

#define TTIDY_LIST(...) __VA_ARGS__

// Runs STATEMENT with Word as the type of Bytes bytes. Bytes is a constant in
// practice, so one case remains.
#define TTIDY_WORD_CASE(BYTES, STATEMENT)                                      \
  case BYTES: {                                                                \
    typename ttidy::references::SurfaceWord<(                                  \
        BYTES < sizeof(T) ? BYTES : sizeof(T))>::Type Word;                    \
    TTIDY_LIST STATEMENT;                                                      \
    break;                                                                     \
  }
#define TTIDY_WITH_WORD(STATEMENT)                                             \
  switch (Bytes) {                                                             \
    TTIDY_WORD_CASE(1, STATEMENT)                                              \
    TTIDY_WORD_CASE(2, STATEMENT)                                              \
    TTIDY_WORD_CASE(4, STATEMENT)                                              \
    TTIDY_WORD_CASE(8, STATEMENT)                                              \
    TTIDY_WORD_CASE(16, STATEMENT)                                             \
  default:                                                                     \
    __trap();                                                                  \
  }

#define TTIDY_SURFACE(SHAPE, PARAMETERS, ...)                                  \
  template <class T>                                                           \
  static __device__ __forceinline__ void surf##SHAPE##read(                    \
      T *Value, surface<void, cudaSurfaceType##SHAPE> Surface,                 \
      TTIDY_LIST PARAMETERS,                                                   \
      cudaSurfaceBoundaryMode Mode = cudaBoundaryModeTrap) {                   \
    typename ttidy::references::SurfaceWord<sizeof(T)>::Type Word;             \
    __nv_tex_surf_handler("__isurf" #SHAPE "read", &Word, Surface,             \
                          __VA_ARGS__, Mode);                                  \
    memcpy(Value, &Word, sizeof Word);                                         \
  }                                                                            \
  template <class T>                                                           \
  static __device__ __forceinline__ T surf##SHAPE##read(                       \
      surface<void, cudaSurfaceType##SHAPE> Surface, TTIDY_LIST PARAMETERS,    \
      cudaSurfaceBoundaryMode Mode = cudaBoundaryModeTrap) {                   \
    T Value;                                                                   \
    surf##SHAPE##read(&Value, Surface, __VA_ARGS__, Mode);                     \
    return Value;                                                              \
  }                                                                            \
  template <class T>                                                           \
  static __device__ __forceinline__ void surf##SHAPE##read(                    \
      T *Value, surface<void, cudaSurfaceType##SHAPE> Surface,                 \
      TTIDY_LIST PARAMETERS, int Bytes,                                        \
      cudaSurfaceBoundaryMode Mode = cudaBoundaryModeTrap) {                   \
    TTIDY_WITH_WORD((surf##SHAPE##read(&Word, Surface, __VA_ARGS__, Mode),     \
                     memcpy(Value, &Word, sizeof Word)))                       \
  }                                                                            \
  template <class T>                                                           \
  static __device__ __forceinline__ void surf##SHAPE##write(                   \
      T Value, surface<void, cudaSurfaceType##SHAPE> Surface,                  \
      TTIDY_LIST PARAMETERS,                                                   \
      cudaSurfaceBoundaryMode Mode = cudaBoundaryModeTrap) {                   \
    typename ttidy::references::SurfaceWord<sizeof(T)>::Type Word;             \
    memcpy(&Word, &Value, sizeof Word);                                        \
    __nv_tex_surf_handler("__isurf" #SHAPE "write_v2", &Word, Surface,         \
                          __VA_ARGS__, Mode);                                  \
  }                                                                            \
  template <class T>                                                           \
  static __device__ __forceinline__ void surf##SHAPE##write(                   \
      T Value, surface<void, cudaSurfaceType##SHAPE> Surface,                  \
      TTIDY_LIST PARAMETERS, int Bytes,                                        \
      cudaSurfaceBoundaryMode Mode = cudaBoundaryModeTrap) {                   \
    TTIDY_WITH_WORD((memcpy(&Word, &Value, sizeof Word),                       \
                     surf##SHAPE##write(Word, Surface, __VA_ARGS__, Mode)))    \
  }

TTIDY_SURFACE(1D, (int X), X)
TTIDY_SURFACE(2D, (int X, int Y), X, Y)
TTIDY_SURFACE(3D, (int X, int Y, int Z), X, Y, Z)
TTIDY_SURFACE(1DLayered, (int X, int Layer), X, Layer)
TTIDY_SURFACE(2DLayered, (int X, int Y, int Layer), X, Y, Layer)
TTIDY_SURFACE(Cubemap, (int X, int Y, int Face), X, Y, Face)
TTIDY_SURFACE(CubemapLayered, (int X, int Y, int LayerFace), X, Y, LayerFace)

#undef TTIDY_SURFACE
#undef TTIDY_WITH_WORD
#undef TTIDY_WORD_CASE
#undef TTIDY_LIST

#endif // TEXTURE_REFERENCES_SURFACES_H
