// Programs without textures are left out, and no finding with them.
#include "tests/support/Command.h"
#include <random>

using namespace testing;

namespace ttidy::test {
namespace {

constexpr const char *Plain =
    R"(__global__ void fill(float *out) { out[0] = 1; }
void run(float *in, float *out) { fill<<<1, 1>>>(out); }
int main() {
  static float *data;
  cudaMalloc((void **)data, 4);
  run(data, data);
}
)";

/// Has a hazard if it is given one buffer twice.
constexpr const char *Library = R"(texture<float> source;
__global__ void shift(float *out) { out[threadIdx.x] = tex1Dfetch(source, threadIdx.x + 1); }
void run(float *in, float *out) {
  cudaBindTexture(0, source, in, 4096);
  shift<<<1, 256>>>(out);
}
)";

class Selection : public ToolTest {
protected:
  Selection() { Folder.write("plain/main.cu", Plain); }

  /// Those of a run that must leave out just the plain program.
  std::vector<std::string> findings() const {
    ToolRun Some = run({"."});
    EXPECT_THAT(Some.Errors, HasSubstr(", 1 file left out"));
    EXPECT_EQ(Some.Output,
              run({".", "--all-files", "--checks=-*-target"}).Output);
    return Some.places();
  }
};

TEST_F(Selection, CountsWhatItLeavesOut) {
  Folder.write("heat/a.cu", faultyProgram());
  EXPECT_THAT(findings(), ElementsAre("heat/a.cu:12 texture-write-read"));
  EXPECT_THAT(run({".", "--format=json"}).Output,
              HasSubstr("\"untexturedFiles\": 1"));
}

TEST_F(Selection, TakesANamedFileAndAllIfAsked) {
  auto IsFound = ElementsAre("plain/main.cu:5 texture-allocation-target");
  EXPECT_THAT(run({"."}).places(), IsEmpty());
  EXPECT_THAT(run({".", "plain/main.cu"}).places(), IsFound);
  EXPECT_THAT(run({".", "--all-files"}).places(), IsFound);
}

TEST_F(Selection, KeepsTheBaselineEntriesOfWhatItLeavesOut) {
  run({".", "--all-files", "--write-baseline=known.json"});
  const std::string Known = readFile(Folder.path("known.json"));
  ASSERT_THAT(Known, HasSubstr("texture-allocation-target"));
  run({".", "--write-baseline=known.json"});
  EXPECT_EQ(readFile(Folder.path("known.json")), Known);
}

TEST_F(Selection, TakesCallersAndCalleesInOtherFolders) {
  Folder.write("gpu/shift.cu", replaced(Library, "run(", "apply("));
  Folder.write("memory/pool.cpp", R"(#include <cuda_runtime.h>
namespace pool {
  struct Buffer { Buffer(); float *data; };
  Buffer::Buffer() : data(0) { cudaMalloc(&data, 4096); cudaMemset(data, 0, 4096); }
})");
  Folder.write(
      "middle/twice.cpp",
      "void apply(float *, float *);\nvoid twice(float *a) { apply(a, a); }");
  Folder.write("app/main.cpp",
               R"(namespace pool { struct Buffer { Buffer(); float *data; }; }
void twice(float *);
int main() { twice(pool::Buffer().data); })");
  EXPECT_THAT(findings(), ElementsAre("gpu/shift.cu:5 texture-write-read"));
}

