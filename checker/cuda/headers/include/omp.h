// The common calls of OpenMP, whose own header comes with the host compiler.
#pragma once

#include "../parts/attributes.h"

__TT_BEGIN_C
typedef struct omp_lock_t {
  void *__lock;
} omp_lock_t;
int omp_get_thread_num(void), omp_get_num_threads(void);
int omp_get_max_threads(void), omp_get_num_procs(void), omp_in_parallel(void);
void omp_set_num_threads(int), omp_set_dynamic(int), omp_set_nested(int);
void omp_set_max_active_levels(int);
double omp_get_wtime(void), omp_get_wtick(void);
void omp_init_lock(omp_lock_t *), omp_destroy_lock(omp_lock_t *);
void omp_set_lock(omp_lock_t *), omp_unset_lock(omp_lock_t *);
int omp_test_lock(omp_lock_t *);
__TT_END_C
