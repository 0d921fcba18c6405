// Programs without textures are left out, and no finding with them.
#include "tests/support/Command.h"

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

} // namespace
} // namespace ttidy::test
