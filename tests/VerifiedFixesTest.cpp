// A fix is right or it is refused: programs that tempt a wrong edit, and their
// neighbours that must still get the right one.
#include "tests/support/Tool.h"

using namespace testing;

namespace ttidy::test {
namespace {

/// `d` and `e` are two filled buffers.
std::string program(const std::string &Declarations, const std::string &Body) {
  return "#include <utility>\n" + Declarations + R"(
int main(int argc, char **) {
  float *d, *e;
  cudaMalloc(&d, 4096); cudaMemset(d, 0, 4096);
  cudaMalloc(&e, 4096); cudaMemset(e, 0, 4096);
  )" + Body +
         "\n  return 0;\n}\n";
}

const std::string Reference = R"(texture<float> t;
__global__ void k(float *o) { o[threadIdx.x] = tex1Dfetch(t, threadIdx.x + 1); }
)";
const std::string OwnElement = R"(texture<float> t;
__global__ void k(float *o) { int i = threadIdx.x; o[i] = tex1Dfetch(t, i) * 2; }
)";
const std::string Object = R"(
__global__ void k(cudaTextureObject_t t, float *o) { o[threadIdx.x] = tex1Dfetch<float>(t, threadIdx.x + 1); }
)";
const std::string Bind = "cudaBindTexture(0, t, d, 4096);\n";
const std::string Create = R"(cudaResourceDesc r = {};
  r.resType = cudaResourceTypeLinear;
  r.res.linear.devPtr = d;
  r.res.linear.desc = cudaCreateChannelDesc<float>();
  r.res.linear.sizeInBytes = 4096;
  cudaTextureDesc s = {};
  cudaTextureObject_t t;
  cudaCreateTextureObject(&t, &r, &s, 0);
  )";
const std::string Wait = "\n  cudaDeviceSynchronize();\n";

std::string maker(const std::string &Also = "") {
  return Object + "cudaTextureObject_t view(float *d) {\n  " + Also + Create +
         "return t;\n}\n";
}

std::string steps(const std::string &Move) {
  return "for (int i = 0; i < 9; i++) {\n    k<<<1, 256>>>(t, e);\n    " +
         Move + "\n  }" + Wait;
}

struct Case {
  std::string Name, Rule, Declarations, Body;
  /// What a fixed file has. For a refusal, the reason if one must be given.
  std::string Expected;

  friend void PrintTo(const Case &Each, std::ostream *Out) {
    *Out << Each.Name;
  }
};

class FixOfCase : public ToolTest, public WithParamInterface<Case> {
protected:
  /// Only the case's own rule is on: the others must guard the edit anyway.
  ToolRun fix() {
    Folder.write("a.cu", Before);
    Folder.write("steps.h", "#define STEP_ON(s) k<<<1, 256, 0, s>>>(t, e)\n"
                            "#define STEP() STEP_ON(0)\n");
    ToolRun Result = run({"a.cu", "--checks=-*," + Rule, "--fix-notes"});
    EXPECT_THAT(Result.places(), Contains(EndsWith(Rule)));
    EXPECT_EQ(Result.Status, 0) << Result.Errors;
    return Result;
  }
  std::string text() const { return readFile(Folder.path("a.cu")); }

  const std::string Rule = "texture-" + GetParam().Rule;
  const std::string Before = program(GetParam().Declarations, GetParam().Body);
};

class WrongFix : public FixOfCase {};

TEST_P(WrongFix, IsNotWritten) {
  EXPECT_THAT(fix().Errors, HasSubstr(GetParam().Expected));
  EXPECT_EQ(text(), Before);
}

