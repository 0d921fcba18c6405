// References are found wherever they are declared. This file is built twice:
// plainly, and with relocatable code, -G and per-thread default streams.
#include "Gpu.h"
#include "OtherFile.h"

texture<float> Global;
static texture<float> Twin;
extern "C" {
texture<float> InC;
}
namespace outer {
texture<float> Global;
namespace inner {
static texture<float> Global;
} // namespace inner
} // namespace outer
namespace {
texture<float> Nameless;
} // namespace

namespace ttidy {
namespace {

__device__ __noinline__ float firstOf(texture<float> Texture) {
  return tex1Dfetch(Texture, 0);
}

template <class T> __device__ T secondOf(const texture<T> Texture) {
  return tex1Dfetch<T>(Texture, 1);
}

__global__ void fetchEach(float *Out) {
  Out[0] = tex1Dfetch(Global, 0);
  Out[1] = tex1Dfetch(Twin, 0);
  Out[2] = tex1Dfetch(InC, 0);
  Out[3] = tex1Dfetch(outer::Global, 0);
  Out[4] = tex1Dfetch(outer::inner::Global, 0);
  Out[5] = tex1Dfetch(Nameless, 0);
  Out[6] = tex1Dfetch(Member<float>::Texture, 0);
  Out[7] = tex1Dfetch(Member<float2>::Texture, 0).x;
}

__global__ void fetchThroughHelpers(float *Out) {
  Out[0] = firstOf(Global);
  Out[1] = firstOf(Twin);
  Out[2] = secondOf(Twin);
}

template <class T>
void bindAt(const texture<T> &Texture, const Buffer<float> &Memory, int Block) {
  ASSERT_OK(cudaBindTexture(nullptr, Texture, Memory.data() + 128 * Block));
}

using Scope = GpuTest;
using Floats = std::vector<float>;

TEST_F(Scope, EachDeclarationIsItsOwnReference) {
  const Buffer<float> Memory(ramp(1)), Out(8);
  bindAt(Global, Memory, 0);
  bindAt(Twin, Memory, 1);
  bindAt(InC, Memory, 2);
  bindAt(outer::Global, Memory, 3);
  bindAt(outer::inner::Global, Memory, 4);
  bindAt(Nameless, Memory, 5);
  bindAt(Member<float>::Texture, Memory, 6);
  bindAt(Member<float2>::Texture, Memory, 7);
  fetchEach<<<1, 1>>>(Out.data());
  EXPECT_EQ(Out.read(), (Floats{1, 129, 257, 385, 513, 641, 769, 897}));
}

TEST_F(Scope, PassedToHelpers) {
  const Buffer<float> Memory(ramp(1)), Out(3);
  bindAt(Global, Memory, 0);
  bindAt(Twin, Memory, 1);
  fetchThroughHelpers<<<1, 1>>>(Out.data());
  EXPECT_EQ(Out.read(), (Floats{1, 129, 130}));
}

TEST_F(Scope, TwoFilesShareAMemberButNotAStatic) {
  const Buffer<float> Memory(ramp(1)), Out(2);
  ASSERT_OK(bindOtherTwin(Memory.data()));
  bindAt(Twin, Memory, 1);
  bindAt(Member<float>::Texture, Memory, 2);
  fetchInOtherFile(Out.data());
  EXPECT_EQ(Out.read(), (Floats{1, 257}));
}

TEST_F(Scope, InASharedLibrary) {
  const Buffer<float> Memory(ramp(1)), Out(3);
  ASSERT_OK(bindInLibrary(Memory.data()));
  ASSERT_OK(fetchInLibrary(Out.data()));
  EXPECT_EQ(Out.read()[0], 2);

  // The next launch, which meets the changed field, is by the other runtime.
  libraryTexture().filterMode = cudaFilterModeLinear;
  bindAt(Global, Memory, 0);
  bindAt(Twin, Memory, 0);
  fetchThroughHelpers<<<1, 1>>>(Out.data());
  EXPECT_OK(cudaGetLastError());
  EXPECT_EQ(Out.read()[0], 1);
  ASSERT_OK(fetchInLibrary(Out.data()));
  EXPECT_EQ(Out.read()[0], 1.5F);
}

} // namespace
} // namespace ttidy

#ifdef __CUDACC_RDC__
extern texture<float> Linked;

namespace ttidy {
namespace {

__global__ void fetchLinked(float *Out) { *Out = tex1Dfetch(Linked, 0); }

TEST_F(Scope, DefinedInAnotherFile) {
  const Buffer<float> Memory(ramp(1)), Out(1);
  bindAt(Linked, Memory, 1);
  fetchLinked<<<1, 1>>>(Out.data());
  EXPECT_EQ(Out.read()[0], 129);
}

} // namespace
} // namespace ttidy
#endif

const void *symbolOfGlobal() { return &Global; }
