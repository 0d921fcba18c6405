#include "checker/source/Lexer.h"
#include "clang/Basic/CharInfo.h"
#include "clang/Lex/Lexer.h"
#include "llvm/ADT/StringExtras.h"

namespace ttidy::source {

using namespace clang;

std::vector<StringRef> tokensOf(StringRef Part, StringRef Whole) {
  LangOptions Options;
  Options.CPlusPlus = Options.CPlusPlus11 = Options.LineComment = true;
  Options.RawStringLiterals = Options.CUDA = true;
  Lexer Raw(SourceLocation(), Options, Whole.begin(), Part.begin(),
            Whole.end());
  std::vector<StringRef> Tokens;
  Token Next;
  for (Raw.LexFromRawLexer(Next); Next.isNot(tok::eof);
       Raw.LexFromRawLexer(Next)) {
    const StringRef Word = Whole.substr(
        Raw.getCurrentBufferOffset() - Next.getLength(), Next.getLength());
    if (Word.begin() >= Part.end())
      break;
    Tokens.push_back(Word);
  }
  return Tokens;
}

size_t endOfDirective(StringRef Text, size_t Offset) {
  size_t End = Text.find_first_of("\r\n", Offset);
  while (End != StringRef::npos &&
         Text.take_front(End).rtrim(" \t").ends_with("\\"))
    End = Text.find_first_of("\r\n",
                             End + (Text.substr(End, 2) == "\r\n" ? 2 : 1));
  return std::min(End, Text.size());
}

static bool isNameCharacter(char C) { return isAsciiIdentifierContinue(C); }

StringRef firstWord(StringRef Text) { return Text.take_while(isNameCharacter); }

StringRef lastWord(StringRef Text) {
  return Text.take_back(
      llvm::find_if_not(llvm::reverse(Text), isNameCharacter) - Text.rbegin());
}

bool isName(StringRef Text) {
  return !Text.empty() && (llvm::isAlpha(Text[0]) || Text[0] == '_') &&
         Text.back() != '"' && Text.back() != '\'';
}

/// The end of three brackets that start at Begin, with only blanks between.
static size_t endOfTriple(StringRef Text, size_t Begin) {
  size_t Last = Begin;
  for (int Count = 1; Count < 3; ++Count) {
    Last = Text.find_first_not_of(" \t\r\n", Last + 1);
    if (Last == StringRef::npos || Text[Last] != Text[Begin])
      return StringRef::npos;
  }
  return Last + 1;
}

void joinLaunchBrackets(std::string &Text) {
  const StringRef View = Text;
  auto Join = [&](size_t Begin, size_t End) {
    std::string Joined(3, Text[Begin]);
    llvm::copy_if(View.slice(Begin, End), std::back_inserter(Joined),
                  llvm::isSpace);
    llvm::copy(Joined, &Text[Begin]);
  };
  for (size_t Open = View.find('<'); Open != StringRef::npos;
       Open = View.find('<', Open + 1)) {
    size_t Inside = endOfTriple(View, Open);
    if (Inside == StringRef::npos ||
        View.take_front(Open).rtrim().ends_with("operator"))
      continue;
    size_t Close = View.find_first_of(">;", Inside);
    for (; Close != StringRef::npos && View[Close] == '>';
         Close = View.find_first_of(">;", Close + 1)) {
      size_t End = endOfTriple(View, Close);
      if (End != StringRef::npos &&
          View.drop_front(End).ltrim(" \t\r\n\\").starts_with("(")) {
        Join(Close, End);
        break;
      }
    }
    Join(Open, Inside);
    Open += 2;
  }
}

} // namespace ttidy::source
