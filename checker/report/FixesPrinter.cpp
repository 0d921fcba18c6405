#include "checker/report/Changes.h"
#include "checker/report/Display.h"
#include "checker/report/Formats.h"
#include "clang/Tooling/DiagnosticsYaml.h"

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

/// Adds none unless YAML, which is UTF-8, can hold them all.
static void addReplacements(ArrayRef<Edit> Edits,
                            clang::tooling::DiagnosticMessage &Into) {
  auto IsText = [](StringRef Bytes) {
    return validUTF8(Bytes) == Bytes && !Bytes.contains('\0');
  };
  if (!all_of(Edits, [&](const Edit &Each) {
        return IsText(Each.File) && IsText(Each.Text);
      }))
    return;
  for (const Edit &Each : Edits)
    cantFail(Into.Fix[Each.File].add(
        {Each.File, Each.Offset, Each.Length, Each.Text}));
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
  // The file is applied as a whole, so its replacements must not conflict.
  const Selection Chosen =
      selectFixes(Outcome.Findings, /*TakesSuggested=*/true);
  for (auto [F, Edits] : zip(Outcome.Findings, Chosen.Own)) {
    Diagnostic &Next = Document.Diagnostics.emplace_back(
        F.Rule, F.IsError ? Diagnostic::Error : Diagnostic::Warning,
        validUTF8(Context.WorkingDirectory));
    Next.Message = MessageAt(F.Where, F.Message);
    for (const Note &N : notesWithAdvice(F))
      Next.Notes.push_back(MessageAt(N.Where, N.Message));
    // As in clang-tidy, a suggestion belongs to a note.
    addReplacements(asSaved(Edits, Context.Sources),
                    F.Repair.IsSafe || Next.Notes.empty() ? Next.Message
                                                          : Next.Notes.back());
  }
  yaml::Output Out(OS);
  Out << Document;
}

} // namespace ttidy
