// What the analysis reads from the IR beyond a program's behaviour.
#include "checker/frontend/lower/tests/Lowered.h"
#include <gmock/gmock.h>

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;
using namespace ttidy::ir;

namespace ttidy::frontend {
namespace {

TEST(Cuda, LaunchAndAddressNameTheSameKernel) {
  Lowered L(R"(
template <int N> __global__ void k(float *) {}
void use(void (*)(float *));
void f(float *p) { k<2><<<4, 32, 8>>>(p); use(k<2>); })");
  auto Launches = L.all("f", Opcode::Launch);
  ASSERT_THAT(Launches, SizeIs(1));
  EXPECT_EQ(Launches[0].Operands[0],
            L.all("f", Opcode::Call).back().Arguments[0].Value);
  EXPECT_EQ(Launches[0].Operands[3].Immediate, 8);
  EXPECT_EQ(Launches[0].Loc.Column, 20U);
  EXPECT_TRUE(L.function("k").IsKernel);
  EXPECT_EQ(L.function("k").Symbol, "_Z1kILi2EEvPf");
}

TEST(Cuda, ThreadIndexIsALoadFromASystemGlobal) {
  Lowered L("__device__ int f() { return threadIdx.y + gridDim.z; }");
  EXPECT_THAT(L.text("f", Opcode::Load),
              ElementsAre("load u32 @threadIdx+4", "load u32 @gridDim+8"));
  EXPECT_TRUE(L.global("threadIdx").IsSystem);
  EXPECT_FALSE(L.global("threadIdx").IsDefined);
  EXPECT_TRUE(L.function("f").IsDeviceOnly);
}

TEST(Cuda, ThreadIndexAsAProperty) {
  Lowered L(R"(
struct __cuda_builtin_blockIdx_t {
  __declspec(property(get = fetch)) unsigned z;
  static unsigned fetch();
};
extern const __cuda_builtin_blockIdx_t block;
unsigned f() { return block.z; })",
            "cu", {"-fdeclspec"});
  EXPECT_THAT(L.text("f", Opcode::Load), ElementsAre("load u32 @blockIdx+8"));
}

TEST(Cuda, Storage) {
  Lowered L(R"(
texture<uchar4, 2, cudaReadModeNormalizedFloat> pixels;
static texture<float> pair[2];
surface<void, 2> canvas;
template <class T> struct Holder { static texture<T> tex; };
template <class T> texture<T> Holder<T>::tex;
__constant__ int c; __device__ int d; __managed__ int m; int h;
__global__ void k() {
  extern __shared__ int dynamic[];
  __shared__ int tile[4];
  tile[0] = dynamic[0] + tex1Dfetch(Holder<int>::tex, 0);
})");
  const std::pair<const char *, Storage> Expected[] = {
      {"pixels", Storage::TextureReference},
      {"pair", Storage::TextureReference},
      {"Holder::tex", Storage::TextureReference},
      {"canvas", Storage::SurfaceReference},
      {"c", Storage::Constant},
      {"d", Storage::Device},
      {"m", Storage::Managed},
      {"h", Storage::Host},
      {"dynamic", Storage::Shared},
      {"tile", Storage::Shared}};
  for (auto [Name, Space] : Expected)
    EXPECT_EQ(L.global(Name).Space, Space) << Name;
  EXPECT_TRUE(L.global("pixels").ReadsNormalized);
  EXPECT_FALSE(L.global("pair").ReadsNormalized);
  EXPECT_EQ(L.global("pair").Link, Linkage::Internal);
  EXPECT_NE(L.global("Holder::tex").Initializer, NoIndex);
}

TEST(Cuda, TextureReferenceIsPassedWithoutACopy) {
  Lowered L(R"(
texture<float> tex;
__device__ void read(texture<float>);
__device__ void f() { read(tex); })");
  EXPECT_THAT(L.text("f", Opcode::Call), ElementsAre(HasSubstr("} @tex)")));
  EXPECT_THAT(L.all("f", Opcode::Copy), IsEmpty());
}

TEST(Cuda, InlinePtx) {
  Lowered L(R"ptx(
__device__ void f(float *p, float v) {
  float r; int lane;
  asm("st.global.v2.f32 [%0+8], {%1, %1};" :: "l"(p), "f"(v));
  asm("ld.global.nc.f32 %0, [%1];" : "=f"(r) : "l"(p));
  asm("st.shared.f32 [%0], %1;" :: "l"(p), "f"(v));
  asm("red.global.add.f32 [%0], %1;" :: "l"(p), "f"(v));
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
})ptx");
  EXPECT_THAT(L.text("f", Opcode::Store),
              ElementsAre("store f32 %2, %1", "store f32 %3, %1",
                          "store f32 $r.2, %5", "store f32 %8, ?",
                          "store i32 $lane.3, ?"));
  EXPECT_THAT(L.text("f", Opcode::Call),
              ElementsAre("call f32 @__ldg (ptr<const f32> %4)"));
}

TEST(Ptx, FetchesAndAddressesInRegisters) {
  Lowered L(R"ptx(__device__ void f(cudaTextureObject_t t, float *p, float v) {
  asm("tex.2d.v4.f32.f32 {%0, _, _, _}, [%1, {%2, %2}];" : "=f"(v) : "l"(t), "f"(1.f));
  asm("{ .reg .u64 a; // generic\n cvta.to.global.u64 a, %0; st.global.f32 [a+%2], %1; }"
      :: "l"(p), "f"(2.f), "n"(8));
})ptx");
  EXPECT_THAT(L.text("f", Opcode::Call),
              ElementsAre(testing::StartsWith("call @tex2D")));
  EXPECT_THAT(L.all("f", Opcode::Store), testing::SizeIs(2));
  EXPECT_THAT(L.text("f", Opcode::Binary),
              ElementsAre(testing::EndsWith(", 8")));
}