const Case Wrong[] = {
    {"LaunchInMacro", "leak", Object + "#define STEP() k<<<1, 256>>>(t, e)",
     Create + "STEP();" + Wait},
    {"LastLaunchInMacro", "leak", Object + "#include \"steps.h\"",
     Create + "k<<<1, 256>>>(t, e);" + Wait + "STEP();" + Wait,
     "it would add a finding: kernel 'k' uses texture 't' after"},
    {"MacroLaunchOnOtherStream", "leak", Object + "#include \"steps.h\"",
     Create +
         "cudaStream_t a, b; cudaStreamCreate(&a); cudaStreamCreate(&b);\n"
         "k<<<1, 256, 0, a>>>(t, e); STEP_ON(b); cudaStreamSynchronize(a);",
     "[texture-early-destroy]"},
    {"MacroLaunchSwitchedOff", "leak",
     Object + "const bool twice = false;\n#define STEP() k<<<1, 256>>>(t, e)",
     Create + "k<<<1, 256>>>(t, e);" + Wait + "if (twice) STEP();" + Wait},
    {"LaunchInLambda", "leak", Object,
     Create + "auto step = [&] { k<<<1, 256>>>(t, e); };" + Wait + "step();" +
         Wait},
    {"LaunchInHelper", "leak",
     Object +
         "void run(cudaTextureObject_t t, float *o) { k<<<1, 256>>>(t, o); }",
     Create + "k<<<1, 256>>>(t, e);" + Wait + "run(t, e);" + Wait},
    {"InactiveMacroUsesHandle", "leak", Object + "#include \"steps.h\"",
     Create + "k<<<1, 256>>>(t, e);" + Wait + "#ifdef TWICE\nSTEP();\n#endif"},
    {"InactiveWait", "leak", Object,
     Create + "k<<<1, 256>>>(t, e);\n#ifdef WAIT" + Wait + "#endif"},

    {"KernelServesCorrectLaunch", "in-place", OwnElement,
     Bind + "k<<<1, 256>>>(e);\nk<<<1, 256>>>(d);",
     "a.cu:10: it would also change the launch of 'k'"},
    {"LauncherServesCorrectCall", "in-place",
     OwnElement + "void run(float *o) { k<<<1, 256>>>(o); }",
     Bind + "run(e); run(d);", "it would also change"},
    {"KernelServesInactiveLaunch", "in-place", OwnElement,
     Bind + "k<<<1, 256>>>(d);\n#ifdef MORE\nk<<<1, 256>>>(e);\n#endif",
     "it would also change"},
    {"DeviceHelperServesOtherKernel", "in-place", R"(texture<float> t;
__device__ void twice(float *o, int i) { o[i] = tex1Dfetch(t, i) * 2; }
__global__ void k(float *o) { twice(o, threadIdx.x); }
__global__ void other(float *o) { twice(o, threadIdx.x); })",
     Bind + "other<<<1, 256>>>(e); k<<<1, 256>>>(d);", "the launch of 'other'"},
    {"DoubleAsInt2", "in-place", R"(texture<int2> t;
__global__ void k(double *o) { int i = threadIdx.x; int2 v = tex1Dfetch(t, i); o[i] = __hiloint2double(v.y, v.x) * 2; })",
     Bind + "k<<<1, 256>>>((double *)d);"},
    {"FloatAsInt", "in-place", R"(texture<int> t;
__global__ void k(float *o) { int i = threadIdx.x; o[i] = __int_as_float(tex1Dfetch(t, i)) * 2; })",
     Bind + "k<<<1, 256>>>(d);"},
    {"OnlyStoreIsGuarded", "in-place", R"(texture<float> t;
__global__ void k(float *o, int n) { int i = threadIdx.x; float v = tex1Dfetch(t, i); if (i >= n) return; o[i] = v * 2; })",
     Bind + "k<<<1, 256>>>(d, 100);"},
    {"LdgServesCorrectLaunch", "readonly-load",
     "__global__ void k(const float *a, float *o) { o[threadIdx.x] = "
     "__ldg(&a[threadIdx.x + 1]); }",
     "k<<<1, 256>>>(d, e);\nk<<<1, 256>>>(d, d);", "it would also change"},

    {"GotoPastOffset", "alignment", Reference,
     "if (!d) goto end;\ncudaBindTexture(0, t, d + 4, 2048);\n"
     "k<<<1, 256>>>(e);\nend:;",
     "it would not compile: cannot jump"},
    {"CasePastOffset", "alignment", Reference,
     "switch (argc) {\ncase 1: cudaDeviceSynchronize();\n"
     "cudaBindTexture(0, t, d + 4, 2048);\nk<<<1, 256>>>(e);\ndefault: "
     "break;\n}",
     "it would not compile: cannot jump"},
    {"OffsetInOneBranch", "alignment", Reference,
     "\n#ifndef WHOLE\ncudaBindTexture(0, t, d + 4, 2048);\n#else\n" + Bind +
         "#endif\nk<<<1, 256>>>(e);"},
    {"FetchThatRunSkips", "alignment", R"(texture<float> t;
__global__ void k(float *o) { o[threadIdx.x] = tex1Dfetch(t, threadIdx.x);
#ifdef SUM
  o[threadIdx.x] += tex1Dfetch(t, threadIdx.x + 1);
#endif
})",
     "cudaBindTexture(0, t, d + 4, 2048);\nk<<<1, 256>>>(e);"},

    {"FreesOtherBuffer", "lifetime", Reference,
     Bind + "cudaFree(d);\nd = e;\nk<<<1, 256>>>(e);"},
    {"MacroMovesFreedPointer", "lifetime", Reference + "#define NEXT d = e",
     Bind + "cudaFree(d);\nNEXT;\nk<<<1, 256>>>(e);"},
    {"ReturnSkipsMovedFree", "lifetime", Reference,
     Bind + "cudaFree(d);\nif (argc > 1) return 1;\nk<<<1, 256>>>(e);"},

    {"ShadowedSize", "stale-binding", Reference,
     "int n = 4096;\ncudaBindTexture(0, t, d, n);\n"
     "for (int n = 0; n < 9; n++) {\nk<<<1, 256>>>(e);\nstd::swap(d, e);\n}"},
    {"ShadowedByUnknownSize", "stale-binding", Reference,
     "int n = 4096;\ncudaBindTexture(0, t, d, n);\n"
     "for (int i = 0, n = argc; i < 9; i++) {\nk<<<1, 256>>>(e);\n"
     "std::swap(d, e);\n}"},
    {"BindHasSideEffect", "stale-binding", Reference,
     "int n = 4096;\ncudaBindTexture(0, t, d, n--);\n"
     "for (int i = 0; i < 9; i++) {\nk<<<1, 256>>>(e);\nstd::swap(d, e);\n}"},
    {"MakerAlsoClears", "stale-binding", maker("cudaMemset(d, 0, 4096);\n"),
     "cudaTextureObject_t t = view(d);\n" + steps("std::swap(d, e);")},
    {"ConstantHandle", "stale-binding", maker(),
     "const cudaTextureObject_t t = view(d);\n" + steps("std::swap(d, e);"),
     "it would not compile"},
    {"CopyOfHandleIsUsedLater", "stale-binding", Object,
     Create + "cudaTextureObject_t first = t;\n" + steps("std::swap(d, e);") +
         "cudaDestroyTextureObject(first);",
     "destroyed twice"},
    {"SamplerChangedSince", "stale-binding", Object,
     Create + "s.readMode = cudaReadModeNormalizedFloat;\n" +
         steps("std::swap(d, e);")},

    {"SettingServesCorrectTexture", "sampler-mode", R"(
__global__ void k(cudaTextureObject_t t, float *o) { o[threadIdx.x] = tex1D<float>(t, threadIdx.x / 256.f); }
__global__ void whole(cudaTextureObject_t t, int *o) { o[threadIdx.x] = tex1D<int>(t, threadIdx.x / 256.f); }
cudaTextureObject_t view(float *d, cudaChannelFormatDesc f) {
  cudaResourceDesc r = {};
  r.resType = cudaResourceTypeArray;
  cudaMallocArray(&r.res.array.array, &f, 256);
  cudaMemcpyToArray(r.res.array.array, 0, 0, d, 1024, cudaMemcpyDeviceToDevice);
  cudaTextureDesc s = {};
  s.normalizedCoords = 1;
  s.filterMode = cudaFilterModeLinear;
  cudaTextureObject_t t;
  cudaCreateTextureObject(&t, &r, &s, 0);
  return t;
})",
     "k<<<1, 256>>>(view(d, cudaCreateChannelDesc<float>()), e);\n"
     "whole<<<1, 256>>>(view(d, cudaCreateChannelDesc<int>()), (int *)e);",
     "the launch of 'k'"},
};

