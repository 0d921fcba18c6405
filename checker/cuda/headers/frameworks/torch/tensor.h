// A tensor is one pointer, as in PyTorch. A caller's is taken for contiguous.
#pragma once

namespace at {

template <class _Tp> struct DefaultPtrTraits {};
template <class _Tp> struct RestrictPtrTraits {};

template <class _Tp, size_t _Rank, template <class> class = DefaultPtrTraits,
          class _Index = int64_t>
struct GenericPackedTensorAccessor {
  _Tp *__data;
  _Index __sizes[_Rank], __strides[_Rank];

  _Tp *data() const { return __data; }
  _Index size(_Index __d) const { return __sizes[__d]; }
  _Index stride(_Index __d) const { return __strides[__d]; }
  template <size_t _Left = _Rank>
  typename std::enable_if<_Left == 1, _Tp &>::type
  operator[](_Index __i) const {
    return __data[__i * __strides[0]];
  }
  template <size_t _Left = _Rank,
            class = typename std::enable_if<(_Left > 1)>::type>
  GenericPackedTensorAccessor<_Tp, _Left - 1, DefaultPtrTraits, _Index>
  operator[](_Index __i) const {
    GenericPackedTensorAccessor<_Tp, _Left - 1, DefaultPtrTraits, _Index> __row;
    __row.__data = __data + __i * __strides[0];
    __builtin_memcpy(__row.__sizes, __sizes + 1, sizeof __row.__sizes);
    __builtin_memcpy(__row.__strides, __strides + 1, sizeof __row.__strides);
    return __row;
  }
};
#define __TT_ACCESSOR(_Class, _Index)                                          \
  template <class _Tp, size_t _Rank,                                           \
            template <class> class _Traits = DefaultPtrTraits,                 \
            class _Given = _Index>                                             \
  using _Class = GenericPackedTensorAccessor<_Tp, _Rank, _Traits, _Given>
__TT_ACCESSOR(TensorAccessor, int64_t);
__TT_ACCESSOR(PackedTensorAccessor, int64_t);
__TT_ACCESSOR(PackedTensorAccessor32, int32_t);
__TT_ACCESSOR(PackedTensorAccessor64, int64_t);

// The caching allocator takes it back in the order of the stream that it was
// made on.
struct __storage {
  int __owners;
  void *__block;
  cudaStream_t __stream;
  size_t __bytes;
};

struct __layout {
  static constexpr int __max_rank = 8;
  char *__data;
  __storage *__in;
  __layout *__gradient;
  int64_t __rank, __count, __sizes[__max_rank], __strides[__max_rank];
  ScalarType __dtype;
  DeviceType __place;
  DeviceIndex __index;
  bool __has_gaps;

  void __forget_shape() {
    int64_t __any[2 + 2 * __max_rank];
    __tt::__may_write(__any);
    __builtin_memcpy(&__rank, __any, sizeof __any);
  }
  void __set_shape(IntArrayRef __shape) {
    __forget_shape();
    if (!__tt_is_constant(__shape.size()) || __shape.size() > __max_rank)
      return;
    __rank = __shape.size();
    int64_t __below = 1;
    for (int __d = __rank - 1; __d >= 0; --__d) {
      if (!__tt::__surely(__shape[__d] == -1))
        __sizes[__d] = __shape[__d];
      __strides[__d] = __below;
      __below *= __sizes[__d];
    }
    __count = __below;
  }
};

class Tensor;

// Of an operator's arguments, only tensors and options bear on its result.
struct __operand {
  const Tensor *__tensor = nullptr;
  const TensorOptions *__options = nullptr;

  template <class... _Args> __operand(const _Args &...) {}
  __operand(const Tensor &__t) : __tensor(&__t) {}
  __operand(const Tensor &__t, const Tensor &) : __tensor(&__t) {}
  __operand(const std::vector<Tensor> &__all) : __tensor(__all.data()) {}
  __operand(const TensorOptions &__o) : __options(&__o) {}
  __operand(Device __d) : __options(new TensorOptions(__d)) {}
  __operand(DeviceType __d) : __operand(Device(__d)) {}
  TensorOptions __over(TensorOptions __base) const {
    return __options ? __options->__over(__base) : __base;
  }
};
#define __TT_OPERAND(_Name) const ::at::__operand &_Name = {}
#define __TT_OPERANDS                                                          \
  __TT_OPERAND(__a), __TT_OPERAND(__b), __TT_OPERAND(__c), __TT_OPERAND(__d),  \
      __TT_OPERAND(__e), __TT_OPERAND(__f), __TT_OPERAND(), __TT_OPERAND()

class Tensor {
public:
  __layout *__of = nullptr;