TEST(Ptx, EachShapeOfFetchAndSurfaceAccess) {
  Lowered L(R"ptx(__device__ void f(unsigned long long t, float v) {
  asm("tld4.r.2d.v4.f32.f32 {%0, _, _, _}, [%1, {%0, %0}];" : "+f"(v) : "l"(t));
  asm("tex.level.3d.v4.f32.f32 {%0, _, _, _}, [%1, {%0, %0, %0, %0}], %0;" : "+f"(v) : "l"(t));
  asm("tex.grad.a1d.v4.f32.f32 {%0, _, _, _}, [%1, {%2, %0}], {%0}, {%0};" : "+f"(v) : "l"(t), "r"(7));
  asm("suld.b.1d.b32.trap {%0}, [%1, {%2}];" : "=f"(v) : "l"(t), "r"(8));
  asm("sust.b.a2d.v2.b32.trap [%0, {%1, %2, %3, %3}], {%4, %4};" :: "l"(t), "r"(1), "r"(2), "r"(3), "f"(v));
  asm("tex.2d.v4.f32.f32 {%0, _, _, _}, [%1, {%0, %0}], {1, 1};" : "+f"(v) : "l"(t));
  asm("cp.async.bulk.global.shared::cta.bulk_group [%0], [%1], 16;" :: "l"(t), "r"(0));
})ptx");
  auto Call = [](const std::string &Name, const std::string &Last) {
    return testing::AllOf(testing::StartsWith("call @" + Name + " "),
                          testing::EndsWith(Last + ")"));
  };
  EXPECT_THAT(L.text("f", Opcode::Call),
              ElementsAre(Call("tex2Dgather", ""), Call("tex3DLod", ""),
                          Call("tex1DLayeredGrad", "i32 7"),
                          Call("surf1Dread", "i32 8"),
                          Call("surf2DLayeredwrite", "i32 2, i32 3, i32 1"),
                          Call("__tt_unread_fetch", ""),
                          Call("__tt_unread_store", "")));
}

TEST(Ptx, WhatIsNotReadIsTold) {
  Lowered L(R"ptx(__device__ void f(cudaSurfaceObject_t s, float *p, int i) {
  asm("{ .reg .u64 a; add.u64 a, %0, 4; st.global.u32 [a], %1; }" :: "l"(p), "r"(i));
  asm("sust.p.1d.b32.trap [%1, {%0}], {%0};" : "+r"(i) : "l"(s));
  asm("cp.async.ca.shared.global [%0], [%1], 4;" :: "r"(i), "l"(p));
})ptx");
  EXPECT_THAT(L.text("f", Opcode::Call),
              ElementsAre("call @__tt_unread_store (ptr %0)",
                          "call @__tt_unread_fetch (u64 %3)"));
}

TEST(Shape, APointerWithTheNameOfAnApiFunctionIsThatFunction) {
  Lowered L(R"(
struct Table { int (*cuInit)(unsigned), (*cuOwn)(unsigned); };
int (*p_cuMemFree_v2)(unsigned long long);
void f(Table *t) { t->cuInit(0); (*p_cuMemFree_v2)(1); t->cuOwn(2); })");
  EXPECT_THAT(L.text("f", Opcode::Call),
              ElementsAre("call i32 @cuInit (u32 0)",
                          "call i32 @cuMemFree (u64 1)",
                          testing::StartsWith("call i32 %")));
}

