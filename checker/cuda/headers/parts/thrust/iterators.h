// Device pointers and the iterators that compute their elements.
#pragma once

namespace thrust {

template <class _It> using __reference = decltype(*std::declval<_It &>());
template <class _It>
using __value = typename std::decay<__reference<_It>>::type;

// All the operations of an iterator that is a position and a way to read it.
#define __TT_ITERATOR(_Self)                                                   \
  typedef ptrdiff_t difference_type;                                           \
  _Self &operator+=(ptrdiff_t __n) {                                           \
    __at += __n;                                                               \
    return *this;                                                              \
  }                                                                            \
  _Self &operator-=(ptrdiff_t __n) { return *this += -__n; }                   \
  _Self &operator++() { return *this += 1; }                                   \
  _Self &operator--() { return *this += -1; }                                  \
  _Self operator++(int) { return (*this += 1) - 1; }                           \
  _Self operator+(ptrdiff_t __n) const { return _Self(*this) += __n; }         \
  _Self operator-(ptrdiff_t __n) const { return _Self(*this) += -__n; }        \
  ptrdiff_t operator-(const _Self &__o) const { return __at - __o.__at; }      \
  bool operator==(const _Self &__o) const { return __at == __o.__at; }         \
  bool operator!=(const _Self &__o) const { return __at != __o.__at; }         \
  bool operator<(const _Self &__o) const { return __at < __o.__at; }           \
  __host__ __device__ reference operator*() const { return (*this)[0]; }

// An element is a plain reference, so `&v[0]` is a plain pointer.
template <class _Tp> struct device_ptr {
  typedef typename std::remove_cv<_Tp>::type value_type;
  typedef typename std::conditional<std::is_void<_Tp>::value, char, _Tp>::type
      &reference;
  _Tp *__at;

  device_ptr() : __at(nullptr) {}
  device_ptr(decltype(nullptr)) : __at(nullptr) {}
  template <class _Up> device_ptr(_Up *__p) : __at((_Tp *)__p) {}
  template <class _Up>
  device_ptr(const device_ptr<_Up> &__p) : __at((_Tp *)__p.__at) {}
  _Tp *get() const { return __at; }
  _Tp *operator->() const { return __at; }
  device_ptr base() const { return *this; }
  explicit operator bool() const { return __at; }
  reference operator[](ptrdiff_t __i) const { return __at[__i]; }
  __TT_ITERATOR(device_ptr)
};

template <class _Tp> _Tp *raw_pointer_cast(_Tp *__p) { return __p; }
template <class _Tp> _Tp *raw_pointer_cast(const device_ptr<_Tp> &__p) {
  return __p.__at;
}
template <class _Tp> _Tp &raw_reference_cast(_Tp &__r) { return __r; }
template <class _Tp> device_ptr<_Tp> device_pointer_cast(_Tp *__p) {
  return __p;
}
template <class _Tp> device_ptr<_Tp> device_pointer_cast(device_ptr<_Tp> __p) {
  return __p;
}
template <class _Tp = char> device_ptr<_Tp> device_malloc(size_t __count) {
  void *__p;
  ::cudaMalloc(&__p, __count * sizeof(_Tp));
  return __p;
}
inline void device_free(device_ptr<char> __p) { ::cudaFree(__p.__at); }

template <class _Tp> struct counting_iterator {
  typedef _Tp value_type, reference;
  // Wide, so that the distance between two is exact.
  ptrdiff_t __at;

  explicit counting_iterator(_Tp __first = 0) : __at(__first) {}
  reference operator[](ptrdiff_t __i) const { return __at + __i; }
  __TT_ITERATOR(counting_iterator)
};
template <class _Tp>
counting_iterator<_Tp> make_counting_iterator(_Tp __first) {
  return counting_iterator<_Tp>(__first);
}

template <class _Tp> struct constant_iterator {
  typedef _Tp value_type, reference;
  ptrdiff_t __at;
  _Tp __constant;

  explicit constant_iterator(_Tp __v, ptrdiff_t __i = 0)
      : __at(__i), __constant(__v) {}
  reference operator[](ptrdiff_t) const { return __constant; }
  __TT_ITERATOR(constant_iterator)
};
template <class _Tp>
constant_iterator<_Tp> make_constant_iterator(_Tp __v, ptrdiff_t __i = 0) {
  return constant_iterator<_Tp>(__v, __i);
}

struct __ignored {
  template <class _Tp> void operator=(const _Tp &) const {}
};
template <class = void> using discard_iterator = constant_iterator<__ignored>;
inline discard_iterator<> make_discard_iterator(ptrdiff_t __i = 0) {
  return discard_iterator<>({}, __i);
}

// In device code, where the functor may be a device lambda.
template <class _Fn, class... _Args>
__device__ auto __call(_Fn &__f, _Args &&...__args) -> decltype(__f(__args...));

template <class _Fn, class _It> struct transform_iterator {
  typedef decltype(thrust::__call(std::declval<_Fn &>(),
                                  *std::declval<_It &>())) reference;
  typedef typename std::decay<reference>::type value_type;
  _It __at;
  mutable _Fn __f;

  transform_iterator(_It __it, _Fn __fn) : __at(__it), __f(__fn) {}
  __host__ __device__ reference operator[](ptrdiff_t __i) const {
    return __f(__at[__i]);
  }
  __TT_ITERATOR(transform_iterator)
};
template <class _It, class _Fn>
transform_iterator<_Fn, _It> make_transform_iterator(_It __it, _Fn __f) {
  return {__it, __f};
}

template <class _Elements, class _Indices> struct permutation_iterator {
  typedef __reference<_Elements> reference;
  typedef __value<_Elements> value_type;
  _Indices __at;
  _Elements __elements;

  permutation_iterator(_Elements __e, _Indices __i)
      : __at(__i), __elements(__e) {}
  __host__ __device__ reference operator[](ptrdiff_t __i) const {
    return __elements[__at[__i]];
  }
  __TT_ITERATOR(permutation_iterator)
};
template <class _Elements, class _Indices>
permutation_iterator<_Elements, _Indices>
make_permutation_iterator(_Elements __e, _Indices __i) {
  return {__e, __i};
}

template <class _Tuple> struct zip_iterator;
template <class... _Its> struct zip_iterator<tuple<_Its...>> {
  typedef tuple<__reference<_Its>...> reference;
  typedef tuple<__value<_Its>...> value_type;
  typedef ptrdiff_t difference_type;
  tuple<_Its...> __its;
  ptrdiff_t __offset;

  zip_iterator(tuple<_Its...> __t, ptrdiff_t __n = 0)
      : __its(__t), __offset(__n) {}
  template <class... _Done>
  static reference __read(const tuple<> &, ptrdiff_t, _Done &&...__done) {
    return reference(__done...);
  }
  template <class _It, class... _Rest, class... _Done>
  __host__ __device__ static reference
  __read(const tuple<_It, _Rest...> &__t, ptrdiff_t __i, _Done &&...__done) {
    return __read(__t.__tail, __i, __done..., __t.__head[__i]);
  }
  __host__ __device__ reference operator[](ptrdiff_t __i) const {
    return __read(__its, __offset + __i);
  }
  __host__ __device__ reference operator*() const { return (*this)[0]; }
  zip_iterator operator+(ptrdiff_t __n) const {
    return {__its, __offset + __n};
  }
  ptrdiff_t operator-(const zip_iterator &__o) const {
    return __its.__head - __o.__its.__head + __offset - __o.__offset;
  }
};
template <class... _Its>
zip_iterator<tuple<_Its...>> make_zip_iterator(tuple<_Its...> __t) {
  return __t;
}
template <class... _Its>
zip_iterator<tuple<_Its...>> make_zip_iterator(_Its... __its) {
  return tuple<_Its...>(__its...);
}

template <class _It> ptrdiff_t distance(_It __first, _It __last) {
  return __last - __first;
}

// Where an iterator's elements are. One that computes them suits either side.
enum { __anywhere, __on_host, __on_device };
constexpr int __strongest() { return __anywhere; }
template <class... _Rest>
constexpr int __strongest(int __first, _Rest... __rest) {
  return __first > __strongest(__rest...) ? __first : __strongest(__rest...);
}
template <int _Side> using __side_is = std::integral_constant<int, _Side>;
template <class _It> struct __side : __side_is<__on_host> {};
template <class _Tp> struct __side<device_ptr<_Tp>> : __side_is<__on_device> {};
template <class _Tp>
struct __side<counting_iterator<_Tp>> : __side_is<__anywhere> {};
template <class _Tp>
struct __side<constant_iterator<_Tp>> : __side_is<__anywhere> {};
template <class _Fn, class _It>
struct __side<transform_iterator<_Fn, _It>> : __side<_It> {};
template <class _It, class _Indices>
struct __side<permutation_iterator<_It, _Indices>> : __side<_It> {};
template <class... _Its>
struct __side<zip_iterator<tuple<_Its...>>>
    : __side_is<__strongest(__side<_Its>::value...)> {};

} // namespace thrust