INSTANTIATE_TEST_SUITE_P(, WrongFix, ValuesIn(Wrong), PrintToStringParamName());

class RightFix : public FixOfCase {};

TEST_P(RightFix, IsWrittenAndLeavesNothing) {
  const ToolRun Fixed = fix();
  EXPECT_THAT(text(), HasSubstr(GetParam().Expected)) << Fixed.Errors;
  EXPECT_EQ(run({"a.cu", "--checks=texture-early-destroy," + Rule}).Output, "");
}

const Case Right[] = {
    {"DestroyAfterLoop", "leak", Object, Create + steps(""),
     Wait + "  cudaDestroyTextureObject(t);"},
    {"KernelOnlyInPlace", "in-place", OwnElement,
     Bind + "k<<<1, 256>>>(d);\nk<<<1, 256>>>(d);", "o[i] = o[i] * 2;"},
    {"EachFetchOfKernel", "in-place", R"(texture<float> t;
__global__ void k(float *o) { int i = threadIdx.x * 2; float a = tex1Dfetch(t, i), b = tex1Dfetch(t, i + 1); o[i] = a + b; o[i + 1] = a - b; })",
     Bind + "k<<<1, 256>>>(d);", "a = o[i], b = o[i + 1];"},
    {"EachCachedLoad", "readonly-load",
     "__global__ void k(float *o) { int i = threadIdx.x + 1; o[i] = __ldg(&o[i "
     "- 1]) + __ldg(&o[i + 1]); }",
     "k<<<1, 256>>>(d);", "= o[i - 1] + o[i + 1];"},
    {"EachFetchFunction", "fetch-mismatch", R"(texture<float> t;
__global__ void k(float *o) { int i = threadIdx.x; o[i] = tex1D(t, i) + tex1D(t, i + 1); })",
     Bind + "k<<<1, 256>>>(e);", "tex1Dfetch(t, i) + tex1Dfetch(t, i + 1)"},
    {"FreeAfterLoopThatBreaks", "lifetime", Reference,
     Bind + "cudaFree(d);\nfor (int i = 0; i < 9; i++) {\nk<<<1, 256>>>(e);\n"
            "if (argc > 1) break;\n}",
     "}\ncudaFree(d);"},
    {"BindOnceSizeIsReady", "stale-binding", Reference,
     "int n = 2048;\ncudaBindTexture(0, t, d, n);\nk<<<1, 256>>>(e);\n"
     "std::swap(d, e);\nn = 4096;\nk<<<1, 1000>>>(e);",
     "n = 4096;\ncudaBindTexture(0, t, d, n);"},
    {"CreateFromDescriptor", "stale-binding", Object,
     Create + steps("std::swap(d, e);"), R"(std::swap(d, e);
    cudaDeviceSynchronize();
    cudaDestroyTextureObject(t);
    r.res.linear.devPtr = d;
    cudaCreateTextureObject(&t, &r, &s, 0);
  })"},
    {"CreateByHelper", "stale-binding", maker(),
     "cudaTextureObject_t t = view(d);\n" + steps("std::swap(d, e);"),
     "cudaDestroyTextureObject(t);\n    t = view(d);\n  }"},
    {"CreateThroughArgument", "stale-binding",
     Object + "void view(cudaTextureObject_t *made, float *d) {\n" + Create +
         "*made = t;\n}",
     "cudaTextureObject_t t;\nview(&t, d);\n" + steps("std::swap(d, e);"),
     "cudaDestroyTextureObject(t);\n    view(&t, d);\n  }"},
    {"CreateWithChecks", "stale-binding",
     Object + "#define CHECK(call) do { if ((call) != cudaSuccess) return 1; } "
              "while (0)",
     R"(cudaResourceDesc r;
  memset(&r, 0, sizeof(r));
  r.resType = cudaResourceTypeLinear;
  r.res.linear = {d, cudaCreateChannelDesc(32, 0, 0, 0, cudaChannelFormatKindFloat), 4096};
  cudaTextureDesc s;
  memset(&s, 0, sizeof(s));
  cudaTextureObject_t t = 0;
  CHECK(cudaCreateTextureObject(&t, &r, &s, NULL));
  )" + steps("float *old = d; d = e; e = old;") +
         "CHECK(cudaDestroyTextureObject(t));",
     "4096};\n    CHECK(cudaCreateTextureObject(&t, &r, &s, NULL));\n  }"},
    {"CreateAfterRareSwap", "stale-binding", Object,
     Create + steps("if (i % 2) std::swap(d, e);"),
     "cudaCreateTextureObject(&t, &r, &s, 0);\n    k<<<"},
    {"SwapHandlesOfStructs", "stale-binding",
     maker() + "struct Field { float *data; cudaTextureObject_t view; };",
     "Field a{d}, b{e};\na.view = view(a.data);\nb.view = view(b.data);\n"
     "for (int i = 0; i < 9; i++) {\nk<<<1, 256>>>(a.view, b.data);\n"
     "std::swap(a.data, b.data);\n}",
     "std::swap(a.view, b.view);"},
    {"CreateAfterIndexFlip", "stale-binding", maker(),
     "float *b[] = {d, e};\nint now = 0;\nauto t = view(b[now]);\n"
     "for (int i = 0; i < 9; i++) {\nk<<<1, 256>>>(t, b[1 - now]);\n"
     "now = 1 - now;\n}",
     "t = view(b[now]);\n}"},
    {"SwapHandles", "stale-binding", maker(),
     "cudaTextureObject_t t = view(d), u = view(e);\n" +
         steps("std::swap(d, e);"),
     "std::swap(d, e);\n    std::swap(t, u);\n  }"},
    {"SwapHandlesByHand", "stale-binding", Object,
     Create +
         "cudaTextureObject_t u;\nr.res.linear.devPtr = e;\n"
         "cudaCreateTextureObject(&u, &r, &s, 0);\n" +
         steps("float *old = d; d = e; e = old;"),
     "cudaTextureObject_t other = t;\n      t = u;\n      u = other;"},
    {"OtherHandleIsInUse", "stale-binding", maker(),
     "cudaTextureObject_t t = view(d), u = view(e);\nk<<<1, 256>>>(u, d);\n" +
         steps("std::swap(d, e);"),
     "t = view(d);\n  }"},
};

