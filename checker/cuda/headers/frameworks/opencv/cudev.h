// The textures and pointers of OpenCV's device layer.
#pragma once

#define CV_CUDEV_SAFE_CALL(...) ((void)(__VA_ARGS__))

namespace cv {
namespace cudev {

using namespace cuda;
using cv::divUp;
using cv::saturate_cast;

template <class _Tp> struct GlobPtr : PtrStep<_Tp> {
  typedef _Tp value_type;
  typedef int index_type;
  _Tp *row(int __y) const { return this->ptr(__y); }
};
template <class _Tp> struct GlobPtrSz : GlobPtr<_Tp> {
  int rows, cols;
};
template <class _Tp>
GlobPtrSz<_Tp> globPtr(_Tp *__p, size_t __step, int __rows, int __cols) {
  GlobPtrSz<_Tp> __made;
  __made.data = __p, __made.step = __step;
  __made.rows = __rows, __made.cols = __cols;
  return __made;
}
template <class _Tp> GlobPtrSz<_Tp> globPtr(const GpuMat &__m) {
  return globPtr((_Tp *)__m.data, __m.step, __m.rows, __m.cols);
}

template <class _Tp> class GpuMat_ : public GpuMat {
public:
  typedef _Tp value_type;
  GpuMat_() {}
  GpuMat_(const GpuMat &__m) : GpuMat(__m) {}
  GpuMat_(int __rows, int __cols) { create(__rows, __cols); }
  explicit GpuMat_(Size __s) { create(__s); }
  explicit GpuMat_(const Mat &__host) { upload(__host); }
  void create(int __rows, int __cols) {
    GpuMat::create(__rows, __cols, DataType<_Tp>::type);
  }
  void create(Size __s) { create(__s.height, __s.width); }
  _Tp *operator[](int __y) const { return (_Tp *)ptr(__y); }
  operator GlobPtrSz<_Tp>() const { return globPtr<_Tp>(*this); }
  operator GlobPtr<_Tp>() const { return globPtr<_Tp>(*this); }
};

#ifdef __CUDACC__
template <class _Tp, class _Result = _Tp> struct TexturePtr {
  typedef _Result value_type, elem_type;
  typedef float index_type;
  cudaTextureObject_t __handle;
  TexturePtr(cudaTextureObject_t __given = 0) : __handle(__given) {}
  __device__ _Result operator()(float __y, float __x) const {
    return ::tex2D<_Result>(__handle, __x, __y);
  }
  __device__ _Result operator()(float __x) const {
    return ::tex1Dfetch<_Result>(__handle, __x);
  }
};

#define __TT_SAMPLING                                                          \
  bool __normalized = false,                                                   \
       cudaTextureFilterMode __filter = cudaFilterModePoint,                   \
       cudaTextureAddressMode __address = cudaAddressModeClamp,                \
       cudaTextureReadMode __read = cudaReadModeElementType
template <class _Tp, class _Result = _Tp>
class Texture : public TexturePtr<_Tp, _Result> {
  struct __owner {
    cudaTextureObject_t __handle;
    ~__owner() { ::cudaDestroyTextureObject(__handle); }
  };
  std::shared_ptr<__owner> __shared;

public:
  Texture() {}
  Texture(int __rows, int __cols, _Tp *__p, size_t __step, __TT_SAMPLING) {
    cudaResourceDesc __view = {cudaResourceTypePitch2D};
    __view.res.pitch2D = {(void *)__p, ::cudaCreateChannelDesc<_Tp>(),
                          (size_t)__cols, (size_t)__rows, __step};
    cudaTextureDesc __how = {{__address, __address}, __filter, __read};
    __how.normalizedCoords = __normalized;
    ::cudaCreateTextureObject(&this->__handle, &__view, &__how, nullptr);
    __shared.reset(new __owner{this->__handle});
  }
  template <class _Image, class = decltype(((_Image *)0)->step)>
  Texture(const _Image &__of, __TT_SAMPLING)
      : Texture(__of.rows, __of.cols, (_Tp *)__of.data, __of.step, __normalized,
                __filter, __address, __read) {}
  explicit operator bool() const { return this->__handle; }
};
#endif

} // namespace cudev
} // namespace cv
