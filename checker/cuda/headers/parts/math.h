// The mathematics that nvcc declares in every file, without the cost of
// <cmath>.
#pragma once

// The C library's pair of functions, and C++'s overload for float.
#define __TT_MATH1(_Name)                                                      \
  extern "C" double _Name(double) noexcept;                                    \
  extern "C" float _Name##f(float) noexcept;                                   \
  __TT_YIELDING float _Name(float);
#define __TT_MATH2(_Name)                                                      \
  extern "C" double _Name(double, double) noexcept;                            \
  extern "C" float _Name##f(float, float) noexcept;                            \
  __TT_YIELDING float _Name(float, float);
// CUDA's additions, which portable programs define for themselves.
#define __TT_CUDA_MATH(_Name)                                                  \
  __TT_YIELDING double _Name(double);                                          \
  __TT_YIELDING float _Name(float);                                            \
  __TT_YIELDING float _Name##f(float);

// clang-format off
__TT_MATH1(sqrt) __TT_MATH1(cbrt) __TT_MATH1(fabs) __TT_MATH1(floor)
__TT_MATH1(ceil) __TT_MATH1(trunc) __TT_MATH1(round) __TT_MATH1(rint)
__TT_MATH1(nearbyint) __TT_MATH1(exp) __TT_MATH1(exp2) __TT_MATH1(exp10)
__TT_MATH1(expm1) __TT_MATH1(log) __TT_MATH1(log2) __TT_MATH1(log10)
__TT_MATH1(log1p) __TT_MATH1(sin) __TT_MATH1(cos) __TT_MATH1(tan)
__TT_MATH1(asin) __TT_MATH1(acos) __TT_MATH1(atan) __TT_MATH1(sinh)
__TT_MATH1(cosh) __TT_MATH1(tanh) __TT_MATH1(erf) __TT_MATH1(erfc)
__TT_MATH2(pow) __TT_MATH2(atan2) __TT_MATH2(fmod) __TT_MATH2(fmin)
__TT_MATH2(fmax) __TT_MATH2(hypot) __TT_MATH2(copysign)
__TT_CUDA_MATH(rsqrt) __TT_CUDA_MATH(rcbrt) __TT_CUDA_MATH(sinpi)
__TT_CUDA_MATH(cospi) __TT_CUDA_MATH(erfinv) __TT_CUDA_MATH(erfcinv)
__TT_CUDA_MATH(erfcx) __TT_CUDA_MATH(normcdf) __TT_CUDA_MATH(normcdfinv)
    // clang-format on

    extern "C" {
  int abs(int) noexcept;
  long labs(long) noexcept;
  long long llabs(long long) noexcept;
  double fma(double, double, double) noexcept;
  float fmaf(float, float, float) noexcept;
  void sincos(double, double *, double *) noexcept;
  void sincosf(float, float *, float *) noexcept;
}
__TT_YIELDING long abs(long);
__TT_YIELDING long long abs(long long);
__TT_YIELDING float abs(float);
__TT_YIELDING double abs(double);
__TT_YIELDING void sincos(float, float *, float *);
__TT_YIELDING void sincospi(double, double *, double *);
__TT_YIELDING void sincospif(float, float *, float *);
__TT_YIELDING float saturate(float);
__TT_YIELDING float fdividef(float, float);
__TT_YIELDING float rhypotf(float, float);
__TT_YIELDING float norm3df(float, float, float);
__TT_YIELDING float rnorm3df(float, float, float);
__TT_YIELDING int mul24(int, int);
__TT_YIELDING unsigned umul24(unsigned, unsigned);
__TT_YIELDING int float_as_int(float);
__TT_YIELDING float int_as_float(int);
__TT_YIELDING int float2int(float, cudaRoundMode = cudaRoundZero);
__TT_YIELDING float int2float(int, cudaRoundMode = cudaRoundNearest);

