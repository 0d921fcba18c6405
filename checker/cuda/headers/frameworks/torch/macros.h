// Checks, dispatch on the element type, and a module's registration.
#pragma once

#define TORCH_CHECK(__holds, ...) __TT_REQUIRE(__holds)
#define TORCH_INTERNAL_ASSERT TORCH_CHECK
#define AT_ASSERT TORCH_CHECK
#define AT_ASSERTM TORCH_CHECK
#define AT_CHECK TORCH_CHECK
#define AT_ERROR(...) ::abort()
#define TORCH_WARN(...)
#define C10_CUDA_CHECK(...) ((void)(__VA_ARGS__))
#define AT_CUDA_CHECK C10_CUDA_CHECK
#define C10_CUDA_KERNEL_LAUNCH_CHECK() C10_CUDA_CHECK(::cudaGetLastError())
#define TORCH_FN(...) (&__VA_ARGS__)
#define C10_HOST_DEVICE __host__ __device__
#define C10_WARP_SIZE 32

#define AT_DISPATCH_SWITCH(__of, __name, ...)                                  \
  [&] {                                                                        \
    switch (::c10::TensorOptions(__of).dtype()) {                              \
      __VA_ARGS__                                                              \
    default:                                                                   \
      ::abort();                                                               \
    }                                                                          \
  }()
#define AT_DISPATCH_CASE(__which, ...)                                         \
  case __which: {                                                              \
    using scalar_t = typename ::c10::__element<__which>::__type;               \
    return __VA_ARGS__();                                                      \
  }
#define AT_DISPATCH_CASE_FLOATING_TYPES(...)                                   \
  AT_DISPATCH_CASE(::c10::kFloat, __VA_ARGS__)                                 \
  AT_DISPATCH_CASE(::c10::kDouble, __VA_ARGS__)
#define AT_DISPATCH_CASE_INTEGRAL_TYPES(...)                                   \
  AT_DISPATCH_CASE(::c10::kByte, __VA_ARGS__)                                  \
  AT_DISPATCH_CASE(::c10::kChar, __VA_ARGS__)                                  \
  AT_DISPATCH_CASE(::c10::kShort, __VA_ARGS__)                                 \
  AT_DISPATCH_CASE(::c10::kInt, __VA_ARGS__)                                   \
  AT_DISPATCH_CASE(::c10::kLong, __VA_ARGS__)
#define AT_DISPATCH_CASE_ALL_TYPES(...)                                        \
  AT_DISPATCH_CASE_FLOATING_TYPES(__VA_ARGS__)                                 \
  AT_DISPATCH_CASE_INTEGRAL_TYPES(__VA_ARGS__)

#define __TT_DISPATCH(_Cases, __of, __name, ...)                               \
  AT_DISPATCH_SWITCH(__of, __name, _Cases(__VA_ARGS__))
#define __TT_DISPATCH_AND(_Cases, __a, __of, __name, ...)                      \
  AT_DISPATCH_SWITCH(__of, __name,                                             \
                     _Cases(__VA_ARGS__) AT_DISPATCH_CASE(__a, __VA_ARGS__))
#define __TT_DISPATCH_AND2(_Cases, __a, __b, __of, __name, ...)                \
  AT_DISPATCH_SWITCH(__of, __name,                                             \
                     _Cases(__VA_ARGS__) AT_DISPATCH_CASE(__a, __VA_ARGS__)    \
                         AT_DISPATCH_CASE(__b, __VA_ARGS__))
#define AT_DISPATCH_FLOATING_TYPES(...)                                        \
  __TT_DISPATCH(AT_DISPATCH_CASE_FLOATING_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND(...)                                    \
  __TT_DISPATCH_AND(AT_DISPATCH_CASE_FLOATING_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND2(...)                                   \
  __TT_DISPATCH_AND2(AT_DISPATCH_CASE_FLOATING_TYPES, __VA_ARGS__)
#define AT_DISPATCH_INTEGRAL_TYPES(...)                                        \
  __TT_DISPATCH(AT_DISPATCH_CASE_INTEGRAL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_INTEGRAL_TYPES_AND(...)                                    \
  __TT_DISPATCH_AND(AT_DISPATCH_CASE_INTEGRAL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_INTEGRAL_TYPES_AND2(...)                                   \
  __TT_DISPATCH_AND2(AT_DISPATCH_CASE_INTEGRAL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES(...)                                             \
  __TT_DISPATCH(AT_DISPATCH_CASE_ALL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND(...)                                         \
  __TT_DISPATCH_AND(AT_DISPATCH_CASE_ALL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_ALL_TYPES_AND2(...)                                        \
  __TT_DISPATCH_AND2(AT_DISPATCH_CASE_ALL_TYPES, __VA_ARGS__)
#define AT_DISPATCH_FLOATING_TYPES_AND_HALF(...)                               \
  AT_DISPATCH_FLOATING_TYPES_AND(::c10::kHalf, __VA_ARGS__)
#define __TT_DISPATCH_INDEX(__which, ...)                                      \
  case __which: {                                                              \
    using index_t = typename ::c10::__element<__which>::__type;                \
    return __VA_ARGS__();                                                      \
  }
#define AT_DISPATCH_INDEX_TYPES(__of, __name, ...)                             \
  AT_DISPATCH_SWITCH(__of, __name,                                             \
                     __TT_DISPATCH_INDEX(::c10::kInt, __VA_ARGS__)             \
                         __TT_DISPATCH_INDEX(::c10::kLong, __VA_ARGS__))

// Python calls what is registered, with arguments of its own.
struct __tt_module {
  template <class... _Args> __tt_module &def(_Args &&...) { return *this; }
  template <class... _Args> __tt_module &impl(_Args &&...) { return *this; }
  const char *&doc();
  __TT_REST
};
#ifndef PYBIND11_MODULE
#define PYBIND11_MODULE(__name, __m)                                           \
  static void __tt_register_##__name(__tt_module &__m)
#endif
#define TORCH_LIBRARY(__name, __m)                                             \
  static void __tt_define_##__name(__tt_module &__m)
#define TORCH_LIBRARY_IMPL(__name, __key, __m)                                 \
  static void __tt_implement_##__name##__key(__tt_module &__m)
