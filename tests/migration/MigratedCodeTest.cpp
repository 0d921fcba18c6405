// The checker reads migrated code as C++ runs it.
#include "tests/support/Tool.h"

using namespace testing;

namespace ttidy::test {
namespace {

const std::string Declarations = R"(#include "texture_binding.h"
static TextureBinding<float> t;
static __constant__ cudaTextureObject_t tObject, otherObject;
__global__ void passed(float *o, int, cudaTextureObject_t t) { o[threadIdx.x] = tex1Dfetch<float>(t, threadIdx.x + 1); }
__global__ void sent(float *o) { o[threadIdx.x] = tex1Dfetch<float>(tObject, threadIdx.x + 1); }
__global__ void other(float *o) { o[threadIdx.x] = tex1Dfetch<float>(otherObject, threadIdx.x + 1); }
template <class T> __constant__ TypedTexture<T> texObject;
template <class T> struct Table { static TextureBinding<T> tex; };
template <class T> TextureBinding<T> Table<T>::tex(&texObject<T>);
__global__ void listed(float *o) { o[threadIdx.x] = tex1Dfetch(texObject<float>, threadIdx.x + 1); }
)";

/// The marks that the checker knows the header by, and its first edition.
const std::string Header = R"(#define TEXTURE_BINDING_H
namespace texture_binding {}
struct TextureBindingBase;
)";
const std::string FirstEdition = Header + "Sent &last = current().sent;\n";

struct Case {
  std::string Name, Body;
  std::vector<std::string> Rules;
  bool HasFirstEdition = false;

  friend void PrintTo(const Case &Each, std::ostream *Out) {
    *Out << Each.Name;
  }
};

const std::string BindA = "t.bind(0, a, 4096);\n",
                  BindB = "t.bind(0, b, 4096);\n";
const std::string Unbound = "texture-lifetime", Hazard = "texture-write-read";
const std::string TwoConstants =
    BindA + "sent<<<1, 64, 0, t.send(&tObject)>>>(b);\n"
            "other<<<1, 64, 0, t.send(&otherObject)>>>(b);";

std::string captured(const std::string &Launch) {
  return "cudaStream_t s; cudaGraph_t g; cudaGraphExec_t e; "
         "cudaStreamCreate(&s);\n" +
         BindA + "cudaStreamBeginCapture(s, cudaStreamCaptureModeGlobal);\n" +
         Launch +
         "\ncudaStreamEndCapture(s, &g); cudaGraphInstantiate(&e, g, 0, 0, "
         "0);\n" +
         BindB +
         "sent<<<1, 64, 0, t.send(&tObject, s)>>>(c);\ncudaGraphLaunch(e, s);";
}

const Case Cases[] = {
    {"BindBeforeTheLaunch",
     "int code = t.bind(0, a, 4096);\npassed<<<1, 64>>>(b, code, t.object());",
     {}},
    {"BindAmongTheArguments",
     "passed<<<1, 64>>>(b, t.bind(0, a, 4096), t.object());",
     {Unbound}},
    {"BindAfterTheHandle",
     "auto h = t.object();\npassed<<<1, 64>>>(b, t.bind(0, a, 4096), h);",
     {Unbound}},
    {"BindAfterTheSend",
     "sent<<<1, 64, 0, t.send(&tObject)>>>((t.bind(0, a, 4096), b));",
     {Unbound}},
    {"OldHandleReadsTheOutput",
     BindA + "auto h = t.object();\n" + BindB + "passed<<<1, 64>>>(a, 0, h);",
     {Hazard}},
    {"OldHandleIgnoresARebind",
     BindA + "auto h = t.object();\n" + BindB + "passed<<<1, 64>>>(b, 0, h);",
     {}},
    {"OneOfTwoHandles",
     BindA + "auto h = t.object();\n" + BindB +
         "if (argc > 1) h = t.object();\npassed<<<1, 64>>>(c, 0, h);",
     {}},
    {"OneOfTwoHandlesReadsTheOutput",
     BindA + "auto h = t.object();\n" + BindB +
         "if (argc > 1) h = t.object();\npassed<<<1, 64>>>(a, 0, h);",
     {Hazard}},
    {"NoSend", BindA + "sent<<<1, 64>>>(b);", {Unbound}},
    {"SendToAnotherConstant",
     BindA + "sent<<<1, 64, 0, t.send(&otherObject)>>>(b);",
     {Unbound}},
    {"NoSecondSend",
     BindA + "sent<<<1, 64, 0, t.send(&tObject)>>>(b);\n" + BindB +
         "sent<<<1, 64>>>(a);",
     {Hazard}},
    {"SendInALongLoop",
     "for (int i = 0; i < 999; i++) {\n" + BindA +
         "sent<<<1, 64, 0, t.send(&tObject)>>>(b);\nfloat *x = a; a = b; b = "
         "x;\n}",
     {}},
    {"SendBeforeALongLoop",
     BindA +
         "t.send(&tObject);\nfor (int i = 0; i < 999; i++) sent<<<1, 64>>>(b);",
     {}},
    {"SendAll",
     "Table<float>::tex.bind(0, a, 4096);\nlisted<<<1, 64, 0, "
     "sendTextureBindings()>>>(b);",
     {}},
    {"NoSendAll",
     "Table<float>::tex.bind(0, a, 4096);\nlisted<<<1, 64>>>(b);",
     {Unbound}},
    {"TwoConstants", TwoConstants, {}},
    {"TwoConstantsInTheFirstEdition", TwoConstants, {Unbound}, true},
    {"RebindInTheFirstEdition",
     BindA + "sent<<<1, 64, 0, t.send(&tObject)>>>(c);\n" + BindB +
         "other<<<1, 64, 0, t.send(&otherObject)>>>(c);",
     {},
     true},
    {"CapturedHandle",
     captured("passed<<<1, 64, 0, s>>>(b, 0, t.object());"),
     {}},
    {"CapturedSend",
     captured("sent<<<1, 64, 0, t.send(&tObject, s)>>>(b);"),
     {}},
    {"CapturedSendInTheFirstEdition",
     captured("sent<<<1, 64, 0, t.send(&tObject, s)>>>(b);"),
     {Hazard},
     true},
};

