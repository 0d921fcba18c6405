// The current stream, which is the default one until the program sets it.
#pragma once

namespace c10 {

// Which device is current is not followed.
struct DeviceGuard {
  template <class... _Args> DeviceGuard(const _Args &...) {}
  ~DeviceGuard() {}
  __TT_REST
};
typedef DeviceGuard OptionalDeviceGuard;

namespace cuda {
typedef DeviceGuard CUDAGuard, OptionalCUDAGuard;

struct CUDAStream {
  cudaStream_t __handle;
  int64_t __spare;
  operator cudaStream_t() const { return __handle; }
  cudaStream_t stream() const { return __handle; }
  void synchronize() const { ::cudaStreamSynchronize(__handle); }
  __TT_REST
};
inline cudaStream_t __current = nullptr;
inline CUDAStream getCurrentCUDAStream(int = -1) { return {__current}; }
inline CUDAStream getDefaultCUDAStream(int = -1) { return {nullptr}; }
inline CUDAStream getStreamFromExternal(cudaStream_t __s, int) { return {__s}; }
inline CUDAStream getStreamFromPool(int = 0, int = -1) {
  cudaStream_t __made;
  ::cudaStreamCreateWithFlags(&__made, cudaStreamNonBlocking);
  return {__made};
}
inline void setCurrentCUDAStream(CUDAStream __s) { __current = __s; }
struct CUDAStreamGuard {
  cudaStream_t __before = __current;
  explicit CUDAStreamGuard(CUDAStream __s) { __current = __s; }
  ~CUDAStreamGuard() { __current = __before; }
  __TT_REST
};
struct CUDAEvent {
  cudaEvent_t __handle;
  CUDAEvent(unsigned = 0) { ::cudaEventCreate(&__handle); }
  ~CUDAEvent() {}
  operator cudaEvent_t() const { return __handle; }
  void record(CUDAStream __s = getCurrentCUDAStream()) {
    ::cudaEventRecord(__handle, __s);
  }
  void block(CUDAStream __s) { ::cudaStreamWaitEvent(__s, __handle, 0); }
  void synchronize() const { ::cudaEventSynchronize(__handle); }
  bool query() const { return ::cudaEventQuery(__handle) == cudaSuccess; }
  __TT_REST
};
inline void device_synchronize() { ::cudaDeviceSynchronize(); }
inline void synchronize(int = -1) { ::cudaDeviceSynchronize(); }
inline cudaDeviceProp *getCurrentDeviceProperties() {
  return &__tt::__some<cudaDeviceProp>();
}
DeviceIndex current_device();
bool is_available();

} // namespace cuda
} // namespace c10
