// A git revision -> the text that files had in it. Nothing is checked out.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_FILTERS_REVISION_H
#define TEXTURE_TIDY_CHECKER_REPORT_FILTERS_REVISION_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <map>
#include <string>
#include <vector>

namespace ttidy {

/// How a revision differs from the work tree. Paths are absolute.
struct Differences {
  /// By today's path, and also by the old one if that has gone.
  std::map<std::string, std::string> Texts;
  std::vector<std::string> Added; ///< Files, and whole folders.
  std::vector<std::string> Deleted;
};

class Revision {
public:
  /// Folder is any in the repository. `REV...` stands for the commit where HEAD
  /// forked from REV.
  static llvm::Expected<Revision> open(llvm::StringRef Folder,
                                       llvm::StringRef Name);

  /// Reads only the files that Matter, those of submodules included.
  llvm::Error compare(llvm::function_ref<bool(llvm::StringRef Path)> Matter,
                      Differences &Into) const;

private:
  llvm::Expected<std::string> git(llvm::ArrayRef<llvm::StringRef> Words,
                                  llvm::StringRef Input = "") const;
  llvm::Error resolve(llvm::StringRef Written);
  /// From the hash of each path's blob to its content.
  llvm::Error readBlobs(const std::map<std::string, std::string> &Blobs,
                        Differences &Into) const;

  std::string Program;
  std::string Top;
  std::string Commit;
};

} // namespace ttidy

#endif
