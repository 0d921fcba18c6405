// GpuMat, its views for kernels, pinned matrices and streams.
#pragma once

namespace cv {
namespace cuda {

template <class _Tp> struct DevPtr {
  typedef _Tp elem_type;
  _Tp *data;
  DevPtr(_Tp *__p = nullptr) : data(__p) {}
  size_t elemSize() const { return sizeof(_Tp); }
  operator _Tp *() const { return data; }
};
template <class _Tp> struct PtrSz : DevPtr<_Tp> {
  size_t size;
  PtrSz(_Tp *__p = nullptr, size_t __n = 0) : DevPtr<_Tp>(__p), size(__n) {}
};
template <class _Tp> struct PtrStep : DevPtr<_Tp> {
  size_t step;
  PtrStep() : step(0) {}
  PtrStep(_Tp *__p, size_t __step) : DevPtr<_Tp>(__p), step(__step) {}
  _Tp *ptr(int __y = 0) const {
    return (_Tp *)((char *)this->data + __y * step);
  }
  _Tp &operator()(int __y, int __x) const { return ptr(__y)[__x]; }
};
template <class _Tp> struct PtrStepSz : PtrStep<_Tp> {
  int cols, rows;
  PtrStepSz() : cols(0), rows(0) {}
  PtrStepSz(int __rows, int __cols, _Tp *__p, size_t __step)
      : PtrStep<_Tp>(__p, __step), cols(__cols), rows(__rows) {}
  template <class _Other>
  explicit PtrStepSz(const PtrStepSz<_Other> &__o)
      : PtrStepSz(__o.rows, __o.cols, (_Tp *)__o.data, __o.step) {}
};
#define __TT_VIEWS(_Type, _Letters)                                            \
  typedef PtrStep<_Type> PtrStep##_Letters;                                    \
  typedef PtrStepSz<_Type> PtrStepSz##_Letters
__TT_VIEWS(uchar, b);
__TT_VIEWS(ushort, us);
__TT_VIEWS(int, i);
__TT_VIEWS(float, f);

class Stream {
public:
  cudaStream_t __handle = nullptr;
  void *__owner = nullptr;

  Stream() { ::cudaStreamCreate(&__handle); }
  explicit Stream(size_t __flags) {
    ::cudaStreamCreateWithFlags(&__handle, __flags);
  }
  Stream(cudaStream_t __given, int) : __handle(__given) {}
  ~Stream() {}
  static Stream &Null() { return *new Stream(nullptr, 0); }
  void waitForCompletion() { ::cudaStreamSynchronize(__handle); }
  bool queryIfComplete() const {
    return ::cudaStreamQuery(__handle) == cudaSuccess;
  }
  template <class _Event> void waitEvent(const _Event &__event) {
    ::cudaStreamWaitEvent(__handle, __event.__handle, 0);
  }
  void *cudaPtr() const { return __handle; }
  explicit operator bool() const { return __handle; }
  // The forms of OpenCV 2.
  template <class _From, class _To>
  void enqueueUpload(const _From &__from, _To &__to) {
    __to.upload(__from, *this);
  }
  template <class _From, class _To>
  void enqueueDownload(const _From &__from, _To &__to) {
    __from.download(__to, *this);
  }
  void __tt_lend() { __tt::__may_write(__handle); }
  __TT_BUFFER_REST(Stream)
};
struct StreamAccessor {
  static cudaStream_t getStream(const Stream &__s) { return __s.__handle; }
  static Stream wrapStream(cudaStream_t __handle) { return {__handle, 0}; }
};
class Event {
public:
  enum CreateFlags { DEFAULT, BLOCKING_SYNC, DISABLE_TIMING, INTERPROCESS = 4 };
  cudaEvent_t __handle = nullptr;
  void *__owner = nullptr;

