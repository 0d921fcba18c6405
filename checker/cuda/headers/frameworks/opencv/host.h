// Mat, and the parameter types that take any matrix. Public fields lie where
// OpenCV has them, as another file of the program may use its headers.
#pragma once

// The same for matrices on both sides. A matrix keeps its pixels unless its
// shape surely changes.
#define __TT_MATRIX(_Class)                                                    \
  int type() const {                                                           \
    return __tt_is_constant(flags) ? __tt::__pinned(flags) % 4096 : flags;     \
  }                                                                            \
  int depth() const { return CV_MAT_DEPTH(flags); }                            \
  int channels() const { return CV_MAT_CN(flags); }                            \
  size_t elemSize() const { return __element_size(type()); }                   \
  size_t elemSize1() const { return __element_size(depth()); }                 \
  size_t step1() const { return step / elemSize1(); }                          \
  bool empty() const { return !data; }                                         \
  bool isContinuous() const { return step == cols * elemSize(); }              \
  template <class _Tp = uchar> _Tp *ptr(int __y = 0) {                         \
    return (_Tp *)(data + __y * step);                                         \
  }                                                                            \
  template <class _Tp = uchar> const _Tp *ptr(int __y = 0) const {             \
    return (const _Tp *)(data + __y * step);                                   \
  }                                                                            \
  void create(int __rows, int __cols, int __type) {                            \
    const bool __differs = __tt::__surely(rows != __rows) ||                   \
                           __tt::__surely(cols != __cols) ||                   \
                           __tt::__surely(type() != __type);                   \
    rows = __rows, cols = __cols, flags = __type;                              \
    if (__differs || __lacks_pixels())                                         \
      __allocate();                                                            \
  }                                                                            \
  void create(Size __s, int __type) { create(__s.height, __s.width, __type); } \
  void __wrap(int __rows, int __cols, int __type, void *__p, size_t __step) {  \
    rows = __rows, cols = __cols, flags = __type;                              \
    datastart = data = (uchar *)__p;                                           \
    step = __tt::__surely(__step == 0) ? cols * elemSize() : __step;           \
  }                                                                            \
  _Class(int __rows, int __cols, int __type) {                                 \
    create(__rows, __cols, __type);                                            \
  }                                                                            \
  _Class(Size __s, int __type) { create(__s, __type); }                        \
  _Class(int __rows, int __cols, int __type, const Scalar &__v)                \
      : _Class(__rows, __cols, __type) {                                       \
    setTo(__v);                                                                \
  }                                                                            \
  _Class(Size __s, int __type, const Scalar &__v) : _Class(__s, __type) {      \
    setTo(__v);                                                                \
  }                                                                            \
  _Class(int __rows, int __cols, int __type, void *__p, size_t __step = 0) {   \
    __wrap(__rows, __cols, __type, __p, __step);                               \
  }                                                                            \
  _Class(Size __s, int __type, void *__p, size_t __step = 0) {                 \
    __wrap(__s.height, __s.width, __type, __p, __step);                        \
  }                                                                            \
  _Class(const _Class &__whole, const Rect &__r) : _Class(__whole) {           \
    data += __r.y * step + __r.x * elemSize();                                 \
    rows = __r.height, cols = __r.width;                                       \
  }                                                                            \
  _Class(const _Class &__whole, Range __y, Range __x = Range::all())           \
      : _Class(__whole, Rect(__x.__within(__whole.cols).start,                 \
                             __y.__within(__whole.rows).start,                 \
                             __x.__within(__whole.cols).size(),                \
                             __y.__within(__whole.rows).size())) {}            \
  _Class operator()(const Rect &__r) const { return _Class(*this, __r); }      \
  _Class operator()(Range __y, Range __x) const {                              \
    return _Class(*this, __y, __x);                                            \
  }                                                                            \
  _Class rowRange(Range __y) const { return _Class(*this, __y); }              \
  _Class colRange(Range __x) const { return (*this)(Range::all(), __x); }      \
  _Class rowRange(int __a, int __b) const { return rowRange({__a, __b}); }     \
  _Class colRange(int __a, int __b) const { return colRange({__a, __b}); }     \
  _Class row(int __y) const { return rowRange(__y, __y + 1); }                 \
  _Class col(int __x) const { return colRange(__x, __x + 1); }                 \
  _Class reshape(int, int __rows = 0) const {                                  \
    _Class __same(*this);                                                      \
    __same.__forget_shape();                                                   \
    if (__rows)                                                                \
      __same.step = (unsigned)__tt::__some_int();                              \
    return __same;                                                             \
  }                                                                            \
  bool __lacks_pixels() const {                                                \
    return __tt::__surely(!data) || __tt::__is_seen_null(data);                \
  }                                                                            \
  void __forget_shape() {                                                      \
    rows = __tt::__some_int(), cols = __tt::__some_int();                      \
    flags = __tt::__some_int();                                                \
  }                                                                            \
  void __become_result() {                                                     \
    __forget_shape();                                                          \
    if (__lacks_pixels())                                                      \
      __allocate();                                                            \
  }                                                                            \
  __TT_BUFFER_REST(_Class)

