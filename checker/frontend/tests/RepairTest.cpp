// Code that only nvcc accepts, and code that no longer builds.
#include "checker/frontend/tests/Project.h"
#include "llvm/ADT/STLExtras.h"
#include "gmock/gmock.h"

namespace ttidy::frontend {
namespace {

using testing::Contains;
using testing::Each;
using testing::ElementsAre;
using testing::EndsWith;
using testing::IsEmpty;
using testing::IsSupersetOf;

struct Sample {
  const char *Name;
  const char *Text;
};

std::string nameOf(const testing::TestParamInfo<Sample> &Info) {
  return Info.param.Name;
}

constexpr Sample NvccSamples[] = {
    {"Narrowing", "void f(int n) { unsigned a[] = {n, 1.5}; register int i; }"},
    {"Microsoft",
     "__declspec(dllexport) __int64 __stdcall f(); struct A { void A::g(); };"},
    {"BracedList", "void f(int &n) { for (int i : {1, 2}) n += i; }"},
    {"OpenMP", "#include <omp.h>\nint f() { return omp_get_thread_num(); }"},
    {"DeviceCallsHost", "int h(); __global__ void k(int *p) { *p = h(); }"},
    {"LateDeclaration", "template <class T> void f(T t) { g(t); }\nvoid "
                        "g(int); void h() { f(1); }"},
    {"BrokenUnusedTemplate", "template <class T> void f() { nonsense(); }"},
    {"OwnMinAndMax",
     "inline __host__ __device__ int min(int a, int b) { return a; }\ntemplate "
     "<class T> T max(T a, T b) { return a; }\nint f() { return min(1, 2) + "
     "max(1, 2) + max('a', 'b'); }"},
    {"OwnAtomic", "__device__ double atomicAdd(double *p, double v) { return "
                  "v; }\n__global__ void k(double *p) { atomicAdd(p, 1); }"},
    {"OwnUseOfARemovedName", "int texture; struct surface { int area; };"},
    {"SpaceOnDeclarationOnly",
     "struct A { __host__ __device__ int f(); __device__ int *g(); };\nint "
     "A::f() { return 0; }\nint *A::g() { return 0; }"},
    {"SpaceOnTemplateOnly",
     "template <class T> __device__ void f(T) {}\ntemplate <> void f(int) {}"},
    {"DefaultOnAMemberTemplatesDeclaration",
     "template <class T> struct A { template <int I, int J = 0> struct "
     "B;\ntemplate <int I, int J> struct B {};\nvoid f() { B<1> b; } };\nvoid "
     "g() { A<int>().f(); }"},
    {"Restrict", "void f(float *restrict p);"},
    {"RestrictOnAClass", "__global__ void k(const __restrict__ float2 *p) {}"},
    {"AtomicOnWindows", "#include <stdint.h>\n__global__ void k(uint64_t *p) { "
                        "atomicAdd(p, 1); }"},
    {"ThrustComplex",
     "#include <thrust/complex.h>\n__global__ void k(thrust::complex<float> "
     "*p) { p[0] += 2.f * conj(p[1]) / abs(p[2]); }"},
    {"CupyComplex",
     "#include <cupy/complex.cuh>\n__global__ void k(complex<float> *p) { p[0] "
     "= p[1] * complex<float>(0, p[2].real()); }"},
    {"LibcuComplex",
     "#include <cuda/std/complex>\n__global__ void "
     "k(cuda::std::complex<double> *p) { p[0] = cuda::std::exp(p[1]); }"},
    {"LambdaCaptures", "struct V { int *data(); };\nvoid f(V x) { [x = "
                       "x.data()] __device__(int i) { x[i] = 0; }; }"},
    {"PtxRegister", "#ifdef __CUDA_ARCH__\n#endif\n__device__ int f() { int r; "
                    "asm(\"mov.u32 %0, %laneid;\" "
                    ": \"=r\"(r)); return r; }"},
    {"JumpPastInitialisation",
     "int f(int n) { if (n) goto out; int k = 3; out: switch (n) { case 0: int "
     "j = 1; case 1:; } return n; }"},
    {"LaunchFromDevice", "#ifdef __CUDA_ARCH__\n#endif\n__global__ void c(int) "
                         "{}\n__global__ void k() { c<<<1, 2>>>(3); }"},
    {"WideVectors",
     "#include <immintrin.h>\n#ifdef __CUDA_ARCH__\n#endif\nvoid f(float *p) { "
     "__m256 v = _mm256_loadu_ps(p); _mm256_storeu_ps(p, _mm256_cmp_ps(v, v * "
     "v, _CMP_LT_OQ)); _mm_store_ps(p, _mm_set1_ps(1)); }"},
    {"FloatFunctionsInStd",
     "#include <cmath>\nfloat f() { return std::powf(1, 2); }"},
    {"DeviceBeforeShared",
     "__global__ void k() { __device__ __shared__ float s[4]; s[0] = 1; }"},
    {"MicrosoftAssembly", "void f(int n) { if (n) {\n_asm int 3\n} }"},
    {"AnnotationFromAFlag", "void EXPORT f() {}"},
    {"BracedLaunchSizes",
     "__global__ void k() {}\nvoid f(int n) { k<<<{n, 2}, {3}>>>(); }"},
    {"MissingTemplateKeyword",
     "struct S { template <int> int g(); };\ntemplate <class T> int f(T t) { "
     "return t.g<1>(); }\nint h() { return f(S()); }"},
    {"ArgumentsAfterATemplatesName",
     "template <class T> void f();\ntemplate <class T> void f<T>() {}"},
    {"SharedWithAConstructor",
     "struct S { int n = 1; };\n__global__ void k() { __shared__ S s[2]; }"},
    {"Qualifiers",
     "__managed__ int m; __device__ __managed__ int n; __constant__ float4 "
     "c[2];\n__noinline__ __device__ void f() { extern __shared__ int s[]; "
     "}\n__global__ void __launch_bounds__(64, 2) k() { __shared__ dim3 d; }"},
};

using Nvcc = testing::TestWithParam<Sample>;
INSTANTIATE_TEST_SUITE_P(, Nvcc, testing::ValuesIn(NvccSamples), nameOf);

TEST_P(Nvcc, Accepts) {
  EXPECT_THAT(obstacles(Project().compile(GetParam().Text)), IsEmpty());
}

// In a template, one statement that doesn't compile loses the whole function.
constexpr Sample BrokenStatements[] = {
    {"Wrapper", "SAFE_CALL(cudaMalloc(&p, 4)); checkErrors(cudaFree(p));"},
    {"WrapperOfVoid", "SAFE_CALL(k<<<1, 1>>>(p));"},
    {"LaunchSizes", "k<<<GRID, dim3(BLOCK, divideUp(ROWS, 2))>>>(p);"},
    {"SizeFromACall", "dim3 grid(divideUp(4, 2)); k<<<grid, 1>>>(p);"},
    {"Pointer", "cudaMemcpy(p, pixels, 4, cudaMemcpyHostToDevice);"},
    {"ArraySize", "static float a[TILE][TILE + 1]; switch (*(int *)p) { case "
                  "ONE: case TWO:; }"},
    {"Members", "Image *image = load(); p = image->rows[1].data; p[0] = 2 * "
                "image->scale() + 1;"},
    {"Object", "p[0] += options.scale; timer->start();"},
    {"Casts",
     "real r = (real)*p; Byte *b = reinterpret_cast<Byte *>(p); r *= 2;"},
    {"Qualified", "lib::Matrix<float, 3> m = lib::io::read(p); p = m.data(); "
                  "int f = lib::Fast;"},
    {"Kernel", "elsewhere<<<1, 1>>>(p, 2);"},
    {"VectorArithmetic",
     "float3 v = make_float3(*p) * 2 - make_float3(1, 2, 3); v += "
     "normalize(-v); float4 w = fminf(make_float4(v, 1), make_float4(0)); *p = "
     "clamp(dot(w, w), 0, length(v)); int2 i = make_int2(v) + 1;"},
    {"OwnMeaningOfACustomaryName", "*p = length(p) + dot(1, 2, 3);"},
    {"Switch", "switch (image->kind) { case 1: case 2: break; }"},
    {"Printing",
     "cout << image->width << endl; LOG(INFO) << 1 << endl; vector<T> v;"},
    {"LoopMacro", "FOR_EACH(item, list(p)) { if (*p) break; }"},
    {"NestedType", "Cloud<float>::Ptr cloud = Cloud<float>::make(); Vec<T, 3> "
                   "v = Vec<T, 3>(1);"},
    {"StaticMember", "Mat m; m = Mat::zeros(1, 2);"},
    {"MemberTemplate",
     "Mat m = load(); *p = m.at<float>(1, 2); k<<<1, 1>>>(m.ptr<float>());"},
    {"MacroForAStream", "if (*p) failWith(<< \"bad: \" << *p);"},
    {"OperatorForAMacro", "REQUIRE_THAT(*p, >=, 0); REQUIRE_THAT(p, !=, 0);"},
    {"TypeForAMacro", "struct S {}; typedef int I; RESERVE(float *, p, 4); "
                      "RESERVE(S, p); RESERVE(p, I); RESERVE(T, p);"},
    {"OperatorPassedOnToAMacro",
     "#define COMPARE(op, a) LOG_IF(op, a, int)\n#define "
     "POSITIVE(a) COMPARE(>, a)\nPOSITIVE(1);"},
    {"MessageForAMacro", "LOG_DEBUG(\"size (\" << *p << \", \" << sizeof(T)); "
                         "LOG_AT(2, *p << \"x\");"},
    {"MessagePassedOnToAMacro",
     "#define SAY(text) LOG_AT(1, text)\nSAY(\"a\" << *p); SAY(\"b\" << 2);"},
    {"LineEndForAMacro", "LOG_INFO(\"sizes:\" << std::endl << *p);"},
    {"ReinterpretedMember",
     "Mat m; k<<<1, 1>>>(reinterpret_cast<float *>(m.data + m.step) + 1); p = "
     "reinterpret_cast<T *>(m.data);"},
    {"OverloadsOnAMember",
     "Mat m; int n = max(m.rows, m.cols) + min(m.rows, 2) + std::min(m.cols / "
     "2, 32) + std::max(m.rows, m.cols); std::string s = \"n\" + "
     "std::to_string(m.rows); using namespace std; n = max(m.rows, 1);"},
    {"NumberForATemplateThroughAMacro",
     "#define PLANE(size) Plane<float, size>\nPLANE(3) a; PLANE(sizeof(T)) b;"},
    {"VersionedName", "CUdeviceptr d; cuMemAlloc_v2(&d, 4);"},
    {"Customary",
     "GLuint buffer; DWORD n = 1 << buffer; uint u = n; uchar c = u;"},
};

using Statements = testing::TestWithParam<Sample>;
INSTANTIATE_TEST_SUITE_P(, Statements, testing::ValuesIn(BrokenStatements),
                         nameOf);

TEST_P(Statements, SurviveUndeclaredNames) {
  ir::Module Module =
      Project().compile("__global__ void k(float *) {}\nvoid "
                        "after();\ntemplate <class T> void f(T *p) {\n" +
                        std::string(GetParam().Text) +
                        "\nafter(); }\nvoid run(float *p) { f(p); }");
  EXPECT_THAT(obstacles(Module), Each(EndsWith("is not declared")));
  EXPECT_THAT(callees(Module, "f"), Contains("after"));
}

constexpr Sample BrokenDeclarations[] = {
    {"Member", "struct S { Handle h; float *p; Vec<3> v; };\nvoid f(S s) { "
               "cudaFree(s.p); }"},
    {"Parameter", "void f(const Image &a, Size *b, float *p) { cudaFree(p); }"},
    {"QualifiedFirstParameter",
     "void f(lib::Image &a, float *p) { cudaFree(p); }"},
    {"Base",
     "struct S : public Base { float *p; };\nvoid f(S s) { cudaFree(s.p); }"},
    {"Alias",
     "using Grid = lib::Grid;\nvoid f(Grid g, float *p) { cudaFree(p); }"},
    {"UsingDeclaration",
     "using lib::img::Grid;\nvoid f(Grid g, float *p) { cudaFree(p); }"},
    {"Annotation", "API void f(float *p) { cudaFree(p); }"},
    {"AnnotationAfterTheType",
     "void API f(float *RESTRICT p) { cudaFree(p); }"},
    {"AnnotationsAround",
     "extern \"C\" API int CALL f(float *p) { return cudaFree(p); }"},
    {"AnnotationBeforeAParameter",
     "template <class T> API T g(T v) { return v; }\ntemplate <class T> void "
     "f(T *p) { cudaFree(g(p)); }\nvoid h(float *p) { f(p); }"},
    {"AnnotationBeforeAMissingType",
     "API Status f(float *p) { return cudaFree(p); }"},
    {"AnnotationAfterAMissingType",
     "Status API f(float *p) { return cudaFree(p); }"},
    {"AnnotationBeforeAQualifiedType",
     "namespace n { template <int> struct S {}; }\nAPI n::S<1> f(float *p) { "
     "cudaFree(p); return {}; }"},
    {"AnnotatedClass", "class API S : public B { public: float *p; };\nvoid "
                       "f(S s) { cudaFree(s.p); }"},
    {"NameFromAMacro", "void NAME(g, G)(float *p) {}\nvoid f(float *p) { "
                       "NAME(g, G)(p); cudaFree(p); }"},
    {"TemplateInAConstructor",
     "template <class T> struct S { S(Plane<T> a) {} };\ntemplate <class T> "
     "void g(Plane<T>) {}\nvoid f(Plane<int> a) { S<int> s(a); g(a); "
     "cudaFree(a.p); }"},
    {"TemplateInAConstructorWithOthers",
     "template <class T> struct S { S(int) {}\nS(Plane<T> a, bool b = false) : "
     "S(0) {} };\nvoid f(Plane<int> a) { S<int> s(a); cudaFree(a.p); }"},
    {"TemplateBase", "struct S : Base<float> { void g() override { this->h(); "
                     "} };\nvoid f(S s) { cudaFree(0); }"},
    {"TypeOfATemplateParameter",
     "template <Mode M> void g() {}\nvoid f() { cudaFree(0); }"},
    {"Condition",
     "#if !HAS(FEATURE)\nvoid f(float *p) { cudaFree(p); }\n#endif"},
    {"FileScopeMacro", "REGISTER(f, 1);\nvoid f(float *p) { cudaFree(p); }"},
    {"TestMacro",
     "void f(float *p) { cudaFree(p); }\nTEST(Suite, Case) { f(0); }"},
};

using Declarations = testing::TestWithParam<Sample>;
INSTANTIATE_TEST_SUITE_P(, Declarations, testing::ValuesIn(BrokenDeclarations),
                         nameOf);

TEST_P(Declarations, SurviveUndeclaredNames) {
  ir::Module Module = Project().compile(GetParam().Text);
  EXPECT_THAT(obstacles(Module), Each(EndsWith("is not declared")));
  EXPECT_THAT(callees(Module, "f"), Contains("cudaFree"));
}

TEST(Repair, WrappedCallsAreKeptAndEachNameIsReportedOnce) {
  ir::Module Module = Project().compile(R"(#include <wrappers.h>
texture<float> t;
__global__ void k(float *out) { out[threadIdx.x] = tex1Dfetch(t, 0) * SCALE; }
void run(float *p) {
  SAFE_CALL(cudaBindTexture(0, t, p));
  k<<<SCALE, 1>>>(p);
  SAFE_CALL(cudaUnbindTexture(t));
})");
  EXPECT_THAT(obstacles(Module),
              ElementsAre("1: wrappers.h", "3: 'SCALE' is not declared",
                          "5: 'SAFE_CALL' is not declared"));
  EXPECT_THAT(reached(Module, "run"),
              IsSupersetOf(
                  {"cudaBindTexture", "k", "tex1Dfetch", "cudaUnbindTexture"}));
}

TEST(Repair, ARepairOfOneMacroCallLeavesTheOthersWhole) {
  for (const std::string Odd : {"float", "float *", ">="}) {
    SCOPED_TRACE(Odd);
    ir::Module Module = Project().compile(
        "#define PASS(x) MISSING(x, 1)\nvoid odd() { PASS(" + Odd +
        "); }\nvoid run(float *p) { PASS(cudaFree(p)); }");
    EXPECT_THAT(reached(Module, "run"), Contains("cudaFree"));
  }
}

TEST(Repair, AMacroThatBreaksMoreThanItMendsIsTakenBack) {
  ir::Module Module = Project().compile(R"(float table[SIZE];
void first(int SIZE);
void second(int SIZE);
void run(float *p, int SIZE) { cudaFree(p); })");
  EXPECT_THAT(obstacles(Module), ElementsAre("1: 'SIZE' is not declared"));
  EXPECT_THAT(callees(Module, "run"), Contains("cudaFree"));
}

TEST(Repair, AMissingTypeIsTheOneThatItIsUsedAs) {
  ir::Module Module = Project().compile(R"(using Number = LibReal;
using Number = LibScalar;
void fill(LibScalar *p);
void scale(const Number *p);
void run(float *p, Number *q) { scale(p); fill(q); })");
  EXPECT_THAT(obstacles(Module), Each(EndsWith("is not declared")));
  EXPECT_THAT(callees(Module, "run"), ElementsAre("scale", "fill"));
}

TEST(Repair, AMacroThatTakesTheTypesAwayIsTakenBack) {
  EXPECT_THAT(obstacles(Project().compile(R"(Status check(bool, int);
Status reset(int);
Status inline stop(int);)")),
              ElementsAre("1: 'Status' is not declared"));
}

TEST(Repair, ALoopMacroGetsNoSemicolon) {
  ir::Module Module = Project().compile(R"(void run(float *p) {
  WHEN_DEBUGGING(1)
    cudaFree(p);
})");
  EXPECT_TRUE(Module.Functions.at(0).HasErrors);
}

TEST(Repair, TheRuntimeCameThroughAMissingHeader) {
  ir::Module Module = Project().compile(
      "#include <wrappers.h>\nvoid run() { float4 *p; cudaMalloc(&p, 4); }",
      "a.cpp");
  EXPECT_THAT(obstacles(Module), ElementsAre("1: wrappers.h"));
  EXPECT_THAT(callees(Module, "cudaMalloc"), ElementsAre("cudaMalloc"));
}

TEST(Repair, ColumnsAreThoseOfTheFile) {
  ir::Module Module = Project().compile(R"(__device__ int f(int);
int f(int i) { return g(i); })");
  ASSERT_THAT(obstacles(Module), ElementsAre("2: 'g' is not declared"));
  EXPECT_EQ(Module.Obstacles[0].Loc.Column, 23U);
  ASSERT_EQ(Module.Functions.at(0).Name, "f");
  EXPECT_EQ(Module.Functions[0].Loc.Column, 5U);
}

TEST(Repair, ForgottenStandardHeadersAreIncluded) {
  EXPECT_THAT(obstacles(Project().compile(R"(void f(std::size_t n, FILE *file) {
  std::deque<uint8_t> d; std::cout << std::setw(INT_MAX) << std::sqrt(M_PI);
  assert(FLT_MAX > std::abs(1) && strlen("") != EOF && RAND_MAX && isdigit(1));
  std::chrono::seconds s; exit(EXIT_FAILURE + SEEK_SET + CLOCKS_PER_SEC);
})",
                                          "a.cpp")),
              IsEmpty());
}

