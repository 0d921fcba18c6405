// Files for one test.
#ifndef TEXTURE_TIDY_TESTS_SUPPORT_SCRATCHFOLDER_H
#define TEXTURE_TIDY_TESTS_SUPPORT_SCRATCHFOLDER_H

#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include <string>

namespace ttidy::test {

/// A new folder that is removed with this object. Names are relative to it.
class ScratchFolder {
public:
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder &) = delete;
  ScratchFolder &operator=(const ScratchFolder &) = delete;

  const std::string &root() const { return Root; }
  std::string path(llvm::StringRef Name) const;

  /// Makes the folders that Name needs.
  void write(llvm::StringRef Name, const llvm::Twine &Content) const;
  void link(llvm::StringRef Name, llvm::StringRef Target) const;

private:
  std::string Root;
};

/// Empty if there is no such file.
std::string readFile(const llvm::Twine &Path);
void writeFile(const llvm::Twine &Path, const llvm::Twine &Content);

} // namespace ttidy::test

#endif
