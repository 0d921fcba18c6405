// Element types, devices, shapes and options.
#pragma once

namespace c10 {

#define __TT_SMALL_FLOAT(_Class)                                               \
  struct _Class {                                                              \
    unsigned short x;                                                          \
    _Class() = default;                                                        \
    _Class(float);                                                             \
    operator float() const;                                                    \
    _Class &operator+=(float __v) { return *this = *this + __v; }              \
    _Class &operator-=(float __v) { return *this = *this - __v; }              \
    _Class &operator*=(float __v) { return *this = *this * __v; }              \
    _Class &operator/=(float __v) { return *this = *this / __v; }              \
  }
__TT_SMALL_FLOAT(Half);
__TT_SMALL_FLOAT(BFloat16);

template <class _Tp> struct alignas(2 * sizeof(_Tp)) complex {
  typedef _Tp value_type;
  _Tp real_, imag_;
  constexpr complex(_Tp __re = 0, _Tp __im = 0) : real_(__re), imag_(__im) {}
  constexpr _Tp real() const { return real_; }
  constexpr _Tp imag() const { return imag_; }
  complex operator-() const { return {-real_, -imag_}; }
#define __TT_COMPLEX_OPERATOR(_Operator)                                       \
  friend complex operator _Operator(complex __a, complex __b) {                \
    return __a.__mixed(__b);                                                   \
  }                                                                            \
  complex &operator _Operator## = (complex __b) { return *this = __mixed(__b); }
  __TT_COMPLEX_OPERATOR(+)
  __TT_COMPLEX_OPERATOR(-)
  __TT_COMPLEX_OPERATOR(*)
  __TT_COMPLEX_OPERATOR(/)
  static _Tp __mix(_Tp, _Tp, _Tp, _Tp);
  complex __mixed(complex __b) const {
    return {__mix(real_, imag_, __b.real_, __b.imag_),
            __mix(imag_, real_, __b.real_, __b.imag_)};
  }
};

#define __TT_SCALAR_TYPES(_Do)                                                 \
  _Do(Byte, uint8_t, 0) _Do(Char, int8_t, 1) _Do(Short, int16_t, 2)            \
      _Do(Int, int32_t, 3) _Do(Long, int64_t, 4) _Do(Half, c10::Half, 5)       \
          _Do(Float, float, 6) _Do(Double, double, 7)                          \
              _Do(ComplexFloat, complex<float>, 9)                             \
                  _Do(ComplexDouble, complex<double>, 10) _Do(Bool, bool, 11)  \
                      _Do(BFloat16, c10::BFloat16, 15)
#define __TT_ENUMERATOR(_Name, _Type, _Number) _Name = _Number,
enum class ScalarType : int8_t { __TT_SCALAR_TYPES(__TT_ENUMERATOR) };
typedef ScalarType Dtype;
template <ScalarType> struct __element;
#define __TT_ELEMENT(_Name, _Type, _Number)                                    \
  constexpr ScalarType k##_Name = ScalarType::_Name;                           \
  template <> struct __element<ScalarType::_Name> {                            \
    typedef _Type __type;                                                      \
  };
__TT_SCALAR_TYPES(__TT_ELEMENT)
constexpr ScalarType kUInt8 = kByte, kInt8 = kChar, kInt16 = kShort,
                     kInt32 = kInt, kInt64 = kLong, kFloat16 = kHalf,
                     kFloat32 = kFloat, kFloat64 = kDouble, kU8 = kByte,
                     kI32 = kInt, kI64 = kLong, kF16 = kHalf, kF32 = kFloat,
                     kF64 = kDouble;
#define __TT_SIZE_IF(_Name, _Type, _Number) __type == k##_Name ? sizeof(_Type):
inline size_t elementSize(ScalarType __type) {
  if (!__tt_is_constant((long)__type))
    return (unsigned char)__tt::__some_int();
  __type = (ScalarType)__tt::__pinned((int)__type);
  return __TT_SCALAR_TYPES(__TT_SIZE_IF) 1;
}
const char *toString(ScalarType);
std::ostream &operator<<(std::ostream &, ScalarType);

enum class DeviceType : int8_t { CPU, CUDA, Meta = 9 };
constexpr DeviceType kCPU = DeviceType::CPU, kCUDA = DeviceType::CUDA,
                     kMeta = DeviceType::Meta;
typedef int8_t DeviceIndex;
struct Device {
  DeviceType __type;
  DeviceIndex __index;
  Device(DeviceType __t, DeviceIndex __i = -1) : __type(__t), __index(__i) {}
  Device(const char *__name)
      : Device(*__name == 'c' && __name[1] == 'p' ? kCPU : kCUDA) {}
  DeviceType type() const { return __type; }
  DeviceIndex index() const { return __index; }
  bool is_cuda() const { return __type == kCUDA; }
  bool is_cpu() const { return __type == kCPU; }
  bool is_meta() const { return __type == kMeta; }
  friend bool operator==(Device __a, Device __b) {
    return __a.__type == __b.__type;
  }
  friend bool operator!=(Device __a, Device __b) { return !(__a == __b); }
  __TT_REST
};
enum class MemoryFormat : int8_t { Contiguous, Preserve, ChannelsLast };
enum class Layout : int8_t { Strided, Sparse };
constexpr Layout kStrided = Layout::Strided, kSparse = Layout::Sparse;

#if __cplusplus >= 201703L
using std::make_optional;
using std::nullopt;
using std::optional;
#endif

template <class _Tp> class ArrayRef {
  const _Tp *__data = nullptr;
  size_t __size = 0;

public:
  ArrayRef() {}
  ArrayRef(const _Tp &__one) : __data(&__one), __size(1) {}
  ArrayRef(const _Tp *__p, size_t __n) : __data(__p), __size(__n) {}
  ArrayRef(const std::initializer_list<_Tp> &__all)
      : ArrayRef(__all.begin(), __all.size()) {}
  ArrayRef(const std::vector<_Tp> &__all)
      : ArrayRef(__all.data(), __all.size()) {}
  template <size_t _Count>
  ArrayRef(const _Tp (&__all)[_Count]) : ArrayRef(__all, _Count) {}
  const _Tp *data() const { return __data; }
  const _Tp *begin() const { return __data; }
  const _Tp *end() const { return __data + __size; }
  size_t size() const { return __size; }
  bool empty() const { return __size == 0; }
  const _Tp &operator[](size_t __i) const { return __data[__i]; }
  const _Tp &at(size_t __i) const { return __data[__i]; }
  const _Tp &front() const { return __data[0]; }
  const _Tp &back() const { return __data[__size - 1]; }
  std::vector<_Tp> vec() const { return {begin(), end()}; }
  bool equals(ArrayRef) const { return __tt::__some_int(); }
  friend bool operator==(ArrayRef __a, ArrayRef __b) { return __a.equals(__b); }
  friend bool operator!=(ArrayRef __a, ArrayRef __b) { return !(__a == __b); }
  friend std::ostream &operator<<(std::ostream &__out, ArrayRef) {
    return __out;
  }
  __TT_REST
};
typedef ArrayRef<int64_t> IntArrayRef, IntList;

template <class _Tp> struct __counter {
  _Tp __now;
  _Tp operator*() const { return __now; }
  void operator++() { ++__now; }
  bool operator!=(__counter __end) const { return __now < __end.__now; }
};
template <class _Tp> struct integer_range {
  _Tp __begin, __end;
  __counter<_Tp> begin() const { return {__begin}; }
  __counter<_Tp> end() const { return {__end}; }
};
template <class _Tp> integer_range<_Tp> irange(_Tp __end) { return {0, __end}; }
template <class _First, class _Tp>
integer_range<_Tp> irange(_First __begin, _Tp __end) {
  return {(_Tp)__begin, __end};
}

// Also what `type()` gives, and so it converts to its element type.
struct TensorOptions {
  ScalarType __dtype = kFloat;
  Device __device = kCPU;
  bool __has_dtype = false, __has_device = false, __is_pinned = false;
  short __spare = 0;

