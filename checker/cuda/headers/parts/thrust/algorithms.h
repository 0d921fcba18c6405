// Algorithms. Those that take a functor run it once for each element. Results
// that depend on all elements, as sums and sorted orders do, are left unknown.
#pragma once

namespace thrust {

struct __host_policy {};
struct __own_policy {}; // A base of those that programs define.
struct __device_policy {
  cudaStream_t __stream;
  bool __waits;
  __device_policy on(cudaStream_t __s) const { return {__s, __waits}; }
  template <class _Allocator> __device_policy operator()(_Allocator &&) const {
    return *this;
  }
};
constexpr __host_policy host{}, seq{};
constexpr __device_policy device{nullptr, true};
namespace cuda {
constexpr __device_policy par{nullptr, true}, par_nosync{nullptr, false};
} // namespace cuda
namespace system {
namespace cuda = thrust::cuda;
using thrust::system_error;
} // namespace system

template <class _Policy>
using __if_policy =
    typename std::enable_if<std::is_same<_Policy, __host_policy>::value ||
                                std::is_same<_Policy, __device_policy>::value ||
                                std::is_base_of<__own_policy, _Policy>::value,
                            int>::type;
template <class _It> using __if_iterator = decltype(*std::declval<_It &>(), 0);

inline __host_policy __policy_for(__side_is<__on_host>) { return {}; }
template <int _Side> __device_policy __policy_for(__side_is<_Side>) {
  return {nullptr, true};
}
template <class _Tp, class = int>
struct __side_of_argument : __side_is<__anywhere> {};
template <class _It>
struct __side_of_argument<_It, __if_iterator<_It>>
    : __side_is<std::is_function<typename std::remove_pointer<_It>::type>::value
                    ? __anywhere
                    : __side<_It>::value> {};

ptrdiff_t __some_count();
void *__somewhere();
template <class _Tp> _Tp __some() { return *(_Tp *)__somewhere(); }

template <class _Step, class... _Args>
void __run(__host_policy, ptrdiff_t __n, _Args... __args) {
  for (ptrdiff_t __i = 0; __i < __n; ++__i)
    _Step::__host_step(__i, __args...);
}

#ifdef __CUDACC__
template <class _Step, class... _Args>
__global__ void algorithm(ptrdiff_t __n, _Args... __args) {
  const ptrdiff_t __i = blockIdx.x * blockDim.x + threadIdx.x;
  if (__i < __n)
    _Step::__device_step(__i, __args...);
}
template <class _Step, class... _Args>
void __run(__device_policy __p, ptrdiff_t __n, _Args... __args) {
  algorithm<_Step, _Args...>
      <<<(__n + 255) / 256, 256, 0, __p.__stream>>>(__n, __args...);
  if (__p.__waits || _Step::__always_waits)
    ::cudaStreamSynchronize(__p.__stream);
}
#else
template <class _Step, class... _Args>
void __run(__device_policy, ptrdiff_t, _Args...);
#endif

// What one thread does, with up to four iterators, values and functors.
#define __TT_STEP_ON(_Side, _Name, ...)                                        \
  template <class _A, class _B = int, class _C = int, class _D = int>          \
  _Side static void _Name(ptrdiff_t __i, _A &__a, _B &&__b = 0, _C &&__c = 0,  \
                          _D &&__d = 0) {                                      \
    __VA_ARGS__;                                                               \
  }
#define __TT_STEP(_Name, ...) __TT_STEP_OF(_Name, false, __VA_ARGS__)
// Whatever the policy, a result or scratch memory needs a wait.
#define __TT_WAITING_STEP(_Name, ...) __TT_STEP_OF(_Name, true, __VA_ARGS__)
#define __TT_STEP_OF(_Name, _Waits, ...)                                       \
  struct _Name {                                                               \
    enum { __always_waits = _Waits };                                          \
    __TT_STEP_ON(__host__, __host_step, __VA_ARGS__)                           \
    __TT_STEP_ON(__device__, __device_step, __VA_ARGS__)                       \
  }
__TT_STEP(__apply, __b(__a[__i]));
__TT_STEP(__assign, __a[__i] = __b);
__TT_STEP(__generate, __a[__i] = __b());
__TT_STEP(__tabulate, __a[__i] = __b(__i));
__TT_STEP(__count_up, __a[__i] = __b + __c * __i);
__TT_STEP(__copy, __b[__i] = __a[__i]);
__TT_STEP(__map, __b[__i] = __c(__a[__i]));
__TT_STEP(__combine, __c[__i] = __d(__a[__i], __b[__i]));
__TT_STEP(__gather, __c[__i] = __b[__a[__i]]);
__TT_STEP(__scatter, __c[__b[__i]] = __a[__i]);
__TT_WAITING_STEP(__select, if (__d(__b[__i])) __c[__some_count()] = __a[__i]);
__TT_WAITING_STEP(__test, __b(__a[__i]));
__TT_WAITING_STEP(__visit, (void)__value<_A>(__a[__i]));
__TT_WAITING_STEP(__shuffle, __b[__i] = __a[__some_count()]);

// Declares the form with a policy, and derives the form without from it.
#define __TT_ALGORITHM                                                         \
  template <class _Policy, class _It, class... _Rest, __if_policy<_Policy> = 0>
#define __TT_ALGORITHM_OF(...)                                                 \
  template <class _Policy, class _It, __VA_ARGS__, __if_policy<_Policy> = 0>
#define __TT_CHOSEN_POLICY                                                     \
  thrust::__policy_for(                                                        \
      __side_is<__strongest(__side<_It>::value,                                \
                            __side_of_argument<_Args>::value...)>())
#define __TT_WITHOUT_POLICY(_Name)                                             \
  template <class _It, class... _Args, __if_iterator<_It> = 0>                 \
  auto _Name(_It __first, _Args... __args)                                     \
      -> decltype(thrust::_Name(__TT_CHOSEN_POLICY, __first, __args...)) {     \
    return thrust::_Name(__TT_CHOSEN_POLICY, __first, __args...);              \
  }

__TT_ALGORITHM_OF(class _Fn)
_It for_each_n(_Policy __p, _It __first, ptrdiff_t __n, _Fn __f) {
  __run<__apply>(__p, __n, __first, __f);
  return __first + __n;
}
__TT_ALGORITHM_OF(class _Fn)
_It for_each(_Policy __p, _It __first, _It __last, _Fn __f) {
  __run<__apply>(__p, __last - __first, __first, __f);
  return __last;
}
__TT_ALGORITHM_OF(class _Tp)
_It fill_n(_Policy __p, _It __first, ptrdiff_t __n, _Tp __v) {
  __run<__assign>(__p, __n, __first, __v);
  return __first + __n;
}
__TT_ALGORITHM_OF(class _Tp)
void fill(_Policy __p, _It __first, _It __last, _Tp __v) {
  __run<__assign>(__p, __last - __first, __first, __v);
}
__TT_ALGORITHM_OF(class _Fn)
void generate(_Policy __p, _It __first, _It __last, _Fn __f) {
  __run<__generate>(__p, __last - __first, __first, __f);
}
__TT_ALGORITHM_OF(class _Fn)
void tabulate(_Policy __p, _It __first, _It __last, _Fn __f) {
  __run<__tabulate>(__p, __last - __first, __first, __f);
}
__TT_ALGORITHM_OF(class _Tp = int, class _Up = int)
void sequence(_Policy __p, _It __first, _It __last, _Tp __from = 0,
              _Up __step = 1) {
  __run<__count_up>(__p, __last - __first, __first, __from, __step);
}
__TT_ALGORITHM_OF(class _Out, class _Fn)
_Out transform(_Policy __p, _It __first, _It __last, _Out __out, _Fn __f) {
  __run<__map>(__p, __last - __first, __first, __out, __f);
  return __out + (__last - __first);
}
__TT_ALGORITHM_OF(class _Other, class _Out, class _Fn)
_Out transform(_Policy __p, _It __first, _It __last, _Other __other, _Out __out,
               _Fn __f) {
  __run<__combine>(__p, __last - __first, __first, __other, __out, __f);
  return __out + (__last - __first);
}
__TT_ALGORITHM_OF(class _In, class _Out)
_Out gather(_Policy __p, _It __first, _It __last, _In __in, _Out __out) {
  __run<__gather>(__p, __last - __first, __first, __in, __out);
  return __out + (__last - __first);
}
__TT_ALGORITHM_OF(class _Map, class _Out)
void scatter(_Policy __p, _It __first, _It __last, _Map __where, _Out __out) {
  __run<__scatter>(__p, __last - __first, __first, __where, __out);
}
__TT_ALGORITHM_OF(class _Stencil, class _Out, class _Fn)
_Out copy_if(_Policy __p, _It __first, _It __last, _Stencil __stencil,
             _Out __out, _Fn __f) {
  __run<__select>(__p, __last - __first, __first, __stencil, __out, __f);
  return __out + __some_count();
}
__TT_ALGORITHM_OF(class _Out, class _Fn)
_Out copy_if(_Policy __p, _It __first, _It __last, _Out __out, _Fn __f) {
  return thrust::copy_if(__p, __first, __last, __first, __out, __f);
}

__TT_ALGORITHM_OF(class _Fn, class _Tp, class _Op)
_Tp transform_reduce(_Policy __p, _It __first, _It __last, _Fn __f, _Tp, _Op) {
  __run<__test>(__p, __last - __first, __first, __f);
  return __some<_Tp>();
}
__TT_ALGORITHM_OF(class _Tp = __value<_It>, class _Op = int)
_Tp reduce(_Policy __p, _It __first, _It __last, _Tp = _Tp(), _Op = _Op()) {
  __run<__visit>(__p, __last - __first, __first);
  return __some<_Tp>();
}
__TT_ALGORITHM_OF(class _Other, class _Tp, class... _Ops)
_Tp inner_product(_Policy __p, _It __first, _It __last, _Other __other, _Tp,
                  _Ops...) {
  __run<__visit>(__p, __last - __first, __first);
  __run<__visit>(__p, __last - __first, __other);
  return __some<_Tp>();
}

// Algorithms that differ in nothing that is kept.
#define __TT_TESTS_EACH(_Name, _Result, _Value)                                \
  __TT_ALGORITHM_OF(class _Fn)                                                 \
  _Result _Name(_Policy __p, _It __first, _It __last, _Fn __f) {               \
    __run<__test>(__p, __last - __first, __first, __f);                        \
    return _Value;                                                             \
  }                                                                            \
  __TT_WITHOUT_POLICY(_Name)
#define __TT_READS(_Name, _Result, _Value)                                     \
  __TT_ALGORITHM _Result _Name(_Policy __p, _It __first, _It __last,           \
                               _Rest...) {                                     \
    __run<__visit>(__p, __last - __first, __first);                            \
    return _Value;                                                             \
  }                                                                            \
  __TT_WITHOUT_POLICY(_Name)
#define __TT_REORDERS(_Name)                                                   \
  __TT_ALGORITHM _It _Name(_Policy __p, _It __first, _It __last, _Rest...) {   \
    __run<__shuffle>(__p, __last - __first, __first, __first);                 \
    return __first + __some_count();                                           \
  }                                                                            \
  __TT_WITHOUT_POLICY(_Name)
#define __TT_REORDERS_BY_KEY(_Name)                                            \
  __TT_ALGORITHM_OF(class _Values, class... _Rest)                             \
  void _Name(_Policy __p, _It __first, _It __last, _Values __values,           \
             _Rest...) {                                                       \
    __run<__shuffle>(__p, __last - __first, __first, __first);                 \
    __run<__shuffle>(__p, __last - __first, __values, __values);               \
  }                                                                            \
  __TT_WITHOUT_POLICY(_Name)
#define __TT_FILLS_FROM_ALL(_Name)                                             \
  __TT_ALGORITHM_OF(class _Out, class... _Rest)                                \
  _Out _Name(_Policy __p, _It __first, _It __last, _Out __out, _Rest...) {     \
    __run<__shuffle>(__p, __last - __first, __first, __out);                   \
    return __out + (__last - __first);                                         \
  }                                                                            \
  __TT_WITHOUT_POLICY(_Name)

template <class _It> using __two = pair<_It, _It>;
__TT_TESTS_EACH(count_if, ptrdiff_t, __some_count())
__TT_TESTS_EACH(find_if, _It, __first + __some_count())
__TT_TESTS_EACH(any_of, bool, __some_count())
__TT_TESTS_EACH(all_of, bool, __some_count())
__TT_TESTS_EACH(none_of, bool, __some_count())
__TT_READS(count, ptrdiff_t, __some_count())
__TT_READS(equal, bool, __some_count())
__TT_READS(is_sorted, bool, __some_count())
__TT_READS(find, _It, __first + __some_count())
__TT_READS(min_element, _It, __first + __some_count())
__TT_READS(max_element, _It, __first + __some_count())
__TT_READS(minmax_element, __two<_It>,
           __two<_It>(__first + __some_count(), __first + __some_count()))
__TT_REORDERS(sort)
__TT_REORDERS(stable_sort)
__TT_REORDERS(reverse)
__TT_REORDERS(unique)
__TT_REORDERS(remove)
__TT_REORDERS(remove_if)
__TT_REORDERS(replace)
__TT_REORDERS(replace_if)
__TT_REORDERS(partition)
__TT_REORDERS_BY_KEY(sort_by_key)
__TT_REORDERS_BY_KEY(stable_sort_by_key)
__TT_FILLS_FROM_ALL(inclusive_scan)
__TT_FILLS_FROM_ALL(exclusive_scan)
__TT_FILLS_FROM_ALL(adjacent_difference)

// A copy between plain ranges is a cudaMemcpy, and any other is element-wise.
template <class _Tp> _Tp *__address(_Tp *__p) { return __p; }
template <class _Tp> _Tp *__address(device_ptr<_Tp> __p) { return __p.__at; }
template <class _It> auto __address(_It __it) -> decltype(+__it.base()) {
  return __it.base();
}

template <class _Policy, class _It, class _Out>
void __copy_n(_Policy __p, _It __first, ptrdiff_t __n, _Out __out, long) {
  __run<__copy>(__p, __n, __first, __out);
}
template <class _It, class _Out>
auto __copy_n(__device_policy __p, _It __first, ptrdiff_t __n, _Out __out, int)
    -> decltype(void(thrust::__address(__first) == thrust::__address(__out))) {
  constexpr bool __from = __side<_It>::value == __on_device,
                 __to = __side<_Out>::value == __on_device;
  ::cudaMemcpyAsync(thrust::__address(__out), thrust::__address(__first),
                    __n * sizeof(*__out),
                    __from == __to ? cudaMemcpyDefault
                    : __to         ? cudaMemcpyHostToDevice
                                   : cudaMemcpyDeviceToHost,
                    __p.__stream);
  if (__p.__waits || __from != __to)
    ::cudaStreamSynchronize(__p.__stream);
}
__TT_ALGORITHM_OF(class _Out)
_Out copy_n(_Policy __p, _It __first, ptrdiff_t __n, _Out __out) {
  thrust::__copy_n(__p, __first, __n, __out, 0);
  return __out + __n;
}
__TT_ALGORITHM_OF(class _Out)
_Out copy(_Policy __p, _It __first, _It __last, _Out __out) {
  return thrust::copy_n(__p, __first, __last - __first, __out);
}

__TT_WITHOUT_POLICY(for_each)
__TT_WITHOUT_POLICY(for_each_n)
__TT_WITHOUT_POLICY(fill)
__TT_WITHOUT_POLICY(fill_n)
__TT_WITHOUT_POLICY(generate)
__TT_WITHOUT_POLICY(tabulate)
__TT_WITHOUT_POLICY(sequence)
__TT_WITHOUT_POLICY(transform)
__TT_WITHOUT_POLICY(gather)
__TT_WITHOUT_POLICY(scatter)
__TT_WITHOUT_POLICY(copy)
__TT_WITHOUT_POLICY(copy_n)
__TT_WITHOUT_POLICY(copy_if)
__TT_WITHOUT_POLICY(transform_reduce)
__TT_WITHOUT_POLICY(reduce)
__TT_WITHOUT_POLICY(inner_product)

} // namespace thrust
