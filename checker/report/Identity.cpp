#include "checker/report/Identity.h"
#include "checker/base/Display.h"
#include "checker/report/Repeats.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/SHA256.h"
#include <map>
#include <optional>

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
    ++LineNumber;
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
      } else {
        if (Depth == 0 && !MacroEnd)
          watchForMacroEnd(Line);
        if (endsAt(Line.front()))
          return false;
        if (Line.front() == '"' || (Line.front() == '\'' && !FollowsDigit))
          Quote = Line.front();
        Line = Line.drop_front(keep(Line.take_front()));
      }
    }
    return Code.size() < MaxCodeBytes;
  }

  Statement result(uint32_t FirstLine) const {
    auto [Size, Lines] = MacroEnd.value_or(std::pair(Code.size(), LineNumber));
    return {validUTF8(StringRef(Code).take_front(Size)), FirstLine + Lines - 1,
            validUTF8(Code)};
  }

private:
  /// A name or a call is a macro if a statement follows it directly.
  void watchForMacroEnd(StringRef Rest) {
    static constexpr StringRef Keywords[] = {
        "catch", "delete", "do",     "else",  "for",  "if",
        "new",   "return", "switch", "throw", "while"};
    FollowsSpace |= isSpace(Rest.front());
    if (isSpace(Rest.front()))
      return;
    bool IsWord = isWordCharacter(Rest.front());
    bool StartsStatement = IsWord || Rest.starts_with("#") ||
                           Rest.starts_with("::") || Rest.starts_with("++") ||
                           Rest.starts_with("--") ||
                           (Rest.starts_with("*") && !Rest.starts_with("* "));
    bool IsApart =
        LineNumber > LastCodeLine || (IsWord && Outline.ends_with('('));
    StringRef Name = StringRef(Outline).rtrim('(');
    if (StartsStatement && IsApart && !Name.empty() &&
        all_of(Name, isWordCharacter) && !is_contained(Keywords, Name))
      MacroEnd = {Code.size(), LastCodeLine};
    if (std::exchange(FollowsSpace, false) && IsWord && !Outline.empty())
      Outline += ' ';
    Outline += Rest.front();
  }

  static bool isWordCharacter(char C) { return isAlnum(C) || C == '_'; }

  size_t keep(StringRef Text) {
    FollowsDigit = isHexDigit(Text.back());
    if (!isSpace(Text.front())) {
      Code += Text;
      LastCodeLine = LineNumber;
    }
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
  std::string Outline; ///< The code outside brackets, and those that open.
  /// The size of the code and its number of lines.
  std::optional<std::pair<size_t, uint32_t>> MacroEnd;
  uint32_t LineNumber = 0;
  uint32_t LastCodeLine = 0;
  unsigned Depth = 0;
  bool FollowsSpace = false;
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
  for (size_t Next = Line; GoesOn && Next < Lines.size(); ++Next)
    GoesOn = Scanner.scan(Lines[Next]);
  return Scanner.result(Line);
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
    Statement Found = statementAt(Sources.lines(File), Line, Column);
    F.Key = {validUTF8(relativeTo(Root, File)), F.Rule, validUTF8(F.Function),
             Found.Code};
    F.KeyToSemicolon = F.Key;
    F.KeyToSemicolon.Code = Found.CodeToSemicolon;
  }
  // Repeats come last, so that they shift no number of an unfiltered report.
  for (bool IsRepeat : {false, true})
    for (ReportedFinding &F : Outcome.Findings)
      if (F.IsRepeat == IsRepeat)
        F.Fingerprint = digest(F.KeyToSemicolon) + ":" +
                        utostr(++Occurrences[F.KeyToSemicolon]);
}

} // namespace ttidy
