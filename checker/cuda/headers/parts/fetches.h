// Texture fetches and surface accesses, on references and on objects.
#pragma once

#include "texels.h"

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
  void _Name##write(_Tp, surface<void, _Dim>, __VA_ARGS__, __TT_BOUNDARY);     \
  template <class _Tp, int _Dim>                                               \
  void _Name##read(_Tp *, surface<void, _Dim>, __VA_ARGS__, int,               \
                   __TT_BOUNDARY);                                             \
  template <class _Tp, int _Dim>                                               \
  void _Name##write(_Tp, surface<void, _Dim>, __VA_ARGS__, int,                \
                    __TT_BOUNDARY);

__TT_SURFACE(surf1D, int)
__TT_SURFACE(surf2D, int, int)
__TT_SURFACE(surf3D, int, int, int)
__TT_SURFACE(surf1DLayered, int, int)
__TT_SURFACE(surf2DLayered, int, int, int)
__TT_SURFACE(surfCubemap, int, int, int)
__TT_SURFACE(surfCubemapLayered, int, int, int)
