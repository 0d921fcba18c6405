// One file to parse, and its flags.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_JOB_COMPILEJOB_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_JOB_COMPILEJOB_H

#include <string>
#include <vector>

namespace ttidy::frontend {

struct CompileJob {
  std::string Path;      ///< Absolute.
  std::string Directory; ///< What relative paths in Flags start from.
  /// Clang flags, without the compiler's name and the file.
  std::vector<std::string> Flags;
  /// A toolkit whose headers replace the bundled ones; empty for the default.
  std::string CudaPath;
  /// Where to look for headers that the flags don't lead to; may be empty.
  std::string ProjectRoot;
};

} // namespace ttidy::frontend

#endif
