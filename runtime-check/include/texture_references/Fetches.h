// The fetch functions. nvcc's built-in for texture objects also takes a
// reference, and then names it in the tex instruction.
#ifndef TEXTURE_REFERENCES_FETCHES_H
#define TEXTURE_REFERENCES_FETCHES_H

#include "Types.h"

namespace ttidy {
namespace references {

/// What a fetch and a gather return. A texel that the hardware can't read in
/// the mode has neither type, so that no overload matches.
template <class T, cudaTextureReadMode Mode> struct Result {};

#define TTIDY_RESULT(TEXEL, MODE, FETCHED, GATHERED)                           \
  template <> struct Result<TEXEL, MODE> {                                     \
    using Fetched = FETCHED;                                                   \
    using Gathered = GATHERED;                                                 \
  };
#define TTIDY_ELEMENT(TEXEL, STEM)                                             \
  TTIDY_RESULT(TEXEL, cudaReadModeElementType, TEXEL, STEM##4)
#define TTIDY_ELEMENTS(SCALAR, STEM)                                           \
  TTIDY_ELEMENT(SCALAR, STEM)                                                  \
  TTIDY_ELEMENT(STEM##1, STEM)                                                 \
  TTIDY_ELEMENT(STEM##2, STEM)                                                 \
  TTIDY_ELEMENT(STEM##4, STEM)                                                 \
  template <> struct Result<STEM##3, cudaReadModeElementType> {                \
    using Gathered = STEM##4;                                                  \
  };
#define TTIDY_SMALL_INTEGERS(SCALAR, STEM)                                     \
  TTIDY_ELEMENTS(SCALAR, STEM)                                                 \
  TTIDY_RESULT(SCALAR, cudaReadModeNormalizedFloat, float, float4)             \
  TTIDY_RESULT(STEM##1, cudaReadModeNormalizedFloat, float1, float4)           \
  TTIDY_RESULT(STEM##2, cudaReadModeNormalizedFloat, float2, float4)           \
  TTIDY_RESULT(STEM##4, cudaReadModeNormalizedFloat, float4, float4)           \
  template <> struct Result<STEM##3, cudaReadModeNormalizedFloat> {            \
    using Gathered = float4;                                                   \
  };

TTIDY_ELEMENT(char, char)
TTIDY_RESULT(char, cudaReadModeNormalizedFloat, float, float4)
TTIDY_SMALL_INTEGERS(signed char, char)
TTIDY_SMALL_INTEGERS(unsigned char, uchar)
TTIDY_SMALL_INTEGERS(short, short)
TTIDY_SMALL_INTEGERS(unsigned short, ushort)
TTIDY_ELEMENTS(int, int)
TTIDY_ELEMENTS(unsigned, uint)
TTIDY_ELEMENTS(float, float)

#undef TTIDY_SMALL_INTEGERS
#undef TTIDY_ELEMENTS
#undef TTIDY_ELEMENT
#undef TTIDY_RESULT

} // namespace references
} // namespace ttidy

#define TTIDY_LIST(...) __VA_ARGS__
#define TTIDY_FETCH(RESULT, NAME, SUFFIX, SHAPE, PARAMETERS, ...)              \
  template <class T, cudaTextureReadMode Mode>                                 \
  static __device__ __forceinline__                                            \
      typename ttidy::references::Result<T, Mode>::RESULT                      \
      NAME(texture<T, cudaTextureType##SHAPE, Mode> Texture,                   \
           TTIDY_LIST PARAMETERS) {                                            \
    typename ttidy::references::Result<T, Mode>::RESULT Value;                 \
    __nv_tex_surf_handler("__i" #NAME SUFFIX, &Value, Texture, __VA_ARGS__);   \
    return Value;                                                              \
  }

TTIDY_FETCH(Fetched, tex1Dfetch, "", 1D, (int X), X)
TTIDY_FETCH(Gathered, tex2Dgather, "", 2D,
            (float X, float Y, int Component = 0), X, Y, Component)

TTIDY_FETCH(Fetched, tex1D, "", 1D, (float X), X)
TTIDY_FETCH(Fetched, tex2D, "", 2D, (float X, float Y), X, Y)
TTIDY_FETCH(Fetched, tex3D, "", 3D, (float X, float Y, float Z), X, Y, Z)
TTIDY_FETCH(Fetched, tex1DLayered, "", 1DLayered, (float X, int Layer), X,
            Layer)
TTIDY_FETCH(Fetched, tex2DLayered, "", 2DLayered, (float X, float Y, int Layer),
            X, Y, Layer)
TTIDY_FETCH(Fetched, texCubemap, "", Cubemap, (float X, float Y, float Z), X, Y,
            Z)
TTIDY_FETCH(Fetched, texCubemapLayered, "", CubemapLayered,
            (float X, float Y, float Z, int Layer), X, Y, Z, Layer)

TTIDY_FETCH(Fetched, tex1DLod, "", 1D, (float X, float Level), X, Level)
TTIDY_FETCH(Fetched, tex2DLod, "", 2D, (float X, float Y, float Level), X, Y,
            Level)
TTIDY_FETCH(Fetched, tex3DLod, "", 3D, (float X, float Y, float Z, float Level),
            X, Y, Z, Level)
TTIDY_FETCH(Fetched, tex1DLayeredLod, "", 1DLayered,
            (float X, int Layer, float Level), X, Layer, Level)
TTIDY_FETCH(Fetched, tex2DLayeredLod, "", 2DLayered,
            (float X, float Y, int Layer, float Level), X, Y, Layer, Level)
TTIDY_FETCH(Fetched, texCubemapLod, "", Cubemap,
            (float X, float Y, float Z, float Level), X, Y, Z, Level)
TTIDY_FETCH(Fetched, texCubemapLayeredLod, "", CubemapLayered,
            (float X, float Y, float Z, int Layer, float Level), X, Y, Z, Layer,
            Level)

// The "_v2" built-ins take their gradients by address.
TTIDY_FETCH(Fetched, tex1DGrad, "", 1D, (float X, float Dx, float Dy), X, Dx,
            Dy)
TTIDY_FETCH(Fetched, tex2DGrad, "_v2", 2D,
            (float X, float Y, float2 Dx, float2 Dy), X, Y, &Dx, &Dy)
TTIDY_FETCH(Fetched, tex3DGrad, "_v2", 3D,
            (float X, float Y, float Z, float4 Dx, float4 Dy), X, Y, Z, &Dx,
            &Dy)
TTIDY_FETCH(Fetched, tex1DLayeredGrad, "", 1DLayered,
            (float X, int Layer, float Dx, float Dy), X, Layer, Dx, Dy)
TTIDY_FETCH(Fetched, tex2DLayeredGrad, "_v2", 2DLayered,
            (float X, float Y, int Layer, float2 Dx, float2 Dy), X, Y, Layer,
            &Dx, &Dy)
TTIDY_FETCH(Fetched, texCubemapGrad, "_v2", Cubemap,
            (float X, float Y, float Z, float4 Dx, float4 Dy), X, Y, Z, &Dx,
            &Dy)
TTIDY_FETCH(Fetched, texCubemapLayeredGrad, "_v2", CubemapLayered,
            (float X, float Y, float Z, int Layer, float4 Dx, float4 Dy), X, Y,
            Z, Layer, &Dx, &Dy)

#undef TTIDY_FETCH
#undef TTIDY_LIST

#endif // TEXTURE_REFERENCES_FETCHES_H
