#include "checker/report/TextPrinter.h"
#include "checker/report/Display.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace ttidy {
namespace {

struct Level {
  StringRef Label;
  raw_ostream::Colors Color;
  bool HasBoldMessage;
};

constexpr Level ErrorLevel{"error: ", raw_ostream::RED, true};
constexpr Level WarningLevel{"warning: ", raw_ostream::MAGENTA, true};
constexpr Level NoteLevel{"note: ", raw_ostream::CYAN, false};

struct TextPrinter {
  SourceCache &Sources;
  StringRef Folder;
  raw_ostream &OS;

  void printBold(raw_ostream::Colors Color, const Twine &Text) {
    OS.changeColor(Color, /*Bold=*/true) << Text;
    OS.resetColor();
  }

  void printMessage(const Place &Where, const Level &Kind, StringRef Message) {
    if (!Where.File.empty())
      printBold(raw_ostream::SAVEDCOLOR, describePlace(Where, Folder) + ": ");
    printBold(Kind.Color, Kind.Label);
    if (Kind.HasBoldMessage)
      printBold(raw_ostream::SAVEDCOLOR, printable(Message));
    else
      OS << printable(Message);
    OS << '\n';
  }

  void printSource(const Place &Where) {
    ArrayRef<StringRef> Lines = Sources.lines(Where.File);
    if (Where.Line == 0 || Where.Line > Lines.size())
      return;
    Excerpt Shown = excerpt(Lines[Where.Line - 1], Where.Column);
    std::string Number = utostr(Where.Line);
    size_t Margin = std::max<size_t>(4, Number.size()) + 1;
    OS.indent(Margin - Number.size()) << Number << " | " << Shown.Text << '\n';
    OS.indent(Margin) << " | ";
    OS.indent(Shown.CaretOffset);
    printBold(raw_ostream::GREEN, "^");
    OS << '\n';
  }

  void print(const ReportedFinding &F) {
    printMessage(F.Where, F.IsError ? ErrorLevel : WarningLevel,
                 F.Message + " [" + F.Rule +
                     (F.IsError ? ",-warnings-as-errors]" : "]"));
    printSource(F.Where);
    const Place *Quoted = &F.Where;
    for (const Note &N : notesWithAdvice(F)) {
      printMessage(N.Where, NoteLevel, N.Message);
      if (N.Where != *Quoted)
        printSource(N.Where);
      Quoted = &N.Where;
    }
  }
};

} // namespace

void printFindings(const Report &Outcome, SourceCache &Sources,
                   StringRef Folder, raw_ostream &OS) {
  TextPrinter Printer{Sources, Folder, OS};
  for (const ReportedFinding &F : Outcome.Findings)
    Printer.print(F);
}

} // namespace ttidy
