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
  auto Saved = MemoryBuffer::getFile(Where.File);
  if (!Saved)
    return 0;
  StringRef Before =
      Lines[Where.Line - 1].take_front(Where.Column ? Where.Column - 1 : 0);
  return savedSize(
      StringRef(Lines.front().begin(), Before.end() - Lines.front().begin()),
      (*Saved)->getBuffer());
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
  for (const ReportedFinding &F : Outcome.Findings) {
    Diagnostic &Next = Document.Diagnostics.emplace_back(
        F.Rule, F.IsError ? Diagnostic::Error : Diagnostic::Warning,
        validUTF8(Context.WorkingDirectory));
    Next.Message = MessageAt(F.Where, F.Message);
    for (const Note &N : notesWithAdvice(F))
      Next.Notes.push_back(MessageAt(N.Where, N.Message));
  }
  yaml::Output Out(OS);
  Out << Document;
}

} // namespace ttidy
