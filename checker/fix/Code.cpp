#include "checker/fix/Code.h"
#include "checker/base/SourceText.h"
#include "checker/frontend/SourceFiles.h"
#include "checker/frontend/TextScan.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/ADT/StringExtras.h"

namespace ttidy::fix {

using llvm::StringRef;

static std::string indented(StringRef Lines, const llvm::Twine &Indentation) {
  return llvm::join(llvm::split(Lines, '\n'), ("\n" + Indentation).str());
}

Code::Code(std::string Path, StringRef Text)
    : Path(std::move(Path)), Text(Text), Lexed(Text), Lines(splitLines(Text)) {
  frontend::joinLaunchBrackets(Lexed);
  llvm::SmallVector<size_t> Open;
  size_t DirectiveEnd = 0;
  bool FollowsDirective = false;
  for (StringRef Word : frontend::tokensOf(Lexed)) {
    auto Offset = static_cast<uint32_t>(Word.data() - Lexed.data());
    if (Word == "#" && Offset >= DirectiveEnd)
      DirectiveEnd = frontend::endOfDirective(Text, Offset);
    if (Offset < DirectiveEnd) {
      FollowsDirective = true;
      continue;
    }
    Token Next{Offset, static_cast<uint32_t>(Word.size())};
    Next.FollowsDirective = std::exchange(FollowsDirective, false);
    bool EndsConfiguration =
        Word == ">>>" && !Open.empty() && (*this)[Open.back()] == "<<<";
    if (!Open.empty() &&
        (Word == ")" || Word == "]" || Word == "}" || EndsConfiguration)) {
      Next.Partner = Open.pop_back_val();
      Tokens[*Next.Partner].Partner = Tokens.size();
    }
    if (!Open.empty())
      Next.Opener = Open.back();
    if (Word == "(" || Word == "[" || Word == "{" || Word == "<<<")
      Open.push_back(Tokens.size());
    BySpelling[Word].push_back(Tokens.size());
    Tokens.push_back(Next);
  }
}

StringRef Code::text(Range Of) const {
  return Of.size() ? Text.slice(Tokens[Of.First].Offset, endOf(Of.End - 1))
                   : "";
}

bool Code::areEqual(Range A, Range B) const {
  return A.size() == B.size() &&
         llvm::all_of(llvm::seq(A.size()), [&](size_t Step) {
           return (*this)[A.First + Step] == (*this)[B.First + Step];
         });
}

bool Code::isName(size_t Token) const {
  StringRef Word = (*this)[Token];
  return !Word.empty() &&
         (llvm::isAlpha(Word.front()) || Word.front() == '_') &&
         !Word.ends_with("\"");
}

llvm::SmallVector<size_t> Code::find(StringRef Spelling, Range Among) const {
  auto Found = BySpelling.find(Spelling);
  if (Found == BySpelling.end() || Among.First >= Among.End)
    return {};
  return {llvm::lower_bound(Found->second, Among.First),
          llvm::lower_bound(Found->second, Among.End)};
}

std::optional<size_t> Code::tokenAt(const Place &Where) const {
  if (Where.File != Path || Where.Line == 0 || Where.Line > Lines.size())
    return std::nullopt;
  size_t Offset =
      (Lines[Where.Line - 1].data() - Text.data()) + Where.Column - 1;
  auto Found = llvm::partition_point(
      Tokens, [&](const Token &Each) { return Each.Offset < Offset; });
  if (Found == Tokens.end() || Found->Offset != Offset)
    return std::nullopt;
  return Found - Tokens.begin();
}

std::optional<size_t> Code::partnerOf(size_t Token) const {
  return Token < Tokens.size() ? Tokens[Token].Partner : std::nullopt;
}

std::optional<size_t> Code::openerOf(size_t Token) const {
  return Tokens[Token].Opener;
}

llvm::SmallVector<Range> Code::split(Range List) const {
  llvm::SmallVector<Range> Items;
  size_t First = List.First;
  for (size_t Each = First; Each <= List.End && List.size(); ++Each)
    if (Each == List.End ||
        ((*this)[Each] == "," && Tokens[Each].Opener == List.First - 1))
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
                   [&](size_t Each) { return Tokens[Each].FollowsDirective; }))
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

StringRef Code::indentationOf(size_t Token) const {
  return Text.substr(startOfLine(Tokens[Token].Offset)).take_while([](char C) {
    return C == ' ' || C == '\t';
  });
}

Edit Code::replace(Range Old, const llvm::Twine &New) const {
  return {Path, Tokens[Old.First].Offset,
          static_cast<uint32_t>(text(Old).size()), New.str()};
}

Edit Code::insertBefore(size_t Token, const llvm::Twine &New) const {
  return {Path, Tokens[Token].Offset, 0, New.str()};
}

Edit Code::insertAfter(size_t Token, const llvm::Twine &New) const {
  return {Path, endOf(Token), 0, New.str()};
}

std::vector<Edit> Code::addBefore(const Statement &Next,
                                  StringRef Lines) const {
  size_t First = Next.Tokens.First;
  StringRef Indentation = indentationOf(First);
  std::string Added = indented((Lines + "\n").str(), Indentation);
  if (!Next.IsBare)
    return {insertBefore(First, Added)};
  size_t Head = partnerOf(First - 1).value_or(First - 1);
  bool HasOwnLine =
      startOfLine(Tokens[First].Offset) > Tokens[First - 1].Offset;
  if (!HasOwnLine)
    return {insertBefore(First, "{ " + Added),
            insertAfter(Next.Tokens.End - 1, " }")};
  return {insertAfter(First - 1, " {"), insertBefore(First, Added),
          addAfter(Next.Tokens.End - 1, Head, "}")};
}

Edit Code::addAfter(size_t LastToken, size_t Model, StringRef Lines) const {
  // A comment at the end of the line stays with its statement.
  StringRef Rest = Text.substr(endOf(LastToken)).take_until([](char C) {
    return C == '\r' || C == '\n';
  });
  bool EndsLine = Rest.trim().empty() ||
                  (Rest.ltrim().starts_with("//") && !Rest.ends_with("\\"));
  return {Path,
          endOf(LastToken) + static_cast<uint32_t>(EndsLine ? Rest.size() : 0),
          0, indented(("\n" + Lines).str(), indentationOf(Model))};
}

Edit Code::remove(Range Old) const {
  Edit Result = replace(Old, "");
  size_t Start = startOfLine(Result.Offset);
  StringRef Rest = Text.substr(endOf(Old.End - 1)).ltrim(" \t");
  bool EndsLine = Rest.consume_front("\r");
  EndsLine |= Rest.consume_front("\n");
  if (EndsLine && Text.slice(Start, Result.Offset).trim().empty())
    Result.Offset = static_cast<uint32_t>(Start);
  else
    Rest = Text.substr(endOf(Old.End - 1)).ltrim(" \t");
  Result.Length =
      static_cast<uint32_t>(Rest.data() - Text.data()) - Result.Offset;
  return Result;
}

std::string Code::unindented(Range Of) const {
  std::vector<StringRef> Lines = splitLines(text(Of));
  for (StringRef &Line : Lines)
    Line.consume_front(indentationOf(Of.First));
  return llvm::join(Lines, "\n");
}

} // namespace ttidy::fix
