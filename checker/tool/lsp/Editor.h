// What the server knows of the editor: its folders, buffers and abilities.
#ifndef TEXTURE_TIDY_CHECKER_TOOL_LSP_EDITOR_H
#define TEXTURE_TIDY_CHECKER_TOOL_LSP_EDITOR_H

#include "llvm/Support/LSP/Protocol.h"
#include <list>

namespace ttidy::tool::lsp {

struct Document {
  llvm::lsp::URIForFile Name;
  std::string Text;
  int64_t Version = 0;
  /// A change was invalid, so the editor has another text.
  bool IsOutOfStep = false;

  /// Takes the parameters of `didChange`.
  void change(const llvm::json::Value &Params);
};

struct Abilities {
  bool TakesVersions = false; ///< In edits.
  bool CreatesFiles = false;
  bool AppliesEdits = false; ///< When the server asks.
  bool ShowsDisabledActions = false;
  bool WatchesFiles = false;

  /// From the parameters of `initialize`.
  static Abilities read(const llvm::json::Value &Params);
};

struct Editor {
  Abilities Can;
  std::vector<std::string> Folders;
  std::list<Document> Open; ///< The one that changed last comes first.

  /// The buffer that counts for \p File, under whichever name it was opened.
  const Document *bufferOf(llvm::StringRef File) const;
};

/// The member at a path such as `a.b`; a JSON null if there is none.
const llvm::json::Value &memberOf(const llvm::json::Value &Whole,
                                  llvm::StringRef Path);
/// None unless \p List is an array.
llvm::ArrayRef<llvm::json::Value> elementsOf(const llvm::json::Value &List);
/// Empty unless \p Uri names a file.
std::string pathOf(const llvm::json::Value &Uri);

/// \p Path without links, as far as it exists.
std::string resolved(llvm::StringRef Path);

} // namespace ttidy::tool::lsp

#endif
