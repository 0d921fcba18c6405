// Runs the real `texture-tidy` and reads what it prints.
#ifndef TEXTURE_TIDY_TESTS_SUPPORT_TOOL_H
#define TEXTURE_TIDY_TESTS_SUPPORT_TOOL_H

#include "tests/support/ScratchFolder.h"
#include "gmock/gmock.h"
#include <string>
#include <vector>

namespace ttidy::test {

struct Warning {
  std::string File;
  unsigned Line = 0;
  std::string Rule;
  std::string LastNote;
};

struct ToolRun {
  int Status = -1;
  std::string Output;
  std::string Errors;

  std::vector<Warning> warnings() const;
  /// `file:line rule` for each warning.
  std::vector<std::string> places() const;
};

/// A test whose runs start in a folder of its own.
class ToolTest : public testing::Test {
protected:
  /// Standard output goes to OutputFile instead, if one is given.
  ToolRun run(const std::vector<std::string> &Arguments,
              llvm::StringRef OutputFile = "") const;
  /// The same for another program.
  ToolRun runProgram(llvm::StringRef Path,
                     const std::vector<std::string> &Arguments,
                     llvm::StringRef OutputFile = "") const;

  ScratchFolder Folder;
};

/// A program whose launch, on line 12, is a `texture-write-read`. The comments
/// go at the end of lines 11, 12 and 13.
std::string faultyProgram(llvm::StringRef Above = "",
                          llvm::StringRef Beside = "",
                          llvm::StringRef Below = "");
/// The same without the fault.
std::string fixedProgram();

/// Text as GoogleTest allows it in a test's name.
std::string testName(llvm::StringRef Text);

} // namespace ttidy::test

#endif
