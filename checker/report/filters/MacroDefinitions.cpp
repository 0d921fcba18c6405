#include "checker/report/filters/MacroDefinitions.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace ttidy {

static StringRef firstName(StringRef Text) {
  return Text.take_while([](char C) { return isAlnum(C) || C == '_'; });
}

static bool defines(StringRef Line, StringRef Name) {
  for (StringRef Word : {"#", "define"}) {
    Line = Line.ltrim();
    if (!Line.consume_front(Word))
      return false;
  }
  return firstName(Line.ltrim()) == Name;
}

std::vector<MacroDefinition> findDefinitions(const Place &Where,
                                             ArrayRef<StringRef> Files,
                                             SourceCache &Sources) {
  ArrayRef<StringRef> Own = Sources.lines(Where.File);
  if (Where.Line == 0 || Where.Line > Own.size() || Where.Column == 0)
    return {};
  StringRef Name = firstName(Own[Where.Line - 1].substr(Where.Column - 1));
  if (Name.empty())
    return {};
  std::vector<MacroDefinition> Found;
  for (StringRef File : Files) {
    ArrayRef<StringRef> Lines = Sources.lines(File);
    for (uint32_t Line = 1; Line <= Lines.size(); ++Line) {
      if (!defines(Lines[Line - 1], Name))
        continue;
      const uint32_t First = Line;
      while (Line < Lines.size() && Lines[Line - 1].rtrim().ends_with("\\"))
        ++Line;
      Found.push_back({File, First, Line});
    }
  }
  return Found;
}

} // namespace ttidy