  Tensor() {}
  Tensor(const Tensor &__other) : __of(__other.__of) { __hold(); }
  Tensor &operator=(const Tensor &__other) {
    __other.__hold();
    __drop();
    __of = __other.__of;
    return *this;
  }
  ~Tensor() { __drop(); }

  bool defined() const { return __of; }
  void reset() { *this = Tensor(); }
  void record_stream(c10::cuda::CUDAStream) const { __keep(); }
  int64_t dim() const { return __of->__rank; }
  int64_t ndimension() const { return dim(); }
  int64_t numel() const { return __of->__count; }
  int64_t size(int64_t __d) const { return __of->__sizes[__axis(__d)]; }
  int64_t stride(int64_t __d) const { return __of->__strides[__axis(__d)]; }
  IntArrayRef sizes() const { return IntArrayRef(__of->__sizes, dim()); }
  IntArrayRef strides() const { return IntArrayRef(__of->__strides, dim()); }
  ScalarType scalar_type() const { return __of->__dtype; }
  ScalarType dtype() const { return __of->__dtype; }
  int64_t element_size() const { return elementSize(dtype()); }
  int64_t itemsize() const { return element_size(); }
  size_t nbytes() const { return numel() * element_size(); }
  Device device() const { return {__of->__place, __of->__index}; }
  int64_t get_device() const { return __of->__index; }
  bool is_cuda() const { return device().is_cuda(); }
  bool is_cpu() const { return device().is_cpu(); }
  bool is_meta() const { return device().is_meta(); }
  bool is_contiguous(MemoryFormat = {}) const { return !__of->__has_gaps; }
  // With no body, these could keep a handle, and the count would be lost.
#define __TT_QUESTION(_Name, ...)                                              \
  bool _Name(__VA_ARGS__) const { return __tt::__some_int(); }
  __TT_QUESTION(has_storage)
  __TT_QUESTION(is_alias_of, const Tensor &)
  __TT_QUESTION(is_complex)
  __TT_QUESTION(is_floating_point)
  __TT_QUESTION(is_leaf)
  __TT_QUESTION(is_non_overlapping_and_dense)
  __TT_QUESTION(is_pinned)
  __TT_QUESTION(is_quantized)
  __TT_QUESTION(is_same, const Tensor &)
  __TT_QUESTION(is_same_size, const Tensor &)
  __TT_QUESTION(is_signed)
  __TT_QUESTION(is_sparse)
  __TT_QUESTION(is_view)
  __TT_QUESTION(requires_grad)
  int64_t storage_offset() const { return __tt::__some_long(); }
  TensorOptions options() const { return c10::dtype(dtype()).device(device()); }
  TensorOptions type() const { return options(); }

#define __TT_POINTER(_Name, ...)                                               \
  template <class _Tp = void> __VA_ARGS__ _Tp *_Name() const {                 \
    return (_Tp *)__of->__data;                                                \
  }
  __TT_POINTER(data)
  __TT_POINTER(data_ptr)
  __TT_POINTER(mutable_data_ptr)
  __TT_POINTER(const_data_ptr, const)
#define __TT_ACCESSES(_Name, _Index)                                           \
  template <class _Tp, size_t _Rank,                                           \
            template <class> class _Traits = DefaultPtrTraits,                 \
            class _Given = _Index>                                             \
  GenericPackedTensorAccessor<_Tp, _Rank, _Traits, _Given> _Name() const {     \
    GenericPackedTensorAccessor<_Tp, _Rank, _Traits, _Given> __made;           \
    __made.__data = data_ptr<_Tp>();                                           \
    for (int64_t __d = _Rank - 1, __below = 1; __d >= 0; --__d) {              \
      __made.__strides[__d] = __has_gaps() ? stride(__d) : __below;            \
      __below *= __made.__sizes[__d] = size(__d);                              \
    }                                                                          \
    return __made;                                                             \
  }
  __TT_ACCESSES(accessor, int64_t)
  __TT_ACCESSES(packed_accessor, int64_t)
  __TT_ACCESSES(generic_packed_accessor, int64_t)
  __TT_ACCESSES(packed_accessor32, int32_t)
  __TT_ACCESSES(packed_accessor64, int64_t)
  template <class _Tp> _Tp item() const {
    ::cudaStreamSynchronize(c10::cuda::__current);
    return __tt::__some<_Tp>();
  }
  template <int = 0> __tt_unknown &item() const { return __tt_rest(); }

