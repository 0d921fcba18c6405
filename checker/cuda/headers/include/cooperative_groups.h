// Cooperative groups. Ranks are spelt out, so that indices built from them can
// be followed.
#pragma once

#ifdef __CUDACC__
namespace cooperative_groups {

struct thread_group {
  void sync() const;
  unsigned size() const;
  unsigned num_threads() const;
  unsigned thread_rank() const;
};

struct thread_block : thread_group {
  __device__ static void sync() { __syncthreads(); }
  static dim3 group_index() { return blockIdx; }
  static dim3 thread_index() { return threadIdx; }
  static dim3 group_dim() { return blockDim; }
  static dim3 dim_threads() { return blockDim; }
  static unsigned size() { return blockDim.x * blockDim.y * blockDim.z; }
  static unsigned num_threads() { return size(); }
  static unsigned thread_rank() {
    return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
  }
};

struct grid_group : thread_group {
  bool is_valid() const;
  static dim3 group_dim() { return gridDim; }
  static dim3 block_index() { return blockIdx; }
  static size_t num_blocks() { return gridDim.x * gridDim.y * gridDim.z; }
  static size_t block_rank() {
    return blockIdx.x + gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z);
  }
  static size_t size() { return num_blocks() * thread_block::size(); }
  static size_t num_threads() { return size(); }
  static size_t thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }
};

struct coalesced_group : thread_group {
  unsigned meta_group_rank() const;
  unsigned meta_group_size() const;
  template <class _Tp> _Tp shfl(_Tp, int) const;
  template <class _Tp> _Tp shfl_up(_Tp, int) const;
  template <class _Tp> _Tp shfl_down(_Tp, int) const;
  template <class _Tp> _Tp shfl_xor(_Tp, int) const;
  template <class _Tp> unsigned match_any(_Tp) const;
  int any(int) const;
  int all(int) const;
  unsigned ballot(int) const;
};

template <unsigned _Size, class _Parent = void>
struct thread_block_tile : coalesced_group {
  static constexpr unsigned size() { return _Size; }
  static constexpr unsigned num_threads() { return _Size; }
};

inline thread_block this_thread_block() { return {}; }
inline grid_group this_grid() { return {}; }
thread_group this_thread();
coalesced_group coalesced_threads();
thread_group tiled_partition(const thread_group &, unsigned);
coalesced_group labeled_partition(const coalesced_group &, int);
coalesced_group binary_partition(const coalesced_group &, bool);
template <unsigned _Size>
thread_block_tile<_Size> tiled_partition(const thread_group &) {
  return {};
}
template <class _Group> __device__ void sync(const _Group &__group) {
  __group.sync();
}

template <class _Tp> struct plus {};
template <class _Tp> struct less {};
template <class _Tp> struct greater {};
template <class _Tp, class _Op> _Tp reduce(const thread_group &, _Tp, _Op);
template <class _Tp, class... _Op>
_Tp inclusive_scan(const thread_group &, _Tp, _Op...);
template <class _Tp, class... _Op>
_Tp exclusive_scan(const thread_group &, _Tp, _Op...);

} // namespace cooperative_groups
#endif
