// Files that are written whole or not at all.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_OUTPUTFILE_H
#define TEXTURE_TIDY_CHECKER_REPORT_OUTPUTFILE_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>

namespace ttidy {

struct OutputFile {
  std::string Path; ///< `-` for standard output.
  std::string Content;
};

/// Finds the plain mistakes, such as a missing folder, before a long run.
llvm::Error checkWritable(llvm::StringRef Path);

/// Replaces all of the files or none, and none until all are on the disk and
/// \p BeforeReplacing has succeeded. A link is followed, and a pipe or a device
/// is written directly. A file keeps its owner, group, mode and hard links.
llvm::Error
writeOutputs(llvm::ArrayRef<OutputFile> Files,
             llvm::function_ref<llvm::Error()> BeforeReplacing = nullptr);

} // namespace ttidy

#endif