// The parentheses keep a function-like macro `min` from expanding.
#define __TT_MIN_MAX(_Prefix, _Result, _Left, _Right)                          \
  __TT_YIELDING _Result(_Prefix##min)(_Left, _Right);                          \
  __TT_YIELDING _Result(_Prefix##max)(_Left, _Right);
#define __TT_MIXED_MIN_MAX(_Narrow, _Wide)                                     \
  __TT_MIN_MAX(, _Narrow, _Narrow, _Narrow)                                    \
  __TT_MIN_MAX(, _Wide, _Wide, _Wide)                                          \
  __TT_MIN_MAX(, _Wide, _Narrow, _Wide)                                        \
  __TT_MIN_MAX(, _Wide, _Wide, _Narrow)
__TT_MIXED_MIN_MAX(int, unsigned)
__TT_MIXED_MIN_MAX(long, unsigned long)
__TT_MIXED_MIN_MAX(long long, unsigned long long)
__TT_MIXED_MIN_MAX(float, double)
__TT_MIN_MAX(u, unsigned, unsigned, unsigned)
__TT_MIN_MAX(ll, long long, long long, long long)
__TT_MIN_MAX(ull, unsigned long long, unsigned long long, unsigned long long)

// The GNU C library has functions of these names too.
extern "C" {
float __sinf(float) noexcept, __cosf(float) noexcept, __tanf(float) noexcept,
    __expf(float) noexcept, __exp10f(float) noexcept, __logf(float) noexcept,
    __log2f(float) noexcept, __log10f(float) noexcept,
    __powf(float, float) noexcept;
void __sincosf(float, float *, float *) noexcept;
}
float __saturatef(float), __fdividef(float, float), __frsqrt_rn(float);
int __float_as_int(float), __double2hiint(double), __double2loint(double);
unsigned __float_as_uint(float);
float __int_as_float(int), __uint_as_float(unsigned);
long long __double_as_longlong(double);
double __longlong_as_double(long long), __hiloint2double(int, int),
    __int2double_rn(int), __uint2double_rn(unsigned);

#define __TT_ROUNDED(_Result, _Name, ...)                                      \
  _Result _Name##_rn(__VA_ARGS__), _Name##_rz(__VA_ARGS__),                    \
      _Name##_ru(__VA_ARGS__), _Name##_rd(__VA_ARGS__);
#define __TT_ARITHMETIC(_Tp, _Prefix)                                          \
  __TT_ROUNDED(_Tp, _Prefix##add, _Tp, _Tp)                                    \
  __TT_ROUNDED(_Tp, _Prefix##sub, _Tp, _Tp)                                    \
  __TT_ROUNDED(_Tp, _Prefix##mul, _Tp, _Tp)                                    \
  __TT_ROUNDED(_Tp, _Prefix##div, _Tp, _Tp)                                    \
  __TT_ROUNDED(_Tp, _Prefix##rcp, _Tp)                                         \
  __TT_ROUNDED(_Tp, _Prefix##sqrt, _Tp)
#define __TT_CONVERSIONS(_Tp)                                                  \
  __TT_ROUNDED(int, __##_Tp##2int, _Tp)                                        \
  __TT_ROUNDED(unsigned, __##_Tp##2uint, _Tp)                                  \
  __TT_ROUNDED(long long, __##_Tp##2ll, _Tp)                                   \
  __TT_ROUNDED(unsigned long long, __##_Tp##2ull, _Tp)                         \
  __TT_ROUNDED(_Tp, __ll2##_Tp, long long)                                     \
  __TT_ROUNDED(_Tp, __ull2##_Tp, unsigned long long)
__TT_ARITHMETIC(float, __f)
__TT_ARITHMETIC(double, __d)
__TT_CONVERSIONS(float)
__TT_CONVERSIONS(double)
__TT_ROUNDED(float, __fmaf, float, float, float)
__TT_ROUNDED(double, __fma, double, double, double)
__TT_ROUNDED(float, __int2float, int)
__TT_ROUNDED(float, __uint2float, unsigned)
__TT_ROUNDED(float, __double2float, double)
