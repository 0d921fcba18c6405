// Changes to the user's files that remove a finding.
#ifndef TEXTURE_TIDY_CHECKER_BASE_FIX_H
#define TEXTURE_TIDY_CHECKER_BASE_FIX_H

#include <cstdint>
#include <string>
#include <vector>

namespace ttidy {

/// Replaces a range of a file's text, as `readSourceText` gives that.
struct Edit {
  /// Absolute. If there is no such file, the edit is its content.
  std::string File;
  uint32_t Offset = 0;
  uint32_t Length = 0;
  /// UTF-8, or bytes that were taken from the file. A lone `\n` becomes the
  /// file's own line end.
  std::string Text;

  auto operator<=>(const Edit &) const = default;
};

/// It is applied wholly or not at all. An edit that several fixes share is made
/// once, and insertions at one offset follow each other in the order given.
struct Fix {
  std::string Title; ///< "bind the texture again"
  /// `--fix` applies it. The others guess at an intent, and need `--fix-notes`.
  bool IsSafe = false;
  std::vector<Edit> Edits; ///< Empty if there is no fix.

  auto operator<=>(const Fix &) const = default;
};

} // namespace ttidy

#endif
