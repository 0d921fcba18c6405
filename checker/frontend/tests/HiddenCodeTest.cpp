// Code that the parser doesn't see must be told of, and nothing else.
#include "checker/frontend/tests/Project.h"
#include "gmock/gmock.h"

namespace ttidy::frontend {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using Kind = ir::Obstacle::Kind;

TEST(HiddenCode, TextureCodeIsNoticedWhereverItIs) {
  for (const char *Text :
       {"texture<float> t;", "void f(cudaSurfaceObject_t);",
        "} nonsense __ldg(", "#ifdef A\ncuTexRefSetAddress();\n#endif",
        R"(void f() { asm("ld.global.nc.u32 r, [a];"); })"})
    EXPECT_TRUE(Project().compile(Text).HasTextureCode) << Text;
  for (const char *Text : {"// tex2D\nint texture;", "auto *s = \"tex2D\";",
                           "int e = cudaErrorInvalidTexture;"})
    EXPECT_FALSE(Project().compile(Text).HasTextureCode) << Text;
}

TEST(HiddenCode, InactiveLaunchesOfKernelsThatMayFetch) {
  const ir::Module Module = Project().compile(R"(texture<float> t;
__device__ float at(int i) { return tex1Dfetch(t, i); }
__global__ void fetches(float *p) { *p = at(0); }
__global__ void plain(float *p) { *p = 0; }
template <int N, class T> __global__ void unused(T *p) { *p = at(N); }
void run(float *p) {
#ifdef SLOW
  fetches<<<1, 1>>>(p);
  plain<<<1, 1>>>(p);
  unused<2, float><<<1, 1>>>(p);
  cudaLaunchKernel((void *)table[FIRST], 1, 1, 0);
#endif
#if 0
  fetches<<<1, 1>>>(p);
#endif
})");
  ASSERT_THAT(
      obstacles(Module),
      ElementsAre("8: #ifdef SLOW", "10: #ifdef SLOW", "11: #ifdef SLOW"));
  EXPECT_EQ(Module.Obstacles[1].What, Kind::InactiveLaunch);
  EXPECT_EQ(Module.Obstacles[1].Kernel, "unused");
  EXPECT_EQ(Module.Obstacles[2].Kernel, "table");
}

TEST(HiddenCode, KernelsInStrings) {
  const ir::Module Module =
      Project().compile(R"cpp(#define TEXT(...) #__VA_ARGS__
const char *pieces = "__global__ void k(float *o) {\n"
                     "  *o = tex2D<float>(t, 0, 0);\n}";
const char *raw = R"(float f() { return __ldg(p); })";
const char *quoted = TEXT(void g() { surf1Dwrite(1, s, 0); });
const char *message = "tex2D() failed; tex3D is next;";)cpp",
                        "a.cpp");
  ASSERT_THAT(obstacles(Module),
              ElementsAre("2: tex2D", "4: __ldg", "5: surf1Dwrite"));
  EXPECT_EQ(Module.Obstacles[0].What, Kind::KernelInString);
  EXPECT_TRUE(Module.HasTextureCode);
}

TEST(HiddenCode, AShaderIsNoKernel) {
  EXPECT_THAT(obstacles(Project().compile(
                  R"(auto *s = "float4 main() { return tex2D(s, uv); }";)")),
              IsEmpty());
}

TEST(HiddenCode, ACommentSwallowsALine) {
  const ir::Module Module =
      Project().compile("void g();\nvoid f() {\n  // \x95\\\r\n  g();\r\n}\n"
                        "void h() {\n  // /\\\n  // \\/\n  // C:\\\n\n"
                        "  //#define A \\\n  g();\n}");
  ASSERT_THAT(obstacles(Module), ElementsAre("3: g();"));
  EXPECT_EQ(Module.Obstacles[0].What, Kind::SwallowedLine);
  ASSERT_EQ(Module.Functions.size(), 2U);
  EXPECT_TRUE(Module.Functions[0].HasErrors);
  EXPECT_FALSE(Module.Functions[1].HasErrors);
}

} // namespace
} // namespace ttidy::frontend
