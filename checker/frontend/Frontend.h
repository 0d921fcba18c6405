// Source file -> IR. This header needs none of Clang's.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_FRONTEND_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_FRONTEND_H

#include "checker/base/Cache.h"
#include "checker/ir/IR.h"
#include "llvm/Support/Error.h"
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

/// Parses and lowers one file. Compile errors become Module::Obstacles; an
/// error is returned only if nothing could be analysed. \p Preambles keeps
/// precompiled headers between processes. Thread-safe.
llvm::Expected<ir::Module> compile(const CompileJob &Job,
                                   const Cache &Preambles = {});

} // namespace ttidy::frontend

#endif
