#include "checker/edit/fix/Code.h"
#include "checker/base/SourceText.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

namespace ttidy::fix {

using llvm::StringRef;

Code::Code(std::string Path, StringRef Text)
    : File(std::move(Path), Text),
      List(source::linkWords(source::piecesOf(File))), Tokens(List.code()) {
  for (auto [Index, Each] : llvm::enumerate(Tokens))
    BySpelling[Each.Text].push_back(Index);
}

StringRef Code::text(Range Of) const {
  return Of.size() ? textOf(written(Of.First), written(Of.End - 1)) : "";
}

bool Code::areEqual(Range A, Range B) const {
  return A.size() == B.size() &&
         llvm::all_of(llvm::seq(A.size()), [&](size_t Step) {
           return (*this)[A.First + Step] == (*this)[B.First + Step];
         });
}

bool Code::isName(size_t Token) const { return source::isName((*this)[Token]); }

bool Code::isInMacro(StringRef Name) const {
  return llvm::any_of(File.Macros, [&](const source::Macro &Each) {
    return !llvm::is_contained(Each.Parameters, Name) &&
           llvm::any_of(Each.Body, [&](const source::Token &Word) {
             return Word.Text == Name;
           });
  });
}

llvm::SmallVector<size_t> Code::find(StringRef Spelling, Range Among) const {
  auto Found = BySpelling.find(Spelling);
  if (Found == BySpelling.end() || Among.First >= Among.End)
    return {};
  return {llvm::lower_bound(Found->second, Among.First),
          llvm::lower_bound(Found->second, Among.End)};
}

std::optional<size_t> Code::tokenAt(const Place &Where) const {
  const std::optional<uint32_t> Offset = File.offsetOf(Where);
  const source::Word *Found =
      llvm::partition_point(Tokens, [&](const source::Word &Each) {
        return Each.Origin->Offset < Offset;
      });
  return Found->Origin && Found->Origin->Offset == Offset ? indexOf(Found)
                                                          : std::nullopt;
}

std::optional<size_t> Code::indexOf(const source::Word *Of) const {
  if (!Of || Of >= Tokens.end())
    return std::nullopt;
  return Of - Tokens.begin();
}

std::optional<size_t> Code::partnerOf(size_t Token) const {
  return Token < Tokens.size() ? indexOf(Tokens[Token].Partner) : std::nullopt;
}

std::optional<size_t> Code::openerOf(size_t Token) const {
  return indexOf(Tokens[Token].Opener);
}

llvm::SmallVector<Range> Code::split(Range Inside) const {
  llvm::SmallVector<Range> Items;
  size_t First = Inside.First;
  for (size_t Each = First; Each <= Inside.End && Inside.size(); ++Each)
    if (Each == Inside.End ||
        ((*this)[Each] == "," && openerOf(Each) == Inside.First - 1))
      Items.push_back({std::exchange(First, Each + 1), Each});
  return Items;
}

std::optional<Call> Code::callAt(size_t Token) const {
  const Code &Words = *this;
  Call Found{Token + (Words[Token] == "::" ? 1 : 0)};
  while (Words[Found.Name + 1] == "::")
    Found.Name += 2;
  size_t Open = Found.Name + 1;
  if (Words[Open] == "<")
    while (!llvm::is_contained({"(", "<<<", ";", ""}, Words[Open]))
      ++Open;
  if (std::optional<size_t> Close = partnerOf(Open);
      Close && Words[Open] == "<<<") {
    llvm::append_range(Found.Configuration, split({Open + 1, *Close}));
    Open = *Close + 1;
  }
  std::optional<size_t> Close = partnerOf(Open);
  if (!isName(Found.Name) || Words[Open] != "(" || !Close)
    return std::nullopt;
  Found.Parentheses = {Open, *Close + 1};
  Found.Arguments = split({Open + 1, *Close});
  return Found;
}

/// Past `if (...)`, `else`, a loop's head and the like.
size_t Code::skipHeads(size_t First) const {
  while (true) {
    StringRef Word = (*this)[First];
    if (Word == "else" || Word == "do")
      ++First;
    else if (std::optional<size_t> Close = partnerOf(First + 1);
             Close && llvm::is_contained({"if", "for", "while"}, Word))
      First = *Close + 1;
    else
      return First;
  }
}

std::optional<Statement> Code::statementAround(size_t Token) const {
  const Code &Words = *this;
  std::optional<size_t> Brace = openerOf(Token);
  while (Brace && Words[*Brace] != "{")
    Brace = openerOf(*Brace);
  std::optional<size_t> Close = Brace ? partnerOf(*Brace) : std::nullopt;
  if (!Brace || !Close)
    return std::nullopt;
  auto Ends = [&](size_t Each, StringRef Word) {
    return Words[Each] == Word && openerOf(Each) == Brace;
  };
  size_t First = Token;
  while (First - 1 > *Brace && !Ends(First - 1, ";") && !Ends(First - 1, "}"))
    --First;
  size_t Last = Token;
  while (Last < *Close && !Ends(Last, ";"))
    ++Last;
  Statement Found{{skipHeads(First), Last + 1}, {*Brace, *Close + 1}};
  Found.IsBare = Found.Tokens.First != First;
  First = Found.Tokens.First;
  if (Last == *Close || First > Token || Words[First + 1] == ":" ||
      llvm::is_contained({"return", "case", "switch", "throw", "{"},
                         Words[First]) ||
      llvm::any_of(llvm::seq(First + 1, Last + 1),
                   [&](size_t Each) { return written(Each).FollowsDirective; }))
    return std::nullopt;
  return Found;
}

size_t Code::endOfTopStatement(Range Block, size_t Token) const {
  const Code &Words = *this;
  for (size_t Each = Token; Each + 1 < Block.End; ++Each) {
    bool MayEnd = (Words[Each] == ";" || Words[Each] == "}") &&
                  openerOf(Each) == Block.First;
    bool EndsDo = Words[Each + 1] == "while" &&
                  Words[partnerOf(Each + 2).value_or(0) + 1] == ";";
    if (MayEnd && !EndsDo &&
        !llvm::is_contained({"else", "catch", ";"}, Words[Each + 1]))
      return Each + 1;
  }
  return Block.End - 1;
}

Edit Code::replace(Range Old, const llvm::Twine &New) const {
  return Old.size()
             ? source::replace(written(Old.First), written(Old.End - 1), New)
             : insertBefore(Old.First, New);
}

Edit Code::insertBefore(size_t Token, const llvm::Twine &New) const {
  return source::insertBefore(written(Token), New);
}

Edit Code::insertAfter(size_t Token, const llvm::Twine &New) const {
  return source::insertAfter(written(Token), New);
}

std::vector<Edit> Code::addBefore(const Statement &Next,
                                  StringRef Lines) const {
  size_t First = Next.Tokens.First;
  StringRef Indentation = indentationOf(First);
  std::string Added = source::indented(Lines + "\n", Indentation);
  if (!Next.IsBare)
    return {insertBefore(First, Added)};
  size_t Head = partnerOf(First - 1).value_or(First - 1);
  bool HasOwnLine =
      File.startOfLine(written(First).Offset) > written(First - 1).Offset;
  if (!HasOwnLine)
    return {insertBefore(First, "{ " + Added),
            insertAfter(Next.Tokens.End - 1, " }")};
  return {insertAfter(First - 1, " {"), insertBefore(First, Added),
          addAfter(Next.Tokens.End - 1, Head, "}")};
}

Edit Code::addAfter(size_t LastToken, size_t Model, StringRef Lines) const {
  return addLineAfter(written(LastToken), written(Model), Lines);
}

Edit Code::remove(Range Old) const {
  return erase(written(Old.First), written(Old.End - 1));
}

std::string Code::unindented(Range Of) const {
  std::vector<StringRef> Lines = splitLines(text(Of));
  for (StringRef &Line : Lines)
    Line.consume_front(indentationOf(Of.First));
  return llvm::join(Lines, "\n");
}

} // namespace ttidy::fix
