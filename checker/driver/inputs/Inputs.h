// Named files and folders -> the files to parse.
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_INPUTS_INPUTS_H
#define TEXTURE_TIDY_CHECKER_DRIVER_INPUTS_INPUTS_H

#include "checker/report/Report.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace ttidy::driver {

struct Input {
  std::string Path; ///< Absolute.
  std::string ProjectRoot;
};

struct Inputs {
  /// Sorted, each file once however many names lead to it.
  std::vector<Input> Sources;
  /// Those found in folders that hold kernels or texture code. They are parsed
  /// only if no source includes them.
  std::vector<Input> Headers;
  std::vector<Failure> Failures;
};

/// By its extension, in any case.
bool isSourceFile(llvm::StringRef Path);
bool isHeaderFile(llvm::StringRef Path);

/// A named file is taken whatever its extension. In folders, hidden entries and
/// CMake's build folders are skipped.
Inputs findInputs(llvm::ArrayRef<std::string> Named,
                  llvm::StringRef WorkingDirectory);

} // namespace ttidy::driver

#endif