TEST_F(Selection, TakesTheFileThatDefinesAVariable) {
  Folder.write("app/main.cu",
               std::string(Library) + R"(extern const bool inPlace;
int main() {
  float *a, *b;
  cudaMalloc(&a, 4096), cudaMalloc(&b, 4096), cudaMemset(a, 0, 4096);
  run(a, inPlace ? a : b);
})");
  Folder.write("settings/values.cpp", "extern const bool inPlace = false;");
  EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(Selection, TakesNoTemplateArgumentForAVariable) {
  Folder.write("gpu/shift.cu", replaced(replaced(Library, "run(", "apply("),
                                        "<float>", "<float, 1>"));
  Folder.write(
      "plain/main.cu",
      std::string("#include <map>\nextern std::map<float, int> counts;\n") +
          Plain);
  EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(Selection, TakesNoClassForTheNameOfItsMethod) {
  Folder.write(
      "gpu/shift.cu",
      replaced(
          Library, "void run(",
          "struct Gpu { void init(float *, float *); };\nvoid Gpu::init("));
  Folder.write("plain/main.cu",
               "struct Log { void init(); };\nvoid Log::init() {}\nvoid "
               "start() { Log().init(); }");
  EXPECT_THAT(findings(), IsEmpty());
}

TEST_F(Selection, TellsProgramsInOneFolderApart) {
  Folder.write("plain/other.cu", faultyProgram());
  EXPECT_THAT(findings(), ElementsAre("plain/other.cu:12 texture-write-read"));
}

TEST_F(Selection, LooksIntoHeadersWhereverTheyAre) {
  Folder.write("far/away/body.txt", faultyProgram());
  Folder.write("a/main.cu", "#include <body.txt>");
  EXPECT_THAT(findings(), SizeIs(1));
  Folder.write("a/main.cu", "#define BODY <body.txt>\n#include BODY");
  EXPECT_THAT(findings(), SizeIs(1));
}

TEST_F(Selection, KnowsHazardsThatNameNoTexture) {
  Folder.write(
      "a/main.cu",
      R"(__global__ void shift(const float *__restrict__ in, float *out) { out[threadIdx.x] = in[threadIdx.x + 1]; }
int main() { float *a; cudaMalloc(&a, 4096); shift<<<1, 256>>>(a, a); })");
  Folder.write("b/main.cu", R"(int main() {
  cudaArray_t a;
  cudaChannelFormatDesc rgb = cudaCreateChannelDesc(8, 8, 8, 0, cudaChannelFormatKindUnsigned);
  cudaMallocArray(&a, &rgb, 8, 8);
})");
  EXPECT_THAT(findings(), ElementsAre(EndsWith("texture-readonly-load"),
                                      EndsWith("texture-descriptor")));
}

TEST_F(Selection, FindsHeadersAndMacrosThatOnlyTheBuildNames) {
  Folder.write(".sdk/gpu.h", faultyProgram());
  Folder.write("a/main.cu", "#include <gpu.h>");
  Folder.write(
      "b/main.cu",
      R"(__global__ void shift(const float *ALONE in, float *ALONE out) { out[threadIdx.x] = in[threadIdx.x + 1]; }
int main() { float *a; cudaMalloc(&a, 4096); shift<<<1, 256>>>(a, a); })");
  EXPECT_THAT(
      runShell(Folder, "CPATH=$PWD/.sdk $TIDY a b -- -DALONE=__restrict__")
          .Output,
      AllOf(HasSubstr("[texture-write-read]"),
            HasSubstr("[texture-readonly-load]")));
}

TEST_F(Selection, TakesTheCudaFilesThatADatabaseLacks) {
  Folder.write("gpu/shift.cu", std::string("#include <flagged.h>\n") + Library);
  Folder.write(".generated/flagged.h", "");
  Folder.write("app/main.cpp", R"(#include <cuda_runtime.h>
void run(float *, float *);
int main() { float *a; cudaMalloc(&a, 4096); cudaMemset(a, 0, 4096); run(a, a); })");
  Folder.write(".texture-tidy", "Exclude: [plain]");
  Folder.write(
      "build/compile_commands.json",
      R"([{"command": "c++ -I.generated -c app/main.cpp", "file": "app/main.cpp", "directory": ")" +
          Folder.path("") + "\"}]");
  const ToolRun Checked = run({"-p", "build"});
  EXPECT_THAT(Checked.places(),
              ElementsAre("gpu/shift.cu:6 texture-write-read"));
  EXPECT_THAT(Checked.Errors, HasSubstr("lacks 1 CUDA file of the project"));
}

TEST_F(Selection, DoubtsAnUnknownNameOnlyWhereAFetchCouldHide) {
  const std::string Broken =
      R"(__global__ void fill(float *out) { out[0] = lookUp(0); }
void start(float *out) { fill<<<1, 1>>>(out); })";
  Folder.write("a/fill.cu", Broken);
  EXPECT_THAT(run({"--all-files", "a"}).places(), IsEmpty());
  EXPECT_THAT(run({"a"}).places(), IsEmpty());
  Folder.write("a/fill.cu", "#include <absent/look.h>\n" + Broken);
  EXPECT_THAT(run({"a"}).Errors, HasSubstr("1 unchecked"));
  EXPECT_EQ(run({"a"}).Output, run({"--all-files", "a"}).Output);
}

