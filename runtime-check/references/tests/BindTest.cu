// Binding and launching behave as in CUDA 11.8, whose runtime gave every value
// and error code that is expected here.
#include "Gpu.h"

#include <thread>

texture<float> Line;
texture<float> Unused;
texture<float, 2> Plane;
texture<int, 2> Integers;
texture<int, 2, cudaReadModeNormalizedFloat> WideAsFloats;
texture<float, 2> Constructed(1, cudaFilterModeLinear, cudaAddressModeWrap);
surface<void, 2> Canvas;

namespace ttidy {
namespace {

__global__ void fetchLine(float *Out, int X) { *Out = tex1Dfetch(Line, X); }

__global__ void fetchPlane(float *Out, float X) {
  *Out = tex2D(Plane, X, 0.5F);
}

__global__ void fetchIntegers(float *Out) { *Out = 1 + tex2D(Integers, 0, 0); }

__global__ void fetchConstructed(float *Out, float X) {
  *Out = tex2D(Constructed, X, 0.5F);
}

__global__ void paint() { surf2Dwrite(1.0F, Canvas, 0, 0); }

__global__ void fetchLate(float *Out) {
  for (const long long Start = clock64(); clock64() - Start < 100000000;) {
  }
  *Out = tex2D(Plane, clock64() ? 1.0F : 0.0F, 0.5F);
}

template <class... Parameters, class... Values>
float run(void (*Kernel)(float *, Parameters...), Values... Arguments) {
  const Buffer<float> Out(1);
  Kernel<<<1, 1>>>(Out.data(), Arguments...);
  return Out.read()[0];
}

cudaError_t bindPlane(const Buffer<float> &Memory) {
  return cudaBindTexture2D(nullptr, Plane, Memory.data(), 8, 1, 32);
}

/// The call gives Code, and so does cudaGetLastError, once.
#define EXPECT_FAILS(CODE, ...)                                                \
  do {                                                                         \
    EXPECT_EQ((__VA_ARGS__), CODE);                                            \
    EXPECT_EQ(cudaPeekAtLastError(), CODE);                                    \
    EXPECT_EQ(cudaGetLastError(), CODE);                                       \
    EXPECT_OK(cudaGetLastError());                                             \
  } while (false)

class Bind : public GpuTest {
protected:
  void TearDown() override {
    Plane.filterMode = Integers.filterMode = cudaFilterModePoint;
    if (!IsSkipped()) {
      EXPECT_OK(cudaUnbindTexture(Line));
      EXPECT_OK(cudaUnbindTexture(Plane));
      EXPECT_OK(cudaUnbindTexture(Integers));
      EXPECT_OK(cudaUnbindTexture(Constructed));
    }
    GpuTest::TearDown();
  }

