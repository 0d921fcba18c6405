// The common part of cuRAND's device API. States have their size but no fields.
#pragma once

#include <curand.h>

typedef struct curandStateXORWOW {
  double __state[6];
} curandStateXORWOW_t, curandState, curandState_t;
typedef struct curandStateMRG32k3a {
  double __state[6];
} curandStateMRG32k3a_t;
typedef struct curandStatePhilox4_32_10 {
  uint4 __state[4];
} curandStatePhilox4_32_10_t;

template <class _State>
void curand_init(unsigned long long, unsigned long long, unsigned long long,
                 _State *);
template <class _State> void skipahead(unsigned long long, _State *);
template <class _State> unsigned curand(_State *);
template <class _State> unsigned curand_poisson(_State *, double);
template <class _State> float curand_uniform(_State *);
template <class _State> float4 curand_uniform4(_State *);
template <class _State> double curand_uniform_double(_State *);
template <class _State> float curand_normal(_State *);
template <class _State> float2 curand_normal2(_State *);
template <class _State> float4 curand_normal4(_State *);
template <class _State> double curand_normal_double(_State *);
template <class _State> float curand_log_normal(_State *, float, float);
