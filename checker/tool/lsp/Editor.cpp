#include "checker/tool/lsp/Editor.h"
#include "checker/base/SourceText.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include <filesystem>

namespace ttidy::tool::lsp {

using namespace llvm;

const json::Value &memberOf(const json::Value &Whole, StringRef Path) {
  static const json::Value None = nullptr;
  const json::Value *Part = &Whole;
  for (StringRef Key : split(Path, '.')) {
    const json::Object *Fields = Part->getAsObject();
    Part = Fields ? Fields->get(Key) : nullptr;
    if (!Part)
      return None;
  }
  return *Part;
}

ArrayRef<json::Value> elementsOf(const json::Value &List) {
  const json::Array *Elements = List.getAsArray();
  return Elements ? ArrayRef(Elements->data(), Elements->size())
                  : ArrayRef<json::Value>();
}

std::string pathOf(const json::Value &Uri) {
  const auto Parsed = expectedToOptional(
      llvm::lsp::URIForFile::fromURI(Uri.getAsString().value_or("")));
  return Parsed ? Parsed->file().str() : "";
}

std::string resolved(StringRef Path) {
  std::error_code Failure;
  const std::filesystem::path Real =
      std::filesystem::weakly_canonical(Path.str(), Failure);
  return Failure ? Path.str() : Real.string();
}

/// LLVM's own function counts bytes, not UTF-16 units.
static std::optional<size_t> offsetOf(llvm::lsp::Position At, StringRef Text) {
  // The mark keeps a last, empty line.
  const std::string Marked = Text.str() + '^';
  const std::vector<StringRef> Lines = splitLines(Marked);
  if (At.line < 0 || At.character < 0 ||
      std::cmp_greater_equal(At.line, Lines.size()))
    return std::nullopt;
  StringRef Rest = Lines[At.line];
  for (int Units = At.character; Units > 0 && !Rest.empty();) {
    const unsigned Bytes = getNumBytesForUTF8(Rest.front());
    Units -= Bytes == UNI_MAX_UTF8_BYTES_PER_CODE_POINT ? 2 : 1;
    Rest = Rest.substr(Bytes);
  }
  return std::min<size_t>(Rest.data() - Marked.data(), Text.size());
}

void Document::change(const json::Value &Params) {
  llvm::lsp::DidChangeTextDocumentParams Given;
  if (json::Path::Root Problem; !fromJSON(Params, Given, Problem)) {
    IsOutOfStep = true;
    return;
  }
  Version = Given.textDocument.version;
  for (const auto &Change : Given.contentChanges) {
    if (!Change.range) {
      Text = Change.text;
      IsOutOfStep = false;
      continue;
    }
    const std::optional<size_t> Start = offsetOf(Change.range->start, Text);
    const std::optional<size_t> End = offsetOf(Change.range->end, Text);
    if (Start && End && *Start <= *End)
      Text.replace(*Start, *End - *Start, Change.text);
    else
      IsOutOfStep = true;
  }
}

Abilities Abilities::read(const json::Value &Params) {
  const json::Value &All = memberOf(Params, "capabilities");
  auto Has = [&](StringRef Path) { return memberOf(All, Path) == true; };
  const ArrayRef<json::Value> Operations =
      elementsOf(memberOf(All, "workspace.workspaceEdit.resourceOperations"));
  // Operations exist only in the form that has versions. Neovim names just
  // them.
  return {.TakesVersions = Has("workspace.workspaceEdit.documentChanges") ||
                           !Operations.empty(),
          .CreatesFiles = is_contained(Operations, json::Value("create")),
          .AppliesEdits = Has("workspace.applyEdit"),
          .ShowsDisabledActions =
              Has("textDocument.codeAction.disabledSupport"),
          .WatchesFiles =
              Has("workspace.didChangeWatchedFiles.dynamicRegistration")};
}

const Document *Editor::bufferOf(StringRef File) const {
  const bool Exists = sys::fs::exists(File);
  const auto Found = find_if(Open, [&](const Document &Each) {
    return Exists ? sys::fs::equivalent(Each.Name.file(), File)
                  : resolved(Each.Name.file()) == resolved(File);
  });
  return Found == Open.end() ? nullptr : &*Found;
}

} // namespace ttidy::tool::lsp
