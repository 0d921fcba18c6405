#include "checker/base/Display.h"
#include "checker/report/formats/Formats.h"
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

namespace {

struct Annotation {
  StringRef Level;
  Place Where;
  StringRef Title;
  std::string Headline; ///< Printable, like the lines of Details.
  std::string Details;
};

} // namespace

/// Of each level, GitHub shows this many for a step and only logs the others.
constexpr size_t MaxShown = 10;

/// The log has only the message, so that names the place and the rule.
static std::string firstLine(const Annotation &Each, StringRef Root) {
  return describePlace(Each.Where, Root) + ": " + Each.Headline + " [" +
         Each.Title.str() + "]";
}

static void printCommand(const Annotation &Each, StringRef Root,
                         raw_ostream &OS) {
  const Place &Where = Each.Where;
  OS << "::" << Each.Level
     << " file=" << escape(printable(relativeTo(Root, Where.File)), "%:,");
  if (Where.Line)
    OS << ",line=" << Where.Line;
  if (Where.Line && Where.Column)
    OS << ",col=" << Where.Column;
  OS << ",title=" << Each.Title
     << "::" << escape(firstLine(Each, Root) + Each.Details, "%\n") << '\n';
}

static void printList(StringRef Level, ArrayRef<Annotation> Rest,
                      StringRef Root, raw_ostream &OS) {
  std::string Message = utostr(Rest.size()) + " more are in the step's log:";
  for (const Annotation &Each : Rest)
    Message += "\n" + firstLine(Each, Root);
  OS << "::" << Level << " title=texture-tidy::" << escape(Message, "%\n")
     << '\n';
}

static std::vector<Annotation> annotate(const Report &Outcome, StringRef Root) {
  std::vector<Annotation> All;
  for (const ReportedFinding &F : Outcome.Findings) {
    std::string Details;
    for (const Note &N : F.Notes)
      Details +=
          "\n" + describePlace(N.Where, Root) + ": " + printable(N.Message);
    if (!F.Advice.empty())
      Details += "\n" + printable(adviceOf(F));
    All.push_back(
        {levelOf(F, "notice"), F.Where, F.Rule, printable(F.Message), Details});
  }
  for (const Failure &Input : Outcome.Failures)
    All.push_back({"error",
                   {Input.Path},
                   "texture-tidy",
                   "not analysed: " + printable(Input.Reason)});
  for (const Note &N : Outcome.Seen.Limits)
    All.push_back({"notice", N.Where, "texture-tidy",
                   "the analysis gave up: " + printable(N.Message)});
  return All;
}

void printGitHub(const Report &Outcome, const FormatContext &Context,
                 raw_ostream &OS) {
  const std::vector<Annotation> All = annotate(Outcome, Context.Root);
  StringMap<std::vector<Annotation>> ByLevel;
  for (const Annotation &Each : All)
    ByLevel[Each.Level].push_back(Each);
  StringMap<size_t> Printed;
  for (const Annotation &Each : All) {
    // The last one that is shown lists all that aren't.
    ArrayRef<Annotation> Alike = ByLevel[Each.Level];
    if (++Printed[Each.Level] == MaxShown && Alike.size() > MaxShown)
      printList(Each.Level, Alike.drop_front(MaxShown - 1), Context.Root, OS);
    printCommand(Each, Context.Root, OS);
  }
}

} // namespace ttidy
