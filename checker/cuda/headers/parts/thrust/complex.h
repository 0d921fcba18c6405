// Complex numbers, which CuPy and libcu++ lead to as well. They are only data,
// so no result is worked out.
#pragma once

namespace thrust {

template <class _Tp> struct alignas(2 * sizeof(_Tp)) complex {
  typedef _Tp value_type;
  _Tp __re, __im;

  complex() = default;
  constexpr complex(_Tp __r, _Tp __i = _Tp()) : __re(__r), __im(__i) {}
  // Also from `std::complex`.
  template <class _Other, class = decltype(((_Other *)0)->imag())>
  constexpr complex(const _Other &__z) : __re(__z.real()), __im(__z.imag()) {}

  constexpr _Tp real() const { return __re; }
  constexpr _Tp imag() const { return __im; }
  void real(_Tp __r) { __re = __r; }
  void imag(_Tp __i) { __im = __i; }

  complex operator+() const { return *this; }
  complex operator-() const { return {-__re, -__im}; }
#define __TT_COMPLEX_OPERATOR(_Operator)                                       \
  friend complex operator _Operator(complex __a, complex __b) {                \
    return __mixed(__a, __b);                                                  \
  }                                                                            \
  complex &operator _Operator## = (complex __b) {                              \
    return *this = __mixed(*this, __b);                                        \
  }
  __TT_COMPLEX_OPERATOR(+)
  __TT_COMPLEX_OPERATOR(-)
  __TT_COMPLEX_OPERATOR(*)
  __TT_COMPLEX_OPERATOR(/)
  friend bool operator==(complex __a, complex __b) {
    return __a.__re == __b.__re && __a.__im == __b.__im;
  }
  friend bool operator!=(complex __a, complex __b) { return !(__a == __b); }

private:
  static complex __mixed(complex, complex);
};

#define __TT_OF_COMPLEX(_Result, _Name)                                        \
  template <class _Tp> _Result _Name(complex<_Tp>);
__TT_OF_COMPLEX(_Tp, abs)
__TT_OF_COMPLEX(_Tp, arg)
__TT_OF_COMPLEX(_Tp, norm)
__TT_OF_COMPLEX(_Tp, real)
__TT_OF_COMPLEX(_Tp, imag)
__TT_OF_COMPLEX(complex<_Tp>, conj)
__TT_OF_COMPLEX(complex<_Tp>, exp)
__TT_OF_COMPLEX(complex<_Tp>, log)
__TT_OF_COMPLEX(complex<_Tp>, log10)
__TT_OF_COMPLEX(complex<_Tp>, sqrt)
__TT_OF_COMPLEX(complex<_Tp>, sin)
__TT_OF_COMPLEX(complex<_Tp>, cos)
__TT_OF_COMPLEX(complex<_Tp>, tan)
__TT_OF_COMPLEX(complex<_Tp>, sinh)
__TT_OF_COMPLEX(complex<_Tp>, cosh)
__TT_OF_COMPLEX(complex<_Tp>, tanh)
template <class _Tp, class _Up> complex<_Tp> pow(complex<_Tp>, _Up);
template <class _Tp> complex<_Tp> polar(_Tp, _Tp = _Tp());

} // namespace thrust
