// A stand-in for types and values whose declarations are missing. It accepts
// any operation, and every result is unknown.
#pragma once

#define __TT_EACH_OPERATOR(_Do)                                                \
  _Do(+) _Do(-) _Do(*) _Do(/) _Do(%) _Do(&) _Do(|) _Do(^) _Do(<<) _Do(>>)
#define __TT_EACH_COMPARISON(_Do) _Do(==) _Do(!=) _Do(<) _Do(>) _Do(<=) _Do(>=)

// These mark the functions and variables that are made up.
#define __TT_STAND_IN __attribute__((annotate("__tt_stand_in")))
typedef int __tt_integer;

// The frontend writes __tt_members.
struct __tt_unknown : __tt_members {
  // Of two kinds, so that no rule takes it for a number or a texel.
  __attribute__((aligned(4))) short __signed_half;
  unsigned short __unsigned_half;

  __tt_unknown() = default;
  template <class _First, class... _Rest>
  __tt_unknown(const _First &, const _Rest &...);
  template <class _Tp> __tt_unknown &operator=(const _Tp &);
  // One place for all conversions, so that a pointer is the same as any type.
  void *__place() const;
  template <class _Tp> operator _Tp &() const { return *(_Tp *)__place(); }
  template <class _Tp> _Tp *__pointer() const { return *(_Tp **)__place(); }
  explicit operator bool() const;
  template <class... _Args> __tt_unknown operator()(_Args &&...) const;
  // A call of a member may change the object that has it.
  template <class... _Args> __TT_STAND_IN __tt_unknown operator()(_Args &&...);
  template <class _Tp> __tt_unknown &operator[](const _Tp &) const;
  __tt_unknown *operator->() const;
  __tt_unknown &operator*() const;
  __tt_unknown &operator++(), &operator--();
  __tt_unknown operator++(int), operator--(int), operator-() const,
                                                 operator~() const;
  bool operator!() const;
};

char __tt_is_unknown(const __tt_unknown *);
long __tt_is_unknown(...);
template <int> struct __tt_if_unknown {};
template <> struct __tt_if_unknown<1> {
  typedef int __type;
};
template <class _Left, class _Right>
using __tt_either_unknown =
    typename __tt_if_unknown<sizeof(__tt_is_unknown(
                                 (__remove_reference_t(_Left) *)0)) == 1 ||
                             sizeof(__tt_is_unknown((_Right *)0)) == 1>::__type;

#define __TT_UNKNOWN_BINARY(_Result, _Operator, _Reference)                    \
  template <class _Left, class _Right, __tt_either_unknown<_Left, _Right> = 0> \
  _Result operator _Operator(_Left _Reference, const _Right &);
#define __TT_UNKNOWN_ARITHMETIC(_Operator)                                     \
  __TT_UNKNOWN_BINARY(__tt_unknown, _Operator, const &)                        \
  __TT_UNKNOWN_BINARY(_Left &, _Operator## =, &)
#define __TT_UNKNOWN_COMPARISON(_Operator)                                     \
  __TT_UNKNOWN_BINARY(bool, _Operator, const &)
__TT_EACH_OPERATOR(__TT_UNKNOWN_ARITHMETIC)
__TT_EACH_COMPARISON(__TT_UNKNOWN_COMPARISON)
// It may be a stream, which fills what is on its right.
template <class _Left, class _Right, __tt_either_unknown<_Left, _Left> = 0,
          typename __tt_if_unknown<!__is_const(_Right)>::__type = 0>
__TT_STAND_IN __tt_unknown operator>>(const _Left &, _Right &);

// A stand-in converts to every number, so no overload of these would be best.
namespace __tt_overloads {
template <class _Left, class _Right, __tt_either_unknown<_Left, _Right> = 0>
__tt_unknown min(const _Left &, const _Right &);
template <class _Left, class _Right, __tt_either_unknown<_Left, _Right> = 0>
__tt_unknown max(const _Left &, const _Right &);
} // namespace __tt_overloads
namespace std {
using __tt_overloads::max;
using __tt_overloads::min;
template <class _Tp, __tt_either_unknown<_Tp, _Tp> = 0>
__tt_unknown to_string(const _Tp &);
} // namespace std
#ifdef __CUDACC__
using __tt_overloads::max;
using __tt_overloads::min;
#endif

#if __has_include(<iosfwd>)
#include <iosfwd>
template <class _Tp, __tt_either_unknown<_Tp, _Tp> = 0>
std::ostream &operator<<(std::ostream &, const _Tp &);
__tt_unknown operator<<(const __tt_unknown &,
                        std::ostream &(*)(std::ostream &));
#endif

// A missing base class brings only the names that are known to be its own, as
// others would hide the program's. The frontend writes __tt_inherited.
struct __tt_unknown_base : __tt_inherited {
  __tt_unknown_base() = default;
  template <class _First, class... _Rest>
  __tt_unknown_base(const _First &, const _Rest &...);
};

// Any size will do where the language needs a constant; elsewhere it is
// unknown.
constexpr int __tt_constant(const int &__unknown, int __stand_in) {
  return __builtin_is_constant_evaluated() ? __stand_in : __unknown;
}

#define __TT_JOIN(__a, __b) __a##__b
#define __TT_UNIQUE(__a, __b) __TT_JOIN(__a, __b)
