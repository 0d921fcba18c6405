// The types that fetches from references return.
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