  const cudaChannelFormatDesc Float = cudaCreateChannelDesc<float>();
};

TEST(Fields, StartAsClampPointAndUnnormalized) {
  EXPECT_EQ(Unused.normalized, 0);
  EXPECT_EQ(Unused.filterMode, cudaFilterModePoint);
  for (cudaTextureAddressMode Mode : Unused.addressMode)
    EXPECT_EQ(Mode, cudaAddressModeClamp);
  EXPECT_EQ(Unused.channelDesc.x, 32);
  EXPECT_EQ(Unused.channelDesc.f, cudaChannelFormatKindFloat);
  EXPECT_EQ(Canvas.channelDesc.f, cudaChannelFormatKindNone);
}

TEST_F(Bind, UsesTheConstructorsSampler) {
  const Buffer<float> Memory(ramp(1));
  ASSERT_OK(
      cudaBindTexture2D(nullptr, Constructed, Memory.data(), Float, 8, 1, 32));
  EXPECT_EQ(run(fetchConstructed, 1.25F), 2.5F);
}

TEST_F(Bind, TakesThePointerByValue) {
  const Buffer<float> First(ramp(1)), Second(ramp(100));
  const float *Current = First.data();
  ASSERT_OK(cudaBindTexture(nullptr, Line, Current, 64));
  Current = Second.data();
  EXPECT_EQ(run(fetchLine, 3), 4);
  ASSERT_OK(cudaBindTexture(nullptr, Line, Current, Float, 64));
  EXPECT_EQ(run(fetchLine, 3), 103);
  EXPECT_EQ(run(fetchLine, 16), 0);
}

TEST_F(Bind, EndsWithTheAllocation) {
  const Buffer<float> Memory(ramp(1)), Neighbour(ramp(5000));
  ASSERT_OK(cudaBindTexture(nullptr, Line, Memory.data()));
  EXPECT_EQ(run(fetchLine, 1023), 1024);
  EXPECT_EQ(run(fetchLine, 1024), 0);
  for (size_t Size : {2 * Memory.size(), size_t{1} << 40}) {
    ASSERT_OK(cudaBindTexture(nullptr, Line, Memory.data(), Size));
    EXPECT_EQ(run(fetchLine, 1023), 1024);
    EXPECT_EQ(run(fetchLine, 1024), 0);
  }
}

TEST_F(Bind, ReturnsTheOffset) {
  const Buffer<float> Memory(ramp(1));
  size_t Offset = 0, Asked = 0;
  ASSERT_OK(cudaBindTexture(&Offset, Line, Memory.data() + 4, 64));
  EXPECT_OK(cudaGetTextureAlignmentOffset(&Asked, Line));
  EXPECT_EQ(Offset, 16U);
  EXPECT_EQ(Asked, 16U);
  EXPECT_EQ(run(fetchLine, 4), 5);
  EXPECT_EQ(run(fetchLine, 19), 20);

  ASSERT_OK(cudaBindTexture2D(&Offset, Plane, Memory.data() + 2, 8, 4, 64));
  EXPECT_EQ(Offset, 8U);
  EXPECT_EQ(run(fetchPlane, 2.0F), 3);
  EXPECT_EQ(run(fetchPlane, 50.0F), 8);
}

TEST_F(Bind, RefusedKeepsTheLastBinding) {
  const Buffer<float> First(ramp(1)), Second(ramp(100));
  ASSERT_OK(cudaBindTexture(nullptr, Line, First.data(), 64));
  EXPECT_FAILS(cudaErrorInvalidValue,
               cudaBindTexture(nullptr, Line, Second.data() + 1, 64));
  EXPECT_FAILS(cudaErrorInvalidValue,
               cudaBindTexture(nullptr, Line, Second.data(),
                               cudaCreateChannelDesc<int>()));
  EXPECT_FAILS(cudaErrorInvalidChannelDescriptor,
               cudaBindTexture(nullptr, Line, Second.data(),
                               cudaCreateChannelDesc<float3>()));
  EXPECT_FAILS(cudaErrorSymbolNotFound,
               cudaBindTexture(nullptr, Line, nullptr, 64));
  EXPECT_EQ(run(fetchLine, 3), 4);
}

TEST_F(Bind, RefusesPageableMemory) {
  alignas(512) static float Host[128];
  EXPECT_FAILS(cudaErrorSymbolNotFound,
               cudaBindTexture(nullptr, Line, Host, sizeof Host));
  EXPECT_EQ(run(fetchLine, 1), 0);
  EXPECT_FAILS(cudaErrorSymbolNotFound,
               cudaBindTexture2D(nullptr, Plane, Host, 8, 2, 32));
  EXPECT_EQ(run(fetchPlane, 1.0F), 0);
}

TEST_F(Bind, TakesPinnedAndManagedMemory) {
  float *Pinned = nullptr, *Managed = nullptr;
  ASSERT_OK(cudaMallocHost(&Pinned, 4096));
  ASSERT_OK(cudaMallocManaged(&Managed, 4096));
  for (float *Memory : {Pinned, Managed}) {
    Memory[2] = 7;
    ASSERT_OK(cudaBindTexture(nullptr, Line, Memory));
    EXPECT_EQ(run(fetchLine, 2), 7);
  }
  EXPECT_OK(cudaFreeHost(Pinned));
  EXPECT_OK(cudaFree(Managed));
}

TEST_F(Bind, RefusesBadRows) {
  const Buffer<float> Memory(ramp(1));
  EXPECT_FAILS(cudaErrorInvalidValue,
               cudaBindTexture2D(nullptr, Plane, Memory.data(), 0, 8, 32));
  EXPECT_FAILS(cudaErrorInvalidValue,
               cudaBindTexture2D(nullptr, Plane, Memory.data(), 8, 8, 36));
  EXPECT_FAILS(cudaErrorInvalidValue,
               cudaBindTexture2D(nullptr, Plane, Memory.data() + 1, 8, 8, 64));
}

TEST_F(Bind, UnbindEndsTheBinding) {
  const Buffer<float> Memory(ramp(1));
  ASSERT_OK(cudaBindTexture(nullptr, Line, Memory.data()));
  ASSERT_OK(cudaUnbindTexture(Line));
  size_t Offset = 0;
  EXPECT_FAILS(cudaErrorInvalidTextureBinding,
               cudaGetTextureAlignmentOffset(&Offset, Line));
  EXPECT_EQ(run(fetchLine, 1), 0);
}

TEST_F(Bind, TakesAReferenceThatNoKernelUses) {
  const Buffer<float> Memory(ramp(1));
  size_t Offset = 0;
  EXPECT_OK(cudaBindTexture(&Offset, Unused, Memory.data() + 1, 64));
  EXPECT_EQ(Offset, 4U);
  EXPECT_OK(cudaUnbindTexture(Unused));
}

TEST_F(Bind, RefusesWhatIsNoReference) {
  const Buffer<float> Memory(ramp(1));
  const textureReference Copy = Line;
  const textureReference *Texture = nullptr;
  const surfaceReference *Surface = nullptr;
  EXPECT_FAILS(cudaErrorInvalidTexture,
               cudaBindTexture(nullptr, &Copy, Memory.data(), &Float));
  EXPECT_EQ(cudaGetTextureReference(&Texture, &Canvas),
            cudaErrorInvalidTexture);
  EXPECT_EQ(cudaGetSurfaceReference(&Surface, &Line), cudaErrorInvalidSurface);
}

TEST_F(Bind, SurfaceNeedsItsArrayFlag) {
  const Array Plain(Float, 2), Writable(Float, 2, cudaArraySurfaceLoadStore);
  EXPECT_FAILS(cudaErrorInvalidValue, cudaBindSurfaceToArray(Canvas, Plain));
  ASSERT_OK(cudaBindSurfaceToArray(Canvas, Writable));
  ASSERT_OK(cudaBindTextureToArray(Plane, Writable));
  paint<<<1, 1>>>();
  EXPECT_EQ(run(fetchPlane, 0.0F), 1);
}

TEST_F(Bind, AnArrayKeepsItsFormatAndHasNoOffset) {
  const Array Floats(Float, 2), Ints(cudaCreateChannelDesc<int>(), 2);
  EXPECT_FAILS(cudaErrorInvalidValue, cudaBindTextureToArray(Plane, Ints));
  EXPECT_FAILS(cudaErrorInvalidValue,
               cudaBindTextureToArray(Plane, Ints, Float));
  EXPECT_OK(cudaBindTextureToArray(Plane, Floats, Float));
  size_t Offset = 0;
  EXPECT_FAILS(cudaErrorInvalidTextureBinding,
               cudaGetTextureAlignmentOffset(&Offset, Plane));
}

TEST_F(Bind, FilteredIntegersCancelTheLaunch) {
  const Buffer<int> Zeros(8);
  Integers.filterMode = cudaFilterModeLinear;
  ASSERT_OK(cudaBindTexture2D(nullptr, Integers, Zeros.data(), 8, 1, 32));
  for (int Launch = 0; Launch < 2; ++Launch) {
    EXPECT_EQ(run(fetchIntegers), 0);
    EXPECT_EQ(cudaGetLastError(), cudaErrorInvalidFilterSetting);
  }
  Integers.filterMode = cudaFilterModePoint;
  EXPECT_EQ(run(fetchIntegers), 1);
}

TEST_F(Bind, WideIntegersAsFloatsCancelTheLaunch) {
  const Array Texels(cudaCreateChannelDesc<int>(), 2);
  ASSERT_OK(cudaBindTextureToArray(WideAsFloats, Texels));
  EXPECT_EQ(run(fetchIntegers), 0);
  EXPECT_EQ(cudaGetLastError(), cudaErrorInvalidNormSetting);
  EXPECT_OK(cudaUnbindTexture(WideAsFloats));
  EXPECT_EQ(run(fetchIntegers), 1);
}

TEST_F(Bind, ALaterErrorIsTheLastError) {
  size_t Offset = 0;
  EXPECT_NE(cudaGetTextureAlignmentOffset(&Offset, Line), cudaSuccess);
  EXPECT_FAILS(cudaErrorInvalidDevice, cudaSetDevice(-1));
}

TEST_F(Bind, EveryKindOfLaunchSeesNewFields) {
  const Buffer<float> Memory(ramp(1)), Result(1);
  ASSERT_OK(bindPlane(Memory));
  float *Out = Result.data();
  float X = 1;
  void *Arguments[] = {&Out, &X};
  const auto *Untyped = reinterpret_cast<const void *>(fetchPlane);
  cudaLaunchConfig_t Config = {};
  Config.gridDim = Config.blockDim = 1;

  auto Check = [&](auto Launch) {
    for (auto Filter : {cudaFilterModeLinear, cudaFilterModePoint}) {
      Plane.filterMode = Filter;
      Launch();
      EXPECT_EQ(Result.read()[0], Filter == cudaFilterModeLinear ? 1.5F : 2);
    }
  };
  Check([&] { fetchPlane<<<1, 1>>>(Out, X); });
  Check([&] { cudaLaunchKernel(fetchPlane, 1, 1, Arguments); });
  Check([&] { ::cudaLaunchKernel(Untyped, 1, 1, Arguments, 0, nullptr); });
  Check([&] { cudaLaunchCooperativeKernel(fetchPlane, 1, 1, Arguments); });
  Check([&] { cudaLaunchKernelEx(&Config, fetchPlane, Out, X); });
  Check([&] { cudaLaunchKernelExC(&Config, Untyped, Arguments); });
  Check([&] { std::thread([&] { fetchPlane<<<1, 1>>>(Out, X); }).join(); });
}

TEST_F(Bind, ALaunchKeepsWhatItWasGiven) {
  const Buffer<float> First(ramp(1)), Second(ramp(100)), Out(3);
  ASSERT_OK(bindPlane(First));
  // Loading a kernel can wait for the device, so that is done first.
  EXPECT_EQ(run(fetchLate), 2);
  fetchLate<<<1, 1>>>(Out.data());
  EXPECT_OK(bindPlane(Second));
  fetchLate<<<1, 1>>>(Out.data() + 1);
  Plane.filterMode = cudaFilterModeLinear;
  fetchLate<<<1, 1>>>(Out.data() + 2);
  EXPECT_OK(cudaUnbindTexture(Plane));
  EXPECT_EQ(Out.read(), (std::vector<float>{2, 101, 100.5F}));
}

TEST_F(Bind, DeviceResetEndsTheBinding) {
  for (float First : {1.0F, 100.0F}) {
    {
      const Buffer<float> Memory(ramp(First));
      ASSERT_OK(bindPlane(Memory));
      EXPECT_EQ(run(fetchPlane, 1.0F), First + 1);
    }
    ASSERT_OK(cudaThreadExit());
    Plane.addressMode[1] =
        First == 1 ? cudaAddressModeBorder : cudaAddressModeClamp;
    EXPECT_EQ(run(fetchPlane, 1.0F), 0);
    size_t Offset = 0;
    EXPECT_FAILS(cudaErrorInvalidTextureBinding,
                 cudaGetTextureAlignmentOffset(&Offset, Plane));
  }
}

/// Each of two places has a binding of its own, and both see the fields.
template <class Switch> void checkTwoPlaces(Switch GoTo) {
  GoTo(0);
  const Buffer<float> First(ramp(1));
  ASSERT_OK(bindPlane(First));
  GoTo(1);
  {
    const Buffer<float> Second(ramp(100));
    EXPECT_OK(bindPlane(Second));
    Plane.filterMode = cudaFilterModeLinear;
    EXPECT_EQ(run(fetchPlane, 1.0F), 100.5F);
    EXPECT_OK(cudaUnbindTexture(Plane));
  }
  GoTo(0);
  EXPECT_EQ(run(fetchPlane, 1.0F), 1.5F);
}

TEST_F(Bind, EachDeviceHasItsOwn) {
  int Devices = 0;
  ASSERT_OK(cudaGetDeviceCount(&Devices));
  if (Devices < 2)
    GTEST_SKIP() << "needs two GPUs";
  checkTwoPlaces([](int Device) { ASSERT_OK(cudaSetDevice(Device)); });
}

// To the header, a second device is a second context.
TEST_F(Bind, EachContextHasItsOwn) {
  using references::DriverFunction;
  ASSERT_OK(cudaFree(nullptr));
  CUcontext Contexts[2] = {};
  ASSERT_OK(references::driver().CtxGetCurrent(&Contexts[0]));
  ASSERT_OK(DriverFunction<PFN_cuCtxCreate_v11040>("cuCtxCreate")(
      &Contexts[1], nullptr, 0, 0, 0));
  const DriverFunction<PFN_cuCtxSetCurrent_v4000> SetCurrent("cuCtxSetCurrent");
  checkTwoPlaces([&](int Index) { ASSERT_OK(SetCurrent(Contexts[Index])); });
  EXPECT_OK(
      DriverFunction<PFN_cuCtxDestroy_v4000>("cuCtxDestroy")(Contexts[1]));
}

} // namespace
} // namespace ttidy
