#include "checker/report/formats/TextPrinter.h"
#include "checker/base/Display.h"
#include "checker/report/Changes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"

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

  /// The lines that the fix changes, as in a diff. `--fix-diff` has them all.
  void printFix(const ReportedFinding &F) {
    constexpr size_t MostLines = 10;
    size_t Count = 0;
    OS << "      = " << (F.Repair.IsSafe ? "--fix" : "--fix-notes")
       << " makes this change:\n";
    EditsByFile All = selectFixes(F, /*TakesSuggested=*/true).Edits;
    for (const Hunk &Change :
         hunksOf(Sources.text(F.Where.File), All[F.Where.File]))
      for (const DiffLine &Line : diffOf(Change))
        if (Line.Sign != ' ' && ++Count <= MostLines) {
          OS << right_justify(utostr(Line.Number), 5) << ' ';
          OS.changeColor(Line.Sign == '+' ? raw_ostream::GREEN
                                          : raw_ostream::RED)
              << Line.Sign << ' ' << excerpt(Line.Text.rtrim("\r\n"), 1).Text;
          OS.resetColor() << '\n';
        }
    if (Count > MostLines || All.size() > 1)
      OS << "      = "
         << (Count ? "and more, which" : "it is in another file, and")
         << " --fix-diff prints" << (Count ? "" : " it") << '\n';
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
    if (!F.Repair.Edits.empty())
      printFix(F);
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
