#include "checker/base/Display.h"
#include "checker/base/SourceText.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/Unicode.h"

using namespace llvm;

namespace ttidy {

static constexpr size_t MaxExcerptBytes = 200;
static constexpr unsigned TabStop = 8;

/// Removes the first character of Text and returns its printable form.
static std::string takeCharacter(StringRef &Text) {
  const UTF8 *Next = Text.bytes_begin();
  UTF32 Code = 0;
  bool IsValid = convertUTF8Sequence(&Next, Text.bytes_end(), &Code,
                                     strictConversion) == conversionOK;
  StringRef Bytes = Text.take_front(IsValid ? Next - Text.bytes_begin() : 1);
  Text = Text.drop_front(Bytes.size());
  if (!IsValid)
    return "<" + toHex(Bytes) + ">";
  if (sys::unicode::isPrintable(static_cast<int>(Code)))
    return Bytes.str();
  std::string Digits = utohexstr(Code);
  return "<U+" + std::string(4 - std::min<size_t>(4, Digits.size()), '0') +
         Digits + ">";
}

std::string printable(StringRef Text) {
  std::string Result;
  while (!Text.empty())
    Result += takeCharacter(Text);
  return Result;
}

std::string validUTF8(StringRef Text) {
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}

StringRef relativeTo(StringRef Folder, StringRef Path) {
  StringRef Rest = Path;
  if (!Folder.empty() && Rest.consume_front(Folder.rtrim('/')) &&
      Rest.consume_front("/"))
    return Rest;
  return Path;
}

std::string describePlace(const Place &Where, StringRef Folder) {
  std::string Result = printable(relativeTo(Folder, Where.File));
  if (Where.Line)
    Result += ":" + utostr(Where.Line);
  if (Where.Line && Where.Column)
    Result += ":" + utostr(Where.Column);
  return Result;
}

std::string adviceOf(const Finding &F) {
  return F.Advice.empty() ? "" : "to fix it, " + F.Advice;
}

std::vector<Note> notesWithAdvice(const Finding &F) {
  std::vector<Note> Notes = F.Notes;
  if (!F.Advice.empty())
    Notes.push_back({F.Where, adviceOf(F)});
  return Notes;
}

std::string countOf(size_t Count, StringRef Noun) {
  StringRef Plural = Noun.ends_with("ch") ? "es" : "s";
  return (Twine(Count) + " " + Noun + (Count == 1 ? "" : Plural)).str();
}

StringRef nearestName(StringRef Name, ArrayRef<StringRef> Known) {
  constexpr unsigned MaxTypos = 4;
  StringRef Nearest;
  unsigned Least = MaxTypos + 1;
  for (StringRef Right : Known) {
    // People leave out the prefix of a rule, and the rule of an option.
    for (StringRef Form :
         {Right, Right.split('-').second, Right.split('.').second}) {
      unsigned Distance = Name.edit_distance_insensitive(Form, true, MaxTypos);
      if (Distance < Least && Distance < Form.size()) {
        Least = Distance;
        Nearest = Right;
      }
    }
  }
  return Nearest;
}

/// Steps back from the middle of a UTF-8 sequence to its start.
static size_t characterStart(StringRef Line, size_t Offset) {
  for (int Step = 0; Step < 3 && Offset > 0 && Offset < Line.size() &&
                     (Line.bytes_begin()[Offset] & 0xC0) == 0x80;
       ++Step)
    --Offset;
  return Offset;
}

Excerpt excerpt(StringRef Line, unsigned Column) {
  size_t Caret = std::min<size_t>(Column ? Column - 1 : 0, Line.size());
  size_t Begin = 0;
  if (Line.size() > MaxExcerptBytes && Caret > MaxExcerptBytes / 2)
    Begin = characterStart(Line, Caret - MaxExcerptBytes / 2);
  size_t End = characterStart(Line, Begin + MaxExcerptBytes);

  Excerpt Result{Begin ? "..." : ""};
  unsigned Width = Result.Text.size();
  for (StringRef Rest = Line.slice(Begin, End); !Rest.empty();) {
    std::string Shown = Rest.consume_front("\t")
                            ? std::string(TabStop - Width % TabStop, ' ')
                            : takeCharacter(Rest);
    Result.Text += Shown;
    Width += std::max(0, sys::unicode::columnWidthUTF8(Shown));
    if (Rest.begin() <= Line.begin() + Caret)
      Result.CaretOffset = Width;
  }
  if (End < Line.size())
    Result.Text += "...";
  return Result;
}

size_t utf16Length(StringRef Text) {
  SmallVector<UTF16> Units;
  return convertUTF8ToUTF16String(Text, Units) ? Units.size() : Text.size();
}

std::pair<size_t, size_t> utf16PositionAt(StringRef Text, size_t Offset) {
  // The mark keeps a last, empty line.
  const std::string Before = Text.take_front(Offset).str() + '^';
  const std::vector<StringRef> Lines = splitLines(Before);
  return {Lines.size() - 1, utf16Length(Lines.back()) - 1};
}

} // namespace ttidy
