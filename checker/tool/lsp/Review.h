// One check of an editor's open files.
#ifndef TEXTURE_TIDY_CHECKER_TOOL_LSP_REVIEW_H
#define TEXTURE_TIDY_CHECKER_TOOL_LSP_REVIEW_H

#include "checker/tool/CommandLine.h"
#include "checker/tool/lsp/Translator.h"

namespace ttidy::tool::lsp {

/// For each project, the sources of the open files' programs.
using Programs = std::vector<std::vector<std::string>>;

/// A closed file as it was read.
struct Stamp {
  std::string File;
  uint64_t TextHash = 0; ///< 0 if there was no such file.

  bool holds() const;
  auto operator<=>(const Stamp &) const = default;
};

struct Review {
  std::string Refusal; ///< Such as a wrong configuration.
  Programs Checked;
  std::vector<Remark> Remarks;
  std::vector<Stamp> Read;
};

/// Calls \p Tell twice: with the findings, and then with their offers too.
/// Searches for the programs if none are \p Known. This changes what the
/// process reads from the disk, for good.
void review(const CommandLine &Call, const Editor &Client,
            const Programs &Known,
            llvm::function_ref<void(const Review &)> Tell);

} // namespace ttidy::tool::lsp

#endif
