// What the GPU tests share: the skip, and owners of device memory.
#ifndef TTIDY_RUNTIME_CHECK_REFERENCES_TESTS_GPU_H
#define TTIDY_RUNTIME_CHECK_REFERENCES_TESTS_GPU_H

#include <cuda_runtime.h>
#include <gtest/gtest.h>

#include <cstdint>
#include <cstring>
#include <random>
#include <vector>

#define EXPECT_OK(...) EXPECT_EQ((__VA_ARGS__), cudaSuccess)
#define ASSERT_OK(...) ASSERT_EQ((__VA_ARGS__), cudaSuccess)

namespace ttidy {

using Bytes = std::vector<uint8_t>;

class GpuTest : public testing::Test {
protected:
  void SetUp() override {
    int Devices = 0;
    if (cudaError_t Code = cudaGetDeviceCount(&Devices))
      GTEST_SKIP() << "no GPU: " << cudaGetErrorString(Code);
  }

  void TearDown() override {
    if (IsSkipped())
      return;
    EXPECT_OK(cudaDeviceSynchronize());
    EXPECT_OK(cudaGetLastError());
  }
};

template <class T> class Buffer {
public:
  explicit Buffer(const std::vector<T> &Values) : Count(Values.size()) {
    EXPECT_OK(cudaMalloc(&Data, size()));
    EXPECT_OK(cudaMemcpy(Data, Values.data(), size(), cudaMemcpyDefault));
    EXPECT_OK(cudaStreamSynchronize(nullptr));
  }
  explicit Buffer(size_t Count) : Buffer(std::vector<T>(Count)) {}
  Buffer(const Buffer &) = delete;
  ~Buffer() { cudaFree(Data); }

  T *data() const { return Data; }
  size_t size() const { return Count * sizeof(T); }

  std::vector<T> read() const {
    std::vector<T> Values(Count);
    EXPECT_OK(cudaMemcpy(Values.data(), Data, size(), cudaMemcpyDefault));
    return Values;
  }

private:
  T *Data = nullptr;
  size_t Count;
};

/// First, First + 1, ...
inline std::vector<float> ramp(float First, size_t Count = 1024) {
  std::vector<float> Values(Count);
  for (float &Value : Values)
    Value = First++;
  return Values;
}

/// Seeded bytes that are finite numbers when read as floats or half floats.
inline Bytes noise(size_t Count, unsigned Seed = 1) {
  std::minstd_rand Random(Seed);
  Bytes Values(Count);
  for (size_t I = 0; I < Count; ++I)
    Values[I] = static_cast<uint8_t>((Random() >> 8) & (I % 2 ? 0xbf : 0xff));
  return Values;
}

/// The geometry of a small array of one of the cudaTextureType shapes.
struct Geometry {
  cudaExtent Extent;
  unsigned Flags;
};

inline Geometry geometryOf(int Shape) {
  switch (Shape) {
  case cudaTextureType1D:
    return {{16, 0, 0}, 0};
  case cudaTextureType2D:
    return {{16, 8, 0}, 0};
  case cudaTextureType3D:
    return {{16, 8, 4}, 0};
  case cudaTextureType1DLayered:
    return {{16, 0, 3}, cudaArrayLayered};
  case cudaTextureType2DLayered:
    return {{16, 8, 3}, cudaArrayLayered};
  case cudaTextureTypeCubemap:
    return {{8, 8, 6}, cudaArrayCubemap};
  default:
    return {{8, 8, 18}, cudaArrayCubemap | cudaArrayLayered};
  }
}

/// Copies all of an array to or from Host, which it first makes large enough.
inline void copyArray(cudaArray_t Array, Bytes &Host,
                      cudaMemcpyKind Direction) {
  cudaChannelFormatDesc Format;
  cudaMemcpy3DParms Copy = {};
  ASSERT_OK(cudaArrayGetInfo(&Format, &Copy.extent, nullptr, Array));
  cudaExtent &Size = Copy.extent;
  Size.height += Size.height == 0;
  Size.depth += Size.depth == 0;
  const size_t Pitch =
      Size.width * (Format.x + Format.y + Format.z + Format.w) / 8;
  Host.resize(Pitch * Size.height * Size.depth);
  const bool IsUpload = Direction == cudaMemcpyHostToDevice;
  (IsUpload ? Copy.srcPtr : Copy.dstPtr) =
      make_cudaPitchedPtr(Host.data(), Pitch, Size.width, Size.height);
  (IsUpload ? Copy.dstArray : Copy.srcArray) = Array;
  Copy.kind = Direction;
  ASSERT_OK(cudaMemcpy3D(&Copy));
}

inline void fillWithNoise(cudaArray_t Array, unsigned Seed = 1) {
  Bytes Host = noise(1 << 15, Seed);
  copyArray(Array, Host, cudaMemcpyHostToDevice);
}

/// An array full of noise.
class Array {
public:
  Array(cudaChannelFormatDesc Format, int Shape, unsigned Flags = 0) {
    const Geometry Size = geometryOf(Shape);
    EXPECT_OK(
        cudaMalloc3DArray(&Handle, &Format, Size.Extent, Size.Flags | Flags));
    fillWithNoise(Handle);
  }
  Array(const Array &) = delete;
  ~Array() { cudaFreeArray(Handle); }

  operator cudaArray_t() const { return Handle; }

  cudaResourceDesc resource() const {
    cudaResourceDesc Resource = {};
    Resource.resType = cudaResourceTypeArray;
    Resource.res.array.array = Handle;
    return Resource;
  }

  Bytes read() const {
    Bytes Host;
    copyArray(Handle, Host, cudaMemcpyDeviceToHost);
    return Host;
  }

private:
  cudaArray_t Handle = nullptr;
};

} // namespace ttidy

#endif // TTIDY_RUNTIME_CHECK_REFERENCES_TESTS_GPU_H