INSTANTIATE_TEST_SUITE_P(, RightFix, ValuesIn(Right), PrintToStringParamName());

class Verification : public ToolTest {
protected:
  std::string text(llvm::StringRef Name) const {
    return readFile(Folder.path(Name));
  }

  const std::string Good = program(
      Reference, "cudaBindTexture(0, t, d + 4, 2048);\nk<<<1, 256>>>(e);");
  const std::string Bad =
      program(Reference, "if (!d) goto end;\ncudaBindTexture(0, t, d + 4, "
                         "2048);\nk<<<1, 256>>>(e);\nend:;");
};

TEST_F(Verification, RefusesOnlyTheFixAtFault) {
  Folder.write("a/a.cu", Good);
  Folder.write("b/b.cu", Bad);
  Folder.write("c/c.cu", Good);
  const ToolRun Result = run({".", "--fix-notes"});
  EXPECT_THAT(Result.Errors, HasSubstr("fixed 2 of 3"));
  EXPECT_THAT(Result.Errors, HasSubstr("b.cu:9: it would not compile"));
  EXPECT_EQ(text("b/b.cu"), Bad);
  EXPECT_THAT(run({"."}).places(), ElementsAre(StartsWith("b/b.cu")));
}

TEST_F(Verification, RefusesOneOfTwoThatFailOnlyTogether) {
  Folder.write("a.cu", program(Reference + R"(texture<float> u;
__global__ void other(float *o) { o[threadIdx.x] = tex1Dfetch(u, threadIdx.x); })",
                               R"(cudaBindTexture(0, t, d + 4, 2048);
  k<<<1, 256>>>(e);
  cudaBindTexture(0, u, e + 4, 2048);
  other<<<1, 256>>>(d);)"));
  EXPECT_THAT(run({"a.cu", "--fix-notes"}).Errors,
              AllOf(HasSubstr("with another fix, it would not compile"),
                    HasSubstr("fixed 1 of 2")));
  EXPECT_THAT(run({"a.cu", "--fix-notes"}).Errors, HasSubstr("fixed 1 of 1"));
}

