#include "tests/support/Tool.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"

using namespace llvm;

namespace ttidy::test {

std::vector<Warning> ToolRun::warnings() const {
  static const Regex Head("^([^|]+):([0-9]+):[0-9]+: (warning|error): .* "
                          "\\[([a-z-]+)(,-warnings-as-errors)?\\]$");
  static const Regex Note("^([^|]+: )?note: (.*)$");
  std::vector<Warning> Found;
  SmallVector<StringRef> Groups;
  for (StringRef Line : split(Output, '\n')) {
    unsigned Number = 0;
    if (Head.match(Line, &Groups) && to_integer(Groups[2], Number))
      Found.push_back({Groups[1].str(), Number, Groups[4].str()});
    else if (!Found.empty() && Note.match(Line, &Groups))
      Found.back().LastNote = Groups[2];
  }
  return Found;
}

std::vector<std::string> ToolRun::places() const {
  std::vector<std::string> Places;
  for (const Warning &W : warnings())
    Places.push_back(formatv("{0}:{1} {2}", W.File, W.Line, W.Rule));
  return Places;
}

ToolRun ToolTest::run(const std::vector<std::string> &Arguments,
                      StringRef OutputFile) const {
  return runProgram(TEXTURE_TIDY_BINARY, Arguments, OutputFile);
}

ToolRun ToolTest::runProgram(StringRef Path,
                             const std::vector<std::string> &Arguments,
                             StringRef OutputFile) const {
  constexpr unsigned HangSeconds = 240;
  ScratchFolder Captured;
  std::string Output =
      OutputFile.empty() ? Captured.path("output") : OutputFile.str();
  std::string Errors = Captured.path("errors");
  std::vector<StringRef> Words{Path};
  append_range(Words, Arguments);

  SmallString<128> Previous;
  EXPECT_FALSE(sys::fs::current_path(Previous));
  EXPECT_FALSE(sys::fs::set_current_path(Folder.root()));
  std::string Trouble;
  int Status = sys::ExecuteAndWait(Words[0], Words, std::nullopt,
                                   {"", Output, Errors}, HangSeconds,
                                   /*MemoryLimit=*/0, &Trouble);
  EXPECT_FALSE(sys::fs::set_current_path(Previous));
  return {Status, readFile(Captured.path("output")),
          readFile(Errors) + Trouble};
}

static std::string program(StringRef Target, StringRef Above, StringRef Beside,
                           StringRef Below) {
  return (R"(texture<float> source;
__global__ void shift(float *out) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = tex1Dfetch(source, i + 1);
}
int main() {
  float *input, *output;
  cudaMalloc(&input, 8192);
  cudaMalloc(&output, 8192);
  cudaMemset(input, 0, 8192);
  cudaBindTexture(0, source, input, 8192);)" +
          Above + "\n  shift<<<4, 256>>>(" + Target + ");" + Beside +
          "\n  return cudaDeviceSynchronize();" + Below + "\n}\n")
      .str();
}

std::string faultyProgram(StringRef Above, StringRef Beside, StringRef Below) {
  return program("input", Above, Beside, Below);
}

std::string fixedProgram() { return program("output", "", "", ""); }

std::string testName(StringRef Text) {
  std::string Name;
  for (char C : Text)
    Name += isAlnum(C) ? C : '_';
  return Name;
}

} // namespace ttidy::test