  // Views share their memory.
  Tensor detach() const { return __view(); }
  Tensor view(IntArrayRef __shape) const {
    Tensor __made = __view();
    __made.__of->__set_shape(__shape);
    __made.__of->__count = numel();
    return __made;
  }
  Tensor view(ScalarType __t) const {
    Tensor __made = __reshaped(false);
    __made.__of->__dtype = __t;
    return __made;
  }
  Tensor view_as(const Tensor &__o) const { return view(__o.sizes()); }
  Tensor reshape(IntArrayRef __shape) const {
    return contiguous().view(__shape);
  }
  Tensor reshape_as(const Tensor &__o) const { return reshape(__o.sizes()); }
  Tensor flatten() const { return reshape(numel()); }
  Tensor flatten(int64_t, int64_t = -1) const { return contiguous().squeeze(); }
  Tensor squeeze(int64_t = 0) const { return __reshaped(false); }
  Tensor unsqueeze(int64_t) const { return __reshaped(false); }
  Tensor t() const { return __reshaped(true); }
  Tensor transpose(int64_t, int64_t) const { return __reshaped(true); }
  Tensor permute(IntArrayRef) const { return __reshaped(true); }
  Tensor expand(IntArrayRef) const { return __reshaped(true); }
  Tensor expand_as(const Tensor &) const { return __reshaped(true); }
  Tensor movedim(__operand, __operand) const { return __reshaped(true); }
  Tensor unfold(int64_t, int64_t, int64_t) const { return __reshaped(true); }
  Tensor unflatten(int64_t, IntArrayRef) const { return __reshaped(false); }
  Tensor as_strided(IntArrayRef, IntArrayRef) const { return __reshaped(true); }
  std::vector<Tensor> unbind(int64_t __d = 0) const {
    std::vector<Tensor> __parts;
    for (int64_t __i = 0; __i < size(__d); ++__i)
      __parts.push_back(select(__d, __i));
    return __parts;
  }
  std::vector<Tensor> chunk(int64_t __count, int64_t __d = 0) const {
    const int64_t __length = (size(__d) + __count - 1) / __count;
    std::vector<Tensor> __parts;
    for (int64_t __i = 0; __i < __count; ++__i)
      __parts.push_back(narrow(__d, __i * __length, __length));
    return __parts;
  }
  std::vector<Tensor> split(int64_t __length, int64_t __d = 0) const {
    std::vector<Tensor> __parts;
    for (int64_t __at = 0; __at < size(__d); __at += __length)
      __parts.push_back(narrow(__d, __at, __length));
    return __parts;
  }
  Tensor narrow(int64_t __d, int64_t __start, int64_t __length) const {
    Tensor __made = __view();
    __layout &__part = *__made.__of;
    __part.__data +=
        (__tt::__surely(__start < 0) ? size(__d) + __start : __start) *
        stride(__d) * element_size();
    __part.__sizes[__axis(__d)] = __length;
    __part.__has_gaps = __has_gaps() || __d != 0;
    __part.__count =
        __part.__has_gaps ? __tt::__some_long() : __length * stride(0);
    return __made;
  }
  Tensor slice(int64_t __d, int64_t __start, int64_t __end) const {
    return narrow(__d, __start,
                  __tt::__surely(__start < 0) || __tt::__surely(__end < 0) ||
                          __tt::__surely(__end > size(__d))
                      ? __tt::__some_long()
                      : __end - __start);
  }
  Tensor slice(int64_t __d, int64_t __start) const {
    return slice(__d, __start, size(__d));
  }
  Tensor select(int64_t __d, int64_t __i) const {
    Tensor __made = narrow(__d, __i, 1);
    __layout &__part = *__made.__of;
    if (!__tt::__surely(__d == 0))
      return __made.squeeze();
    --__part.__rank;
    // Both arrays move up by one.
    __builtin_memcpy(__part.__sizes, __of->__sizes + 1,
                     2 * sizeof __part.__sizes - sizeof(int64_t));
    return __made;
  }
  Tensor operator[](int64_t __i) const { return select(0, __i); }

