// The overloads that take a device variable or a kernel by name. A toolkit
// shows them only to nvcc.
#pragma once

template <class _Tp>
cudaError_t cudaMemcpyToSymbol(const _Tp &__symbol, const void *__from,
                               size_t __size, size_t __offset = 0,
                               cudaMemcpyKind __kind = cudaMemcpyHostToDevice) {
  return ::cudaMemcpyToSymbol((const void *)&__symbol, __from, __size, __offset,
                              __kind);
}
template <class _Tp>
cudaError_t cudaMemcpyToSymbolAsync(
    const _Tp &__symbol, const void *__from, size_t __size, size_t __offset = 0,
    cudaMemcpyKind __kind = cudaMemcpyHostToDevice, cudaStream_t __stream = 0) {
  return ::cudaMemcpyToSymbolAsync((const void *)&__symbol, __from, __size,
                                   __offset, __kind, __stream);
}
template <class _Tp>
cudaError_t
cudaMemcpyFromSymbol(void *__to, const _Tp &__symbol, size_t __size,
                     size_t __offset = 0,
                     cudaMemcpyKind __kind = cudaMemcpyDeviceToHost) {
  return ::cudaMemcpyFromSymbol(__to, (const void *)&__symbol, __size, __offset,
                                __kind);
}
template <class _Tp>
cudaError_t cudaMemcpyFromSymbolAsync(
    void *__to, const _Tp &__symbol, size_t __size, size_t __offset = 0,
    cudaMemcpyKind __kind = cudaMemcpyDeviceToHost, cudaStream_t __stream = 0) {
  return ::cudaMemcpyFromSymbolAsync(__to, (const void *)&__symbol, __size,
                                     __offset, __kind, __stream);
}
template <class _Tp>
cudaError_t cudaGetSymbolAddress(void **__p, const _Tp &__symbol) {
  return ::cudaGetSymbolAddress(__p, (const void *)&__symbol);
}
template <class _Tp>
cudaError_t cudaGetSymbolSize(size_t *__size, const _Tp &__symbol) {
  return ::cudaGetSymbolSize(__size, (const void *)&__symbol);
}

template <class _Tp>
cudaError_t cudaFuncSetCacheConfig(_Tp *__kernel, cudaFuncCache __cache) {
  return ::cudaFuncSetCacheConfig((const void *)__kernel, __cache);
}
template <class _Tp>
cudaError_t cudaFuncSetSharedMemConfig(_Tp *__kernel,
                                       cudaSharedMemConfig __config) {
  return ::cudaFuncSetSharedMemConfig((const void *)__kernel, __config);
}
template <class _Tp>
cudaError_t cudaFuncSetAttribute(_Tp *__kernel, cudaFuncAttribute __which,
                                 int __value) {
  return ::cudaFuncSetAttribute((const void *)__kernel, __which, __value);
}
template <class _Tp>
cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *__out, _Tp *__kernel) {
  return ::cudaFuncGetAttributes(__out, (const void *)__kernel);
}

#if __TT_TOOLKIT >= 11010
template <class _Tp>
cudaError_t cudaGraphAddMemcpyNodeToSymbol(
    cudaGraphNode_t *__node, cudaGraph_t __graph,
    const cudaGraphNode_t *__after, size_t __count, const _Tp &__symbol,
    const void *__from, size_t __size, size_t __offset, cudaMemcpyKind __kind) {
  return ::cudaGraphAddMemcpyNodeToSymbol(__node, __graph, __after, __count,
                                          (const void *)&__symbol, __from,
                                          __size, __offset, __kind);
}
template <class _Tp>
cudaError_t
cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t *__node, cudaGraph_t __graph,
                                 const cudaGraphNode_t *__after, size_t __count,
                                 void *__to, const _Tp &__symbol, size_t __size,
                                 size_t __offset, cudaMemcpyKind __kind) {
  return ::cudaGraphAddMemcpyNodeFromSymbol(__node, __graph, __after, __count,
                                            __to, (const void *)&__symbol,
                                            __size, __offset, __kind);
}
#endif
#if __TT_TOOLKIT >= 12010
__TT_YIELDING cudaError_t cudaGraphExecUpdate(
    cudaGraphExec_t __runnable, cudaGraph_t __graph, cudaGraphNode_t *__culprit,
    cudaGraphExecUpdateResult *__result) {
  cudaGraphExecUpdateResultInfo __outcome;
  cudaError_t __status = ::cudaGraphExecUpdate(__runnable, __graph, &__outcome);
  if (__culprit)
    *__culprit = __outcome.errorNode;
  if (__result)
    *__result = __outcome.result;
  return __status;
}
template <class _Tp>
cudaError_t cudaGetKernel(cudaKernel_t *__handle, _Tp *__kernel) {
  return ::cudaGetKernel(__handle, (const void *)__kernel);
}
#endif
#if __TT_TOOLKIT >= 12030
template <class _Tp>
cudaError_t cudaFuncGetName(const char **__name, _Tp *__kernel) {
  return ::cudaFuncGetName(__name, (const void *)__kernel);
}
#endif
