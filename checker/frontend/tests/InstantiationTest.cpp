// Templates that launch kernels, and that the file never uses.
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

ir::Module compileWithKernel(const std::string &Text) {
  return Project().compile("texture<float> t; template <class T> __global__ "
                           "void k(T *p) { *p = tex1Dfetch(t, 0); }\n" +
                           Text);
}

TEST(Instantiation, ArgumentsAreFoundThatCompile) {
  for (const char *Text : {
           "template <class T, int N> void run(T *p) { k<<<1, N>>>(p); }",
           "template <class T> auto run(T *p) { k<<<1, *p % 2>>>(p); }",
           "template <class Image> void run(Image i) { k<float><<<1, "
           "i.width>>>(i.data); }",
           "template <class T> void run(T *p) { SAFE(p); k<<<1, 1>>>(p); }",
           "#define GO k<<<1, 1>>>\nnamespace n { template <class T = int> "
           "void run(T *p) { GO(p); } }",
       }) {
    const ir::Module Module = compileWithKernel(Text);
    EXPECT_THAT(obstacles(Module), Each(EndsWith("is not declared"))) << Text;
    EXPECT_TRUE(llvm::is_contained(callees(Module, "run"), "k") ||
                llvm::is_contained(callees(Module, "n::run"), "k"))
        << Text;
  }
}

TEST(Instantiation, AClassGetsItsOtherMethodsToo) {
  const ir::Module Module = compileWithKernel(R"(enum Mode { A, B };
void first(), last();
template <class T, Mode M> struct S {
  T *p;
  S() { cudaMalloc(&p, 4); }
  void unfit() { T::nonsense(); }
  template <int N> void each() { k<<<N, 1>>>(p); }
  void run();
};
template <class T, Mode M> void S<T, M>::run() {
  if constexpr (M == A) first(); else last();
  k<<<1, 1>>>(p);
})");
  EXPECT_THAT(obstacles(Module), IsEmpty());
  EXPECT_THAT(callees(Module, "S::run"), IsSupersetOf({"first", "last", "k"}));
  EXPECT_THAT(callees(Module, "S::each"), Contains("k"));
  EXPECT_THAT(callees(Module, "S::S"), Contains("cudaMalloc"));
  for (const ir::Function &F : Module.Functions)
    EXPECT_FALSE(F.HasErrors) << F.Name;
}

TEST(Instantiation, TheProgramsOwnArgumentsComeFirst) {
  const ir::Module Module = compileWithKernel(
      "template <class T> struct S { void run(T *p) { k<<<1, 1>>>(p); } };\n"
      "S<short> s;");
  std::vector<std::string> Classes;
  for (const ir::Function &F : Module.Functions)
    if (F.Name == "S::run")
      Classes.push_back(F.Class);
  EXPECT_THAT(Classes, ElementsAre("S<short>"));
}

TEST(Instantiation, ChosenNumbersAndSizesAreUnknown) {
  const ir::Module Module = compileWithKernel(R"(void use(int, size_t, bool);
template <class T, int N, bool B> void run(T *p) {
  use(N + 1, sizeof(T), B);
  k<<<1, 1>>>(p);
})");
  std::vector<bool> Known;
  for (const ir::Function &F : Module.Functions)
    for (const ir::Instruction &Step : F.Body)
      if (F.Name == "run" && Step.Arguments.size() == 3 && Known.empty())
        for (const ir::Argument &Each : Step.Arguments)
          Known.push_back(Each.Value.Kind == ir::OperandKind::Integer);
  EXPECT_THAT(Known, ElementsAre(false, false, true));
}

TEST(Instantiation, ALaunchThatNothingFitsIsTold) {
  const ir::Module Module = compileWithKernel(
      "template <class T> void run(typename T::a::b *p) { k<<<1, 1>>>(p); }");
  ASSERT_THAT(obstacles(Module), ElementsAre("2: run"));
  EXPECT_EQ(Module.Obstacles[0].What, ir::Obstacle::Kind::UninstantiatedLaunch);
  EXPECT_EQ(Module.Obstacles[0].Kernel, "k");
}

TEST(Instantiation, AUseThroughTheLibraryNeedsNoTrial) {
  const ir::Module Module = compileWithKernel(R"(#include <memory>
void narrow(), wide();
template <class T> struct Run {
  Run(T *p) { if constexpr (sizeof(T) == 8) wide(); else narrow(); k<<<1, 1>>>(p); }
};
void f(double *p) { std::make_unique<Run<double>>(p); })");
  EXPECT_THAT(reached(Module, "f"), IsSupersetOf({"wide", "k"}));
  EXPECT_THAT(callees(Module, "Run::Run"), testing::Not(Contains("narrow")));
}

TEST(Instantiation, ALateInstanceIsMadeAndRepaired) {
  const ir::Module Module = Project().compile(R"(void use(float);
template <class T> void add(T a) { if constexpr (sizeof(T) == 16) use((a + a).x); }
void f(float4 v) { add(1); add(1.f); add('a'); add(1.0); add(v); })");
  EXPECT_THAT(obstacles(Module), IsEmpty());
  EXPECT_THAT(reached(Module, "f"), Contains("use"));
}

TEST(Instantiation, AnErrorInALibrarysTemplateIsShownAtItsUse) {
  EXPECT_THAT(obstacles(Project().compile(R"(#include <vector>
struct Only { Only(int); };
void f(std::vector<Only> &all) {
  all.resize(2);
})")),
              Contains(testing::StartsWith("4: ")));
}

} // namespace
} // namespace ttidy::frontend