TEST(Shape, DeviceCodeLaunches) {
  Lowered L(
      "__global__ void c(int) {} __global__ void k() { c<<<1, 2>>>(3); }");
  EXPECT_THAT(L.text("k", Opcode::Launch),
              ElementsAre(testing::EndsWith("0, 0 (i32 3)")));
}

TEST(Shape, DoLoopsTestLast) {
  Lowered L("void f(int n) { while (n) --n; do ++n; while (n < 4); }");
  EXPECT_FALSE(L.all("f", Opcode::Loop).at(0).TestsLast);
  EXPECT_TRUE(L.all("f", Opcode::Loop).at(1).TestsLast);
}

TEST(Shape, ArgumentsSayWhatTheyPointTo) {
  Lowered L(R"(
void g(const void *, void **, void *, void *, int &);
void f(float *p, int n) { int a[3]; g(a, (void **)&p, p, &a[1], n); })");
  EXPECT_THAT(L.text("f", Opcode::Call),
              ElementsAre("call @g (ptr<one const {12 of i32}> $a.2, "
                          "ptr<one ptr> $p.0, ptr<f32> %0, ptr<i32> $a.2+4, "
                          "ptr<one i32> $n.1)"));
  EXPECT_EQ(
      L.M.Strings.at(L.all("f", Opcode::Call).at(0).Arguments[1].Spelling),
      "&p");
}

TEST(Shape, OnlyWrittenElementsAreStored) {
  Lowered L("struct S { int a, b, c[9]; }; void f() { S s = {0}; }");
  EXPECT_THAT(L.text("f", Opcode::Zero), ElementsAre("zero $s.0, 44"));
  EXPECT_THAT(L.text("f", Opcode::Store), ElementsAre("store i32 $s.0, 0"));
}

TEST(Shape, BigTableIsOneUnknown) {
  std::string Numbers;
  for (int I = 0; I < 65; ++I)
    Numbers += "1,";
  Lowered L("const float table[] = {" + Numbers + "};");
  EXPECT_THAT(L.all("table.init", Opcode::Unknown), SizeIs(1));
  EXPECT_THAT(L.all("table.init", Opcode::Store), IsEmpty());
}

TEST(Shape, ConstantsAreFolded) {
  Lowered L(R"(
constexpr int twice(int n) { return 2 * n; }
const int N = 4; enum { M = 3 };
void dead();
int f() { do { if (N < M) dead(); } while (0); return twice(N) * sizeof(int) + M; })");
  EXPECT_THAT(L.function("f").Body, SizeIs(1));
  EXPECT_THAT(L.text("f", Opcode::Return), ElementsAre("return i32 35"));
}

TEST(Shape, OnlyTheConditionHoldsLoopTests) {
  Lowered L("void f(int a, int b, int c) { while (a && !b) if (c) break; }");
  std::vector<bool> Marks;
  for (const Instruction &I : L.all("f", Opcode::Branch))
    Marks.push_back(I.IsLoopTest);
  EXPECT_THAT(Marks, ElementsAre(true, true, false));
}

TEST(Shape, NamesAndLinkage) {
  Lowered L(R"(
namespace n { inline namespace v1 { template <class T> struct S { void m() {} }; }
extern "C" void c(int *); }
extern "C" void n::c(int *__restrict__) { n::S<int>().m(); [] {}; })");
  EXPECT_EQ(L.function("n::S::m").Link, Linkage::Inline);
  EXPECT_EQ(L.function("n::S::m").Class, "n::S<int>");
  EXPECT_EQ(L.function("c").Symbol, "c");
  EXPECT_TRUE(L.function("c").Parameters.at(0).IsRestrict);
  EXPECT_EQ(L.function("n::c::(lambda)::operator()").Link, Linkage::Internal);
}

TEST(Shape, StringsAndBuiltinsHaveNoBody) {
  Lowered L(R"(
#include <string>
void f(std::string &s, char *p) { s.append(s + "x"); __builtin_memset(p, 0, 1); })");
  for (const char *Name :
       {"std::basic_string::append", "std::operator+", "memset"}) {
    EXPECT_TRUE(L.function(Name).IsSystem) << Name;
    EXPECT_FALSE(L.function(Name).HasBody) << Name;
  }
}

TEST(Shape, LocationsAreRealAndAtTheExpansion) {
  Lowered L("#define SET(p) *p = 1\n#line 50\nvoid f(int *q) {\n  SET(q);\n    "
            "q[1] = 2; }");
  auto Stores = L.all("f", Opcode::Store);
  ASSERT_THAT(Stores, SizeIs(2));
  uint32_t File = L.function("f").Loc.File;
  EXPECT_EQ(Stores[0].Loc, (Location{File, 4, 3}));
  EXPECT_EQ(Stores[1].Loc, (Location{File, 5, 5}));
}

} // namespace
} // namespace ttidy::frontend