  explicit Event(int = DEFAULT) { ::cudaEventCreate(&__handle); }
  void record(Stream &__s = Stream::Null()) {
    ::cudaEventRecord(__handle, __s.__handle);
  }
  void waitForCompletion() { ::cudaEventSynchronize(__handle); }
  static float elapsedTime(const Event &, const Event &);
  __TT_REST
};

class HostMem : public Mat {
public:
  enum AllocType { PAGE_LOCKED = 1, SHARED = 2, WRITE_COMBINED = 4 };
  explicit HostMem(AllocType = PAGE_LOCKED) { allocator = getAllocator(); }
  HostMem(int __rows, int __cols, int __type, AllocType = PAGE_LOCKED)
      : HostMem() {
    create(__rows, __cols, __type);
  }
  HostMem(Size __s, int __type, AllocType = PAGE_LOCKED)
      : HostMem(__s.height, __s.width, __type) {}
  explicit HostMem(const Mat &__m, AllocType = PAGE_LOCKED) : HostMem() {
    __m.copyTo(*this);
  }
  static void *getAllocator(AllocType = PAGE_LOCKED) { return (void *)1; }
  Mat createMatHeader() const { return *this; }
  GpuMat createGpuMatHeader() const;
};

class GpuMat {
public:
  int flags = 0, rows = 0, cols = 0;
  size_t step = 0;
  uchar *data = nullptr;
  int *refcount = nullptr;
  uchar *datastart = nullptr;
  const uchar *dataend = nullptr;
  void *allocator = nullptr;
  // All of them, to be copied with no count.
  struct __fields {
    void *__words[8];
  };

  GpuMat() {}
  GpuMat(const GpuMat &__other) { *this = __other; }
  explicit GpuMat(InputArray __host) { upload(__host); }
  ~GpuMat() { __drop(); }
  GpuMat &operator=(const GpuMat &__other) {
    if (__tt::__is_counted(__other.refcount))
      ++*__other.refcount;
    __drop();
    *(__fields *)this = *(const __fields *)&__other;
    return *this;
  }
  __TT_MATRIX(GpuMat)
  Size size() const { return Size(cols, rows); }
  void *cudaPtr() const { return data; }
  template <class _Tp> operator PtrStepSz<_Tp>() const {
    return PtrStepSz<_Tp>(rows, cols, (_Tp *)data, step);
  }
  template <class _Tp> operator PtrStep<_Tp>() const {
    return PtrStep<_Tp>((_Tp *)data, step);
  }
  void release() { *this = GpuMat(); }
  void swap(GpuMat &__other) {
    const __fields __mine = *(__fields *)this;
    *(__fields *)this = *(__fields *)&__other;
    *(__fields *)&__other = __mine;
  }

  void upload(InputArray __host) {
    const Mat &__from = __host.getMatRef();
    create(__from.rows, __from.cols, __from.type());
    ::cudaMemcpy2D(data, step, __from.data, __from.step, __row_size(), rows,
                   cudaMemcpyHostToDevice);
  }
  void upload(InputArray __host, Stream &__s) {
    const Mat &__from = __host.getMatRef();
    create(__from.rows, __from.cols, __from.type());
    ::cudaMemcpy2DAsync(data, step, __from.data, __from.step, __row_size(),
                        rows, cudaMemcpyHostToDevice, __s.__handle);
  }
  void download(OutputArray __host) const {
    Mat &__to = __host.getMatRef();
    __to.create(rows, cols, type());
    ::cudaMemcpy2D(__to.data, __to.step, data, step, __row_size(), rows,
                   cudaMemcpyDeviceToHost);
  }
  void download(OutputArray __host, Stream &__s) const {
    Mat &__to = __host.getMatRef();
    __to.create(rows, cols, type());
    ::cudaMemcpy2DAsync(__to.data, __to.step, data, step, __row_size(), rows,
                        cudaMemcpyDeviceToHost, __s.__handle);
  }
  void copyTo(OutputArray __out, Stream &__s = Stream::Null()) const {
    GpuMat &__to = __out.getGpuMatRef();
    __to.create(rows, cols, type());
    ::cudaMemcpy2DAsync(__to.data, __to.step, data, step, __row_size(), rows,
                        cudaMemcpyDeviceToDevice, __s.__handle);
    __finish(__s);
  }
  void copyTo(OutputArray __out, InputArray __mask,
              Stream &__s = Stream::Null()) const {
    copyTo(__out, __s);
  }
  GpuMat clone() const {
    GpuMat __copy;
    copyTo(__copy);
    return __copy;
  }
  GpuMat &setTo(Scalar, Stream &__s = Stream::Null()) {
    ::cudaMemset2DAsync(data, step, __tt::__some_int(), __row_size(), rows,
                        __s.__handle);
    __finish(__s);
    return *this;
  }
  GpuMat &setTo(Scalar __v, InputArray __mask, Stream &__s = Stream::Null()) {
    return setTo(__v, __s);
  }
  void convertTo(OutputArray __out, int __depth, double = 1, double = 0,
                 Stream &__s = Stream::Null()) const {
    GpuMat &__to = __out.getGpuMatRef();
    __to.create(rows, cols,
                __depth < 0 ? type() : CV_MAKETYPE(__depth, channels()));
    __to.setTo(0, __s);
  }
  void convertTo(OutputArray __out, int __depth, Stream &__s) const {
    convertTo(__out, __depth, 1, 0, __s);
  }
  void convertTo(OutputArray __out, int __depth, double, Stream &__s) const {
    convertTo(__out, __depth, __s);
  }
  void assignTo(GpuMat &__to, int __depth = -1) const {
    if (__depth < 0)
      __to = *this;
    else
      convertTo(__to, __depth);
  }

