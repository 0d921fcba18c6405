// Texture fetches and surface accesses, on references and on objects.
#pragma once

template <int _Count> struct __tt_floats {
  typedef float __type;
};
template <> struct __tt_floats<2> {
  typedef float2 __type;
};
template <> struct __tt_floats<4> {
  typedef float4 __type;
};

template <class _Tp>
auto __tt_count(_Tp *__v, int, int) -> decltype(__v->w, __tt_floats<4>());
template <class _Tp>
auto __tt_count(_Tp *__v, int, long) -> decltype(__v->y, __tt_floats<2>());
__tt_floats<1> __tt_count(...);

// What a fetch from a reference returns.
template <class _Tp, cudaTextureReadMode> struct __tt_texel {
  typedef _Tp __type;
};
template <class _Tp>
struct __tt_texel<_Tp, cudaReadModeNormalizedFloat>
    : decltype(__tt_count((_Tp *)0, 0, 0)){};

// A gather returns one component of each of four texels.
char4 __tt_gathered(char);
char4 __tt_gathered(signed char);
uchar4 __tt_gathered(unsigned char);
short4 __tt_gathered(short);
ushort4 __tt_gathered(unsigned short);
int4 __tt_gathered(int);
uint4 __tt_gathered(unsigned);
float4 __tt_gathered(float);
template <class _Tp>
auto __tt_gathered(_Tp __v) -> decltype(__tt_gathered(__v.x));

#define __TT_OBJECT_FETCH(_Name, ...)                                          \
  template <class _Tp> _Tp _Name(cudaTextureObject_t, __VA_ARGS__);            \
  template <class _Tp> void _Name(_Tp *, cudaTextureObject_t, __VA_ARGS__);
#define __TT_FETCH(_Name, ...)                                                 \
  __TT_ANY_TEXTURE typename __tt_texel<_Tp, _Mode>::__type _Name(__TT_TEXTURE, \
                                                                 __VA_ARGS__); \
  __TT_OBJECT_FETCH(_Name, __VA_ARGS__)
#define __TT_FETCHES(_Name, _Gradient, ...)                                    \
  __TT_FETCH(_Name, __VA_ARGS__)                                               \
  __TT_FETCH(_Name##Lod, __VA_ARGS__, float)                                   \
  __TT_FETCH(_Name##Grad, __VA_ARGS__, _Gradient, _Gradient)

__TT_FETCH(tex1Dfetch, int)
__TT_FETCHES(tex1D, float, float)
__TT_FETCHES(tex2D, float2, float, float)
__TT_FETCHES(tex3D, float4, float, float, float)
__TT_FETCHES(tex1DLayered, float, float, int)
__TT_FETCHES(tex2DLayered, float2, float, float, int)
__TT_FETCHES(texCubemap, float4, float, float, float)
__TT_FETCHES(texCubemapLayered, float4, float, float, float, int)

// On sparse arrays.
#define __TT_SPARSE_FETCHES(_Name, _Gradient, ...)                             \
  __TT_OBJECT_FETCH(_Name, __VA_ARGS__, bool *)                                \
  __TT_OBJECT_FETCH(_Name##Lod, __VA_ARGS__, float, bool *)                    \
  __TT_OBJECT_FETCH(_Name##Grad, __VA_ARGS__, _Gradient, _Gradient, bool *)
__TT_SPARSE_FETCHES(tex2D, float2, float, float)
__TT_SPARSE_FETCHES(tex3D, float4, float, float, float)
__TT_SPARSE_FETCHES(tex2DLayered, float2, float, float, int)
__TT_OBJECT_FETCH(tex2Dgather, float, float, bool *, int = 0)

__TT_OBJECT_FETCH(tex2Dgather, float, float, int = 0)
__TT_ANY_TEXTURE decltype(__tt_gathered(
    typename __tt_texel<_Tp, _Mode>::__type()))
tex2Dgather(__TT_TEXTURE, float, float, int = 0);

#define __TT_BOUNDARY cudaSurfaceBoundaryMode = cudaBoundaryModeTrap
#define __TT_SURFACE(_Name, ...)                                               \
  template <class _Tp>                                                         \
  _Tp _Name##read(cudaSurfaceObject_t, __VA_ARGS__, __TT_BOUNDARY);            \
  template <class _Tp>                                                         \
  void _Name##read(_Tp *, cudaSurfaceObject_t, __VA_ARGS__, __TT_BOUNDARY);    \
  template <class _Tp>                                                         \
  void _Name##write(_Tp, cudaSurfaceObject_t, __VA_ARGS__, __TT_BOUNDARY);     \
  template <class _Tp, int _Dim>                                               \
  _Tp _Name##read(surface<void, _Dim>, __VA_ARGS__, __TT_BOUNDARY);            \
  template <class _Tp, int _Dim>                                               \
  void _Name##read(_Tp *, surface<void, _Dim>, __VA_ARGS__, __TT_BOUNDARY);    \
  template <class _Tp, int _Dim>                                               \
  void _Name##write(_Tp, surface<void, _Dim>, __VA_ARGS__, __TT_BOUNDARY);

__TT_SURFACE(surf1D, int)
__TT_SURFACE(surf2D, int, int)
__TT_SURFACE(surf3D, int, int, int)
__TT_SURFACE(surf1DLayered, int, int)
__TT_SURFACE(surf2DLayered, int, int, int)
__TT_SURFACE(surfCubemap, int, int, int)
__TT_SURFACE(surfCubemapLayered, int, int, int)
