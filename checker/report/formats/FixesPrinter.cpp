#include "checker/base/Display.h"
#include "checker/report/Changes.h"
#include "checker/report/formats/Formats.h"
#include "clang/Tooling/DiagnosticsYaml.h"
#include "llvm/Support/FileSystem.h"

using namespace llvm;
using clang::tooling::Diagnostic;

namespace ttidy {

static uint64_t offsetOf(const Place &Where, SourceCache &Sources) {
  ArrayRef<StringRef> Lines = Sources.lines(Where.File);
  if (Where.Line == 0 || Where.Line > Lines.size())
    return 0;
  StringRef Before =
      Lines[Where.Line - 1].take_front(Where.Column ? Where.Column - 1 : 0);
  return savedSize(
      StringRef(Lines.front().begin(), Before.end() - Lines.front().begin()),
      Sources.saved(Where.File));
}

/// Why clang-apply-replacements would make only a part of \p Repair; empty if
/// it would make all.
static StringRef whyNotExported(const Fix &Repair, SourceCache &Sources) {
  auto IsText = [](StringRef Bytes) {
    return validUTF8(Bytes) == Bytes && !Bytes.contains('\0');
  };
  for (const Edit &Each : Repair.Edits) {
    if (!sys::fs::exists(Each.File))
      return "it creates a file";
    if (!IsText(Each.File) || !IsText(asSaved(Each, Sources).Text))
      return "it is not UTF-8";
  }
  return "";
}

void printFixes(const Report &Outcome, const FormatContext &Context,
                raw_ostream &OS) {
  auto MessageAt = [&](const Place &Where, StringRef Text) {
    clang::tooling::DiagnosticMessage Message(printable(Text));
    Message.FilePath = validUTF8(Where.File);
    Message.FileOffset = offsetOf(Where, Context.Sources);
    return Message;
  };
  clang::tooling::TranslationUnitDiagnostics Document{
      validUTF8(Context.MainFile)};
  // Fixes share edits, so those that can't be exported must go first.
  std::vector<ReportedFinding> Findings = Outcome.Findings;
  for (ReportedFinding &F : Findings)
    if (StringRef Reason = whyNotExported(F.Repair, Context.Sources);
        !Reason.empty()) {
      F.Notes.push_back({F.Where, (Twine("only ") +
                                   (F.Repair.IsSafe ? "--fix" : "--fix-notes") +
                                   " can apply the fix, since " + Reason)
                                      .str()});
      F.Repair.Edits.clear();
    }
  // The file is applied as a whole, so its replacements must not conflict.
  const Selection Chosen = selectFixes(Findings, /*TakesSuggested=*/true);
  for (auto [F, Edits] : zip(Findings, Chosen.Own)) {
    Diagnostic &Next = Document.Diagnostics.emplace_back(
        F.Rule, F.IsError ? Diagnostic::Error : Diagnostic::Warning,
        validUTF8(Context.WorkingDirectory));
    Next.Message = MessageAt(F.Where, F.Message);
    for (const Note &N : notesWithAdvice(F))
      Next.Notes.push_back(MessageAt(N.Where, N.Message));
    // As in clang-tidy, a suggestion belongs to a note.
    clang::tooling::DiagnosticMessage &Holder =
        F.Repair.IsSafe || Next.Notes.empty() ? Next.Message
                                              : Next.Notes.back();
    for (const Edit &Each : asSaved(Edits, Context.Sources))
      cantFail(Holder.Fix[Each.File].add(
          {Each.File, Each.Offset, Each.Length, Each.Text}));
  }
  yaml::Output Out(OS);
  Out << Document;
}

} // namespace ttidy