  void __tt_lend() {
    __become_result();
    __tt::__may_write(refcount);
    __tt::__may_write(data);
  }
  size_t __row_size() const { return cols * elemSize(); }
  static void __finish(Stream &__s) {
    if (__tt::__surely(!__s))
      ::cudaStreamSynchronize(nullptr);
  }
  // A single row or column has no padding.
  void __allocate() {
    __drop();
    step = __row_size();
    if (__tt::__surely(rows == 1) || __tt::__surely(cols == 1))
      ::cudaMalloc((void **)&data, rows * step);
    else
      ::cudaMallocPitch((void **)&data, &step, __row_size(), rows);
    datastart = data;
    allocator = nullptr;
    // The size of the whole follows the count.
    refcount = new int[3]{1, rows, cols};
  }
  // The pixels are freed only if we have seen each of their owners go.
  void __drop() {
    if (!__tt::__is_counted(refcount) || !__tt::__surely(--*refcount == 0))
      return;
    if (__tt::__surely(allocator))
      ::cudaFreeAsync(datastart, *(cudaStream_t *)allocator);
    else
      ::cudaFree(datastart);
  }
};
inline GpuMat HostMem::createGpuMatHeader() const {
  return GpuMat(rows, cols, flags, data, step);
}
// Its buffers come back in the order of its stream, which is their allocator.
struct BufferPool {
  cudaStream_t *__stream;
  explicit BufferPool(Stream &__s) : __stream(new cudaStream_t(__s.__handle)) {}
  GpuMat getBuffer(int __rows, int __cols, int __type) {
    GpuMat __made(__rows, __cols, __type);
    __made.allocator = __stream;
    return __made;
  }
  GpuMat getBuffer(Size __s, int __type) {
    return getBuffer(__s.height, __s.width, __type);
  }
  __TT_REST
};
inline void swap(GpuMat &__a, GpuMat &__b) { __a.swap(__b); }

} // namespace cuda

namespace gpu {
using namespace cuda;
} // namespace gpu

inline Mat::Mat(const cuda::GpuMat &__from) { __from.download(*this); }
inline void Mat::copyTo(OutputArray __out, InputArray) const {
  if (__tt::__surely(__out.isGpuMat()))
    __out.getGpuMatRef().upload(*this);
  else
    convertTo(__out, -1);
}
inline void Mat::convertTo(OutputArray __out, int __depth, double,
                           double) const {
  Mat &__to = __out.getMatRef();
  __to.create(rows, cols,
              __depth < 0 ? type() : CV_MAKETYPE(__depth, channels()));
  __to.setTo(0);
}

// A caller's array is taken for the kind that it is used as.
#define __TT_ARRAY_AS(_Class, _Name, _Kind)                                    \
  inline _Class &_InputArray::get##_Name##Ref() const {                        \
    if (!__tt::__surely(kind() != _Kind))                                      \
      return *(_Class *)obj;                                                   \
    __tt::__may_write(obj);                                                    \
    return __tt::__some<_Class>();                                             \
  }                                                                            \
  inline _Class _InputArray::get##_Name() const { return get##_Name##Ref(); }
__TT_ARRAY_AS(Mat, Mat, MAT)
__TT_ARRAY_AS(cuda::GpuMat, GpuMat, CUDA_GPU_MAT)
#define __TT_OF_EITHER(...)                                                    \
  (__tt::__surely(isMat()) ? getMatRef().__VA_ARGS__                           \
                           : getGpuMatRef().__VA_ARGS__)
inline Size _InputArray::size() const { return __TT_OF_EITHER(size()); }
inline int _InputArray::type() const { return __TT_OF_EITHER(type()); }
inline bool _InputArray::empty() const {
  return !obj || __TT_OF_EITHER(empty());
}
inline void _InputArray::__tt_lend() { __TT_OF_EITHER(__tt_lend()); }
inline void _OutputArray::create(int __rows, int __cols, int __type) const {
  __TT_OF_EITHER(create(__rows, __cols, __type));
}

} // namespace cv
