// Algorithms on sorted ranges, on keys and on several ranges at once. Each
// reads all of its inputs, and writes unknown values to its outputs.
#pragma once

namespace thrust {

#define __TT_SEARCHES(_Name, _Result, _Value)                                  \
  __TT_ALGORITHM_OF(class _In, class _Out, class... _Rest)                     \
  _Out _Name(_Policy __p, _It __first, _It __last, _In __from, _In __to,       \
             _Out __out, _Rest...) {                                           \
    __run<__visit>(__p, __last - __first, __first);                            \
    __run<__shuffle>(__p, __to - __from, __from, __out);                       \
    return __out + (__to - __from);                                            \
  }                                                                            \
  __TT_ALGORITHM_OF(class _Tp, class _Less = int)                              \
  _Result _Name(_Policy __p, _It __first, _It __last, _Tp, _Less = _Less()) {  \
    __run<__visit>(__p, __last - __first, __first);                            \
    return _Value;                                                             \
  }                                                                            \
  __TT_WITHOUT_POLICY(_Name)
__TT_SEARCHES(lower_bound, _It, __first + __some_count())
__TT_SEARCHES(upper_bound, _It, __first + __some_count())
__TT_SEARCHES(binary_search, bool, __some_count())

#define __TT_MERGES(_Name)                                                     \
  __TT_ALGORITHM_OF(class _In, class _Out, class... _Rest)                     \
  _Out _Name(_Policy __p, _It __first, _It __last, _In __from, _In __to,       \
             _Out __out, _Rest...) {                                           \
    const ptrdiff_t __n = __some_count();                                      \
    __run<__visit>(__p, __to - __from, __from);                                \
    __run<__shuffle>(__p, __n, __first, __out);                                \
    return __out + __n;                                                        \
  }                                                                            \
  __TT_WITHOUT_POLICY(_Name)
__TT_MERGES(merge)
__TT_MERGES(set_union)
__TT_MERGES(set_intersection)
__TT_MERGES(set_difference)
__TT_MERGES(set_symmetric_difference)

#define __TT_COPIES_SOME(_Name)                                                \
  __TT_ALGORITHM_OF(class _Out, class _Last = int)                             \
  _Out _Name(_Policy __p, _It __first, _It, _Out __out, _Last = _Last()) {     \
    const ptrdiff_t __n = __some_count();                                      \
    __run<__shuffle>(__p, __n, __first, __out);                                \
    return __out + __n;                                                        \
  }                                                                            \
  __TT_WITHOUT_POLICY(_Name)
__TT_COPIES_SOME(unique_copy)
__TT_COPIES_SOME(remove_copy)
__TT_COPIES_SOME(remove_copy_if)
__TT_FILLS_FROM_ALL(reverse_copy)
__TT_FILLS_FROM_ALL(replace_copy)

// The functor may fetch, so it runs for each element.
#define __TT_TRANSFORMS_AND_SCANS(_Name)                                       \
  __TT_ALGORITHM_OF(class _Out, class _Fn, class... _Rest)                     \
  _Out _Name(_Policy __p, _It __first, _It __last, _Out __out, _Fn __f,        \
             _Rest...) {                                                       \
    __run<__map>(__p, __last - __first, __first, __out, __f);                  \
    __run<__shuffle>(__p, __last - __first, __out, __out);                     \
    return __out + (__last - __first);                                         \
  }                                                                            \
  __TT_WITHOUT_POLICY(_Name)
__TT_TRANSFORMS_AND_SCANS(transform_inclusive_scan)
__TT_TRANSFORMS_AND_SCANS(transform_exclusive_scan)

#define __TT_SCANS_BY_KEY(_Name)                                               \
  __TT_ALGORITHM_OF(class _In, class _Out, class... _Rest)                     \
  _Out _Name(_Policy __p, _It __first, _It __last, _In __values, _Out __out,   \
             _Rest...) {                                                       \
    __run<__visit>(__p, __last - __first, __first);                            \
    __run<__shuffle>(__p, __last - __first, __values, __out);                  \
    return __out + (__last - __first);                                         \
  }                                                                            \
  __TT_WITHOUT_POLICY(_Name)
__TT_SCANS_BY_KEY(inclusive_scan_by_key)
__TT_SCANS_BY_KEY(exclusive_scan_by_key)

__TT_ALGORITHM_OF(class _In, class _Keys, class _Out, class... _Rest)
pair<_Keys, _Out> reduce_by_key(_Policy __p, _It __first, _It, _In __values,
                                _Keys __keys, _Out __out, _Rest...) {
  const ptrdiff_t __n = __some_count();
  __run<__shuffle>(__p, __n, __first, __keys);
  __run<__shuffle>(__p, __n, __values, __out);
  return {__keys + __n, __out + __n};
}
__TT_WITHOUT_POLICY(reduce_by_key)

__TT_ALGORITHM_OF(class _In, class... _Rest)
pair<_It, _In> unique_by_key(_Policy __p, _It __first, _It, _In __values,
                             _Rest...) {
  return thrust::reduce_by_key(__p, __first, __first, __values, __first,
                               __values);
}
__TT_WITHOUT_POLICY(unique_by_key)

} // namespace thrust
