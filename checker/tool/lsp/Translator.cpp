#include "checker/tool/lsp/Translator.h"
#include "checker/base/Display.h"
#include "checker/report/Changes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace ttidy::tool::lsp {

using namespace llvm;

using json::Array;
using json::Object;
namespace protocol = llvm::lsp;

static std::string asText(const json::Value &Value) {
  return formatv("{0}", Value);
}

std::string Translator::uriOf(StringRef File) const {
  if (const Document *Buffer = Client.bufferOf(File))
    return Buffer->Name.uri().str();
  auto Uri = expectedToOptional(protocol::URIForFile::fromFile(File));
  return Uri ? Uri->uri().str() : "";
}

/// The word at \p Where, or else its character.
protocol::Range Translator::rangeAt(const Place &Where) const {
  ArrayRef<StringRef> Lines = Sources.lines(Where.File);
  if (Where.Line == 0 || Where.Line > Lines.size())
    return {};
  const StringRef Line = Lines[Where.Line - 1];
  const StringRef Before = Line.take_front(std::max(Where.Column, 1U) - 1);
  const size_t Length =
      Line.substr(Before.size())
          .take_while([](char C) { return isAlnum(C) || C == '_'; })
          .size();
  const auto Number = static_cast<int>(Where.Line - 1);
  const auto First = static_cast<int>(utf16Length(Before));
  return {{Number, First},
          {Number, First + std::max(static_cast<int>(Length), 1)}};
}

protocol::Position Translator::positionAt(StringRef File, size_t Offset) const {
  auto [Line, Column] = utf16PositionAt(Sources.text(File), Offset);
  // Our text lacks a byte-order mark, but a buffer that has one counts it.
  if (const Document *Buffer = Client.bufferOf(File); Buffer && Line == 0)
    Column += static_cast<size_t>(Buffer->Text.starts_with("\xEF\xBB\xBF"));
  return {static_cast<int>(Line), static_cast<int>(Column)};
}

Remark Translator::remark(const ReportedFinding &F) const {
  Array Related;
  for (const Note &Each : notesWithAdvice(F))
    if (!Each.Where.File.empty())
      Related.push_back(
          Object{{"location", Object{{"uri", uriOf(Each.Where.File)},
                                     {"range", rangeAt(Each.Where)}}},
                 {"message", validUTF8(Each.Message)}});
  const auto Severity = F.IsError ? protocol::DiagnosticSeverity::Error
                        : F.IsFragile
                            ? protocol::DiagnosticSeverity::Information
                            : protocol::DiagnosticSeverity::Warning;
  const protocol::Range Where = rangeAt(F.Where);
  const Document *Buffer = Client.bufferOf(F.Where.File);
  return {Buffer ? Buffer->Name.file().str() : F.Where.File,
          F.Rule,
          Where.start.line,
          Where.start.character,
          Where.end.character,
          asText(Object{{"range", Where},
                        {"severity", static_cast<int>(Severity)},
                        {"source", "texture-tidy"},
                        {"code", F.Rule},
                        {"message", validUTF8(F.Message)},
                        {"relatedInformation", std::move(Related)}})};
}

/// Why the editor might make another change than \p Change; empty if it can't.
StringRef Translator::obstacleTo(const Edit &Change) const {
  constexpr StringLiteral Undecoded =
      "is not UTF-8; open it in its encoding, or use --fix";
  // An invalid byte has lost its value by the time that it is in a message.
  if (StringRef(validUTF8(Change.Text)).contains("\xEF\xBF\xBD"))
    return Undecoded;
  const StringRef Saved = Sources.saved(Change.File);
  if (const Document *Buffer = Client.bufferOf(Change.File))
    return Buffer->IsOutOfStep || Buffer->Text != Saved
               ? "is not the text that was checked; save it and open it again"
               : "";
  if (!sys::fs::exists(Change.File))
    return Client.Can.CreatesFiles || Client.Can.AppliesEdits
               ? ""
               : "is new, and this editor can't create it; use --fix";
  const bool IsUTF16 = encodeLike(" ", Saved) != " ";
  if (IsUTF16 && !hasUTF16ByteOrderMark({Saved.data(), Saved.size()}))
    return Undecoded;
  // How many characters other bytes make is known only to the editor.
  const StringRef Text = Sources.text(Change.File);
  auto HasKnownColumn = [&](size_t Offset) {
    const StringRef Before = Text.take_front(Offset);
    return isASCII(Before.substr(Before.find_last_of("\r\n") + 1));
  };
  return (HasKnownColumn(Change.Offset) &&
          HasKnownColumn(Change.Offset + Change.Length)) ||
                 json::isUTF8(Text)
             ? ""
             : StringRef(Undecoded);
}

Offer Translator::offer(const Fix &Repair) const {
  Offer Result{validUTF8(Repair.Title), Repair.IsSafe};
  auto Refuse = [&](StringRef File, StringRef Reason) {
    const std::string Name = validUTF8(sys::path::filename(File));
    return Offer{.Title = Result.Title,
                 .Obstacle = ("'" + Name + "' " + Reason).str()};
  };
  ReportedFinding Holder;
  Holder.Repair = Repair;
  Array Versioned;
  Object Plain;
  std::set<std::string> Seen;
  for (const auto &[File, Edits] :
       selectFixes(Holder, /*TakesSuggested=*/true).Edits) {
    const Document *Buffer = Client.bufferOf(File);
    if (!Seen.insert(resolved(Buffer ? Buffer->Name.file() : File)).second)
      return Refuse(File, "was checked under two names");
    Array Replacements;
    for (const Edit &Each : Edits) {
      if (StringRef Reason = obstacleTo(Each); !Reason.empty())
        return Refuse(File, Reason);
      Replacements.push_back(
          protocol::TextEdit{{positionAt(File, Each.Offset),
                              positionAt(File, Each.Offset + Each.Length)},
                             withOwnLineEnds(Each, Sources)});
    }
    const std::string Uri = uriOf(File);
    if (!Buffer && !sys::fs::exists(File)) {
      if (!Client.Can.CreatesFiles) {
        Result.NewFiles.push_back({File, applyEdits("", Edits)});
        continue;
      }
      Versioned.push_back(Object{{"kind", "create"}, {"uri", Uri}});
    }
    Plain[Uri] = Array(Replacements);
    const json::Value Version = Buffer ? Buffer->Version : json::Value(nullptr);
    Versioned.push_back(
        Object{{"textDocument", Object{{"uri", Uri}, {"version", Version}}},
               {"edits", std::move(Replacements)}});
  }
  Result.Edit = asText(Client.Can.TakesVersions
                           ? Object{{"documentChanges", std::move(Versioned)}}
                           : Object{{"changes", std::move(Plain)}});
  return Result;
}

} // namespace ttidy::tool::lsp
