// Users' text and paths, made fit for a terminal or a log.
#ifndef TEXTURE_TIDY_CHECKER_BASE_DISPLAY_H
#define TEXTURE_TIDY_CHECKER_BASE_DISPLAY_H

#include "checker/base/Finding.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include <string>

namespace ttidy {

/// Spells out control characters as `<U+001B>` and invalid UTF-8 as `<FF>`, as
/// Clang does, so that the text can't steer a terminal or forge a line.
std::string printable(llvm::StringRef Text);

/// Replaces invalid bytes by U+FFFD, for formats that must be UTF-8.
std::string validUTF8(llvm::StringRef Text);

/// Path from Folder on if it lies inside, else unchanged.
llvm::StringRef relativeTo(llvm::StringRef Folder, llvm::StringRef Path);

/// `file:line:column`, printable, without the parts that are unknown.
std::string describePlace(const Place &Where, llvm::StringRef Folder);

/// `to fix it, ...`; empty if the finding has no advice.
std::string adviceOf(const Finding &F);

/// The notes and then the advice, for forms that have only notes.
std::vector<Note> notesWithAdvice(const Finding &F);

/// `1 launch`, `2 launches`.
std::string countOf(size_t Count, llvm::StringRef Noun);

/// The one of Known that Name is likely a misspelling of, or empty.
llvm::StringRef nearestName(llvm::StringRef Name,
                            llvm::ArrayRef<llvm::StringRef> Known);

struct Excerpt {
  std::string Text;
  unsigned CaretOffset = 0; ///< In terminal cells.
};

/// A source line, printable and with tabs expanded; a long one is clipped
/// around Column, which counts bytes from 1.
Excerpt excerpt(llvm::StringRef Line, unsigned Column);

size_t utf16Length(llvm::StringRef Text);
/// A line and a column, both from 0.
std::pair<size_t, size_t> utf16PositionAt(llvm::StringRef Text, size_t Offset);

} // namespace ttidy

#endif
