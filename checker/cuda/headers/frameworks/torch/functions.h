// Operators and factories that are no members of a tensor.
#pragma once

namespace at {

#define __TT_TENSOR_OPERATOR(_Operator)                                        \
  template <class _Right>                                                      \
  Tensor operator _Operator(const Tensor &__t, const _Right &) {               \
    return __t.__result();                                                     \
  }                                                                            \
  inline Tensor operator _Operator(double, const Tensor &__t) {                \
    return __t.__result();                                                     \
  }
#define __TT_TENSOR_ARITHMETIC(_Operator)                                      \
  __TT_TENSOR_OPERATOR(_Operator)                                              \
  template <class _Right>                                                      \
  Tensor &operator _Operator## = (const Tensor &__t, const _Right &) {         \
    return __t.__fill();                                                       \
  }
__TT_TENSOR_ARITHMETIC(+)
__TT_TENSOR_ARITHMETIC(-)
__TT_TENSOR_ARITHMETIC(*)
__TT_TENSOR_ARITHMETIC(/)
__TT_TENSOR_OPERATOR(==)
__TT_TENSOR_OPERATOR(!=)
__TT_TENSOR_OPERATOR(<)
__TT_TENSOR_OPERATOR(>)
__TT_TENSOR_OPERATOR(<=)
__TT_TENSOR_OPERATOR(>=)

inline Tensor __compute(__TT_OPERANDS) {
  const __operand &__first = __a.__tensor ? __a : __b;
  return __first.__tensor ? __first.__tensor->__result()
                          : __tt::__some<Tensor>();
}
inline Tensor __produce(__TT_OPERANDS) {
  TensorOptions __o = __a.__tensor ? __a.__tensor->options() : TensorOptions();
  __o = __f.__over(__e.__over(__d.__over(__c.__over(__b.__over(__o)))));
  return Tensor::__shaped(0).__reshaped(false).__allocate(__o).__fill();
}
#define __TT_RESULT(_Name)                                                     \
  inline Tensor _Name(__TT_OPERANDS) { return __compute(__a, __b); }
#define __TT_PAIR_OF_RESULTS(_Name)                                            \
  inline std::tuple<Tensor, Tensor> _Name(__TT_OPERANDS) {                     \
    return {__compute(__a), __compute(__a)};                                   \
  }
#define __TT_OTHER_FACTORY(_Name)                                              \
  inline Tensor _Name(__TT_OPERANDS) {                                         \
    return __produce(__a, __b, __c, __d, __e, __f);                            \
  }
// An output of another size gets new memory.
#define __TT_OUT(_Name)                                                        \
  inline Tensor &_Name(Tensor &__out, __TT_OPERANDS) {                         \
    if (__tt::__surely(__out.numel() == 0))                                    \
      __out = __out.__result();                                                \
    return __out.__fill();                                                     \
  }
__TT_RESULT_FUNCTIONS(__TT_RESULT)
__TT_PAIR_FUNCTIONS(__TT_PAIR_OF_RESULTS)
__TT_FACTORY_FUNCTIONS(__TT_OTHER_FACTORY)
__TT_OUT_FUNCTIONS(__TT_OUT)

#define __TT_AS_METHOD(_Name)                                                  \
  template <class... _Args>                                                    \
  auto _Name(const Tensor &__t, _Args... __args)                               \
      -> decltype(__t._Name(__args...)) {                                      \
    return __t._Name(__args...);                                               \
  }
__TT_AS_METHOD(chunk)
__TT_AS_METHOD(clone)
__TT_AS_METHOD(flatten)
__TT_AS_METHOD(max)
__TT_AS_METHOD(min)
__TT_AS_METHOD(narrow)
__TT_AS_METHOD(select)
__TT_AS_METHOD(split)
__TT_AS_METHOD(squeeze)
__TT_AS_METHOD(transpose)
__TT_AS_METHOD(unbind)
__TT_AS_METHOD(unsqueeze)
inline Tensor reshape(const Tensor &__t, IntArrayRef __shape) {
  return __t.reshape(__shape);
}
inline Tensor view_as_real(const Tensor &__t) {
  Tensor __made = __t.view(__tt::__surely(__t.dtype() == kComplexFloat)
                               ? kFloat
                               : __tt::__some<ScalarType>());
  __made.__of->__count *= 2;
  return __made;
}
inline Tensor where(const Tensor &__t, __operand, __operand) {
  return __t.__result();
}

#define __TT_FACTORY(_Name, _Finish, ...)                                      \
  inline Tensor _Name(IntArrayRef __shape,                                     \
                      __VA_ARGS__ TensorOptions __o = {}) {                    \
    return Tensor::__make(__shape, __o) _Finish;                               \
  }                                                                            \
  inline Tensor _Name##_like(const Tensor &__t,                                \
                             __VA_ARGS__ TensorOptions __o = {},               \
                             MemoryFormat = {}) {                              \
    return __t.__like(__o) _Finish;                                            \
  }
__TT_FACTORY(empty, )
__TT_FACTORY(zeros, .__fill())
__TT_FACTORY(ones, .__fill())
__TT_FACTORY(rand, .__fill())
__TT_FACTORY(randn, .__fill())
__TT_FACTORY(full, .__fill(), double, )
inline Tensor linspace(double, double, int64_t __count,
                       TensorOptions __o = {}) {
  return zeros(__count, __o);
}
inline Tensor arange(double __end, TensorOptions __o = {}) {
  return zeros((int64_t)__end, __o.__over(kLong));
}
inline Tensor arange(double, double, TensorOptions __o = {}) {
  return arange(__tt::__some_long(), __o);
}
inline Tensor arange(double, double, double, TensorOptions __o = {}) {
  return arange(__tt::__some_long(), __o);
}
inline Tensor cat(TensorList __parts, int64_t = 0) {
  return __parts[0].__result();
}
inline Tensor stack(TensorList __parts, int64_t = 0) { return cat(__parts); }
inline Tensor from_blob(void *__p, IntArrayRef __shape,
                        TensorOptions __o = {}) {
  Tensor __made = Tensor::__shaped(__shape).__describe(__o);
  __made.__of->__data = (char *)__p;
  return __made;
}
inline Tensor from_blob(void *__p, IntArrayRef __shape, IntArrayRef,
                        TensorOptions __o = {}) {
  return from_blob(__p, __shape, __o).__reshaped(true);
}

} // namespace at
