// Findings and their fixes, in the protocol's terms.
#ifndef TEXTURE_TIDY_CHECKER_TOOL_LSP_TRANSLATOR_H
#define TEXTURE_TIDY_CHECKER_TOOL_LSP_TRANSLATOR_H

#include "checker/report/OutputFile.h"
#include "checker/report/Report.h"
#include "checker/report/SourceCache.h"
#include "checker/tool/lsp/Editor.h"

namespace ttidy::tool::lsp {

struct Offer {
  std::string Title;
  bool IsPreferred = false;
  std::string Edit; ///< A WorkspaceEdit, as JSON.
  /// New files that the editor can't create, which the server must write first.
  std::vector<OutputFile> NewFiles;
  std::string Obstacle; ///< If this is set, there is no edit.
};

struct Remark {
  std::string File; ///< As the editor names it.
  std::string Rule;
  int Line = 0, First = 0, End = 0; ///< From 0, in UTF-16 units.
  std::string Diagnostic;           ///< As JSON.
  std::vector<Offer> Offers;
};

class Translator {
public:
  Translator(const Editor &Client, SourceCache &Sources)
      : Client(Client), Sources(Sources) {}

  /// Without offers.
  Remark remark(const ReportedFinding &F) const;
  Offer offer(const Fix &Repair) const;

private:
  std::string uriOf(llvm::StringRef File) const;
  llvm::lsp::Range rangeAt(const Place &Where) const;
  llvm::lsp::Position positionAt(llvm::StringRef File, size_t Offset) const;
  llvm::StringRef obstacleTo(const Edit &Change) const;

  const Editor &Client;
  SourceCache &Sources;
};

} // namespace ttidy::tool::lsp

#endif