namespace cv {
class Mat;
namespace cuda {
class GpuMat;
class HostMem;
} // namespace cuda

class _InputArray {
public:
  enum { NONE = 0, MAT = 1 << 16, __OTHER = 3 << 16, CUDA_GPU_MAT = 9 << 16 };
  int flags = NONE;
  void *obj = nullptr;
  Size sz;

  _InputArray() {}
  template <class _Tp>
  _InputArray(const _Tp &__of) : flags(__kind(&__of)), obj((void *)&__of) {}
  static int __kind(const Mat *) { return MAT; }
  static int __kind(const cuda::HostMem *) { return MAT; }
  static int __kind(const cuda::GpuMat *) { return CUDA_GPU_MAT; }
  static int __kind(const void *) { return __OTHER; }

  int kind() const { return flags & 31 << 16; }
  bool isMat() const { return kind() == MAT; }
  bool isGpuMat() const { return kind() == CUDA_GPU_MAT; }
  Mat &getMatRef() const;
  cuda::GpuMat &getGpuMatRef() const;
  Mat getMat() const;
  cuda::GpuMat getGpuMat() const;
  Size size() const;
  int type() const;
  bool empty() const;
  int rows() const { return size().height; }
  int cols() const { return size().width; }
  int depth() const { return CV_MAT_DEPTH(type()); }
  int channels() const { return CV_MAT_CN(type()); }
  void __tt_lend();
  __TT_BUFFER_REST(_InputArray)
};
class _OutputArray : public _InputArray {
public:
  using _InputArray::_InputArray;
  void create(int __rows, int __cols, int __type) const;
  void create(Size __s, int __type) const {
    create(__s.height, __s.width, __type);
  }
  bool needed() const { return kind() != NONE; }
};
class _InputOutputArray : public _OutputArray {
public:
  using _OutputArray::_OutputArray;
};
typedef const _InputArray &InputArray;
typedef const _OutputArray &OutputArray;
typedef const _InputOutputArray &InputOutputArray;
inline _InputOutputArray noArray() { return {}; }

struct MatStep {
  size_t *p = buf;
  size_t buf[2] = {};
  MatStep() {}
  MatStep(const MatStep &__o) { *this = __o; }
  void operator=(const MatStep &__o) { buf[0] = __o; }
  operator size_t() const { return buf[0]; }
  size_t operator[](int __i) const {
    return __i == 0 ? buf[0] : (unsigned)__tt::__some_int();
  }
  void operator=(size_t __bytes) { buf[0] = __bytes; }
};
struct MatSize {
  // The rows and columns of the matrix that this is a field of.
  int *p = (int *)this - 14;
  MatSize() {}
  MatSize(const MatSize &) {}
  void operator=(const MatSize &) {}
  int operator[](int __i) const { return ((const int *)this)[__i - 14]; }
  Size operator()() const { return Size((*this)[1], (*this)[0]); }
  bool operator==(const MatSize &__o) const { return (*this)() == __o(); }
  bool operator!=(const MatSize &__o) const { return (*this)() != __o(); }
};

// Its pixels are never freed, since no rule asks.
class Mat {
public:
  enum { AUTO_STEP = 0 };
  int flags = 0, dims = 2, rows = 0, cols = 0;
  uchar *data = nullptr;
  const uchar *datastart = nullptr, *dataend = nullptr, *datalimit = nullptr;
  void *allocator = nullptr, *u = nullptr;
  MatSize size;
  MatStep step;

  Mat() {}
  Mat(const Mat &) = default;
  Mat &operator=(const Mat &) = default;
  // As in OpenCV, so that both kinds of file pass it alike.
  ~Mat() {}
  template <int = 0> explicit Mat(__TT_ANY, __TT_MORE) {
    *this = __tt::__some<Mat>();
  }
  explicit Mat(const cuda::GpuMat &);
  __TT_MATRIX(Mat)
  void __allocate() {
    step = cols * elemSize();
    if (__tt::__surely(allocator))
      ::cudaMallocHost((void **)&data, rows * step);
    else
      data = (uchar *)::malloc(rows * step);
    datastart = data;
  }
  void __tt_lend() {
    __become_result();
    __tt::__may_write(data);
  }
  static Mat __result() {
    Mat __made;
    __made.__tt_lend();
    return __made;
  }

