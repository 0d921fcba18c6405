// Barriers, pipelines and the copies that they wait for. A copy happens at
// once, and waits do nothing, since no fence makes a texture coherent.
#pragma once

#include <cooperative_groups.h>
#include <cuda/atomic>

#ifdef __CUDACC__
namespace cuda {

template <size_t _Alignment> struct aligned_size_t {
  size_t value;
  explicit constexpr aligned_size_t(size_t __bytes) : value(__bytes) {}
  constexpr operator size_t() const { return value; }
};

template <thread_scope _Scope, class _Completion = void> struct barrier {
  struct arrival_token {};
  barrier() = default;
  explicit barrier(ptrdiff_t) {}
  friend void init(barrier *, ptrdiff_t) {}
  arrival_token arrive(ptrdiff_t = 1) { return {}; }
  void wait(arrival_token &&) const {}
  void wait_parity(bool) const {}
  void arrive_and_wait() {}
  void arrive_and_drop() {}
};

enum class pipeline_role { producer, consumer };
template <thread_scope _Scope, unsigned char _Stages>
struct pipeline_shared_state {};
template <thread_scope _Scope> struct pipeline {
  void producer_acquire() {}
  void producer_commit() {}
  void consumer_wait() {}
  void consumer_release() {}
  bool quit();
};
inline pipeline<thread_scope_thread> make_pipeline() { return {}; }
template <class _Group, thread_scope _Scope, unsigned char _Stages,
          class... _Role>
pipeline<_Scope> make_pipeline(const _Group &,
                               pipeline_shared_state<_Scope, _Stages> *,
                               _Role...) {
  return {};
}
template <unsigned char _Prior>
void pipeline_consumer_wait_prior(pipeline<thread_scope_thread> &) {}
template <class _Barrier>
void pipeline_producer_commit(pipeline<thread_scope_thread> &, _Barrier &) {}

template <class _Awaited>
void memcpy_async(void *__to, const void *__from, size_t __bytes, _Awaited &) {
  __builtin_memcpy(__to, __from, __bytes);
}
template <class _Group, class _Awaited>
void memcpy_async(const _Group &, void *__to, const void *__from,
                  size_t __bytes, _Awaited &) {
  __builtin_memcpy(__to, __from, __bytes);
}

} // namespace cuda

namespace cooperative_groups {
template <class _Group>
void memcpy_async(const _Group &, void *__to, const void *__from,
                  size_t __bytes) {
  __builtin_memcpy(__to, __from, __bytes);
}
template <class _Group> void wait(const _Group &) {}
template <unsigned _Prior, class _Group> void wait_prior(const _Group &) {}
} // namespace cooperative_groups
#endif
