// Pairs, tuples, functors and random numbers.
#pragma once

namespace thrust {

using std::make_pair;
using std::pair;
using std::swap;

template <class... _Tp> struct tuple {};
template <class _Head, class... _Tail> struct tuple<_Head, _Tail...> {
  _Head __head;
  tuple<_Tail...> __tail;

  tuple() = default;
  tuple(const tuple &) = default;
  tuple(_Head __first, _Tail... __rest) : __head(__first), __tail(__rest...) {}
  template <class... _Up>
  tuple(const tuple<_Up...> &__other)
      : __head(__other.__head), __tail(__other.__tail) {}
  tuple &operator=(const tuple &__other) {
    return operator= <_Head, _Tail...>(__other);
  }
  template <class... _Up> tuple &operator=(const tuple<_Up...> &__other) {
    __head = __other.__head;
    __tail = __other.__tail;
    return *this;
  }
};

template <int _Index> struct __element {
  template <class _Tuple>
  static auto __of(_Tuple &__t)
      -> decltype(__element<_Index - 1>::__of(__t.__tail)) {
    return __element<_Index - 1>::__of(__t.__tail);
  }
};
template <> struct __element<0> {
  template <class _Tuple>
  static auto __of(_Tuple &__t) -> decltype((__t.__head)) {
    return __t.__head;
  }
};
template <int _Index, class _Tuple>
auto get(_Tuple &&__t) -> decltype(__element<_Index>::__of(__t)) {
  return __element<_Index>::__of(__t);
}
template <class... _Tp> tuple<_Tp...> make_tuple(_Tp... __v) {
  return {__v...};
}
template <class... _Tp> tuple<_Tp &...> tie(_Tp &...__v) { return {__v...}; }

template <class _Tp> _Tp(min)(const _Tp &__a, const _Tp &__b) {
  return __b < __a ? __b : __a;
}
template <class _Tp> _Tp(max)(const _Tp &__a, const _Tp &__b) {
  return __a < __b ? __b : __a;
}

template <class _Arg, class _Result> struct unary_function {
  typedef _Arg argument_type;
  typedef _Result result_type;
};
template <class _First, class _Second, class _Result> struct binary_function {
  typedef _First first_argument_type;
  typedef _Second second_argument_type;
  typedef _Result result_type;
};

#define __TT_FUNCTOR(_Name, _Result, _Value)                                   \
  template <class _Up = void> struct _Name {                                   \
    template <class _Tp, class _Other>                                         \
    __host__ __device__ _Result operator()(const _Tp &__a,                     \
                                           const _Other &__b) const {          \
      return _Value;                                                           \
    }                                                                          \
  }
__TT_FUNCTOR(plus, _Tp, __a + __b);
__TT_FUNCTOR(minus, _Tp, __a - __b);
__TT_FUNCTOR(multiplies, _Tp, (__a)*__b);
__TT_FUNCTOR(divides, _Tp, __a / __b);
__TT_FUNCTOR(modulus, _Tp, __a % __b);
__TT_FUNCTOR(minimum, _Tp, __b < __a ? __b : __a);
__TT_FUNCTOR(maximum, _Tp, __a < __b ? __b : __a);
__TT_FUNCTOR(equal_to, bool, __a == __b);
__TT_FUNCTOR(not_equal_to, bool, __a != __b);
__TT_FUNCTOR(less, bool, __a < __b);
__TT_FUNCTOR(less_equal, bool, __a <= __b);
__TT_FUNCTOR(greater, bool, __a > __b);
__TT_FUNCTOR(greater_equal, bool, __a >= __b);
__TT_FUNCTOR(logical_and, bool, __a &&__b);
__TT_FUNCTOR(logical_or, bool, __a || __b);

template <class _Up = void> struct identity {
  template <class _Tp> _Tp operator()(const _Tp &__a) const { return __a; }
};
template <class _Up = void> struct negate {
  template <class _Tp>
  __host__ __device__ _Tp operator()(const _Tp &__a) const {
    return -__a;
  }
};

inline namespace random {
struct default_random_engine {
  explicit default_random_engine(unsigned = 1);
  unsigned operator()();
  void seed(unsigned = 1), discard(unsigned long long);
  unsigned __state;
};
typedef default_random_engine minstd_rand, ranlux24, taus88;
template <class _Tp = double> struct uniform_real_distribution {
  explicit uniform_real_distribution(_Tp = 0, _Tp = 1);
  _Tp operator()(default_random_engine &);
};
template <class _Tp = int>
using uniform_int_distribution = uniform_real_distribution<_Tp>;
template <class _Tp = double>
using normal_distribution = uniform_real_distribution<_Tp>;
} // namespace random

struct system_error {
  const char *what() const;
};

} // namespace thrust