  template <class... _Args> static Mat zeros(const _Args &...__shape) {
    return Mat(__shape..., Scalar());
  }
  template <class... _Args> static Mat ones(const _Args &...__shape) {
    return Mat(__shape..., Scalar());
  }
  template <class... _Args> static Mat eye(const _Args &...__shape) {
    return Mat(__shape..., Scalar());
  }
  void release() { *this = Mat(); }
  size_t total() const { return (size_t)rows * cols; }
  template <class _Tp> _Tp &at(int __y, int __x) const {
    return ((_Tp *)ptr(__y))[__x];
  }
  template <class _Tp> _Tp &at(Point __p) const {
    return at<_Tp>(__p.y, __p.x);
  }
  template <class _Tp> _Tp &at(int __i) const { return ((_Tp *)data)[__i]; }
  template <class _Tp = uchar> _Tp *ptr(int __y, int __x) const {
    return (_Tp *)(ptr(__y) + __x * elemSize());
  }
  Mat &setTo(InputArray, InputArray = noArray()) {
    ::memset(data, __tt::__some_int(), rows * step);
    return *this;
  }
  template <class _Tp> Mat &operator=(const Scalar_<_Tp> &__v) {
    return setTo(__v);
  }
  template <class _Tp, class = typename std::enable_if<
                           std::is_arithmetic<_Tp>::value>::type>
  Mat &operator=(_Tp __v) {
    return setTo(__v);
  }
  Mat clone() const { return Mat(rows, cols, type(), Scalar()); }
  void copyTo(OutputArray, InputArray = noArray()) const;
  void convertTo(OutputArray, int __depth, double = 1, double = 0) const;
  Mat operator-() const { return clone(); }
  Mat operator~() const { return clone(); }
  Mat t() const { return Mat(cols, rows, type(), Scalar()); }
  Mat inv(int = 0) const { return t(); }
  Mat mul(InputArray, double = 1) const { return clone(); }
};
static_assert(__builtin_offsetof(Mat, size) - __builtin_offsetof(Mat, rows) ==
                  14 * sizeof(int),
              "MatSize counts on it");

#define __TT_MAT_OPERATOR(_Operator)                                           \
  template <class _Right>                                                      \
  Mat operator _Operator(const Mat &, const _Right &) {                        \
    return Mat::__result();                                                    \
  }                                                                            \
  inline Mat operator _Operator(double, const Mat &) { return Mat::__result(); }
#define __TT_MAT_ARITHMETIC(_Operator)                                         \
  __TT_MAT_OPERATOR(_Operator)                                                 \
  template <class _Right>                                                      \
  Mat &operator _Operator## = (const Mat &__m, const _Right &) {               \
    return const_cast<Mat &>(__m).setTo(0);                                    \
  }
__TT_MAT_ARITHMETIC(+)
__TT_MAT_ARITHMETIC(-)
__TT_MAT_ARITHMETIC(*)
__TT_MAT_ARITHMETIC(/)
__TT_MAT_ARITHMETIC(&)
__TT_MAT_ARITHMETIC(|)
__TT_MAT_OPERATOR(==)
__TT_MAT_OPERATOR(!=)
__TT_MAT_OPERATOR(<)
__TT_MAT_OPERATOR(>)
__TT_MAT_OPERATOR(<=)
__TT_MAT_OPERATOR(>=)
std::ostream &operator<<(std::ostream &, const Mat &);

template <class _Tp> class Mat_ : public Mat {
public:
  Mat_() {}
  Mat_(const Mat &__m) : Mat(__m) {}
  Mat_(int __rows, int __cols) : Mat(__rows, __cols, DataType<_Tp>::type) {}
  Mat_(int __rows, int __cols, const _Tp &) : Mat_(__rows, __cols) { setTo(0); }
  Mat_(int __rows, int __cols, _Tp *__p, size_t __step = 0)
      : Mat(__rows, __cols, DataType<_Tp>::type, __p, __step) {}
  explicit Mat_(Size __s) : Mat_(__s.height, __s.width) {}
  Mat_(Size __s, const _Tp &__v) : Mat_(__s.height, __s.width, __v) {}
  using Mat::operator=;
  using Mat::operator();
  void create(int __rows, int __cols) {
    Mat::create(__rows, __cols, DataType<_Tp>::type);
  }
  void create(Size __s) { create(__s.height, __s.width); }
  static Mat_ zeros(int __rows, int __cols) { return {__rows, __cols, _Tp()}; }
  static Mat_ zeros(Size __s) { return {__s, _Tp()}; }
  _Tp &operator()(int __y, int __x) const { return at<_Tp>(__y, __x); }
  _Tp &operator()(int __i) const { return at<_Tp>(__i); }
  _Tp *operator[](int __y) const { return (_Tp *)ptr(__y); }
  // `(Mat_<float>(1, 2) << 1, 2)`
  template <class _Value> Mat_ operator<<(const _Value &) { return setTo(0); }
  template <class _Value> Mat_ operator,(const _Value &) { return *this; }
};
typedef Mat_<uchar> Mat1b;
typedef Mat_<Vec3b> Mat3b;
typedef Mat_<Vec4b> Mat4b;
typedef Mat_<int> Mat1i;
typedef Mat_<float> Mat1f;
typedef Mat_<Vec2f> Mat2f;
typedef Mat_<Vec3f> Mat3f;
typedef Mat_<Vec4f> Mat4f;
typedef Mat_<double> Mat1d;

} // namespace cv
