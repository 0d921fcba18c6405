// A part of a view, which shares its memory.
#pragma once

namespace Kokkos {

using std::make_pair;
using std::pair;
constexpr struct ALL_t {
  constexpr ALL_t operator()() const { return {}; }
} ALL;

template <class _Tp, int _Rank> struct __pointers {
  typedef typename __pointers<_Tp, _Rank - 1>::__type *__type;
};
template <class _Tp> struct __pointers<_Tp, 0> {
  typedef _Tp __type;
};

template <int _From, int _To, class _Part, class _Whole>
void __cut(_Part &, const _Whole &) {}
template <int _From, int _To, class _Part, class _Whole, class _Range,
          class... _Rest>
void __cut(_Part &__part, const _Whole &__whole, _Range __range,
           _Rest... __rest) {
  constexpr bool __is_index = std::is_integral<_Range>::value;
  if constexpr (__is_index) {
    __part.__data += __range * __whole.stride(_From);
  } else {
    __part.__strides[_To] = __whole.stride(_From);
    if constexpr (std::is_same<_Range, ALL_t>::value) {
      __part.__sizes[_To] = __whole.extent(_From);
    } else {
      __part.__data += __range.first * __whole.stride(_From);
      __part.__sizes[_To] = __range.second - __range.first;
    }
  }
  Kokkos::__cut<_From + 1, _To + !__is_index>(__part, __whole, __rest...);
}

template <class _Data, class... _Traits, class... _Ranges>
auto subview(const View<_Data, _Traits...> &__whole, _Ranges... __ranges) {
  typedef View<_Data, _Traits...> _Whole;
  constexpr int __rank = (!std::is_integral<_Ranges>::value + ... + 0);
  typedef
      typename __pointers<typename _Whole::value_type, __rank>::__type _Left;
  // A part of one dimension has no gaps.
  typename std::conditional<_Whole::__rank == 1, View<_Left, _Traits...>,
                            View<_Left, LayoutStride, _Traits...>>::type __part;
  __part.__data = __whole.data();
  __part.__owned = __whole.__owned;
  Kokkos::__cut<0, 0>(__part, __whole, __ranges...);
  return __part;
}

} // namespace Kokkos
