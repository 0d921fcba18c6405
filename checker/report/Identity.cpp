#include "checker/report/Identity.h"
#include "checker/report/Display.h"
#include "checker/report/Repeats.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SHA256.h"
#include <map>

using namespace llvm;

namespace ttidy {

static constexpr size_t MaxCodeBytes = 400;

namespace {

/// Not Clang's lexer, whose changes would reach into users' baselines.
class StatementScanner {
public:
  /// Returns whether the statement goes on after this line.
  bool scan(StringRef Line) {
    Line = Line.rtrim();
    Line.consume_back("\\");
    char Quote = 0;
    while (!Line.empty() && Code.size() < MaxCodeBytes) {
      if (InComment) {
        InComment = !Line.contains("*/");
        Line = Line.split("*/").second;
      } else if (Quote) {
        StringRef Next = Line.take_front(Line.front() == '\\' ? 2 : 1);
        if (Next.front() == Quote)
          Quote = 0;
        Line = Line.drop_front(keep(Next));
      } else if (Line.starts_with("//")) {
        break;
      } else if (Line.consume_front("/*")) {
        InComment = true;
      } else if (endsAt(Line.front())) {
        return false;
      } else {
        if (Line.front() == '"' || (Line.front() == '\'' && !FollowsDigit))
          Quote = Line.front();
        Line = Line.drop_front(keep(Line.take_front()));
      }
    }
    return Code.size() < MaxCodeBytes;
  }

  StringRef code() const { return Code; }

private:
  size_t keep(StringRef Text) {
    FollowsDigit = isHexDigit(Text.back());
    if (!isSpace(Text.front()))
      Code += Text;
    return Text.size();
  }

  bool endsAt(char C) {
    if (Depth == 0 && StringRef(";{)]}").contains(C))
      return true;
    Depth += StringRef("([{").contains(C);
    Depth -= StringRef(")]}").contains(C);
    return false;
  }

  std::string Code;
  unsigned Depth = 0;
  bool InComment = false;
  bool FollowsDigit = false; ///< An apostrophe then separates digits.
};

} // namespace

Statement statementAt(ArrayRef<StringRef> Lines, uint32_t Line,
                      uint32_t Column) {
  if (Line == 0 || Line > Lines.size())
    return {"", Line};
  StatementScanner Scanner;
  StringRef First = Lines[Line - 1];
  bool IsDirective = First.ltrim().starts_with("#");
  size_t Start = IsDirective || Column == 0 ? 0 : Column - 1;
  bool GoesOn = Scanner.scan(First.substr(Start)) && !IsDirective;
  for (; GoesOn && Line < Lines.size(); ++Line)
    GoesOn = Scanner.scan(Lines[Line]);
  return {validUTF8(Scanner.code()), Line};
}

static std::string digest(const FindingKey &Key) {
  constexpr size_t Bytes = 16;
  SHA256 Hash;
  for (const std::string *Part :
       {&Key.File, &Key.Rule, &Key.Function, &Key.Code}) {
    Hash.update(*Part);
    Hash.update(StringRef("\0", 1));
  }
  return toHex(ArrayRef<uint8_t>(Hash.final()).take_front(Bytes),
               /*LowerCase=*/true);
}

void identifyFindings(Report &Outcome, SourceCache &Sources, StringRef Root) {
  std::map<FindingKey, unsigned> Occurrences;
  markRepeats(Outcome.Findings);
  for (ReportedFinding &F : Outcome.Findings) {
    const auto &[File, Line, Column] = F.Where;
    F.Key = {validUTF8(relativeTo(Root, File)), F.Rule, validUTF8(F.Function),
             statementAt(Sources.lines(File), Line, Column).Code};
  }
  // Repeats come last, so that they shift no number of an unfiltered report.
  for (bool IsRepeat : {false, true})
    for (ReportedFinding &F : Outcome.Findings)
      if (F.IsRepeat == IsRepeat)
        F.Fingerprint = digest(F.Key) + ":" + utostr(++Occurrences[F.Key]);
}

} // namespace ttidy
