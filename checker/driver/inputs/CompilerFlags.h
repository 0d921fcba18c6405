// A command line of nvcc, GCC, Clang or cl -> the flags that bear on parsing.
//
// Only flags known to be needed get through, so a command can neither load a
// plugin nor write a file.
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_INPUTS_COMPILERFLAGS_H
#define TEXTURE_TIDY_CHECKER_DRIVER_INPUTS_COMPILERFLAGS_H

#include "checker/driver/inputs/WindowsPaths.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>
#include <vector>

namespace llvm::vfs {
class FileSystem;
} // namespace llvm::vfs

namespace ttidy::driver {

struct CompilerFlags {
  std::vector<std::string> Clang; ///< With absolute folders.
  std::optional<bool> PerThreadDefaultStream;
  bool RestrictsKernels = false; ///< As if their pointers were `__restrict__`.
  bool IsForNvcc = false;
  std::string CudaPath; ///< From Clang's `--cuda-path`.
  /// Options files that could not be read, and flags without their value.
  std::vector<std::string> Problems;

  /// Adds flags that come later on the command line.
  void append(const CompilerFlags &Later);
};

/// Words may start with launchers and the compiler. Both nvcc's and GCC's
/// spellings are understood; `-DA,B` is a list only if the compiler is nvcc.
/// Relative paths start from Directory, and options files come from Files.
/// Windows is set for a command that was made there.
CompilerFlags translateFlags(llvm::ArrayRef<std::string> Words,
                             llvm::StringRef Directory,
                             llvm::vfs::FileSystem &Files,
                             const std::optional<WindowsPaths> &Windows = {});

/// Splits at spaces outside quotes, without running or expanding anything.
std::vector<std::string> splitCommand(llvm::StringRef Command,
                                      bool AsWindowsDoes = false);

} // namespace ttidy::driver

#endif
