// A revision -> the lines of the working tree that differ from it.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_GITDIFF_H
#define TEXTURE_TIDY_CHECKER_REPORT_GITDIFF_H

#include "checker/report/LineFilter.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Error.h"

namespace ttidy {

class GitDiff {
public:
  /// Folder is any in the repository. `REV...` stands for the commit where HEAD
  /// forked from REV.
  static llvm::Expected<GitDiff> open(llvm::StringRef Folder,
                                      llvm::StringRef Revision);

  /// Asks git about a file the first time. The lines on both sides of a
  /// deletion count as changed, as do all of a file that git can't compare.
  LineRanges changedLines(llvm::StringRef File);

private:
  llvm::Expected<std::string> git(llvm::ArrayRef<llvm::StringRef> Words) const;
  llvm::Error resolve(llvm::StringRef Revision);
  llvm::Error listChanges();
  LineRanges compare(llvm::StringRef File) const;

  std::string Program;
  std::string Top;
  std::string Commit;
  /// From Top: each changed file or submodule, and its earlier name. That is
  /// empty for a new one.
  llvm::StringMap<std::string> EarlierNames;
  llvm::StringMap<LineRanges> Compared;
};

} // namespace ttidy

#endif
