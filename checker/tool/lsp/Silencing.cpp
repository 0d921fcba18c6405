#include "checker/tool/lsp/Silencing.h"
#include "checker/report/filters/Suppressions.h"
#include "checker/source/Lexer.h"
#include "llvm/ADT/StringExtras.h"

namespace ttidy::tool::lsp {

using namespace llvm;

std::optional<Edit> silence(const Finding &F, SourceCache &Sources) {
  const ArrayRef<StringRef> Lines = Sources.lines(F.Where.File);
  if (F.Where.Line == 0 || F.Where.Line > Lines.size())
    return std::nullopt;
  const StringRef Line = Lines[F.Where.Line - 1];
  const StringRef Text = Sources.text(F.Where.File);
  const std::vector<StringRef> Tokens = source::tokensOf(Text);
  auto Insert = [&](const char *At, const Twine &New) {
    return Edit{F.Where.File, static_cast<uint32_t>(At - Text.begin()), 0,
                New.str()};
  };

  for (StringRef List : Suppressions(Lines).listsFor(F.Where.Line))
    if (none_of(Tokens, [&](StringRef Token) {
          return Token.begin() < List.begin() && List.begin() < Token.end();
        }))
      return Insert(List.rtrim().end(),
                    (List.trim().empty() ? "" : ", ") + F.Rule);

  const std::string Directive = (SuppressionKeyword + "(" + F.Rule + ")").str();
  for (StringRef Token : reverse(Tokens)) {
    if (Token.end() <= Line.begin() || Token.end() > Line.end())
      continue;
    const StringRef Rest(Token.end(), Line.end() - Token.end());
    if (Rest.trim().empty())
      return Insert(Token.end(), " // " + Directive);
    // After a backslash it would part two lines, and before one swallow the
    // next.
    if (Rest.ltrim().starts_with("//") && !Rest.rtrim().ends_with("\\"))
      return Insert(Rest.rtrim().end(), " " + Directive);
    // A blank where there was none could make `#define F(x)` another macro.
    if (isSpace(Rest.front()) || is_contained({";", ",", ")", "{", "}"}, Token))
      return Insert(Token.end(), " /* " + Directive + " */");
  }
  return std::nullopt;
}

} // namespace ttidy::tool::lsp
