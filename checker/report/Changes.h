// Fixes -> the changes to each file, in the bytes that are on the disk.
#ifndef TEXTURE_TIDY_CHECKER_REPORT_CHANGES_H
#define TEXTURE_TIDY_CHECKER_REPORT_CHANGES_H

#include "checker/report/Report.h"
#include "checker/report/SourceCache.h"

namespace ttidy {

/// Edits that don't overlap, by file and then by offset.
using EditsByFile = std::map<std::string, std::vector<Edit>>;

struct Selection {
  EditsByFile Edits;
  /// For each finding, the edits that it is the first to make. Insertions at
  /// one offset have become one.
  std::vector<std::vector<Edit>> Own;
  std::vector<size_t> Taken, Conflicting; ///< Findings, by position.
};

/// Takes the fixes in their order, each unless it overlaps one that was taken.
Selection selectFixes(llvm::ArrayRef<ReportedFinding> Findings,
                      bool TakesSuggested);

/// The text of \p Change with the line ends of its file.
std::string withOwnLineEnds(const Edit &Change, SourceCache &Sources);

/// \p Change with the offsets, the encoding and the line ends of its file.
Edit asSaved(const Edit &Change, SourceCache &Sources);
std::vector<Edit> asSaved(llvm::ArrayRef<Edit> Edits, SourceCache &Sources);

/// \p Edits are in the order of their offsets.
std::string applyEdits(llvm::StringRef Text, llvm::ArrayRef<Edit> Edits);

/// Whole lines, before and after some edits.
struct Hunk {
  uint32_t Line = 1; ///< The first of Old.
  llvm::StringRef Old;
  std::string New;
};

/// Edits that are within 2 * \p Context lines of each other share a hunk.
std::vector<Hunk> hunksOf(llvm::StringRef Text, llvm::ArrayRef<Edit> Edits,
                          unsigned Context = 0);

struct DiffLine {
  char Sign = ' '; ///< Or `-`, or `+`.
  uint32_t Number = 0;
  llvm::StringRef Text; ///< With its end. It lies in the hunk.
};

std::vector<DiffLine> diffOf(const Hunk &Change);

/// Where a patch's paths start, which can't have `..`: \p Here if that holds
/// all the files, else \p Root.
llvm::StringRef patchFolder(const EditsByFile &Edits, llvm::StringRef Here,
                            llvm::StringRef Root);

/// A patch for `git apply` or `patch -p1`, with paths from \p Folder on.
void printPatch(const EditsByFile &Edits, SourceCache &Sources,
                llvm::StringRef Folder, llvm::raw_ostream &OS);

} // namespace ttidy

#endif
