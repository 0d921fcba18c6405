#include "checker/source/Edits.h"
#include "llvm/ADT/StringExtras.h"

namespace ttidy::source {

Edit replace(const Token &First, const Token &Last, const llvm::Twine &New) {
  return {First.File->Path, First.Offset, Last.end() - First.Offset, New.str()};
}

Edit insertBefore(const Token &At, const llvm::Twine &New) {
  return {At.File->Path, At.Offset, 0, New.str()};
}

Edit insertAfter(const Token &At, const llvm::Twine &New) {
  return {At.File->Path, At.end(), 0, New.str()};
}

std::string indented(const llvm::Twine &Lines, StringRef Indentation) {
  const std::string Text = Lines.str();
  return llvm::join(llvm::split(Text, '\n'), ("\n" + Indentation).str());
}

Edit addLineAfter(const Token &Last, const Token &Model,
                  const llvm::Twine &New) {
  if (Last.Definition)
    return insertAfter(Last, " " + New);
  const SourceFile &File = *Last.File;
  const uint32_t End = File.endOfLine(Last.end());
  // A comment at the end of the line stays with its statement.
  const StringRef Rest = File.Text.slice(Last.end(), End).trim();
  const bool EndsLine =
      Rest.empty() || (Rest.starts_with("//") && !Rest.ends_with("\\"));
  return {File.Path, EndsLine ? End : Last.end(), 0,
          indented("\n" + New, File.indentationAt(Model.Offset))};
}

Edit erase(const Token &First, const Token &Last) {
  const SourceFile &File = *First.File;
  const StringRef Rest = File.Text.substr(Last.end()).ltrim(" \t");
  StringRef NextLine = Rest;
  bool EndsLine = NextLine.consume_front("\r");
  EndsLine |= NextLine.consume_front("\n");
  const uint32_t Line = File.startOfLine(First.Offset);
  const bool IsAlone =
      EndsLine && File.Text.slice(Line, First.Offset).trim().empty();
  const uint32_t Start = IsAlone ? Line : First.Offset;
  const size_t End = File.Text.size() - (IsAlone ? NextLine : Rest).size();
  return {File.Path, Start, static_cast<uint32_t>(End - Start), ""};
}

uint32_t startWithComments(const Token &Of) {
  const SourceFile &File = *Of.File;
  uint32_t Start = File.startOfLine(Of.Offset);
  for (bool InComment = false; Start > 1;) {
    const StringRef Above = File.Text.take_front(Start);
    const uint32_t Previous =
        File.startOfLine(Start - (Above.ends_with("\r\n") ? 2 : 1));
    const StringRef Line = Above.substr(Previous).trim();
    InComment |= Line.ends_with("*/") &&
                 (Line.starts_with("/*") || !Line.contains("/*"));
    if (!InComment && !Line.starts_with("//"))
      break;
    InComment &= !Line.contains("/*");
    Start = Previous;
  }
  return Start;
}

} // namespace ttidy::source
