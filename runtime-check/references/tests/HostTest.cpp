// What the header offers to a file that nvcc doesn't compile.
#include "Gpu.h"

/// From ScopeTest.cu: the address of a texture<float>.
const void *symbolOfGlobal();

// Before CUDA 13 these are the toolkit's own, and deprecated.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

namespace ttidy {
namespace {

using Host = GpuTest;

TEST_F(Host, BindsThroughTheCForms) {
  const Buffer<float> Memory(ramp(1));
  const textureReference *Texture = nullptr;
  ASSERT_OK(cudaGetTextureReference(&Texture, symbolOfGlobal()));
  ASSERT_EQ(Texture, symbolOfGlobal());
  size_t Offset = 0;
  EXPECT_OK(cudaBindTexture(&Offset, Texture, Memory.data() + 3,
                            &Texture->channelDesc));
  EXPECT_EQ(Offset, 12U);
  EXPECT_OK(cudaUnbindTexture(Texture));
}

TEST_F(Host, HasTheThreadFunctions) {
  size_t Stack = 0;
  EXPECT_OK(cudaThreadSetLimit(cudaLimitStackSize, 2048));
  EXPECT_OK(cudaThreadGetLimit(&Stack, cudaLimitStackSize));
  EXPECT_EQ(Stack, 2048U);
  cudaFuncCache Config = cudaFuncCachePreferNone;
  EXPECT_OK(cudaThreadSetCacheConfig(cudaFuncCachePreferL1));
  EXPECT_OK(cudaThreadGetCacheConfig(&Config));
  EXPECT_EQ(Config, cudaFuncCachePreferL1);
  EXPECT_OK(cudaThreadSynchronize());
}

TEST_F(Host, HasTheOldDeviceProperties) {
  cudaDeviceProp Device;
  ASSERT_OK(cudaGetDeviceProperties(&Device, 0));
  auto Attribute = [](cudaDeviceAttr Which) {
    int Value = -1;
    EXPECT_OK(cudaDeviceGetAttribute(&Value, Which, 0));
    return Value;
  };
  EXPECT_EQ(Device.multiProcessorCount,
            Attribute(cudaDevAttrMultiProcessorCount));
  EXPECT_EQ(Device.clockRate, Attribute(cudaDevAttrClockRate));
  EXPECT_EQ(Device.memoryClockRate, Attribute(cudaDevAttrMemoryClockRate));
  EXPECT_EQ(Device.computeMode, Attribute(cudaDevAttrComputeMode));
  EXPECT_EQ(Device.deviceOverlap, Attribute(cudaDevAttrGpuOverlap));
  int Chosen = -1;
  EXPECT_OK(cudaChooseDevice(&Chosen, &Device));
  EXPECT_GE(Chosen, 0);
}

// Without a GPU the code differs, but there is one, and it is the last error.
TEST(HostErrors, AFailureIsTheLastError) {
  const textureReference Stray = {};
  const cudaError_t Code = cudaUnbindTexture(&Stray);
  EXPECT_EQ(Code, cudaErrorInvalidTexture);
  EXPECT_NE(cudaGetLastError(), cudaSuccess);
}

TEST(HostTexel, CountsChannelsAndBytes) {
  references::Texel Element;
  ASSERT_OK(
      references::describeTexel(cudaCreateChannelDesc<short4>(), Element));
  EXPECT_EQ(Element.Format, CU_AD_FORMAT_SIGNED_INT16);
  EXPECT_EQ(Element.Channels, 4);
  EXPECT_EQ(Element.Bytes, 8U);
}

TEST(HostTexel, RefusesWhatTheHardwareLacks) {
  const cudaChannelFormatDesc Formats[] = {
      {32, 32, 32, 0, cudaChannelFormatKindFloat},
      {64, 0, 0, 0, cudaChannelFormatKindFloat},
      {8, 0, 0, 0, cudaChannelFormatKindFloat},
      {8, 16, 0, 0, cudaChannelFormatKindSigned},
      {8, 0, 8, 0, cudaChannelFormatKindSigned},
      {0, 0, 0, 0, cudaChannelFormatKindNone},
  };
  for (const cudaChannelFormatDesc &Format : Formats) {
    references::Texel Element;
    EXPECT_EQ(references::describeTexel(Format, Element),
              cudaErrorInvalidChannelDescriptor);
  }
}

} // namespace
} // namespace ttidy
