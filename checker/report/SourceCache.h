// The lines of the files that findings point into.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_SOURCECACHE_H
#define TEXTURE_TIDY_CHECKER_REPORT_SOURCECACHE_H

#include "checker/base/SourceText.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/MemoryBuffer.h"
#include <memory>
#include <vector>

namespace ttidy {

class SourceCache {
public:
  /// Without their ends; none if the file can't be read.
  llvm::ArrayRef<llvm::StringRef> lines(llvm::StringRef Path);
  /// Empty if the file can't be read.
  llvm::StringRef text(llvm::StringRef Path);

  /// The bytes that the text was decoded from.
  llvm::StringRef saved(llvm::StringRef Path);

private:
  struct File {
    std::unique_ptr<llvm::MemoryBuffer> Saved, Text;
    std::vector<llvm::StringRef> Lines;
  };
  llvm::StringMap<File> Files;
};

} // namespace ttidy

#endif