TEST_F(Selection, MissesNoHeaderThatOnlyAnotherSystemNeeds) {
  const std::string Start =
      "#if defined(_WIN32) || defined(WIN64)\n#include <absent.h>\n";
  Folder.write("plain/main.cu", Start + "#endif\n" + Plain);
  EXPECT_THAT(run({"."}).Errors, HasSubstr(", 1 file left out"));
  Folder.write("plain/main.cu",
               Start + "#else\n#include <other.h>\n#endif\n" + Plain);
  EXPECT_THAT(run({"."}).Errors, Not(HasSubstr("left out")));
}

/// How a library's function is declared, defined and called.
struct Linkage {
  const char *Declaration, *Head, *Tail, *Call;
};

constexpr Linkage Linkages[] = {
    {"template <class T> void go(T *, T *);",
     "template <> void go<float>(float *in, float *out)", "", "go(a, a)"},
    {"void go(float *, float *);",
     "#define MAKE(T) void go(T *in, T *out)\nMAKE(float)", "", "go(a, a)"},
    {"#define CAT(a, b) a##b\n#define JOIN(a, b) CAT(a, b)\n#define LIB "
     "img_\n#define FN(x) JOIN(LIB, x)\nvoid FN(go)(float *, float *);",
     "void FN(go)(float *in, float *out)", "", "img_go(a, a)"},
    {"void go_v2(float *, float *);",
     "#define go go_v2\nvoid go(float *in, float *out)", "", "go_v2(a, a)"},
    {"template <class T> struct Go { void operator()(T *, T *); };",
     "template <class T> void Go<T>::operator()(T *in, T *out)",
     "template struct Go<float>;", "Go<float>()(a, a)"},
    {"struct Image { float *in; };\nvoid operator>>(Image, float *);",
     "static void go(float *in, float *out)",
     "void operator>>(Image from, float *to) { go(from.in, to); }",
     "Image{a} >> a"},
    {"struct Table { void (*go)(float *, float *); };\nextern const Table gpu;",
     "static void own(float *in, float *out)", "const Table gpu{own};",
     "gpu.go(a, a)"},
    {"struct Hooks { static void (*first)(float *, float *); };",
     "static void own(float *in, float *out)",
     "void (*Hooks::first)(float *, float *) = own;", "Hooks::first(a, a)"},
    {"namespace img { void go(float *, float *); }",
     "void img::go(float *in, float *out)", "", "img::go(a, a)"}};

TEST(Scan, ChangesNoVerdictWhereverTheCallerLies) {
  std::mt19937 Dice(1); // NOLINT(bugprone-random-generator-seed)
  for (const Linkage &Each : Linkages)
    for (int Round = 0; Round < 3; ++Round) {
      const ScratchFolder Tree;
      auto Pick =
          [&](std::initializer_list<const char *> Choices) -> std::string {
        return Choices.begin()[Dice() % Choices.size()];
      };
      const std::string Include =
          "#include <cuda_runtime.h>\n#include <api.h>\n";
      const std::string Main = "int main() { float *a; cudaMalloc(&a, 4096); "
                               "cudaMemset(a, 0, 4096); ";
      const std::string Home = Pick({"src", "src/gpu", "lib/cuda"});
      const std::string App = Pick({"app", "tools/one", "src/gpu/tests"});
      Tree.write("include/api.h", std::string(Each.Declaration) + "\n");
      Tree.write(
          Home + "/go.cu",
          Include +
              replaced(Library, "void run(float *in, float *out)", Each.Head) +
              Each.Tail);
      Tree.write(App + "/main.cpp", Include + Main + Each.Call + "; }");
      // A program beside the library, and namesakes beside its caller.
      if (Dice() % 2)
        Tree.write(Home + "/demo.cpp", "int main() {}");
      Tree.write(App + "/log.cpp", Pick({"", "struct Log { void go(int) {} };",
                                         "void go(int, int) {}"}));
      const ToolRun Some = runShell(Tree, "$TIDY .");
      SCOPED_TRACE(Message() << Each.Head << " in " << Home << " from " << App);
      EXPECT_THAT(Some.Output, HasSubstr("[texture-write-read]"));
      EXPECT_EQ(Some.Output, runShell(Tree, "$TIDY --all-files .").Output);
    }
}

} // namespace
} // namespace ttidy::test
