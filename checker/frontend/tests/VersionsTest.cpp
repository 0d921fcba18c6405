// The branches of `#if` that a build's compilers and flags choose.
#include "checker/frontend/tests/Project.h"
#include "gmock/gmock.h"

namespace ttidy::frontend {
namespace {

using testing::Contains;
using testing::IsEmpty;
using testing::SizeIs;

bool holds(const std::string &Condition, std::vector<std::string> Flags = {},
           const std::string &Before = "") {
  Project Files;
  Files.Job.Flags = std::move(Flags);
  const ir::Module Module = Files.compile(
      "#include <cuda.h>\n#include <stdio.h>\n" + Before +
      "\nvoid yes();\nvoid f() {\n#if " + Condition + "\nyes();\n#endif\n}");
  EXPECT_THAT(obstacles(Module), IsEmpty());
  return !callees(Module, "f").empty();
}

TEST(Versions, TheToolkitIsTheLatestThatCanBuildTheCode) {
  EXPECT_TRUE(holds("CUDART_VERSION == 13000 && CUDA_VERSION == 13000"));
  EXPECT_TRUE(holds("CUDART_VERSION == 11080", {}, "texture<float> t;"));
  EXPECT_TRUE(holds("CUDART_VERSION == 11080", {}, "struct TextureBinding;"));
}

TEST(Versions, TheBuildNamesTheToolkit) {
  EXPECT_TRUE(holds("CUDART_VERSION == 12040 && __CUDACC_VER_MINOR__ == 4",
                    {"--cuda-version=12.4"}));
}

TEST(Versions, TheHostCompilerIsGccUnlessTheBuildSays) {
  EXPECT_TRUE(holds("!defined(__clang__) && __GNUC__ > 4"));
  EXPECT_TRUE(holds("__GNUC__ == 7", {"--host-compiler=gcc-7"}));
  EXPECT_TRUE(holds("defined(__clang__)", {"--host-compiler=clang"}));
}

TEST(Versions, ASystemHeaderMayTestTheArchitecture) {
  Project Files;
  const std::string Header = Files.write(
      "lib/arch.h", "#if __CUDA_ARCH__ >= 600\n#define HAS_ATOMICS\n#endif\n");
  Files.Job.Flags = {"-isystem", Header.substr(0, Header.rfind('/'))};
  const ir::Module Module = Files.compile(R"(#include <arch.h>
__global__ void k(int *p) {
#ifdef HAS_ATOMICS
  atomicAdd(p, 1);
#endif
})");
  EXPECT_THAT(callees(Module, "k"), Contains("atomicAdd"));
}

TEST(Versions, CodeThatAnUnsetMacroRulesOutIsNotInactive) {
  auto Reported = [](const std::string &Lines) {
    Project Files;
    Files.Job.Flags = {"-UOLD"};
    return obstacles(Files.compile("void f() {\n" + Lines +
                                   "\ncudaCreateTextureObject(0, 0, 0, 0);\n"
                                   "#endif\n}"));
  };
  for (const char *Lines :
       {"#ifdef OLD", "#if defined(OLD) && FAST", "#ifndef OLD\n#else"})
    EXPECT_THAT(Reported(Lines), IsEmpty()) << Lines;
  for (const char *Lines : {"#ifdef NEW", "#if OLD || NEW", "#if !OLD && NEW",
                            "#ifdef OLD\n#elif NEW"})
    EXPECT_THAT(Reported(Lines), SizeIs(1)) << Lines;
}

} // namespace
} // namespace ttidy::frontend
