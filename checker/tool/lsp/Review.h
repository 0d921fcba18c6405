// One check of an editor's open files, in the protocol's terms.
#ifndef TEXTURE_TIDY_CHECKER_TOOL_LSP_REVIEW_H
#define TEXTURE_TIDY_CHECKER_TOOL_LSP_REVIEW_H

#include "checker/tool/CommandLine.h"
#include <map>

namespace ttidy::tool::lsp {

struct Document {
  std::string Text;
  int64_t Version = 0;
};
using Documents = std::map<std::string, Document>; ///< By path.

struct Remark {
  std::string File, Rule;
  int Line = 0, First = 0, End = 0; ///< From 0, in UTF-16 units.
  /// As JSON. The second is empty if there is no fix.
  std::string Diagnostic, Action;
};

struct Review {
  std::string Refusal; ///< Such as a wrong configuration.
  /// The sources of the open files' programs.
  std::vector<std::string> Paths;
  std::vector<Remark> Remarks;
};

/// Searches the project for the programs unless \p Paths is given. This changes
/// what the process reads from the disk, for good.
Review review(CommandLine Call, const Documents &Open,
              std::optional<std::vector<std::string>> Paths);

} // namespace ttidy::tool::lsp

#endif