  TensorOptions() {}
  TensorOptions(ScalarType __t) : __dtype(__t), __has_dtype(true) {}
  TensorOptions(Device __d) : __device(__d), __has_device(true) {}
  TensorOptions(DeviceType __d) : TensorOptions(Device(__d)) {}
  TensorOptions(const char *__name) : TensorOptions(Device(__name)) {}
  TensorOptions __over(TensorOptions __base) const {
    if (__has_dtype)
      __base.__dtype = __dtype, __base.__has_dtype = true;
    if (__has_device)
      __base.__device = __device, __base.__has_device = true;
    __base.__is_pinned |= __is_pinned;
    return __base;
  }
  TensorOptions dtype(ScalarType __t) const {
    return TensorOptions(__t).__over(*this);
  }
  TensorOptions device(Device __d) const {
    return TensorOptions(__d).__over(*this);
  }
  TensorOptions device(DeviceType __d, int __i) const {
    return device(Device(__d, __i));
  }
  TensorOptions pinned_memory(bool __pinned) const {
    TensorOptions __changed = *this;
    __changed.__is_pinned = __pinned;
    return __changed;
  }
  TensorOptions requires_grad(bool) const { return *this; }
  TensorOptions layout(Layout) const { return *this; }
  ScalarType dtype() const { return __dtype; }
  ScalarType scalarType() const { return __dtype; }
  Device device() const { return __device; }
  bool is_cuda() const { return __device.is_cuda(); }
  __TT_REST
};
namespace indexing {
struct Slice {
  template <class... _Bounds> Slice(const _Bounds &...) {}
};
constexpr struct {
} None{}, Ellipsis{};
} // namespace indexing
inline TensorOptions dtype(ScalarType __t) { return __t; }
inline TensorOptions device(Device __d) { return __d; }
inline ScalarType typeMetaToScalarType(ScalarType __t) { return __t; }

} // namespace c10

namespace std {
template <class _Tp> c10::complex<_Tp> conj(c10::complex<_Tp> __z) {
  return {__z.real(), -__z.imag()};
}
} // namespace std