TEST_F(Verification, MindsNoOldError) {
  Folder.write(
      "a.cu",
      program("#include <absent/check.h>\n" + Reference,
              "absent::Log log(1);\n"
              "CHECK(cudaBindTexture(0, t, d, 4096));\n"
              "k<<<1, 256>>>(e);\nstd::swap(d, e);\nk<<<1, 256>>>(e);"));
  EXPECT_THAT(
      run({"a.cu", "--checks=-*,texture-stale-binding", "--fix-notes"}).Errors,
      HasSubstr("fixed 1 of 1"));
  EXPECT_THAT(
      run({"a.cu", "--checks=-*,texture-legacy-reference", "--fix"}).Errors,
      HasSubstr("fixed 1 of 1"));
}

TEST_F(Verification, GuardsEveryOutput) {
  for (const char *Option :
       {"--format=text", "--format=sarif", "--export-fixes=-", "--fix-diff"})
    for (const std::string &Source : {Good, Bad}) {
      Folder.write("a.cu", Source);
      std::vector<std::string> Arguments{"a.cu", Option};
      if (Arguments.back() == "--export-fixes=-")
        Arguments.emplace_back("--output=report");
      if (Arguments.back() == "--fix-diff")
        Arguments.emplace_back("--fix-notes");
      EXPECT_EQ(llvm::StringRef(run(Arguments).Output).contains("offsetBytes"),
                Source == Good)
          << Option;
    }
}

