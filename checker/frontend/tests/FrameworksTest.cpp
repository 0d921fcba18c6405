// Our headers for OpenCV and its like, beside the library's own.
#include "checker/frontend/tests/Project.h"
#include "gmock/gmock.h"

namespace ttidy::frontend {
namespace {

using testing::Contains;
using testing::IsEmpty;
using testing::Not;

ir::Module compileWithLibrary(const std::string &Body) {
  Project Files;
  const std::string Header = Files.write("lib/opencv2/core.hpp", R"(
#define HAVE_OPENCV_VIZ
namespace cv {
struct Mat { Mat(int, int, int); };
void rare();
struct Capture { void grab(); };
namespace cudev { inline void inlined() {} }
})");
  Files.Job.Flags = {"-isystem", Header.substr(0, Header.rfind("/opencv2"))};
  const ir::Module Module = Files.compile(
      "#include <opencv2/core.hpp>\nvoid f() {\ncv::Mat m(2, 2, 0);\n" + Body +
      "\n}");
  EXPECT_THAT(obstacles(Module), IsEmpty());
  return Module;
}

TEST(Frameworks, OursHideTheLibrarysHeaders) {
  EXPECT_THAT(reached(compileWithLibrary(""), "f"), Contains("malloc"));
}

TEST(Frameworks, TheLibrarysHeadersSupplyCodeThatOursLack) {
  const auto Called = reached(compileWithLibrary("cv::cudev::inlined();"), "f");
  EXPECT_THAT(Called, Contains("cv::cudev::inlined"));
  EXPECT_THAT(Called, Not(Contains("malloc")));
}

TEST(Frameworks, ANameOfTheCompiledLibraryCostsNoBuffer) {
  for (const char *Use :
       {"cv::rare();", "using namespace cv; rare();",
        "cv::Capture c; c.grab();", "struct Own : cv::Capture {} own;"})
    EXPECT_THAT(reached(compileWithLibrary(Use), "f"), Contains("malloc"))
        << Use;
}

TEST(Frameworks, OnlyTheLibrarysNamesGoUnreportedWithoutIt) {
  EXPECT_THAT(
      obstacles(Project().compile(
          "#include <opencv2/core.hpp>\nvoid f() { cv::rare(); own(); }")),
      testing::ElementsAre(testing::HasSubstr("'own'")));
}

TEST(Frameworks, ATemplateOfTheLibraryTakesReferences) {
  EXPECT_THAT(obstacles(Project().compile(R"(#include <torch/extension.h>
void f() { py::init<const at::Tensor &, int &>(); })")),
              IsEmpty());
}

TEST(Frameworks, TheLibrarysHeadersSayHowItWasBuilt) {
  EXPECT_THAT(
      reached(compileWithLibrary("#ifdef HAVE_OPENCV_VIZ\ncv::rare();\n#endif"),
              "f"),
      Contains("cv::rare"));
}

TEST(Frameworks, AMemberThatOursLackIsAStandIn) {
  const ir::Module Module = Project().compile(R"(#include <torch/extension.h>
void use(float *);
void f(at::Tensor t, at::Tensor *p) {
  at::Tensor u = t.rare(1).rarer();
  use(p->rarest<int>().data_ptr<float>());
})");
  EXPECT_THAT(obstacles(Module), IsEmpty());
  EXPECT_THAT(callees(Module, "f"), Contains("at::Tensor::__tt_rest"));
  EXPECT_THAT(callees(Module, "f"), Contains("use"));
}

} // namespace
} // namespace ttidy::frontend
