// What the frameworks' headers are written in. A buffer type is code over
// cudaMalloc and malloc, so the analysis needs no knowledge of it. It may have:
//   __tt_lend()  what missing code may do to an object that it can change
//   __tt_rest()  a stand-in for the members that we don't declare
#pragma once

#include <cuda_runtime.h>
#include <algorithm>
#include <initializer_list>
#include <iostream>
#include <math.h>
#include <memory>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

struct __tt_unknown;
bool __tt_is_constant(long) noexcept;

namespace __tt_framework {

// Unknown results and effects, since they have no bodies.
int __some_int();
long __some_long();
void *__somewhere();
void __may_write(void *);
template <class _Tp> _Tp &__some() { return *(_Tp *)__somewhere(); }

// A guess must not become a path, on which a fault could be found.
bool __surely(bool) noexcept;
int __pinned(int) noexcept;
bool __is_seen_null(const void *) noexcept;
bool __is_counted(int *) noexcept;
void __lose_count(int *) noexcept;

// The parameters of a template that is chosen if no other overload fits.
struct __any {
  __any() {}
  template <class _Tp> __any(const _Tp &);
};
#define __TT_ANY const ::__tt_framework::__any &
#define __TT_MORE __TT_ANY = {}, __TT_ANY = {}, __TT_ANY = {}, __TT_ANY = {}

#define __TT_REST                                                              \
  __tt_unknown &__tt_rest() const {                                            \
    ::__tt_framework::__may_write((void *)this);                               \
    return *(__tt_unknown *)::__tt_framework::__somewhere();                   \
  }
#define __TT_BUFFER_REST(_Class)                                               \
  __tt_unknown &__tt_rest() const {                                            \
    const_cast<_Class *>(this)->__tt_lend();                                   \
    return *(__tt_unknown *)::__tt_framework::__somewhere();                   \
  }

#define __TT_REQUIRE(...)                                                      \
  if (!(__VA_ARGS__)) {                                                        \
    ::abort();                                                                 \
  }

} // namespace __tt_framework