  // A slice gives a view, and a mask a copy.
  Tensor index(std::initializer_list<__tt::__any>) const {
    return __perhaps_a_view();
  }

  // These copy only if they must.
  Tensor contiguous(MemoryFormat = {}) const {
    return __has_gaps() ? clone() : *this;
  }
  Tensor to(TensorOptions __wanted, bool = false, bool __copies = false) const {
    const TensorOptions __new = __wanted.__over(options());
    const bool __same_type = __new.dtype() == dtype();
    const bool __same_place = __new.device() == device();
    if (__copies || __tt::__surely(!__same_type) ||
        __tt::__surely(!__same_place) ||
        __tt::__surely(__new.device().is_cpu() && __wanted.__has_device))
      return __like(__new).copy_(*this);
    return __same_type ? *this : __like(__new).copy_(*this);
  }
  Tensor to(Device __d, ScalarType __t, bool = false) const {
    return to(c10::dtype(__t).device(__d));
  }
  Tensor toType(ScalarType __t) const { return to(__t); }
  Tensor type_as(const Tensor &__o) const { return to(__o.options()); }
  Tensor cuda() const { return to(kCUDA); }
  Tensor cpu() const { return to(kCPU); }
  Tensor pin_memory() const {
    return __like(options().pinned_memory(true)).copy_(*this);
  }
  Tensor clone(MemoryFormat = {}) const { return __like({}).copy_(*this); }

  Tensor &zero_() const { return __fill(); }
  Tensor &copy_(const Tensor &, bool = false) const { return __fill(); }
#define __TT_IN_PLACE(_Name)                                                   \
  Tensor &_Name(__TT_OPERANDS) const { return __fill(); }
#define __TT_COMPUTES(_Name)                                                   \
  Tensor _Name(__TT_OPERANDS) const { return __result(); }
#define __TT_COMPUTES_TWO(_Name)                                               \
  std::tuple<Tensor, Tensor> _Name(__TT_OPERANDS) const {                      \
    return {__result(), __result()};                                           \
  }
  __TT_IN_PLACE_METHODS(__TT_IN_PLACE)
  __TT_RESULT_METHODS(__TT_COMPUTES)
  __TT_PAIR_METHODS(__TT_COMPUTES_TWO)
  // Along a dimension, they give the indices too.
#define __TT_EXTREME(_Name)                                                    \
  Tensor _Name() const { return __result(); }                                  \
  Tensor _Name(const Tensor &) const { return __result(); }                    \
  std::tuple<Tensor, Tensor> _Name(int64_t, bool = false) const {              \
    return {__result(), __result()};                                           \
  }
  __TT_EXTREME(max)
  __TT_EXTREME(min)
  Tensor operator-() const { return __result(); }
  Tensor new_empty(IntArrayRef __shape, TensorOptions __o = {}) const {
    return __make(__shape, __o.__over(options()));
  }
  Tensor new_zeros(IntArrayRef __shape, TensorOptions __o = {}) const {
    return new_empty(__shape, __o).__fill();
  }
  Tensor new_ones(IntArrayRef __shape, TensorOptions __o = {}) const {
    return new_zeros(__shape, __o);
  }
  Tensor new_full(IntArrayRef __shape, double, TensorOptions __o = {}) const {
    return new_zeros(__shape, __o);
  }
  // Its other handles hold the old memory too, so neither is counted further.
  void set_data(const Tensor &__other) const {
    __keep(), __other.__keep();
    *__of = *__other.__of;
  }
  const Tensor &set_(const Tensor &__other) const {
    set_data(__other);
    return *this;
  }
  // Only a call that is not `const` is seen to move a member's memory.
#define __TT_MOVES(_Name, _Parameter)                                          \
  const Tensor &_Name(_Parameter __given) {                                    \
    return ((const Tensor *)this)->_Name(__given), *this;                      \
  }
  __TT_MOVES(set_data, const Tensor &)
  __TT_MOVES(set_, const Tensor &)
  __TT_MOVES(resize_, IntArrayRef)
  Tensor &mutable_grad() const {
    if (__tt::__surely(!__of->__gradient))
      __of->__gradient = &__tt::__some<__layout>();
    return *(Tensor *)&__of->__gradient;
  }
  const Tensor &grad() const { return mutable_grad(); }
  const Tensor &resize_(IntArrayRef __shape) const {
    __layout __new = *__of;
    __new.__set_shape(__shape);
    const bool __is_own = __is_counted();
    const size_t __needed = __new.__count * element_size();
    // All its views move with it, so it must be the only one.
    if (__is_own && __tt::__surely(__needed > __of->__in->__bytes) &&
        __tt::__surely(__of->__in->__owners == 1)) {
      *__of = __new;
      return const_cast<Tensor *>(this)->__allocate(options()).__fill();
    }
    if (!__tt::__surely(__new.__count <= numel()) &&
        !(__is_own && __tt::__surely(__needed <= __of->__in->__bytes)))
      __new.__data = (char *)__tt::__somewhere();
    if (!__tt::__surely(__new.__data == __of->__data))
      __keep(), __tt::__may_write(__of->__data);
    *__of = __new;
    return *this;
  }