TEST_F(Verification, SeesCorrectLaunchOfAnotherProgram) {
  Folder.write("k.cuh",
               OwnElement + "void run(float *o) { k<<<1, 256>>>(o); }");
  Folder.write("a/a.cu", program("#include \"../k.cuh\"", Bind + "run(d);"));
  EXPECT_THAT(run({".", "--fix-notes", "--fix-diff"}).Output,
              HasSubstr("o[i] = o[i] * 2"));
  Folder.write("b/b.cu", program("#include \"../k.cuh\"", Bind + "run(e);"));
  EXPECT_EQ(run({".", "--fix-notes", "--fix-diff"}).Output, "");
}

TEST_F(Verification, LeavesTheCacheTrue) {
  Folder.write("a.cu", Good);
  const ToolRun Cold = run({"a.cu", "--cache-dir=cache"});
  ASSERT_THAT(Cold.Output, HasSubstr("offsetBytes"));
  EXPECT_EQ(run({"a.cu", "--cache-dir=cache"}).Output, Cold.Output);
}

TEST_F(Verification, RefusesOnlyTheMigrationAtFault) {
  // Only a compiler notices that the new `#include` breaks this.
  const std::string Pinned =
      program(Reference + "static_assert(__LINE__ == 4, \"\");",
              Bind + "k<<<1, 256>>>(e);");
  Folder.write("a/a.cu", Pinned);
  Folder.write("b/b.cu", Good);
  const ToolRun Result =
      run({".", "--checks=-*,texture-legacy-reference", "--fix"});
  EXPECT_THAT(Result.Errors, HasSubstr("it would not compile"));
  EXPECT_EQ(text("a/a.cu"), Pinned);
  EXPECT_THAT(text("b/b.cu"), Not(HasSubstr("texture<float>")));
}

} // namespace
} // namespace ttidy::test
