// Spaces and views.
#pragma once

namespace Kokkos {
namespace __tt = ::__tt_framework;

struct __on_host {};
struct LayoutLeft {};
struct LayoutRight {};
struct LayoutStride {};
struct CudaSpace {};
struct CudaUVMSpace {};
struct CudaHostPinnedSpace {};
struct HostSpace : __on_host {};
typedef CudaUVMSpace SharedSpace;
enum MemoryTraitsFlags { Unmanaged = 1, RandomAccess = 2, Restrict = 8 };
struct __cached {};
struct __uncached {};
template <unsigned _Flags>
struct MemoryTraits : std::conditional<(_Flags & RandomAccess) != 0, __cached,
                                       __uncached>::type {};
typedef MemoryTraits<Unmanaged> MemoryUnmanaged;
typedef MemoryTraits<Unmanaged | RandomAccess> MemoryRandomAccess;

struct Cuda {
  typedef CudaSpace memory_space;
  cudaStream_t __stream;
  Cuda(cudaStream_t __s = nullptr) : __stream(__s) {}
  cudaStream_t cuda_stream() const { return __stream; }
  template <class... _Label> void fence(const _Label &...) const {
    ::cudaStreamSynchronize(__stream);
  }
  __TT_REST
};
struct Serial : __on_host {
  typedef HostSpace memory_space;
};
typedef Cuda DefaultExecutionSpace;
typedef Serial DefaultHostExecutionSpace, OpenMP;

template <class... _Args> void initialize(_Args &&...) {}
[[noreturn]] inline void abort(const char *) { ::abort(); }
inline void finalize() { ::cudaDeviceSynchronize(); }
struct ScopeGuard {
  template <class... _Args> ScopeGuard(_Args &&...) {}
  ~ScopeGuard() { finalize(); }
};
template <class... _Label> void fence(const _Label &...) {
  ::cudaDeviceSynchronize();
}

// A loop that is not followed.
template <class... _Args>
__attribute__((annotate("__tt_stand_in"))) void __other_loop(const _Args &...);

template <class _Base, class... _Among>
struct __has
    : std::integral_constant<bool,
                             (std::is_base_of<_Base, _Among>::value || ...)> {};

struct ViewAllocateWithoutInitializing {
  template <class... _Label>
  ViewAllocateWithoutInitializing(const _Label &...) {}
};
constexpr struct __without_initializing {
} WithoutInitializing;
template <class... _Args>
typename std::conditional<__has<__without_initializing, _Args...>::value,
                          ViewAllocateWithoutInitializing, const char *>::type
view_alloc(const _Args &...) {
  return "";
}

// `float **[3]` has two sizes that are given at run time, and then a 3.
template <class _Tp> struct __shape {
  typedef _Tp __element;
  static constexpr int __rank = 0;
  static void __fix(size_t *) {}
};
template <class _Tp> struct __shape<_Tp *> : __shape<_Tp> {
  static constexpr int __rank = __shape<_Tp>::__rank + 1;
};
template <class _Tp, size_t _Size> struct __shape<_Tp[_Size]> : __shape<_Tp *> {
  static void __fix(size_t *__end) {
    __end[-1 - (int)std::rank<_Tp>::value] = _Size;
    __shape<_Tp>::__fix(__end);
  }
};

// A view's memory is freed only if we have seen each of its owners go.
class __share {
  struct __block {
    int __owners;
    void *__memory;
  } *__of = nullptr;

public:
  __share() {}
  explicit __share(void *__p) : __of(new __block{1, __p}) {}
  __share(const __share &__other) : __of(__other.__of) {
    if (__tt::__is_counted((int *)__of))
      ++__of->__owners;
  }
  void operator=(__share __other) {
    __block *__old = __of;
    __of = __other.__of, __other.__of = __old;
  }
  ~__share() {
    if (__tt::__is_counted((int *)__of) &&
        __tt::__surely(--__of->__owners == 0))
      ::cudaFree(__of->__memory);
  }
  void __keep() const { __tt::__lose_count((int *)__of); }
};

template <class _Data, class... _Traits> class View {
public:
  typedef typename __shape<_Data>::__element value_type;
  typedef typename std::remove_const<value_type>::type non_const_value_type;
  typedef size_t size_type;
  static constexpr int __rank = __shape<_Data>::__rank;
  static constexpr bool __is_on_host = __has<__on_host, _Traits...>::value;
  static constexpr bool __is_left =
      __has<LayoutLeft, _Traits...>::value ||
      !(__is_on_host || __has<LayoutRight, _Traits...>::value);
  static constexpr bool __is_strided = __has<LayoutStride, _Traits...>::value;
  typedef View<
      _Data,
      typename std::conditional<__is_left, LayoutLeft, LayoutRight>::type,
      HostSpace>
      HostMirror, host_mirror_type;
  typedef View<_Data, typename std::conditional<__is_left, LayoutLeft,
                                                LayoutRight>::type>
      __on_device;

  // Constant numbers for random access load through the read-only cache.
  static constexpr bool __is_cached =
      !__is_on_host && __has<__cached, _Traits...>::value &&
      std::is_const<value_type>::value && std::is_arithmetic<value_type>::value;
  typedef typename std::conditional<__is_cached, value_type, value_type &>::type
      __reference;

  value_type *__data = nullptr;
  size_t __sizes[__rank + 1] = {}, __strides[__rank + 1] = {};
  __share __owned;

  View() {}
  template <class _Other, class... _Its>
  View(const View<_Other, _Its...> &__o)
      : __data(__o.__data), __owned(__o.__owned) {
    __builtin_memcpy(__sizes, __o.__sizes, sizeof __sizes);
    if constexpr (__is_strided)
      __take_strides(__o);
  }
  template <class... _Sizes>
  explicit View(value_type *__p, _Sizes... __n)
      : __data(__p), __sizes{(size_t)__n...} {
    __shape<_Data>::__fix(__sizes + __rank);
  }
  template <
      class _Label, class... _Sizes,
      class = typename std::enable_if<
          std::is_convertible<_Label, std::string>::value ||
          std::is_same<_Label, ViewAllocateWithoutInitializing>::value>::type>
  explicit View(const _Label &, _Sizes... __n) : View((value_type *)0, __n...) {
    __allocate(!std::is_same<_Label, ViewAllocateWithoutInitializing>::value);
  }

  value_type *data() const { return __data; }
  size_t extent(size_t __d) const { return __d < __rank ? __sizes[__d] : 1; }
  int extent_int(size_t __d) const { return extent(__d); }
  size_t size() const { return __product(0, __rank); }
  size_t span() const { return __is_strided ? __tt::__some_long() : size(); }
  size_t stride(int __d) const {
    if constexpr (__is_strided)
      return __strides[__d];
    return __is_left ? __product(0, __d) : __product(__d + 1, __rank);
  }
  size_t stride_0() const { return stride(0); }
  size_t stride_1() const { return stride(1); }
  template <class... _Indices> __reference operator()(_Indices... __i) const {
    return (*this)[__offset<0>(__i...)];
  }
  template <class _Index> __reference operator[](_Index __i) const {
#ifdef __CUDACC__
    if constexpr (__is_cached)
      return __ldg(__data + __i);
#endif
    return __data[__i];
  }

  void __tt_lend() {
    if (__tt::__surely(!__data))
      *this = __tt::__some<View>();
    __owned.__keep();
    __tt::__may_write((void *)__data);
  }
  __TT_BUFFER_REST(View)
  // Without a loop, which a kernel evaluates for a symbolic iteration.
  template <int _Axis = 0> size_t __product(int __from, int __to) const {
    if constexpr (_Axis == __rank)
      return 1;
    else
      return (_Axis >= __from && _Axis < __to ? __sizes[_Axis] : 1) *
             __product<_Axis + 1>(__from, __to);
  }
  template <int _Axis = 0, class _Other>
  void __take_strides(const _Other &__o) {
    if constexpr (_Axis < __rank) {
      __strides[_Axis] = __o.stride(_Axis);
      __take_strides<_Axis + 1>(__o);
    }
  }
  template <int> size_t __offset() const { return 0; }
  template <int _Axis, class _Index, class... _Rest>
  size_t __offset(_Index __i, _Rest... __rest) const {
    return __i * stride(_Axis) + __offset<_Axis + 1>(__rest...);
  }
  void __allocate(bool __clears) {
    void *__p;
    const size_t __bytes = size() * sizeof(value_type);
    if (__is_on_host)
      __p = ::malloc(__bytes);
    else if (__has<CudaUVMSpace, _Traits...>::value)
      ::cudaMallocManaged(&__p, __bytes, cudaMemAttachGlobal);
    else if (__has<CudaHostPinnedSpace, _Traits...>::value)
      ::cudaMallocHost(&__p, __bytes);
    else
      ::cudaMalloc(&__p, __bytes);
    __data = (value_type *)__p;
    __owned = __is_on_host || __has<CudaHostPinnedSpace, _Traits...>::value
                  ? __share()
                  : __share(__p);
    if (__clears)
      __fill(0);
  }
  void __fill(int __byte) const {
    if (__is_strided) {
      fence();
      __tt::__may_write((void *)__data);
      fence();
      return;
    }
    if (__is_on_host) {
      ::memset((void *)__data, __byte, size() * sizeof(value_type));
      return;
    }
    ::cudaMemset((void *)__data, __byte, size() * sizeof(value_type));
    fence();
  }
};

template <class _View>
typename _View::HostMirror create_mirror(const _View &__of) {
  typename _View::HostMirror __made(__of);
  __made.__allocate(true);
  return __made;
}
template <class _Data, class... _Traits>
typename View<_Data, _Traits...>::HostMirror
create_mirror_view(const View<_Data, _Traits...> &__of) {
  if (__of.__is_on_host || __has<CudaUVMSpace, _Traits...>::value ||
      __has<CudaHostPinnedSpace, _Traits...>::value)
    return __of;
  return create_mirror(__of);
}
template <class _View, class _Value>
void deep_copy(const _View &__to, const _Value &) {
  __to.__fill(__tt::__some_int());
}
template <class _View, class _Data, class... _Traits>
void deep_copy(const _View &__to, const View<_Data, _Traits...> &__from) {
  fence();
  if constexpr (std::is_arithmetic<_View>::value)
    __tt::__may_write((void *)&__to);
  else if (__to.__is_strided || __from.__is_strided)
    __to.__fill(__tt::__some_int());
  else
    ::cudaMemcpy(__to.data(), __from.data(), __to.size() * sizeof *__to.data(),
                 cudaMemcpyDefault);
  fence();
}
// It is queued on the instance's stream.
template <class _View, class _From>
void deep_copy(const Cuda &__on, const _View &__to, const _From &__from) {
  if constexpr (std::is_arithmetic<_View>::value) {
    deep_copy(__to, __from);
  } else if constexpr (_View::__is_strided || _View::__is_on_host) {
    deep_copy(__to, __from);
  } else {
    ::cudaMemsetAsync((void *)__to.data(), __tt::__some_int(),
                      __to.size() * sizeof *__to.data(), __on.__stream);
  }
}
template <class _Space, class _View>
auto create_mirror_view(const _Space &, const _View &__of) {
  typedef typename std::conditional<std::is_base_of<__on_host, _Space>::value,
                                    typename _View::HostMirror,
                                    typename _View::__on_device>::type _Copy;
  _Copy __made(__of);
  if (_Copy::__is_on_host != _View::__is_on_host)
    __made.__allocate(true);
  return __made;
}
template <class _Space, class _View>
auto create_mirror(const _Space &__space, const _View &__of) {
  auto __made = Kokkos::create_mirror_view(__space, __of);
  __made.__allocate(true);
  return __made;
}
template <class _Space, class _View>
auto create_mirror_view_and_copy(const _Space &__space, const _View &__of) {
  return Kokkos::create_mirror_view(__space, __of);
}

// Both keep the memory if the sizes stay.
template <class _View, class... _Sizes>
void resize(_View &__view, _Sizes... __n) {
  _View __made((typename _View::value_type *)0, __n...);
  if (__tt::__surely(__made.size() != __view.size()) ||
      __tt::__is_seen_null(__view.data()))
    __made.__allocate(true);
  else if (__tt::__surely(__made.size() == __view.size()))
    return;
  else
    __made.__data = &__tt::__some<typename _View::value_type>();
  __view = __made;
}
template <class _View, class... _Sizes>
void realloc(_View &__view, _Sizes... __n) {
  Kokkos::resize(__view, __n...);
}

} // namespace Kokkos
