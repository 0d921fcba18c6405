// The common functions. Each fills its result with unknown values.
#pragma once

namespace cv {

enum ImreadModes {
  IMREAD_UNCHANGED = -1,
  IMREAD_GRAYSCALE,
  IMREAD_COLOR,
  IMREAD_ANYDEPTH
};
enum InterpolationFlags {
  INTER_NEAREST,
  INTER_LINEAR,
  INTER_CUBIC,
  INTER_AREA
};
enum ColorConversionCodes {
  COLOR_BGR2BGRA,
  COLOR_RGB2RGBA = 0,
  COLOR_BGRA2BGR,
  COLOR_BGR2RGBA,
  COLOR_RGBA2BGR,
  COLOR_BGR2RGB,
  COLOR_RGB2BGR = 4,
  COLOR_BGRA2RGBA,
  COLOR_BGR2GRAY,
  COLOR_RGB2GRAY,
  COLOR_GRAY2BGR,
  COLOR_GRAY2BGRA,
  COLOR_BGRA2GRAY
};
inline Mat imread(const String &, int __mode = IMREAD_COLOR) {
  if (__tt::__surely(__mode == IMREAD_GRAYSCALE || __mode == IMREAD_COLOR))
    return Mat(__tt::__some_int(), __tt::__some_int(),
               __mode == IMREAD_COLOR ? CV_8UC3 : CV_8UC1, Scalar());
  return Mat::__result();
}
#define __TT_MAKES_MAT(_Name)                                                  \
  template <class... _Args> Mat _Name(const _Args &...) {                      \
    return Mat::__result();                                                    \
  }
__TT_MAKES_MAT(getAffineTransform)
__TT_MAKES_MAT(getGaborKernel)
__TT_MAKES_MAT(getGaussianKernel)
__TT_MAKES_MAT(getPerspectiveTransform)
__TT_MAKES_MAT(getRotationMatrix2D)
__TT_MAKES_MAT(getStructuringElement)
__TT_MAKES_MAT(imdecode)
bool imwrite(const String &, const Mat &, __TT_MORE);
void imshow(const String &, InputArray);
int waitKey(int = 0);
inline void swap(Mat &__a, Mat &__b) { std::swap(__a, __b); }
inline int divUp(int __total, int __part) {
  return (__total + __part - 1) / __part;
}

// These only read.
int countNonZero(InputArray);
Scalar sum(InputArray), mean(InputArray, InputArray = noArray());

template <class _Matrix, class _Fill>
void __split(const _Matrix &__in, _Matrix *__out, _Fill __fill) {
  for (int __c = 0; __c < __in.channels(); ++__c) {
    __out[__c].create(__in.rows, __in.cols, __in.depth());
    __fill(__out[__c]);
  }
}
template <class _Matrix, class _Fill>
void __split(const _Matrix &__in, std::vector<_Matrix> &__out, _Fill __fill) {
  __out.resize(__in.channels());
  cv::__split(__in, __out.data(), __fill);
}
template <class _Planes> void split(const Mat &__in, _Planes &&__out) {
  cv::__split(__in, __out, [](Mat &__plane) { __plane.setTo(0); });
}

inline void repeat(const Mat &__in, int __down, int __across, Mat &__out) {
  __out.create(__in.rows * __down, __in.cols * __across, __in.type());
  __out.setTo(0);
}
inline Mat repeat(const Mat &__in, int __down, int __across) {
  return Mat(__in.rows * __down, __in.cols * __across, __in.type(), Scalar());
}
template <class _Tp, class _From> _Tp saturate_cast(_From);

namespace cuda {

// These read, and wait for their answer.
template <class _Result> _Result __reduce() {
  ::cudaStreamSynchronize(nullptr);
  return __tt::__some<_Result>();
}
#define __TT_REDUCES(_Result, _Name)                                           \
  inline _Result _Name(const GpuMat &, __TT_MORE) {                            \
    return __reduce<_Result>();                                                \
  }
__TT_REDUCES(Scalar, absSum)
__TT_REDUCES(Scalar, sqrSum)
__TT_REDUCES(Scalar, sum)
__TT_REDUCES(double, norm)
inline int countNonZero(const GpuMat &) { return __reduce<int>(); }
inline void minMax(InputArray, double *__least, double *__most, __TT_MORE) {
  for (double *__each : {__least, __most})
    if (__each)
      *__each = __reduce<double>();
}

inline Stream &__stream_in() { return Stream::Null(); }
template <class... _Rest> Stream &__stream_in(Stream &__s, _Rest &...) {
  return __s;
}
template <class _First, class... _Rest>
Stream &__stream_in(_First &, _Rest &...__rest) {
  return cuda::__stream_in(__rest...);
}

// Other arguments choose the type, so one that was given is kept.
inline void __produce(OutputArray __out, Size __size, Stream &__s) {
  GpuMat &__to = __out.getGpuMatRef();
  __to.create(__size,
              __tt::__surely(__to.empty()) ? __tt::__some_int() : __to.type());
  __to.setTo(0, __s);
}
inline Size __some_size() { return {__tt::__some_int(), __tt::__some_int()}; }
inline Size __half(Size __s) {
  return {(__s.width + 1) / 2, (__s.height + 1) / 2};
}

// A result of another size than the source can't have the source's pixels.
inline Size __another(Size __size, InputArray __in, OutputArray __out) {
  if (__tt::__surely(__in.obj == __out.obj)) {
    GpuMat &__to = __out.getGpuMatRef();
    __to.rows = __size.height, __to.cols = __size.width;
    __to.__allocate();
  }
  return __size;
}

#define __TT_FUNCTION(_Name, _Size, ...)                                       \
  template <class... _Rest> void _Name(__VA_ARGS__, _Rest &&...__rest) {       \
    __produce(__out, _Size, cuda::__stream_in(__rest...));                     \
  }
#define __TT_OF_ONE(_Name)                                                     \
  __TT_FUNCTION(_Name, __in.size(), InputArray __in, OutputArray __out)
#define __TT_OF_TWO(_Name)                                                     \
  __TT_FUNCTION(_Name, (__tt::__surely(__b.isGpuMat()) ? __b : __a).size(),    \
                InputArray __a, InputArray __b, OutputArray __out)
#define __TT_RESIZING(_Name, _Size)                                            \
  __TT_FUNCTION(_Name, _Size, InputArray __in, OutputArray __out)
__TT_OF_ONE(bilateralFilter)
__TT_OF_ONE(bitwise_not)

__TT_OF_ONE(flip)
__TT_OF_ONE(normalize)
__TT_OF_ONE(threshold)
__TT_OF_TWO(absdiff)
__TT_OF_TWO(add)
__TT_OF_TWO(bitwise_and)
__TT_OF_TWO(bitwise_or)
__TT_OF_TWO(compare)
__TT_OF_TWO(divide)
__TT_OF_TWO(multiply)
__TT_OF_TWO(subtract)
__TT_RESIZING(copyMakeBorder, __another(__some_size(), __in, __out))
// Planar formats change the size.
__TT_RESIZING(cvtColor, __out.getGpuMatRef().__lacks_pixels() ? __in.size()
                                                              : __out.size())
__TT_RESIZING(pyrDown, __another(__half(__in.size()), __in, __out))
__TT_RESIZING(pyrUp,
              __another(Size(2 * __in.cols(), 2 * __in.rows()), __in, __out))
__TT_RESIZING(remap, __some_size())
__TT_RESIZING(transpose, Size(__in.rows(), __in.cols()))
__TT_RESIZING(warpAffine, __some_size())
__TT_RESIZING(warpPerspective, __some_size())
inline void resize(InputArray __in, OutputArray __out, Size __size,
                   double __x = 0, double = 0, int = INTER_LINEAR,
                   Stream &__s = Stream::Null()) {
  if (__tt::__surely(__size.empty()))
    __size = __tt::__surely(__x != 1) ? __another(__some_size(), __in, __out)
                                      : __some_size();
  __produce(__out, __size, __s);
}

class Filter {
public:
  void apply(InputArray __in, OutputArray __out, Stream &__s = Stream::Null()) {
    __produce(__out, __in.size(), __s);
  }
};
#define __TT_FILTER(_Name)                                                     \
  template <class... _Args> Ptr<Filter> create##_Name##Filter(_Args &&...) {   \
    return std::make_shared<Filter>();                                         \
  }
__TT_FILTER(Box)
__TT_FILTER(Deriv)
__TT_FILTER(Gaussian)
__TT_FILTER(Laplacian)
__TT_FILTER(Linear)
__TT_FILTER(Median)
__TT_FILTER(Morphology)
__TT_FILTER(Scharr)
__TT_FILTER(Sobel)

inline GpuMat createContinuous(int __rows, int __cols, int __type) {
  GpuMat __made(1, __rows * __cols, __type);
  __made.__wrap(__rows, __cols, __type, __made.data, 0);
  return __made;
}
inline void createContinuous(int __rows, int __cols, int __type,
                             GpuMat &__out) {
  if (__out.empty() || __tt::__surely(__out.rows != __rows) ||
      __tt::__surely(__out.cols != __cols))
    __out = createContinuous(__rows, __cols, __type);
}
inline void ensureSizeIsEnough(int __rows, int __cols, int __type,
                               GpuMat &__m) {
  const bool __is_unfit = __tt::__surely(__m.type() != __type) ||
                          __tt::__surely(__rows > __m.refcount[1]) ||
                          __tt::__surely(__cols > __m.refcount[2]);
  __m.rows = __rows, __m.cols = __cols, __m.flags = __type;
  if (__is_unfit || __m.__lacks_pixels())
    __m.__allocate();
}
inline void ensureSizeIsEnough(Size __s, int __type, GpuMat &__m) {
  ensureSizeIsEnough(__s.height, __s.width, __type, __m);
}
template <class _Planes>
void split(const GpuMat &__in, _Planes &&__out, Stream &__s = Stream::Null()) {
  cv::__split(__in, __out, [&](GpuMat &__plane) { __plane.setTo(0, __s); });
}
inline void setBufferPoolUsage(bool) {}
inline void setBufferPoolConfig(int, size_t, int) {}
int getDevice();
inline void registerPageLocked(Mat &__m) {
  ::cudaHostRegister(__m.data, __m.rows * __m.step, 0);
}
inline void unregisterPageLocked(Mat &__m) { ::cudaHostUnregister(__m.data); }
inline void setDevice(int __device) { ::cudaSetDevice(__device); }
int getCudaEnabledDeviceCount();

namespace device {
using cv::divUp;
using cv::saturate_cast;
#ifdef __CUDACC__
template <class _Tp>
void bindTexture(const textureReference *__to, const PtrStepSz<_Tp> &__of) {
  const cudaChannelFormatDesc __texel = ::cudaCreateChannelDesc<_Tp>();
  ::cudaBindTexture2D(nullptr, __to, __of.data, &__texel, __of.cols, __of.rows,
                      __of.step);
}
#endif
} // namespace device

} // namespace cuda
} // namespace cv
