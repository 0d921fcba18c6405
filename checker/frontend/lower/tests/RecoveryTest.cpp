// Code that does not compile.
#include "checker/frontend/lower/tests/Lowered.h"
#include <gmock/gmock.h>

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::SizeIs;
using namespace ttidy::ir;

namespace ttidy::frontend {
namespace {

TEST(Recovery, OnlyTheBrokenFunctionIsMarked) {
  Lowered L("void before() {} void broken() { int a = ; } void after() {}");
  EXPECT_FALSE(L.function("before").HasErrors);
  EXPECT_TRUE(L.function("broken").HasErrors);
  EXPECT_FALSE(L.function("after").HasErrors);
}

TEST(Recovery, AFunctionIsMarkedOnlyIfItLosesAnEffect) {
  Lowered L(R"(
struct S {};
void g(int) {} void g(char) {}
void whole(S s, int n) { n = s.missing + 1; int *p = s; n = s; }
void losesACall(S s) { g(s); }
__global__ void losesAStore(int *p, S s) { p[0] = s; })");
  EXPECT_FALSE(L.function("whole").HasErrors);
  EXPECT_TRUE(L.function("losesACall").HasErrors);
  EXPECT_TRUE(L.function("losesAStore").HasErrors);
}

TEST(Recovery, CallWithABadArgumentIsStillACall) {
  Lowered L(R"(
struct S {};
void g(float *, int, int = 3);
void f(float *p, S s) { g(p, s); g(p, s.missing); })");
  EXPECT_THAT(L.text("f", Opcode::Call),
              ElementsAre(HasSubstr("@g (ptr<f32> %0, i32 ?, i32 3)"),
                          HasSubstr("@g (ptr<f32> %1, i32 %2, i32 3)")));
}

TEST(Recovery, CFunctionStandsForItsTemplateOverloads) {
  Lowered L(R"(
struct S {};
texture<float> tex;
void f(float *p, S s, cudaChannelFormatDesc d) {
  cudaMalloc(&p, s.missing);
  cudaBindTexture(0, tex, p, d, s.missing);
})");
  EXPECT_THAT(L.text("f", Opcode::Call),
              ElementsAre(HasSubstr("@cudaMalloc (ptr<one ptr> $p.0")));
}

TEST(Recovery, ArgumentThatWasNeverCopiedIsNotDestroyed) {
  Lowered L(R"(
struct Owner { ~Owner(); };
void g(Owner, int);
void f(Owner &o) { g(o, o.missing); })");
  EXPECT_THAT(L.text("f", Opcode::Call), ElementsAre(HasSubstr("@g")));
}

TEST(Recovery, LaunchWithABadArgumentIsStillALaunch) {
  Lowered L(R"(
struct S {};
__global__ void k(float *, int) {}
void f(float *p, S s) { k<<<1, 2>>>(p, s.missing); k<<<1, 2>>>(p, s); })");
  EXPECT_THAT(L.text("f", Opcode::Launch),
              ElementsAre(HasSubstr("launch @k"), HasSubstr("launch @k")));
}

TEST(Recovery, StoreOfABadValueIsStillAStore) {
  Lowered L(R"(
struct S {};
float read();
void f(float *p, S s) { p[1] = read() * s.missing; })");
  EXPECT_THAT(L.text("f", Opcode::Call), ElementsAre("call f32 @read ()"));
  EXPECT_THAT(L.text("f", Opcode::Store), ElementsAre(HasSubstr("store f32")));
}

TEST(Recovery, UnresolvedCallReachesItsArguments) {
  Lowered L("void g(int); void g(char); void f(float *p) { g(p); }");
  EXPECT_THAT(L.text("f", Opcode::Unknown),
              ElementsAre("unknown (ptr<one ptr> $p.0) \"g(p)\""));
}

TEST(Recovery, ClassWithABrokenMemberKeepsTheOthersApart) {
  Lowered L(R"(
struct Later;
struct S { float *a; Later bad; float *b; virtual void set() { a = b; } };)");
  EXPECT_THAT(L.text("S::set", Opcode::Member),
              ElementsAre("add ptr %0, 16 .b", "add ptr %0, 0 .a"));
  EXPECT_THAT(L.all("S::set", Opcode::Store), SizeIs(1));
}

TEST(Recovery, DeepNestingIsCutOffAndSaysSo) {
  std::string Sum = "n";
  for (int I = 0; I < 2000; ++I)
    Sum += "+n";
  Lowered L("int f(int n) { return " + Sum + "; }");
  EXPECT_THAT(L.text("f", Opcode::Unknown),
              Contains(HasSubstr("nested too deeply")));
}

} // namespace
} // namespace ttidy::frontend