class MigratedCode : public ToolTest, public WithParamInterface<Case> {};

TEST_P(MigratedCode, HasTheFaultsOfItsRun) {
  const Case &Given = GetParam();
  Folder.write("texture_binding.h",
               Given.HasFirstEdition ? FirstEdition : Header);
  Folder.write("main.cu", Declarations + R"(int main(int argc, char **) {
float *a, *b, *c;
cudaMalloc(&a, 4096); cudaMalloc(&b, 4096); cudaMalloc(&c, 4096);
cudaMemset(a, 0, 4096); cudaMemset(b, 0, 4096);
)" + Given.Body + "\nreturn cudaDeviceSynchronize();\n}\n");
  const ToolRun Result = run({"main.cu"});
  std::vector<std::string> Rules;
  for (const Warning &Each : Result.warnings())
    Rules.push_back(Each.Rule);
  EXPECT_EQ(Rules, Given.Rules) << Result.Output;
  EXPECT_THAT(Result.Errors, HasSubstr(" 0 unchecked"));
}

INSTANTIATE_TEST_SUITE_P(Migration, MigratedCode, ValuesIn(Cases),
                         PrintToStringParamName());

/// A launch whose own arguments change the reference, which was set up before.
class ChangingArgument : public ToolTest,
                         public WithParamInterface<const char *> {
protected:
  /// What its fetch sees.
  std::string view() const {
    const std::string Dump = run({"--dump-events", "main.cu"}).Errors;
    const size_t First = Dump.find("view ");
    return Dump.substr(First, Dump.find('\n', First) - First);
  }
};

TEST_P(ChangingArgument, IsMigratedRightOrRefused) {
  Folder.write("main.cu", std::string(R"(texture<float, 2> t;
struct View {
  View(int) {}
  View(float *p) { cudaBindTexture2D(0, t, p, 32, 32, 128); }
  View(cudaTextureFilterMode m) { t.filterMode = m; }
  View(cudaChannelFormatDesc d, float *p) { cudaBindTexture2D(0, t, p, d, 32, 32, 128); }
};
__global__ void k(float *o, View) { o[threadIdx.x] = tex2D(t, threadIdx.x + 0.5f, 0.5f); }
int main() {
  float *a, *b, *c;
  cudaMalloc(&a, 4096); cudaMalloc(&b, 4096); cudaMalloc(&c, 4096);
  cudaMemset(a, 0, 4096); cudaMemset(b, 0, 4096);
  cudaBindTexture2D(0, t, a, 32, 32, 128);
  k<<<1, 32>>>(c, )") + GetParam() +
                              ");\n}\n");
  const std::string Before = view();
  const ToolRun Fixed =
      run({"--checks=-*,texture-legacy-reference", "--fix", "."});
  EXPECT_EQ(view(), Before);
  if (GetParam() == std::string("0"))
    EXPECT_THAT(Fixed.Errors, HasSubstr("fixed 1 of 1"));
}

INSTANTIATE_TEST_SUITE_P(Migration, ChangingArgument,
                         Values("0", "b", "cudaFilterModeLinear",
                                "View(cudaCreateChannelDescHalf(), a)"));

} // namespace
} // namespace ttidy::test
