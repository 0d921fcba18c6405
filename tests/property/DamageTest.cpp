// Whatever keeps a faulty program from being read, its launch never passes.
#include "tests/property/Dice.h"
#include "tests/support/Launches.h"
#include "tests/support/Tool.h"
#include "llvm/Support/CommandLine.h"
#include <map>

using namespace llvm;

namespace ttidy::test {
namespace {

cl::opt<unsigned> Damages("damages", cl::init(24),
                          cl::desc("How many damaged programs to try"));

using Files = std::map<std::string, std::string>;

/// The caller makes the fault. Blanks part the tokens that may be damaged.
const Files Faulty = {
    {"kernel.h", "#define KERNEL __global__ void\n"},
    {"macros.h", R"(#define FETCH(from, at) tex1Dfetch(from, at)
#define START(kernel, out) kernel<<<1, 256>>>(out)
)"},
    {"real.h", "typedef float real;\n"},
    {"filter.h", "namespace image { void filter ( float * , float * ) ; }\n"},
    {"filter.cu", R"(#include "kernel.h"
#include "macros.h"
#include "real.h"
#include "filter.h"
texture < real > source ;
namespace image {
template < class T > __device__ T next ( int i ) {
  return FETCH ( source , i + 1 ) ;
}
KERNEL shift ( real * out ) {
  out [ threadIdx.x ] = next < real > ( threadIdx.x ) ;
}
template < class T > void apply ( T * in , T * out ) {
  cudaBindTexture ( 0 , source , in , 4096 ) ;
  START ( shift , out ) ;
}
void filter ( float * in , float * out ) { apply ( in , out ) ; }
}
)"},
    {"main.cpp", R"(#include <cuda_runtime.h>
#include "filter.h"
int main ( ) {
  float * data ;
  cudaMalloc ( & data , 4096 ) ;
  cudaMemset ( data , 0 , 4096 ) ;
  image :: filter ( data , data ) ;
}
)"}};

/// Adds a token that can't stand there, and so leaves the fault as it is.
std::string damage(Files &Program, Dice &Random) {
  constexpr StringRef Junk[] = {"@", "(", ")", "{", "}", "]", "oops ::"};
  constexpr const char *Names[] = {"filter.cu", "filter.cu", "filter.cu",
                                   "filter.h", "main.cpp"};
  const char *Name = Random.pick(Names);
  std::string &Text = Program[Name];
  size_t At = 0;
  while (Text[At] != ' ' ||
         StringRef(Text).take_front(At).ends_with("#include"))
    At = Random.below(Text.size());
  StringRef Added = Random.pick(Junk);
  // This would give the prototype an empty body, which has no fault.
  if (Added == "{" && Text.substr(At) == " ; }\n")
    Added = "@";
  Text.insert(At, " " + Added.str());
  return Name + (":\n" + Text);
}

class DamageTest : public ToolTest {
protected:
  std::vector<std::string> launches(const Files &Program) {
    for (const auto &[Name, Text] : Program)
      Folder.write(Name, Text);
    return launchesOf(run({"--format=json", "."}).Output);
  }

  void expectNoPass(const Files &Program, const std::string &Change) {
    using namespace testing;
    EXPECT_THAT(launches(Program),
                AllOf(Contains(ContainsRegex(" (finding|unchecked)")),
                      Not(Contains(ContainsRegex(":15 .* clean")))))
        << Change;
  }
};

TEST_F(DamageTest, TheWholeProgramIsFaulty) {
  EXPECT_THAT(launches(Faulty),
              testing::ElementsAre("filter.cu:15 image::shift finding"));
}

TEST_F(DamageTest, AMissingHeaderHidesNoFaultyLaunch) {
  for (const char *Header : {"kernel.h", "macros.h", "real.h", "filter.h"}) {
    Files Program = Faulty;
    for (std::string &Text : make_second_range(Program))
      if (size_t At = Text.find(Header); At != std::string::npos)
        Text.insert(At, "no_");
    Program[Header].clear();
    expectNoPass(Program, Header);
  }
}

TEST_F(DamageTest, ADamagedTokenHidesNoFaultyLaunch) {
  for (unsigned Seed = 1; Seed <= Damages; ++Seed) {
    Files Program = Faulty;
    Dice Random(Seed);
    const std::string Change = damage(Program, Random);
    expectNoPass(Program, Change);
  }
}

} // namespace
} // namespace ttidy::test
