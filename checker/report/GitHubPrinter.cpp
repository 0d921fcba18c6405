#include "checker/report/Display.h"
#include "checker/report/Formats.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace ttidy {

static std::string escape(StringRef Text, StringRef Special) {
  std::string Result;
  for (char C : Text) {
    if (Special.contains(C))
      Result += "%" + toHex(StringRef(&C, 1));
    else
      Result += C;
  }
  return Result;
}

/// The lines of Message must be printable.
static void printCommand(StringRef Level, const Place &Where, StringRef Title,
                         StringRef Message, StringRef Root, raw_ostream &OS) {
  OS << "::" << Level
     << " file=" << escape(printable(relativeTo(Root, Where.File)), "%:,");
  if (Where.Line)
    OS << ",line=" << Where.Line;
  if (Where.Line && Where.Column)
    OS << ",col=" << Where.Column;
  OS << ",title=" << Title << "::" << escape(Message, "%\n") << '\n';
}

void printGitHub(const Report &Outcome, const FormatContext &Context,
                 raw_ostream &OS) {
  StringRef Root = Context.Root;
  for (const ReportedFinding &F : Outcome.Findings) {
    std::string Message = printable(F.Message);
    for (const Note &N : F.Notes)
      Message +=
          "\n" + describePlace(N.Where, Root) + ": " + printable(N.Message);
    if (!F.Advice.empty())
      Message += "\n" + printable(adviceOf(F));
    printCommand(levelOf(F), F.Where, F.Rule, Message, Root, OS);
  }
  for (const Failure &Input : Outcome.Failures)
    printCommand("error", {Input.Path}, "texture-tidy",
                 "not analysed: " + printable(Input.Reason), Root, OS);
  for (const Note &N : Outcome.Seen.Limits)
    printCommand("notice", N.Where, "texture-tidy",
                 "the analysis gave up: " + printable(N.Message), Root, OS);
}

} // namespace ttidy
