// Element types, sizes and regions.
#pragma once

typedef unsigned char uchar;
typedef signed char schar;
typedef unsigned short ushort;
typedef int64_t int64;
typedef uint64_t uint64;

#define CV_VERSION_MAJOR 4
#define CV_VERSION_MINOR 6
#define CV_MAJOR_VERSION CV_VERSION_MAJOR
#define CV_MINOR_VERSION CV_VERSION_MINOR
#define CV_PI 3.14159265358979323846
#define CV_EXPORTS
#define CV_Assert(...)                                                         \
  do {                                                                         \
    __TT_REQUIRE(__VA_ARGS__)                                                  \
  } while (0)
#define CV_DbgAssert(...) ((void)0)
#define CV_Error(...) ::abort()

// A type is a depth, plus 8 for each channel after the first.
#define CV_MAKETYPE(__depth, __channels) ((__depth) % 8 + 8 * (__channels) - 8)
#define CV_MAKE_TYPE CV_MAKETYPE
#define CV_MAT_DEPTH(__type) ((__type) % 8)
#define CV_MAT_CN(__type) ((__type) % 4096 / 8 + 1)
#define CV_8U 0
#define CV_8UC(__n) CV_MAKETYPE(0, __n)
#define CV_8UC1 0
#define CV_8UC2 8
#define CV_8UC3 16
#define CV_8UC4 24
#define CV_8S 1
#define CV_8SC(__n) CV_MAKETYPE(1, __n)
#define CV_8SC1 1
#define CV_8SC2 9
#define CV_8SC3 17
#define CV_8SC4 25
#define CV_16U 2
#define CV_16UC(__n) CV_MAKETYPE(2, __n)
#define CV_16UC1 2
#define CV_16UC2 10
#define CV_16UC3 18
#define CV_16UC4 26
#define CV_16S 3
#define CV_16SC(__n) CV_MAKETYPE(3, __n)
#define CV_16SC1 3
#define CV_16SC2 11
#define CV_16SC3 19
#define CV_16SC4 27
#define CV_32S 4
#define CV_32SC(__n) CV_MAKETYPE(4, __n)
#define CV_32SC1 4
#define CV_32SC2 12
#define CV_32SC3 20
#define CV_32SC4 28
#define CV_32F 5
#define CV_32FC(__n) CV_MAKETYPE(5, __n)
#define CV_32FC1 5
#define CV_32FC2 13
#define CV_32FC3 21
#define CV_32FC4 29
#define CV_64F 6
#define CV_64FC(__n) CV_MAKETYPE(6, __n)
#define CV_64FC1 6
#define CV_64FC2 14
#define CV_64FC3 22
#define CV_64FC4 30
#define CV_16F 7
#define CV_16FC(__n) CV_MAKETYPE(7, __n)
#define CV_16FC1 7
#define CV_16FC2 15
#define CV_16FC3 23
#define CV_16FC4 31

