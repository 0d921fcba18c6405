// Valid CUDA parses without an error, whatever toolkit the machine has.
#include "checker/frontend/tests/Project.h"
#include "gmock/gmock.h"

namespace ttidy::frontend {
namespace {

using testing::Contains;
using testing::IsEmpty;
using testing::IsSupersetOf;

struct Environment {
  const char *Name;
  const char *Path;
  unsigned Version;
};

class AnyToolkit : public testing::TestWithParam<Environment> {
protected:
  void SetUp() override {
    Files.Job.CudaPath = GetParam().Path;
    if (GetParam().Version != 0 &&
        !hasToolkit(GetParam().Path, GetParam().Version))
      GTEST_SKIP() << "no " << GetParam().Name << " at " << GetParam().Path;
  }

  Project Files;
};

INSTANTIATE_TEST_SUITE_P(
    , AnyToolkit,
    testing::Values(Environment{"NoToolkit", "", 0},
                    Environment{"Cuda11", CUDA11_PATH, 11080},
                    Environment{"Cuda13", CUDA13_PATH, 13000}),
    [](const auto &Info) { return Info.param.Name; });

TEST_P(AnyToolkit, SymbolsAndKernelsByName) {
  EXPECT_THAT(obstacles(Files.compile(R"(
struct Table { float weights[8]; };
__constant__ Table table;
__global__ void k() {}
void run(Table host, void **address, cudaFuncAttributes *attributes) {
  cudaMemcpyToSymbol(table, &host, sizeof host);
  cudaMemcpyFromSymbolAsync(&host, table, sizeof host);
  cudaGetSymbolAddress(address, table);
  cudaFuncSetCacheConfig(k, cudaFuncCachePreferL1);
  cudaFuncGetAttributes(attributes, k);
})")),
              IsEmpty());
}

TEST(Bundled, WhatLibrariesInclude) {
  EXPECT_THAT(obstacles(Project().compile(R"(
#include <cuda_fp16.h>
#include <cuda_gl_interop.h>
#include <cufftXt.h>
#include <thrust/binary_search.h>
#include <thrust/device_malloc_allocator.h>
#include <thrust/transform_scan.h>
__global__ void k(half *p, half2 *q, __half_raw raw) {
  *p = -half(raw) + __uint2half_rz(__half2int_rd(hfloor(p[1]))) * p[2];
  q[0] = __hgt2(half2(p[0], p[1]), __half2half2(CUDART_ONE_FP16));
  q[1] = {p[0], p[1]};
  raw = *p;
  if (__hisnan(*p) || q[0] == q[1] || p[0] < p[1])
    p[0]++;
}
struct Pooled : thrust::device_execution_policy<Pooled> {};
template <class T> struct Pool : thrust::device_malloc_allocator<T> {
  typedef typename thrust::device_malloc_allocator<T>::pointer pointer;
};
void run(cufftHandle plan, long long *n, size_t *size, unsigned *count) {
  cufftXtMakePlanMany(plan, 1, n, 0, 1, 1, CUDA_C_16F, 0, 1, 1, CUDA_C_16F, 1,
                      size, CUDA_C_16F);
  cudaGLGetDevices(count, nullptr, 1, cudaGLDeviceListAll);
  glBindTexture(GL_TEXTURE_2D, 0);
  thrust::device_vector<int, Pool<int>> a(4), b(4), c(4);
  thrust::upper_bound(Pooled(), a.begin(), a.end(), b.begin(), b.end(), c.begin());
  thrust::lower_bound(a.begin(), a.end(), 3);
  thrust::transform_exclusive_scan(a.begin(), a.end(), b.begin(),
                                   thrust::negate<int>(), 0, thrust::plus<int>());
  thrust::reduce_by_key(a.begin(), a.end(), b.begin(), a.begin(), c.begin());
  thrust::unique_by_key(a.begin(), a.end(), b.begin());
  thrust::set_union(a.begin(), a.end(), b.begin(), b.end(), c.begin());
  thrust::copy(Pooled(), a.begin(), a.end(), b.begin());
})")),
              IsEmpty());
}

TEST_P(AnyToolkit, ReferencesAndRemovedApi) {
  ir::Module Module = Files.compile(R"(
#include <cuda_texture_types.h>
#include <texture_fetch_functions.h>
#include <device_launch_parameters.h>
texture<float> line;
texture<uchar4, 2, cudaReadModeNormalizedFloat> image;
texture<short, cudaTextureType2DLayered> layers(0, cudaFilterModeLinear);
surface<void, 2> canvas;
__global__ void draw(float *out) {
  float4 colour = tex2D(image, 1, 2);
  colour = tex2Dgather(image, 1, 2, 3);
  surf2Dwrite(colour, canvas, 0, 0);
  surf2Dread(&colour, canvas, 0, 0, cudaBoundaryModeClamp);
  out[threadIdx.x] = tex1Dfetch(line, 0) + tex2DLayered(layers, 0, 0, 1);
  syncthreads();
}
void run(float *p, cudaArray *array, cudaChannelFormatDesc desc) {
  size_t offset;
  cudaBindTexture(&offset, line, p);
  cudaBindTexture(0, line, p, 16);
  cudaBindTexture(0, line, p, desc, 16);
  cudaBindTexture(0, &line, p, &desc, 16);
  cudaBindTexture2D(0, image, p, 4, 4, 32);
  cudaBindTexture2D(0, image, p, desc, 4, 4, 32);
  cudaBindTextureToArray(layers, array);
  cudaBindSurfaceToArray(canvas, array);
  cudaDeviceProp device;
  draw<<<device.clockRate, device.deviceOverlap>>>(p);
  cudaThreadSynchronize();
  cudaUnbindTexture(line);
})");
  EXPECT_THAT(obstacles(Module), IsEmpty());
  EXPECT_THAT(reached(Module, "run"),
              IsSupersetOf({"cudaBindTexture", "tex1Dfetch", "surf2Dwrite",
                            "cudaThreadSynchronize"}));
}

TEST_P(AnyToolkit, ObjectsAndStandardHeaders) {
  ir::Module Module = Files.compile(R"(
#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <math.h>
#include <cuda.h>
#include <cuda_fp16.h>
#include <vector>
using namespace std;
__global__ void blur(cudaTextureObject_t in, cudaSurfaceObject_t out, half *h) {
  float v = sqrt(tex2D<float>(in, 0, 0)) + pow(2.f, 2) + abs(-1.f) + rsqrtf(2);
  h[min(threadIdx.x, 3)] = __float2half(max(v, 0.f) + __expf(v));
  surf1Dwrite(v + max(1, 2), out, 0);
}
int main() {
  vector<float> host(min(4, 5));
  cudaResourceDesc resource = {};
  cudaTextureDesc sampling = {};
  cudaMalloc(&resource.res.linear.devPtr, 16);
  cudaTextureObject_t in;
  cudaCreateTextureObject(&in, &resource, &sampling, nullptr);
  blur<<<dim3(1, 2), 1, 0, cudaStreamPerThread>>>(in, 0, nullptr);
})");
  EXPECT_THAT(obstacles(Module), IsEmpty());
  EXPECT_THAT(reached(Module, "main"), IsSupersetOf({"cudaMalloc", "tex2D"}));
}

TEST_P(AnyToolkit, PlainC) {
  ir::Module Module = Files.compile(R"(
#include <cuda.h>
#include <cuda_runtime.h>
#include <cuComplex.h>
void bind(const struct textureReference *reference, void *new) {
  struct cudaChannelFormatDesc desc = cudaCreateChannelDesc(32, 0, 0, 0, 2);
  cudaBindTexture(0, reference, new, &desc, 4);
})",
                                    "bind.c");
  EXPECT_THAT(obstacles(Module), IsEmpty());
  EXPECT_THAT(callees(Module, "bind"), Contains("cudaBindTexture"));
}

TEST_P(AnyToolkit, SparseFetches) {
  ir::Module Module = Files.compile(R"(
__global__ void k(cudaTextureObject_t t, float4 *out, bool *in) {
  float2 d2; float4 d4;
  *out = tex2D<float4>(t, 0, 0, in);
  *out = tex3D<float4>(t, 0, 0, 0, in);
  *out = tex2DLayered<float4>(t, 0, 0, 1, in);
  *out = tex2Dgather<float4>(t, 0, 0, in, 2);
  *out = tex2Dgather<float4>(t, 0, 0, 0);
  *out = tex2DLod<float4>(t, 0, 0, 1, in);
  tex3DLod(out, t, 0, 0, 0, 1, in);
  tex2DLayeredLod(out, t, 0, 0, 1, 1, in);
  tex2DGrad(out, t, 0, 0, d2, d2, in);
  tex3DGrad(out, t, 0, 0, 0, d4, d4, in);
  tex2DLayeredGrad(out, t, 0, 0, 1, d2, d2, in);
})");
  EXPECT_THAT(obstacles(Module), IsEmpty());
  EXPECT_THAT(callees(Module, "k"), testing::SizeIs(11));
}

TEST_P(AnyToolkit, ThePerThreadMacroCountsOnlyWhereItComesFirst) {
  const char *Text = R"(
#define CUDA_API_PER_THREAD_DEFAULT_STREAM
#include <cuda.h>
#include <cuda_runtime.h>
void f(void *p) { cudaMemsetAsync(p, 0, 4); cuStreamSynchronize(0); })";
  EXPECT_FALSE(Files.compile(Text).PerThreadDefaultStream);
  const ir::Module Host = Files.compile(Text, "host.cpp");
  EXPECT_TRUE(Host.PerThreadDefaultStream);
  EXPECT_THAT(callees(Host, "f"),
              testing::ElementsAre("cudaMemsetAsync", "cuStreamSynchronize"));
}

TEST_P(AnyToolkit, WarpMatrices) {
  EXPECT_THAT(obstacles(Files.compile(R"(
#include <mma.h>
using namespace nvcuda;
__global__ void k(const half *in, float *out) {
  wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> a;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::col_major> b;
  wmma::fragment<wmma::accumulator, 16, 16, 16, float> c;
  wmma::fill_fragment(c, 0);
  wmma::load_matrix_sync(a, in, 16);
  wmma::load_matrix_sync(b, in, 16);
  wmma::load_matrix_sync(c, out, 16, wmma::mem_col_major);
  wmma::mma_sync(c, a, b, c);
  c.x[c.num_elements - 1] *= 2;
  wmma::store_matrix_sync(out, c, 16, wmma::mem_row_major);
})")),
              IsEmpty());
}

TEST(Bundled, RareDeclarationsComeOnDemand) {
  const char *Text = R"(
#include <cublas_v2.h>
#include <cuda.h>
#include <cuda_fp16.h>
#include <cuda_runtime.h>
#include <cufft.h>
#include <curand.h>
void f(cudaGraphExec_t exec, cudaGraph_t graph, cublasHandle_t blas, half *h, void *p) {
  cudaLaunchAttribute attribute;
  attribute.id = cudaLaunchAttributeClusterDimension;
  attribute.val.clusterDim.x = 2;
  cudaLaunchConfig_t config = {};
  config.attrs = &attribute;
  cudaGraphExecUpdateResultInfo info;
  cudaGraphExecUpdate(exec, graph, &info);
  cudaGraphExecUpdate(exec, graph, &info.errorNode, &info.result);
  cudaGraphInstantiate(&exec, graph, cudaGraphInstantiateFlagAutoFreeOnLaunch);
  cudaGetDriverEntryPoint("cuMemMap", &p, cudaEnableDefault);
  CUmemGenericAllocationHandle memory;
  cuMemMap(0, 4096, 0, memory, 0);
  cublasHgemm(blas, CUBLAS_OP_N, CUBLAS_OP_N, 8, 8, 8, h, h, 8, h, 8, h, h, 8);
  cublasGemmEx(blas, CUBLAS_OP_N, CUBLAS_OP_N, 8, 8, 8, p, p, CUDA_R_16F, 8, p, CUDA_R_16F, 8,
               p, p, CUDA_R_32F, 8, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
  cufftSetWorkArea(0, p);
  curandSetGeneratorOffset(nullptr, 1);
})";
  for (const char *Name : {"main.cu", "main.cpp"})
    EXPECT_THAT(obstacles(Project().compile(Text, Name)), IsEmpty()) << Name;
  EXPECT_THAT(obstacles(Project().compile(R"(
#include <cuda_runtime.h>
void f(void) { struct cudaMemPoolProps pool; pool.location.id = 0; })",
                                          "main.c")),
              IsEmpty());
}

TEST(Bundled, BlockPrimitivesAndAtomics) {
  ir::Module Module = Project().compile(R"(
#include <cub/cub.cuh>
#include <cuda/atomic>
__global__ void k(float *p, cuda::atomic<int> *count, int n) {
  using Load = cub::BlockLoad<float, 128, 4, cub::BLOCK_LOAD_TRANSPOSE>;
  using Reduce = cub::BlockReduce<float, 128>;
  __shared__ union { Load::TempStorage load; Reduce::TempStorage sum; } room;
  float items[4];
  Load(room.load).Load(p, items, n, 0);
  cub::BlockScan<float, 128>().ExclusiveSum(items, items);
  cub::BlockStore<float, 128, 4, cub::BLOCK_STORE_STRIPED>().Store(p, items);
  cub::StoreDirectWarpStriped(threadIdx.x, p, items, n);
  cuda::atomic_ref<float, cuda::thread_scope_device> total(*p);
  total += Reduce(room.sum).Sum(items);
  total.store(++*count, cuda::std::memory_order_relaxed);
  count->compare_exchange_strong(n, *count = 2);
})");
  EXPECT_THAT(obstacles(Module), IsEmpty());
  EXPECT_THAT(reached(Module, "k"),
              IsSupersetOf({"cub::StoreDirectStriped", "atomicExch_system"}));
}

TEST(Bundled, OnlyTexelTypesHaveAChannelFormat) {
  EXPECT_THAT(obstacles(Project().compile(R"(
#include <cuda_bf16.h>
#include <cuda_fp16.h>
template <class... T> constexpr int without =
    ((__tt_channels<T>::__bits == 0 &&
      __tt_channels<T>::__kind == cudaChannelFormatKindNone) + ...);
static_assert(without<__half, __half2, __nv_bfloat16, float3, uchar3, double,
                      double2, long, ulong2, long long, bool, const float> == 12);
static_assert(without<char, signed char, uchar4, short2, uint1, float4> == 0);
auto blocks = cudaCreateChannelDesc<cudaChannelFormatKindSignedBlockCompressed5>();
)")),
              IsEmpty());
}

TEST(Bundled, ImplicitIncludesOfNvcc) {
  EXPECT_THAT(obstacles(Project().compile(R"(
__global__ void k(float *p) { *p = ldexpf(M_PI, 1) + isnan(*p) + clock(); }
int main() { size_t n = strlen("") + INT_MAX; return std::abs(atoi("")) + n; }
)")),
              IsEmpty());
}

TEST(Bundled, Libraries) {
  EXPECT_THAT(obstacles(Project().compile(R"(
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cublas_v2.h>
#include <cudaGL.h>
#include <cuda_bf16.h>
#include <cuda_d3d9_interop.h>
#include <cuda_fp16.h>
#include <cuda_gl_interop.h>
#include <cuda_profiler_api.h>
#include <cufft.h>
#include <curand_kernel.h>
#include <math_constants.h>
#include <nvToolsExt.h>
namespace cg = cooperative_groups;
__global__ void k(curandState *state, half *h, cufftComplex *c) {
  cg::thread_block block = cg::this_thread_block();
  auto tile = cg::tiled_partition<32>(block);
  float sum = cg::reduce(tile, curand_uniform(state), cg::plus<float>());
  cg::sync(block);
  h[block.thread_rank()] = h[0] * h[1] + half(sum * CUDART_PI_F);
  c[0] = cuCmulf(c[1], make_cuComplex(1, 0));
})")),
              IsEmpty());
}

TEST(Thrust, AnAlgorithmLaunchesItsFunctor) {
  ir::Module Module = Project().compile(R"(
#include <thrust/for_each.h>
#include <thrust/iterator/counting_iterator.h>
void run(cudaTextureObject_t in, float *out, cudaStream_t stream) {
  thrust::for_each_n(thrust::cuda::par.on(stream), thrust::counting_iterator(0),
                     64, [=] __device__(int i) { out[i] = tex1Dfetch<float>(in, i); });
})");
  EXPECT_THAT(obstacles(Module), IsEmpty());
  EXPECT_THAT(reached(Module, "run"),
              IsSupersetOf({"thrust::algorithm", "tex1Dfetch"}));
}

TEST(Thrust, VectorsArePlainAllocations) {
  ir::Module Module = Project().compile(R"(
#include <thrust/device_vector.h>
void device() { thrust::device_vector<float> values(8); }
)");
  EXPECT_THAT(reached(Module, "device"),
              IsSupersetOf({"cudaMalloc", "cudaMemset", "cudaFree"}));
}

TEST(Thrust, CommonUsesParse) {
  EXPECT_THAT(obstacles(Project().compile(R"(
#include <thrust/binary_search.h>
#include <thrust/host_vector.h>
#include <vector>
struct Add {
  template <class T> __device__ void operator()(T t) const {
    thrust::get<1>(t) += thrust::get<0>(t);
  }
};
float run(float *raw, std::vector<float> &plain) {
  thrust::host_vector<float> host(plain.begin(), plain.end());
  thrust::device_vector<float> a = host, b(8, 1.f), c(plain);
  thrust::device_ptr<float> p(raw);
  host = a;
  b.resize(9);
  thrust::sequence(a.begin(), a.end());
  thrust::fill(thrust::device, raw, raw + 4, 0);
  thrust::generate(host.begin(), host.end(), rand);
  thrust::copy(a.begin(), a.end(), plain.begin());
  thrust::transform(a.begin(), a.end(), p, b.begin(), thrust::plus<float>());
  thrust::sort_by_key(p, p + 4, b.begin(), thrust::greater<float>());
  thrust::exclusive_scan(p, p + 4, p);
  auto zip = thrust::make_zip_iterator(thrust::make_tuple(a.begin(), p));
  thrust::for_each(zip, zip + 4, Add());
  auto twice = [] __device__(float v) { return 2 * v; };
  auto doubled = thrust::make_transform_iterator(p, twice);
  return thrust::reduce(doubled, doubled + 4) + *thrust::max_element(p, p + 4) +
         thrust::transform_reduce(p, p + 4, twice, 0.f, thrust::plus<float>()) +
         *thrust::raw_pointer_cast(&a[0]) + *a.data().get();
})")),
              IsEmpty());
}

} // namespace
} // namespace ttidy::frontend