TEST(Repair, KnownHarmlessFunctionsAreNoStandIns) {
  ir::Module Module = Project().compile(R"(#include <GL/absent.h>
void f(unsigned *name) { glGenBuffers(1, name); draw(); })");
  EXPECT_THAT(obstacles(Module),
              ElementsAre("1: GL/absent.h", "2: 'draw' is not declared"));
  for (const ir::Function &F : Module.Functions)
    EXPECT_EQ(F.IsStandIn, F.Name == "draw") << F.Name;
}

TEST(Repair, ATableOfAMissingTypeCallsTheApi) {
  for (const char *Name : {"a.c", "a.cpp"}) {
    ir::Module Module = Project().compile(R"(#include <loader.h>
struct Context { Functions *api; };
void f(struct Context *c, CUtexObject t) {
  c[0].api->cuTexObjectDestroy(t);
  CHECK(c->api->cuMemFree_v2(0));
})",
                                          Name);
    EXPECT_THAT(callees(Module, "f"),
                IsSupersetOf({"cuTexObjectDestroy", "cuMemFree"}))
        << Name;
  }
}

TEST(Repair, TheRealLibraryServesWhatOursLacks) {
  for (const char *Text :
       {"#include <map>\nvoid f(std::map<int, int> m) { m.extract(1); }",
        "#include <set>\nbool f(std::set<int> s) { return s == s; }",
        "#include <future>\nvoid f(std::promise<void> p) { "
        "p.set_value_at_thread_exit(); }",
        "#include <regex>\n#include <map>\nbool f() { return "
        "std::regex_match(\"a\", std::regex(\"a\")); }"})
    EXPECT_THAT(obstacles(Project().compile(Text, "a.cpp")), IsEmpty()) << Text;
}

TEST(Repair, WhatStaysBrokenIsMarked) {
  ir::Module Module =
      Project().compile("void good() {}\nvoid bad(int *p) { p = ); }");
  ASSERT_EQ(Module.Obstacles.size(), 1U);
  EXPECT_EQ(Module.Obstacles[0].Loc.Line, 2U);
  auto Broken = llvm::make_filter_range(
      Module.Functions, [](const ir::Function &F) { return F.HasErrors; });
  ASSERT_TRUE(llvm::hasSingleElement(Broken));
  EXPECT_EQ(Broken.begin()->Name, "bad");
}

} // namespace
} // namespace ttidy::frontend