  void __tt_lend() {
    if (__tt::__surely(!__of))
      __of = &__tt::__some<__layout>();
    else
      __keep(), __tt::__may_write(__of->__data);
  }
  // The memory is freed only if we have seen each of its owners go.
  bool __is_counted() const {
    return __tt::__is_counted((int *)__of->__in) && !__tt::__is_seen_null(__of);
  }
  void __hold() const {
    if (__is_counted())
      ++__of->__in->__owners;
  }
  void __drop() const {
    if (__is_counted() && __tt::__surely(--__of->__in->__owners == 0))
      ::cudaFreeAsync(__of->__in->__block, __of->__in->__stream);
  }
  void __keep() const { __tt::__lose_count((int *)__of->__in); }
  __TT_BUFFER_REST(Tensor)
  int64_t __axis(int64_t __d) const {
    return __tt::__surely(__d < 0) ? dim() + __d : __d;
  }
  bool __has_gaps() const { return __tt::__surely(__of->__has_gaps); }
  Tensor __view() const {
    Tensor __made;
    __made.__of = new __layout(*__of);
    __made.__hold();
    return __made;
  }
  Tensor __reshaped(bool __adds_gaps) const {
    Tensor __made = __view();
    __made.__of->__forget_shape();
    __made.__of->__has_gaps = __adds_gaps || __has_gaps();
    return __made;
  }
  Tensor __perhaps_a_view() const {
    __keep();
    __tt::__may_write(__of->__data);
    return __tt::__some<Tensor>();
  }
  Tensor &__describe(TensorOptions __o) {
    __of->__dtype = __o.dtype();
    __of->__place = __o.device().type();
    __of->__index = __o.device().index();
    __of->__has_gaps = false;
    return *this;
  }
  Tensor &__allocate(TensorOptions __o) {
    void *__p;
    __describe(__o).__drop();
    __of->__in = nullptr;
    if (__tt::__surely(__o.__is_pinned)) {
      ::cudaMallocHost(&__p, nbytes());
    } else if (__tt::__surely(is_cpu())) {
      __p = ::malloc(nbytes());
    } else {
      ::cudaMalloc(&__p, nbytes());
      __of->__in = new __storage{1, __p, c10::cuda::__current, nbytes()};
    }
    __of->__data = (char *)__p;
    return *this;
  }
  static Tensor __shaped(IntArrayRef __shape) {
    Tensor __made;
    __made.__of = new __layout();
    __made.__of->__set_shape(__shape);
    return __made;
  }
  static Tensor __make(IntArrayRef __shape, TensorOptions __o) {
    return __shaped(__shape).__allocate(__o);
  }
  Tensor __like(TensorOptions __o) const {
    return (__has_gaps() ? __shaped(sizes()) : __view())
        .__allocate(__o.__over(options()));
  }
  Tensor __result() const {
    return __reshaped(false).__allocate(options()).__fill();
  }
  Tensor &__fill() const {
    if (__has_gaps())
      __tt::__may_write(data_ptr());
    else if (__tt::__surely(is_cpu()))
      ::memset(data_ptr(), __tt::__some_int(), nbytes());
    else
      ::cudaMemsetAsync(data_ptr(), __tt::__some_int(), nbytes(),
                        c10::cuda::__current);
    return const_cast<Tensor &>(*this);
  }
};
typedef Tensor TensorBase;
typedef ArrayRef<Tensor> TensorList;
inline Device device_of(const Tensor &__t) { return __t.device(); }
inline std::ostream &operator<<(std::ostream &__out, const Tensor &) {
  return __out;
}

} // namespace at
