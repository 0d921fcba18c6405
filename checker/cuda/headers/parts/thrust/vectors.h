// device_vector, host_vector and universal_vector.
#pragma once

namespace thrust {

struct __device_memory {
  template <class _Tp> using __pointer = device_ptr<_Tp>;
  static void __allocate(void **__p, size_t __bytes) {
    ::cudaMalloc(__p, __bytes);
  }
  static void __release(void *__p) { ::cudaFree(__p); }
  static void __fill(void *__p, int __byte, size_t __bytes) {
    ::cudaMemset(__p, __byte, __bytes);
    ::cudaStreamSynchronize(nullptr);
  }
};
struct __managed_memory : __device_memory {
  static void __allocate(void **__p, size_t __bytes) {
    ::cudaMallocManaged(__p, __bytes, cudaMemAttachGlobal);
  }
};
struct __host_memory {
  template <class _Tp> using __pointer = _Tp *;
  static void __allocate(void **__p, size_t __bytes) {
    *__p = ::malloc(__bytes);
  }
  static void __release(void *__p) { ::free(__p); }
  static void __fill(void *__p, int __byte, size_t __bytes) {
    __builtin_memset(__p, __byte, __bytes);
  }
};
struct __pinned_memory : __host_memory {
  static void __allocate(void **__p, size_t __bytes) {
    ::cudaMallocHost(__p, __bytes);
  }
  static void __release(void *__p) { ::cudaFreeHost(__p); }
};

template <class _Tp, class _Memory> class __vector {
public:
  typedef _Tp value_type, &reference;
  typedef const _Tp &const_reference;
  typedef size_t size_type;
  typedef typename _Memory::template __pointer<_Tp> pointer, iterator;
  typedef typename _Memory::template __pointer<const _Tp> const_pointer,
      const_iterator;

  __vector() {}
  explicit __vector(size_t __n) {
    __renew(__n);
    _Memory::__fill(__data, 0, __n * sizeof(_Tp));
  }
  __vector(size_t __n, const _Tp &__v) { assign(__n, __v); }
  __vector(const __vector &__other) { assign(__other.begin(), __other.end()); }
  __vector(__vector &&__other) { swap(__other); }
  __vector(std::initializer_list<_Tp> __list) {
    assign(__list.begin(), __list.end());
  }
  template <class _It, __if_iterator<_It> = 0>
  __vector(_It __first, _It __last) {
    assign(__first, __last);
  }
  template <class _Other, class = decltype(std::declval<_Other>().data())>
  __vector(const _Other &__other) {
    assign(__other.begin(), __other.end());
  }
  ~__vector() { __release(); }

  __vector &operator=(const __vector &__other) {
    return operator= <__vector>(__other);
  }
  __vector &operator=(__vector &&__other) {
    __release();
    swap(__other);
    return *this;
  }
  template <class _Other, class = decltype(std::declval<_Other>().data())>
  __vector &operator=(const _Other &__other) {
    assign(__other.begin(), __other.end());
    return *this;
  }
  void assign(size_t __n, const _Tp &) {
    __renew(__n);
    _Memory::__fill(__data, __some_count(), __n * sizeof(_Tp));
  }
  template <class _It, __if_iterator<_It> = 0>
  void assign(_It __first, _It __last) {
    __renew(__last - __first);
    thrust::copy(__first, __last, begin());
  }

  void resize(size_t __n) { __grow(__n); }
  void resize(size_t __n, const _Tp &) { __grow(__n); }
  void push_back(const _Tp &) { __grow(__size + 1); }
  void pop_back() { --__size; }
  void clear() { __size = 0; }
  void reserve(size_t __n) {
    if (__n > __capacity)
      __move(__n);
  }
  void shrink_to_fit() { __move(__size); }
  iterator erase(iterator __first, iterator __last) {
    __size -= __last - __first;
    return __first;
  }
  iterator erase(iterator __at) { return erase(__at, __at + 1); }
  iterator insert(const_iterator __at, const _Tp &__v) {
    const size_t __index = __at - cbegin();
    insert(__at, 1, __v);
    return begin() + __index;
  }
  // The elements behind them move up.
  void insert(const_iterator, size_t __n, const _Tp &) {
    __renew(__size + __n);
    _Memory::__fill(__data, __some_count(), __size * sizeof(_Tp));
  }
  template <class _It, __if_iterator<_It> = 0>
  void insert(const_iterator __at, _It __first, _It __last) {
    insert(__at, size_t(__last - __first), _Tp());
  }
  void swap(__vector &__other) {
    std::swap(__data, __other.__data);
    std::swap(__size, __other.__size);
    std::swap(__capacity, __other.__capacity);
  }

  size_t size() const { return __size; }
  size_t capacity() const { return __capacity; }
  bool empty() const { return __size == 0; }
  pointer data() { return __data; }
  const_pointer data() const { return __data; }
  iterator begin() { return __data; }
  iterator end() { return __data + __size; }
  const_iterator begin() const { return __data; }
  const_iterator end() const { return __data + __size; }
  const_iterator cbegin() const { return __data; }
  const_iterator cend() const { return __data + __size; }
  _Tp &operator[](size_t __i) { return __data[__i]; }
  const _Tp &operator[](size_t __i) const { return __data[__i]; }
  _Tp &front() const { return __data[0]; }
  _Tp &back() const { return __data[__size - 1]; }

private:
  void __release() {
    if (__data)
      _Memory::__release(__data);
    __data = nullptr;
    __size = __capacity = 0;
  }

  // New storage, which holds the old elements.
  void __move(size_t __n) {
    _Tp *const __old = __data;
    _Memory::__allocate((void **)&__data, __n * sizeof(_Tp));
    __capacity = __n;
    if (!__old)
      return;
    _Memory::__fill(__data, __some_count(), __size * sizeof(_Tp));
    _Memory::__release(__old);
  }

  // Storage that is outgrown at least doubles.
  void __renew(size_t __n) {
    if (!__data)
      __move(__n);
    else if (__n > __capacity)
      __move(__n > 2 * __capacity ? __n : 2 * __capacity);
    __size = __n;
  }

  void __grow(size_t __n) {
    const size_t __kept = __data ? __size : 0;
    __renew(__n);
    if (!__kept || __n > __kept)
      _Memory::__fill(__data + __kept, __some_count(),
                      (__n - __kept) * sizeof(_Tp));
  }

  _Tp *__data = nullptr;
  size_t __size = 0, __capacity = 0;
};

template <class _Tp> struct device_malloc_allocator {
  typedef _Tp value_type, &reference;
  typedef device_ptr<_Tp> pointer;
  typedef device_ptr<const _Tp> const_pointer;
  typedef size_t size_type;
  typedef ptrdiff_t difference_type;

  pointer allocate(size_t __n) { return device_malloc<_Tp>(__n); }
  void deallocate(pointer __p, size_t) { device_free(__p); }
};
template <class _Tp> struct device_allocator : device_malloc_allocator<_Tp> {};

#define __TT_VECTOR(_Name, _Memory)                                            \
  template <class _Tp, class _Allocator = void>                                \
  class _Name : public __vector<_Tp, _Memory> {                                \
  public:                                                                      \
    using __vector<_Tp, _Memory>::__vector;                                    \
    using __vector<_Tp, _Memory>::operator=;                                   \
  }
// In practice, a host vector is given an allocator to pin its memory.
template <class _Allocator>
using __host_or_pinned =
    typename std::conditional<std::is_void<_Allocator>::value, __host_memory,
                              __pinned_memory>::type;
__TT_VECTOR(device_vector, __device_memory);
__TT_VECTOR(universal_vector, __managed_memory);
__TT_VECTOR(host_vector, __host_or_pinned<_Allocator>);

} // namespace thrust
