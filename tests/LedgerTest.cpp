// Every kernel that may fetch is among the launches, read or not.
#include "tests/support/Launches.h"
#include "tests/support/Tool.h"

using namespace testing;

namespace ttidy::test {
namespace {

class Ledger : public ToolTest {
protected:
  std::vector<std::string> launches(const std::string &Source) {
    Folder.write("a.cu", Source);
    return launchesOf(run({"--format=json", "--all-files", "."}).Output);
  }

  /// Takes two lines.
  const std::string Kernel = R"(texture<float> t;
__global__ void k(float *o) { o[threadIdx.x] = tex1Dfetch(t, threadIdx.x + 1); }
)";
  const std::string Library = Kernel + R"(void filter(float *in, float *out) {
  cudaBindTexture(0, t, in, 4096);
  k<<<1, 256>>>(out);
}
)";
};

TEST_F(Ledger, AKernelWithoutALaunchStandsAtItsDefinition) {
  EXPECT_THAT(launches(Kernel), ElementsAre("a.cu:2 k clean"));
  EXPECT_EQ(run({"--warnings-as-errors=*", "."}).Status, 0);
}

TEST_F(Ledger, AKernelWithoutALaunchHasItsFaultsFound) {
  EXPECT_THAT(launches(R"(extern "C" __global__ void k(float *p) {
  p[threadIdx.x] = 1;
  p[threadIdx.x + 1024] = __ldg(p + threadIdx.x);
})"),
              ElementsAre("a.cu:1 k finding"));
}

TEST_F(Ledger, AFetchThroughAnAddressIsNotClean) {
  EXPECT_THAT(
      launches(
          R"(__global__ void k(cudaTextureObject_t t, float *o) { *o = tex1Dfetch<float>(t, 0); }
int main() { float *p; cudaMalloc(&p, 4); k<<<1, 1>>>((cudaTextureObject_t)p, p); })"),
      ElementsAre("a.cu:2 k unchecked lost-value"));
}

TEST_F(Ledger, AMissingHeaderMayHideAFetch) {
  EXPECT_THAT(launches(R"(#include <gpu.h>
__global__ void k(float *o) { o[0] = FETCH(t, 1); }
__global__ void plain(float *o) { o[0] = 1; }
void f(float *o) { k<<<1, 1>>>(o); plain<<<1, 1>>>(o); })"),
              ElementsAre("a.cu:4 k unchecked missing-header undeclared"));
}

TEST_F(Ledger, AMissingMacroMayHideALaunch) {
  EXPECT_THAT(launches(Kernel + "#include <gpu.h>\n"
                                "void f(float *o) { START(k, 1, 256, o); }"),
              Contains("a.cu:4 k unchecked missing-header unread-launch"));
}

TEST_F(Ledger, AMissingClassMayHideACaller) {
  Folder.write("main.cpp", "#include <image.h>\n"
                           "void g(Image &i, float *d) { i.filter(d, d); }");
  EXPECT_THAT(launches(Library), ElementsAre("a.cu:5 k clean"));
  EXPECT_THAT(
      launches(Kernel + R"(struct Image { void filter(float *, float *); };
void Image::filter(float *in, float *out) {
  cudaBindTexture(0, t, in, 4096);
  k<<<1, 256>>>(out);
})"),
      ElementsAre("a.cu:6 k unchecked missing-header unread-caller"));
}

TEST_F(Ledger, AVariableOrATypeOfTheSameNameIsNoCaller) {
  EXPECT_THAT(launches(Library + R"(#include <log.h>
struct Stage : Logged { Options *filter; int size(); };
int Stage::size() {
  filter = nullptr;
  decltype(::filter) *unused = nullptr;
  return filter->size + filter[1].size;
})"),
              ElementsAre("a.cu:5 k clean"));
}

TEST_F(Ledger, AMethodOfAnotherClassIsNoCaller) {
  auto With = [&](const std::string &Class) {
    return launches(Kernel + R"(#include <log.h>
struct Image { void filter(float *, float *); };
struct Sound { void filter(float *, float *); };
void Image::filter(float *in, float *out) {
  cudaBindTexture(0, t, in, 4096);
  k<<<1, 256>>>(out);
}
struct Both : Image, Sound {
  void run(float *p) { )" +
                    Class + "::filter(p, p, p); } };");
  };
  EXPECT_THAT(With("Sound"), ElementsAre("a.cu:8 k clean"));
  EXPECT_THAT(With("Image"), ElementsAre(HasSubstr("unread-caller")));
}

TEST_F(Ledger, AnErrorElsewhereCostsNoVerdict) {
  EXPECT_THAT(launches(Library + R"(#include <log.h>
void g(float *a, float *b) {
  filter(a,
         b);
#ifdef TWICE
  filter(a, a);
#endif
}
void h() { Logger().flush(); })"),
              ElementsAre("a.cu:5 k clean"));
}

TEST_F(Ledger, AnInactiveKernelIsUnchecked) {
  EXPECT_THAT(launches("#ifdef FAST\n" + Kernel + "#endif\n"),
              ElementsAre("a.cu:3 k unchecked inactive"));
  EXPECT_THAT(launches("#if 0\n" + Kernel + "#endif\n"), IsEmpty());
}

TEST_F(Ledger, OnlyASwitchThatNoFlagChangesTurnsCodeOff) {
  const std::string Rest = "#if FAST\n" + Library + "#endif\n";
  EXPECT_THAT(launches("#define FAST 0\n" + Rest), IsEmpty());
  EXPECT_THAT(launches("#ifndef FAST\n#define FAST 0\n#endif\n" + Rest),
              ElementsAre(EndsWith("k unchecked inactive")));
}

TEST_F(Ledger, CodeThatCannotRunNeedsNoVerdict) {
  EXPECT_THAT(launches(Library + R"(template <bool Twice> void g(float *o) {
  if constexpr (Twice)
    k<<<1, 256>>>(o);
}
template void g<false>(float *);)"),
              ElementsAre("a.cu:5 k clean"));
}

} // namespace
} // namespace ttidy::test
