// Each surface form reads and writes what it does through an object.
#include "Gpu.h"

template <int Shape> struct DeclaredSurface {
  static surface<void, Shape> Surface;
};
template <int Shape> surface<void, Shape> DeclaredSurface<Shape>::Surface;

surface<void, 2> UnusedSurface;

namespace ttidy {
namespace {

/// The three ways to call a read, and the two of a write.
enum class Call { Returning, ByPointer, Sized };

// Each thread owns one texel: it reads that and writes In's value there.
#define FORM(SHAPE, ...)                                                       \
  struct Surf##SHAPE {                                                         \
    static constexpr int Shape = cudaSurfaceType##SHAPE;                       \
    template <class T, class Handle>                                           \
    static __device__ void exchange(Handle Surface, T In, T *Out, Call How,    \
                                    cudaSurfaceBoundaryMode Mode) {            \
      [[maybe_unused]] const int X = threadIdx.x * sizeof(T), Y = blockIdx.x,  \
                                 Z = blockIdx.y;                               \
      if constexpr (__is_class(Handle)) {                                      \
        if (How == Call::Sized) {                                              \
          surf##SHAPE##read(Out, Surface, __VA_ARGS__, sizeof(T), Mode);       \
          surf##SHAPE##write(In, Surface, __VA_ARGS__, sizeof(T), Mode);       \
          return;                                                              \
        }                                                                      \
      }                                                                        \
      if (How == Call::Returning)                                              \
        *Out = surf##SHAPE##read<T>(Surface, __VA_ARGS__, Mode);               \
      else                                                                     \
        surf##SHAPE##read(Out, Surface, __VA_ARGS__, Mode);                    \
      surf##SHAPE##write(In, Surface, __VA_ARGS__, Mode);                      \
    }                                                                          \
  };

FORM(1D, X)
FORM(2D, X, Y)
FORM(3D, X, Y, Z)
FORM(1DLayered, X, Z)
FORM(2DLayered, X, Y, Z)
FORM(Cubemap, X, Y, Z)
FORM(CubemapLayered, X, Y, Z)

template <class Form, class T>
__global__ void exchange(cudaSurfaceObject_t Object, const void *In, void *Out,
                         Call How, cudaSurfaceBoundaryMode Mode) {
  const int I =
      threadIdx.x + blockDim.x * (blockIdx.x + gridDim.x * blockIdx.y);
  const T Value = static_cast<const T *>(In)[I];
  if (Object)
    Form::exchange(Object, Value, static_cast<T *>(Out) + I, How, Mode);
  else
    Form::exchange(DeclaredSurface<Form::Shape>::Surface, Value,
                   static_cast<T *>(Out) + I, How, Mode);
}

using Kernel = void (*)(cudaSurfaceObject_t, const void *, void *, Call,
                        cudaSurfaceBoundaryMode);

void compare(const surfaceReference &Surface, int Shape,
             cudaChannelFormatDesc Format, Kernel Exchange) {
  const cudaExtent Size = geometryOf(Shape).Extent;
  const dim3 Rows(Size.height ? Size.height : 1, Size.depth ? Size.depth : 1);
  const Buffer<uint8_t> In(noise(1 << 15, 2));
  for (Call How : {Call::Returning, Call::ByPointer, Call::Sized}) {
    for (auto Mode :
         {cudaBoundaryModeTrap, cudaBoundaryModeClamp, cudaBoundaryModeZero}) {
      const Array Bound(Format, Shape, cudaArraySurfaceLoadStore);
      const Array Twin(Format, Shape, cudaArraySurfaceLoadStore);
      const Bytes Before = Bound.read();
      ASSERT_OK(cudaBindSurfaceToArray(&Surface, Bound, &Format));
      const cudaResourceDesc Resource = Twin.resource();
      cudaSurfaceObject_t Object = 0;
      ASSERT_OK(cudaCreateSurfaceObject(&Object, &Resource));

      // Clamped threads would race for the edge, so only this mode overshoots.
      const unsigned Width =
          Size.width + (Mode == cudaBoundaryModeZero ? 2 : 0);
      const Buffer<uint8_t> ByReference(In.size()), ByObject(In.size());
      Exchange<<<Rows, Width>>>(0, In.data(), ByReference.data(), How, Mode);
      Exchange<<<Rows, Width>>>(Object, In.data(), ByObject.data(), How, Mode);
      EXPECT_FALSE(ByObject.read() == Bytes(In.size()));
      EXPECT_TRUE(ByReference.read() == ByObject.read());
      EXPECT_FALSE(Twin.read() == Before);
      EXPECT_TRUE(Bound.read() == Twin.read());
      EXPECT_OK(cudaDestroySurfaceObject(Object));
    }
  }
}

template <class Form, class... Texels> void compare() {
  (compare(DeclaredSurface<Form::Shape>::Surface, Form::Shape,
           cudaCreateChannelDesc<Texels>(), exchange<Form, Texels>),
   ...);
}

__global__ void readDoubles(double *Out) {
  const auto &&Read = [](int X) {
    return surf1Dread<double>(DeclaredSurface<1>::Surface, X * 8,
                              cudaBoundaryModeClamp);
  };
  Out[0] = Read(15);
  Out[1] = Read(40);
}

using Surface = GpuTest;

TEST_F(Surface, Surf1D) { compare<Surf1D, float>(); }
TEST_F(Surface, Surf2D) { compare<Surf2D, float>(); }
TEST_F(Surface, Surf3D) { compare<Surf3D, float>(); }
TEST_F(Surface, Surf1DLayered) { compare<Surf1DLayered, float>(); }
TEST_F(Surface, Surf2DLayered) { compare<Surf2DLayered, float>(); }
TEST_F(Surface, SurfCubemap) { compare<SurfCubemap, float>(); }
TEST_F(Surface, SurfCubemapLayered) { compare<SurfCubemapLayered, float>(); }

TEST_F(Surface, TexelsOfEachSize) {
  compare<Surf2D, signed char, uchar2, short, uchar4, short4, int2, float4>();
}

TEST_F(Surface, ClampsAndReadsAnyTypeOfATexelsSize) {
  const Array Texels(cudaCreateChannelDesc<int2>(), 1,
                     cudaArraySurfaceLoadStore);
  ASSERT_OK(cudaBindSurfaceToArray(DeclaredSurface<1>::Surface, Texels));
  const Buffer<double> Out(2);
  readDoubles<<<1, 1>>>(Out.data());
  double Last = 0;
  std::memcpy(&Last, &Texels.read()[15 * 8], 8);
  EXPECT_EQ(Out.read(), std::vector<double>(2, Last));
}

TEST_F(Surface, BindsOneThatNoKernelUses) {
  const cudaChannelFormatDesc Format = cudaCreateChannelDesc<float>();
  const Array Texels(Format, 2, cudaArraySurfaceLoadStore);
  EXPECT_OK(cudaBindSurfaceToArray(UnusedSurface, Texels, Format));
  const surfaceReference *Found = nullptr;
  EXPECT_OK(cudaGetSurfaceReference(&Found, &UnusedSurface));
  EXPECT_EQ(Found, &UnusedSurface);
}

} // namespace
} // namespace ttidy