namespace cv {
namespace __tt = ::__tt_framework;

typedef std::string String;
template <class _Tp> struct Ptr : std::shared_ptr<_Tp> {
  using std::shared_ptr<_Tp>::shared_ptr;
  Ptr() {}
  Ptr(const std::shared_ptr<_Tp> &__p) : std::shared_ptr<_Tp>(__p) {}
  Ptr &operator=(const Ptr &) = default;
  bool empty() const { return !this->get(); }
  void release() { this->reset(); }
  __TT_REST
};

inline size_t __element_size(int __type) {
  if (!__tt_is_constant(__type))
    return (unsigned)__tt::__some_int();
  __type = __tt::__pinned(__type);
  const int __depth = CV_MAT_DEPTH(__type);
  return CV_MAT_CN(__type) * (__depth < CV_16U                         ? 1
                              : __depth == CV_64F                      ? 8
                              : __depth == CV_32S || __depth == CV_32F ? 4
                                                                       : 2);
}

// Arithmetic on these gives unknown results.
#define __TT_VALUE_OPERATOR(_Class, _Operator)                                 \
  template <class _Right> _Class operator _Operator(const _Right &) const;     \
  template <class _Right> _Class &operator _Operator## = (const _Right &);     \
  friend _Class operator _Operator(double, const _Class &) {                   \
    return __tt::__some<_Class>();                                             \
  }
#define __TT_VALUE(_Class)                                                     \
  __TT_VALUE_OPERATOR(_Class, +)                                               \
  __TT_VALUE_OPERATOR(_Class, -)                                               \
  __TT_VALUE_OPERATOR(_Class, *)                                               \
  __TT_VALUE_OPERATOR(_Class, /)                                               \
  _Class operator-() const;                                                    \
  bool operator!=(const _Class &__other) const { return !(*this == __other); } \
  friend std::ostream &operator<<(std::ostream &__out, const _Class &) {       \
    return __out;                                                              \
  }                                                                            \
  __TT_REST

template <class _Tp, int _Count> class Vec {
public:
  _Tp val[_Count];
  Vec() : val() {}
  template <class... _Rest>
  Vec(_Tp __first, _Rest... __rest) : val{__first, (_Tp)__rest...} {}
  template <class _Other> Vec(const Vec<_Other, _Count> &);
  _Tp &operator[](int __i) { return val[__i]; }
  const _Tp &operator[](int __i) const { return val[__i]; }
  _Tp &operator()(int __i) { return val[__i]; }
  const _Tp &operator()(int __i) const { return val[__i]; }
  bool operator==(const Vec &) const;
  __TT_VALUE(Vec)
};
#define __TT_VECS(_Type, _Letter)                                              \
  typedef Vec<_Type, 2> Vec2##_Letter;                                         \
  typedef Vec<_Type, 3> Vec3##_Letter;                                         \
  typedef Vec<_Type, 4> Vec4##_Letter
__TT_VECS(uchar, b);
__TT_VECS(short, s);
__TT_VECS(ushort, w);
__TT_VECS(int, i);
__TT_VECS(float, f);
__TT_VECS(double, d);

template <class _Tp> class Scalar_ : public Vec<_Tp, 4> {
public:
  Scalar_(_Tp __a = 0, _Tp __b = 0, _Tp __c = 0, _Tp __d = 0)
      : Vec<_Tp, 4>(__a, __b, __c, __d) {}
  template <class _Other, int _Count> Scalar_(const Vec<_Other, _Count> &);
  static Scalar_ all(_Tp __v) { return Scalar_(__v, __v, __v, __v); }
};
typedef Scalar_<double> Scalar;

#define __TT_PAIR(_Class, _First, _Second)                                     \
  _Tp _First, _Second;                                                         \
  _Class() : _First(), _Second() {}                                            \
  _Class(_Tp __a, _Tp __b) : _First(__a), _Second(__b) {}                      \
  template <class _Other>                                                      \
  _Class(const _Class<_Other> &__o)                                            \
      : _First(__o._First), _Second(__o._Second) {}                            \
  bool operator==(const _Class &__o) const {                                   \
    return _First == __o._First && _Second == __o._Second;                     \
  }                                                                            \
  __TT_VALUE(_Class)
template <class _Tp> class Size_ {
public:
  __TT_PAIR(Size_, width, height)
  _Tp area() const { return width * height; }
  bool empty() const { return width <= 0 || height <= 0; }
};
template <class _Tp> class Point_ {
public:
  __TT_PAIR(Point_, x, y)
  Point_(const Vec<_Tp, 2> &__v) : x(__v[0]), y(__v[1]) {}
};
typedef Size_<int> Size, Size2i;
typedef Size_<float> Size2f;
typedef Point_<int> Point, Point2i;
typedef Point_<float> Point2f;
typedef Point_<double> Point2d;

template <class _Tp> class Rect_ {
public:
  _Tp x, y, width, height;
  Rect_() : x(), y(), width(), height() {}
  Rect_(_Tp __x, _Tp __y, _Tp __w, _Tp __h)
      : x(__x), y(__y), width(__w), height(__h) {}
  Rect_(const Point_<_Tp> &__p, const Size_<_Tp> &__s)
      : Rect_(__p.x, __p.y, __s.width, __s.height) {}
  Rect_(const Point_<_Tp> &, const Point_<_Tp> &);
  Size_<_Tp> size() const { return {width, height}; }
  _Tp area() const { return width * height; }
  bool operator==(const Rect_ &) const;
  __TT_VALUE(Rect_)
  __TT_VALUE_OPERATOR(Rect_, &)
  __TT_VALUE_OPERATOR(Rect_, |)
};
typedef Rect_<int> Rect, Rect2i;

class Range {
public:
  int start, end;
  Range(int __start, int __end) : start(__start), end(__end) {}
  Range() : Range(0, 0) {}
  static Range all() { return Range(-__INT_MAX__ - 1, __INT_MAX__); }
  Range __within(int __count) const {
    return __tt::__surely(end == __INT_MAX__) ? Range(0, __count) : *this;
  }
  int size() const { return end - start; }
  __TT_REST
};

template <class _Tp> struct DataType {
  static constexpr int depth =
      std::is_floating_point<_Tp>::value ? (sizeof(_Tp) == 4 ? CV_32F : CV_64F)
      : sizeof(_Tp) >= 4                 ? CV_32S
                         : 2 * sizeof(_Tp) - 2 + std::is_signed<_Tp>::value;
  static constexpr int channels =
      std::is_arithmetic<_Tp>::value || sizeof(_Tp) < 4 ? 1 : sizeof(_Tp) / 4;
  static constexpr int type = CV_MAKETYPE(depth, channels);
};
template <class _Tp, int _Count> struct DataType<Vec<_Tp, _Count>> {
  static constexpr int depth = DataType<_Tp>::depth, channels = _Count;
  static constexpr int type = CV_MAKETYPE(depth, channels);
};

} // namespace cv
