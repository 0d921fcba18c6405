// Each fetch form, sampler mode and texel type gives the bits that the same
// texture gives as an object. All sampler fields are set after the bind.
#include "Gpu.h"

#include <algorithm>
#include <type_traits>

// nvcc can't register a member of a class whose name has a comma in it, so the
// three arguments travel as one type: an array of T with the others as bounds.
template <class Key> struct Keyed {
  using Type =
      texture<std::remove_all_extents_t<Key>, std::extent_v<Key, 0>,
              static_cast<cudaTextureReadMode>(std::extent_v<Key, 1> - 1)>;
  static Type Texture;
};
template <class Key> typename Keyed<Key>::Type Keyed<Key>::Texture;

template <class T, int Shape, cudaTextureReadMode Mode>
using Declared = Keyed<T[Shape][Mode + 1]>;

namespace ttidy {
namespace {

constexpr cudaTextureReadMode Element = cudaReadModeElementType;
constexpr cudaTextureReadMode Normalized = cudaReadModeNormalizedFloat;

struct Point {
  float X, Y, Z, Level;
  float4 Dx, Dy;
  int Index, Layer, Component;
};

/// Points in and around a texture whose far edge is at Scale.
std::vector<Point> makePoints(float Scale) {
  std::minstd_rand Random(7);
  auto Within = [&](float Low, float High) {
    return std::uniform_real_distribution<float>(Low, High)(Random);
  };
  auto Coordinate = [&] { return Scale * Within(-0.5F, 1.5F); };
  auto Gradient = [&] {
    const float Reach = Scale * Within(0, 0.4F);
    return float4{Within(0, Reach), Within(0, Reach), Within(0, Reach), 0};
  };
  std::vector<Point> Points;
  for (int I = 0; I < 256; ++I)
    Points.push_back({Coordinate(), Coordinate(), Coordinate(), Within(0, 3),
                      Gradient(), Gradient(), I - 8, I % 3, I % 4});
  return Points;
}

__device__ float2 xy(float4 Vector) { return {Vector.x, Vector.y}; }

#define FORM(NAME, FUNCTION, SHAPE, ...)                                       \
  struct NAME {                                                                \
    static constexpr int Shape = cudaTextureType##SHAPE;                       \
    template <class T, cudaTextureReadMode Mode>                               \
    static __device__ void fetch(texture<T, Shape, Mode> Texture,              \
                                 cudaTextureObject_t Object, const Point &P,   \
                                 void *ByReference, void *ByObject) {          \
      auto Value = FUNCTION(Texture, __VA_ARGS__);                             \
      using Result = decltype(Value);                                          \
      *static_cast<Result *>(ByReference) = Value;                             \
      *static_cast<Result *>(ByObject) =                                       \
          FUNCTION<Result>(Object, __VA_ARGS__);                               \
    }                                                                          \
  };

FORM(Tex1Dfetch, tex1Dfetch, 1D, P.Index)
FORM(Tex2Dgather, tex2Dgather, 2D, P.X, P.Y, P.Component)
FORM(Tex1D, tex1D, 1D, P.X)
FORM(Tex2D, tex2D, 2D, P.X, P.Y)
FORM(Tex3D, tex3D, 3D, P.X, P.Y, P.Z)
FORM(Tex1DLayered, tex1DLayered, 1DLayered, P.X, P.Layer)
FORM(Tex2DLayered, tex2DLayered, 2DLayered, P.X, P.Y, P.Layer)
FORM(TexCubemap, texCubemap, Cubemap, P.X, P.Y, P.Z)
FORM(TexCubemapLayered, texCubemapLayered, CubemapLayered, P.X, P.Y, P.Z,
     P.Layer)
FORM(Tex1DLod, tex1DLod, 1D, P.X, P.Level)
FORM(Tex2DLod, tex2DLod, 2D, P.X, P.Y, P.Level)
FORM(Tex3DLod, tex3DLod, 3D, P.X, P.Y, P.Z, P.Level)
FORM(Tex1DLayeredLod, tex1DLayeredLod, 1DLayered, P.X, P.Layer, P.Level)
FORM(Tex2DLayeredLod, tex2DLayeredLod, 2DLayered, P.X, P.Y, P.Layer, P.Level)
FORM(TexCubemapLod, texCubemapLod, Cubemap, P.X, P.Y, P.Z, P.Level)
FORM(TexCubemapLayeredLod, texCubemapLayeredLod, CubemapLayered, P.X, P.Y, P.Z,
     P.Layer, P.Level)
FORM(Tex1DGrad, tex1DGrad, 1D, P.X, P.Dx.x, P.Dy.x)
FORM(Tex2DGrad, tex2DGrad, 2D, P.X, P.Y, xy(P.Dx), xy(P.Dy))
FORM(Tex3DGrad, tex3DGrad, 3D, P.X, P.Y, P.Z, P.Dx, P.Dy)
FORM(Tex1DLayeredGrad, tex1DLayeredGrad, 1DLayered, P.X, P.Layer, P.Dx.x,
     P.Dy.x)
FORM(Tex2DLayeredGrad, tex2DLayeredGrad, 2DLayered, P.X, P.Y, P.Layer, xy(P.Dx),
     xy(P.Dy))
FORM(TexCubemapGrad, texCubemapGrad, Cubemap, P.X, P.Y, P.Z, P.Dx, P.Dy)
FORM(TexCubemapLayeredGrad, texCubemapLayeredGrad, CubemapLayered, P.X, P.Y,
     P.Z, P.Layer, P.Dx, P.Dy)

template <class Form, class T, cudaTextureReadMode Mode>
__global__ void fetchBoth(cudaTextureObject_t Object, const Point *Points,
                          uint8_t *ByReference, uint8_t *ByObject) {
  const size_t Slot = threadIdx.x * sizeof(float4);
  Form::fetch(Declared<T, Form::Shape, Mode>::Texture, Object,
              Points[threadIdx.x], ByReference + Slot, ByObject + Slot);
}

/// A reference and the kernel that fetches it, with the types erased so that
/// the comparisons are compiled once.
struct Subject {
  textureReference &Texture;
  cudaTextureReadMode Mode;
  void (*Kernel)(cudaTextureObject_t, const Point *, uint8_t *, uint8_t *);
};

template <class Form, class T, cudaTextureReadMode Mode = Element>
Subject subject() {
  return {Declared<T, Form::Shape, Mode>::Texture, Mode,
          fetchBoth<Form, T, Mode>};
}

cudaTextureDesc plainSampler() {
  cudaTextureDesc Sampler = {};
  std::fill_n(Sampler.addressMode, 3, cudaAddressModeClamp);
  return Sampler;
}

void setFields(textureReference &Texture, const cudaTextureDesc &Sampler) {
  Texture.normalized = Sampler.normalizedCoords;
  Texture.filterMode = Sampler.filterMode;
  std::copy_n(Sampler.addressMode, 3, Texture.addressMode);
  Texture.sRGB = Sampler.sRGB;
  Texture.maxAnisotropy = Sampler.maxAnisotropy;
  Texture.mipmapFilterMode = Sampler.mipmapFilterMode;
  Texture.mipmapLevelBias = Sampler.mipmapLevelBias;
  Texture.minMipmapLevelClamp = Sampler.minMipmapLevelClamp;
  Texture.maxMipmapLevelClamp = Sampler.maxMipmapLevelClamp;
  Texture.disableTrilinearOptimization = Sampler.disableTrilinearOptimization;
}

void compare(const Subject &Tested, const cudaResourceDesc &Resource,
             cudaTextureDesc Sampler) {
  setFields(Tested.Texture, Sampler);
  Sampler.readMode = Tested.Mode;
  cudaTextureObject_t Object = 0;
  ASSERT_OK(cudaCreateTextureObject(&Object, &Resource, &Sampler, nullptr));
  const Buffer<Point> Points(makePoints(Sampler.normalizedCoords ? 1 : 16));
  const Buffer<uint8_t> ByReference(256 * sizeof(float4));
  const Buffer<uint8_t> ByObject(ByReference.size());
  Tested.Kernel<<<1, 256>>>(Object, Points.data(), ByReference.data(),
                            ByObject.data());
  EXPECT_OK(cudaGetLastError());
  const Bytes Expected = ByObject.read();
  EXPECT_FALSE(Expected == Bytes(Expected.size())) << "the object gave only 0";
  EXPECT_TRUE(ByReference.read() == Expected);
  EXPECT_OK(cudaDestroyTextureObject(Object));
  setFields(Tested.Texture, plainSampler());
}

/// Every filter and address mode, with both kinds of coordinates.
void compareSamplers(const Subject &Tested, const cudaResourceDesc &Resource,
                     cudaTextureDesc Sampler = {}) {
  const bool CanFilter =
      Tested.Mode == Normalized ||
      Tested.Texture.channelDesc.f == cudaChannelFormatKindFloat;
  for (int Scaled = 0; Scaled < 2; ++Scaled) {
    for (int Filter = 0; Filter <= CanFilter; ++Filter) {
      for (int Address = 0; Address < 4; ++Address) {
        SCOPED_TRACE(testing::Message()
                     << "normalized " << Scaled << ", filter " << Filter
                     << ", address " << Address);
        Sampler.normalizedCoords = Scaled;
        Sampler.filterMode = static_cast<cudaTextureFilterMode>(Filter);
        for (int Axis = 0; Axis < 3; ++Axis)
          Sampler.addressMode[Axis] =
              static_cast<cudaTextureAddressMode>((Address + Axis) % 4);
        compare(Tested, Resource, Sampler);
      }
    }
  }
}

void compareOnLinear(const Subject &Tested) {
  const Buffer<uint8_t> Memory(noise(2048));
  const cudaChannelFormatDesc Format = Tested.Texture.channelDesc;
  ASSERT_OK(
      cudaBindTexture(nullptr, &Tested.Texture, Memory.data(), &Format, 1024));
  cudaResourceDesc Resource = {};
  Resource.resType = cudaResourceTypeLinear;
  Resource.res.linear = {Memory.data(), Format, 1024};
  compare(Tested, Resource, plainSampler());
  EXPECT_OK(cudaUnbindTexture(&Tested.Texture));
}

void compareOnArray(const Subject &Tested, int Shape, unsigned Flags = 0,
                    const cudaTextureDesc &Sampler = {},
                    const cudaChannelFormatDesc *Format = nullptr) {
  if (!Format)
    Format = &Tested.Texture.channelDesc;
  const Array Texels(*Format, Shape, Flags);
  ASSERT_OK(cudaBindTextureToArray(&Tested.Texture, Texels, Format));
  compareSamplers(Tested, Texels.resource(), Sampler);
  EXPECT_OK(cudaUnbindTexture(&Tested.Texture));
}

template <class Form> void compareOnArray() {
  compareOnArray(subject<Form, float4>(), Form::Shape);
}

/// Level filters, bias, clamps and anisotropy, each changed alone.
std::vector<cudaTextureDesc> mipmapSamplers() {
  std::vector<cudaTextureDesc> Samplers(1);
  auto Next = [&]() -> cudaTextureDesc & {
    Samplers.push_back(Samplers.back());
    return Samplers.back();
  };
  Next().maxMipmapLevelClamp = 2;
  Next().mipmapFilterMode = cudaFilterModeLinear;
  Next().disableTrilinearOptimization = 1;
  Next().mipmapLevelBias = 0.5F;
  Next().minMipmapLevelClamp = 0.75F;
  Next().maxAnisotropy = 8;
  return Samplers;
}

template <class Form> void compareOnMipmap() {
  auto &Texture = Declared<float2, Form::Shape, Element>::Texture;
  const Geometry Size = geometryOf(Form::Shape);
  cudaResourceDesc Resource = {};
  Resource.resType = cudaResourceTypeMipmappedArray;
  cudaMipmappedArray_t &Mipmap = Resource.res.mipmap.mipmap;
  ASSERT_OK(cudaMallocMipmappedArray(&Mipmap, &Texture.channelDesc, Size.Extent,
                                     3, Size.Flags));
  for (unsigned Level = 0; Level < 3; ++Level) {
    cudaArray_t Texels = nullptr;
    ASSERT_OK(cudaGetMipmappedArrayLevel(&Texels, Mipmap, Level));
    fillWithNoise(Texels, Level + 1);
  }
  ASSERT_OK(cudaBindTextureToMipmappedArray(Texture, Mipmap));
  for (const cudaTextureDesc &Sampler : mipmapSamplers())
    compareSamplers(subject<Form, float2>(), Resource, Sampler);
  EXPECT_OK(
      cudaBindTextureToMipmappedArray(Texture, Mipmap, Texture.channelDesc));
  EXPECT_OK(cudaUnbindTexture(Texture));
  EXPECT_OK(cudaFreeMipmappedArray(Mipmap));
}

template <cudaTextureReadMode Mode, class... Texels> void compareTexels() {
  for (const Subject &Tested : {subject<Tex1Dfetch, Texels, Mode>()...})
    compareOnLinear(Tested);
  for (const Subject &Tested : {subject<Tex2D, Texels, Mode>()...})
    compareOnArray(Tested, cudaTextureType2D);
  for (const Subject &Tested : {subject<Tex2Dgather, Texels, Mode>()...})
    compareOnArray(Tested, cudaTextureType2D, cudaArrayTextureGather);
}

template <cudaTextureReadMode Mode> void compareSmallIntegers() {
  compareTexels<Mode, char, signed char, char1, char2, char4>();
  compareTexels<Mode, unsigned char, uchar1, uchar2, uchar4>();
  compareTexels<Mode, short, short1, short2, short4>();
  compareTexels<Mode, unsigned short, ushort1, ushort2, ushort4>();
}

using Fetch = GpuTest;

TEST_F(Fetch, Tex1D) { compareOnArray<Tex1D>(); }
TEST_F(Fetch, Tex2D) { compareOnArray<Tex2D>(); }
TEST_F(Fetch, Tex3D) { compareOnArray<Tex3D>(); }
TEST_F(Fetch, Tex1DLayered) { compareOnArray<Tex1DLayered>(); }
TEST_F(Fetch, Tex2DLayered) { compareOnArray<Tex2DLayered>(); }
TEST_F(Fetch, TexCubemap) { compareOnArray<TexCubemap>(); }
TEST_F(Fetch, TexCubemapLayered) { compareOnArray<TexCubemapLayered>(); }
TEST_F(Fetch, Tex1DLod) { compareOnMipmap<Tex1DLod>(); }
TEST_F(Fetch, Tex2DLod) { compareOnMipmap<Tex2DLod>(); }
TEST_F(Fetch, Tex3DLod) { compareOnMipmap<Tex3DLod>(); }
TEST_F(Fetch, Tex1DLayeredLod) { compareOnMipmap<Tex1DLayeredLod>(); }
TEST_F(Fetch, Tex2DLayeredLod) { compareOnMipmap<Tex2DLayeredLod>(); }
TEST_F(Fetch, TexCubemapLod) { compareOnMipmap<TexCubemapLod>(); }
TEST_F(Fetch, TexCubemapLayeredLod) { compareOnMipmap<TexCubemapLayeredLod>(); }
TEST_F(Fetch, Tex1DGrad) { compareOnMipmap<Tex1DGrad>(); }
TEST_F(Fetch, Tex2DGrad) { compareOnMipmap<Tex2DGrad>(); }
TEST_F(Fetch, Tex3DGrad) { compareOnMipmap<Tex3DGrad>(); }
TEST_F(Fetch, Tex1DLayeredGrad) { compareOnMipmap<Tex1DLayeredGrad>(); }
TEST_F(Fetch, Tex2DLayeredGrad) { compareOnMipmap<Tex2DLayeredGrad>(); }
TEST_F(Fetch, TexCubemapGrad) { compareOnMipmap<TexCubemapGrad>(); }
TEST_F(Fetch, TexCubemapLayeredGrad) {
  compareOnMipmap<TexCubemapLayeredGrad>();
}

TEST_F(Fetch, SmallIntegers) { compareSmallIntegers<Element>(); }

TEST_F(Fetch, SmallIntegersAsFloats) { compareSmallIntegers<Normalized>(); }

TEST_F(Fetch, WideTexels) {
  compareTexels<Element, int, int1, int2, int4>();
  compareTexels<Element, unsigned, uint1, uint2, uint4>();
  compareTexels<Element, float, float1, float2, float4>();
}

TEST_F(Fetch, HalfFloats) {
  const cudaChannelFormatDesc Half = cudaCreateChannelDescHalf4();
  compareOnArray(subject<Tex2D, float4>(), cudaTextureType2D, 0, {}, &Half);
}

TEST_F(Fetch, Srgb) {
  cudaTextureDesc Sampler = {};
  Sampler.sRGB = 1;
  compareOnArray(subject<Tex2D, uchar4, Normalized>(), cudaTextureType2D, 0,
                 Sampler);
}

TEST_F(Fetch, PitchedMemory) {
  auto &Texture = Declared<float, 2, Element>::Texture;
  const Buffer<uint8_t> Memory(noise(96 * 8));
  ASSERT_OK(cudaBindTexture2D(nullptr, Texture, Memory.data(), 15, 8, 96));
  cudaResourceDesc Resource = {};
  Resource.resType = cudaResourceTypePitch2D;
  Resource.res.pitch2D = {Memory.data(), Texture.channelDesc, 15, 8, 96};
  compareSamplers(subject<Tex2D, float>(), Resource);
}

// The comparisons take their result type from the header, so pin it here.
template <class T, cudaTextureReadMode Mode, class Fetched, class Gathered>
constexpr bool Gives =
    std::is_same_v<typename references::Result<T, Mode>::Fetched, Fetched> &&
    std::is_same_v<typename references::Result<T, Mode>::Gathered, Gathered>;
static_assert(Gives<char, Element, char, char4>);
static_assert(Gives<ushort2, Element, ushort2, ushort4>);
static_assert(Gives<unsigned, Element, unsigned, uint4>);
static_assert(Gives<unsigned char, Normalized, float, float4>);
static_assert(Gives<short2, Normalized, float2, float4>);

} // namespace
} // namespace ttidy
