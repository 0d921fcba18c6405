#include "checker/source/Words.h"

namespace ttidy::source {
namespace {

/// Each alternative starts with the brackets that were open before it, and the
/// code after them goes on from the first.
class Linker {
public:
  explicit Linker(WordList &List) : List(List) {}

  void link(ArrayRef<Piece> Pieces) {
    std::vector<Word> &Words = List.Words;
    Words.reserve(Pieces.size() + 3);
    auto AddEmpty = [&](const Piece *Beside) -> Word & {
      Word &Empty = Words.emplace_back();
      Empty.Origin = Empty.Site = Pieces.empty() ? nullptr : Beside->Site;
      return Empty;
    };
    Now.Ends = {&AddEmpty(Pieces.begin())};
    Words[0].Before = Words.data();
    for (const Piece &Each : Pieces)
      if (Each.What == Token::Code)
        add(Words.emplace_back(Word{Each}));
      else
        branch(Each.What);
    while (!Choices.empty())
      branch(Token::Endif);
    Now.Open.clear();
    Word &End = AddEmpty(Pieces.empty() ? nullptr : &Pieces.back());
    add(End);
    add(AddEmpty(&End));
    Words.back().After = &Words.back();
    for (auto [Twin, Original] : Twins)
      Twin->Partner = Twin->Partner ? Twin->Partner : Original->Partner;
    // What stays open ends with the file, so that no reader meets a null.
    for (Word &Each : Words)
      if (isOpening(Each) && !Each.Partner) {
        Each.Partner = &End;
        Each.IsSplit = true;
        List.Unmatched = List.Unmatched ? List.Unmatched : &Each;
      }
  }

private:
  struct State {
    std::vector<Word *> Open;
    std::vector<Word *> Ends; ///< The words that the next one may follow.
  };
  struct Choice {
    State Start;
    std::optional<State> Joined;
  };

  static StringRef openerFor(StringRef Closer) {
    return Closer == ")"     ? "("
           : Closer == "]"   ? "["
           : Closer == "}"   ? "{"
           : Closer == ">>>" ? "<<<"
                             : "";
  }

  static bool isOpening(const Word &Each) {
    return Each.isOneOf({"(", "[", "{"}) ||
           (Each.is("<<<") && !Each.Before->is("operator"));
  }

  void add(Word &New) {
    New.Before = Now.Ends.front();
    for (Word *Each : Now.Ends)
      Each->After = Each->After ? Each->After : &New;
    Now.Ends.assign(1, &New);
    if (const StringRef Wanted = openerFor(New.Text); !Wanted.empty()) {
      if (!Now.Open.empty() && Now.Open.back()->is(Wanted)) {
        Word &Open = *Now.Open.back();
        Now.Open.pop_back();
        Open.IsSplit |= Open.Partner != nullptr;
        Open.Partner = &New;
        New.Partner = &Open;
      } else if (!New.is(">>>") && !List.Unmatched) {
        List.Unmatched = &New;
      }
    }
    New.Opener = Now.Open.empty() ? nullptr : Now.Open.back();
    if (isOpening(New))
      Now.Open.push_back(&New);
  }

  void branch(Token::Kind What) {
    if (What == Token::If)
      Choices.push_back({Now});
    if (What == Token::If || Choices.empty())
      return;
    std::optional<State> &Joined = Choices.back().Joined;
    if (!Joined)
      Joined = Now;
    for (auto [Own, First] : llvm::zip(Now.Open, Joined->Open))
      if (Own != First) {
        Own->IsSplit = First->IsSplit = true;
        Twins.emplace_back(Own, First);
      }
    for (Word *End : Now.Ends)
      if (!llvm::is_contained(Joined->Ends, End))
        Joined->Ends.push_back(End);
    Now = What == Token::Else ? Choices.back().Start : *Joined;
    if (What == Token::Endif)
      Choices.pop_back();
  }

  WordList &List;
  State Now;
  std::vector<Choice> Choices;
  std::vector<std::pair<Word *, Word *>> Twins;
};

} // namespace

std::vector<Piece> piecesOf(const SourceFile &File) {
  std::vector<Piece> Pieces;
  Pieces.reserve(File.Tokens.size());
  for (const Token &Each : File.Tokens)
    Pieces.push_back({Each.Text, &Each, &Each, Each.What});
  return Pieces;
}

WordList linkWords(ArrayRef<Piece> Pieces) {
  WordList List;
  Linker(List).link(Pieces);
  return List;
}

/// How many template argument lists it opens; negative if it closes them.
static int anglesOf(const Word &Each) {
  if (Each.isOneOf({">", ">>", ">>>"}) && !Each.Partner)
    return -static_cast<int>(Each.Text.size());
  return Each.is("<") ? 1 : 0;
}

static bool endsArguments(const Word &Each) {
  return Each.isOneOf({"", ";", "{", "}", "<<<"});
}

const Word *closerOfAngle(const Word &Open) {
  if (!Open.is("<"))
    return nullptr;
  int Depth = 0;
  for (const Word *Each = &Open;
       !endsArguments(*Each) && (!Each->Partner || Each->opens());
       Each = Each->skip()) {
    Depth += anglesOf(*Each);
    if (Depth <= 0)
      return Each;
  }
  return nullptr;
}

const Word *openerOfAngle(const Word &Close) {
  if (anglesOf(Close) >= 0)
    return nullptr;
  int Depth = 0;
  for (const Word *Each = &Close; !endsArguments(*Each) && !Each->opens();
       Each = (Each->Partner ? Each->Partner : Each) - 1) {
    Depth += anglesOf(*Each);
    if (Depth >= 0)
      return Each;
  }
  return nullptr;
}

const Word &afterName(const Word &Name) {
  const Word *Close = closerOfAngle(*Name.After);
  return *(Close ? Close : &Name)->After;
}

const Word *nameBefore(const Word &Open) {
  const Word *Angle = openerOfAngle(*Open.Before);
  const Word *Name = (Angle ? Angle : &Open)->Before;
  return isName(Name->Text) ? Name : nullptr;
}

static bool beginsExpression(const Word &Each) {
  return Each.isOneOf({"return", "else", "sizeof", "case", "new", "delete",
                       "throw", "do", "goto", "using", "template"});
}

const Word &startOfName(const Word &Name) {
  const Word *First = &Name;
  while (First->Before->is("::")) {
    const Word *Scope = nameBefore(*First->Before);
    if (!Scope || beginsExpression(*Scope))
      return *First->Before;
    First = Scope;
  }
  return *First;
}

std::vector<const Word *> delimitersOf(const Word &Open, bool AreParameters) {
  std::vector<const Word *> Found{&Open};
  for (const Word *Each = &Open + 1; Each < Open.Partner; Each = Each->skip()) {
    // In `a < b, c > d` the comma counts; in `f<a, b>(c)` it doesn't.
    const Word *Close = closerOfAngle(*Each);
    if (Close && (Close->After->isOneOf({"(", "::", "{", ",", ")", "*", "&"}) ||
                  AreParameters))
      Each = Close;
    else if (Each->is(","))
      Found.push_back(Each);
  }
  Found.push_back(Open.Partner);
  return Found;
}

bool isEmptyList(const Word &Open) {
  const Word *First = &Open + 1;
  return First == Open.Partner ||
         (First->is("void") && First + 1 == Open.Partner);
}

bool areWrittenInOrder(ArrayRef<const Word *> Words) {
  return std::ranges::adjacent_find(Words, [](const Word *A, const Word *B) {
           return !A->Origin->leadsTo(*B->Origin);
         }) == Words.end();
}

bool declares(const Word &Name) {
  if (!Name.After->isOneOf({"=", ";", ",", ")", "[", "(", "{", ":"}))
    return false;
  const Word *Type = Name.Before;
  bool IsPointer = false;
  for (; Type->isOneOf({"*", "&", "const", "volatile", "__restrict__"});
       Type = Type->Before)
    IsPointer |= Type->isOneOf({"*", "&"});
  if (Type->is(",")) {
    // A later declarator of one statement.
    const Word *Block = Name.Opener;
    return Block && Block->is("{") &&
           !Block->Before->isOneOf({"=", ",", "{"}) && !Name.After->is("(");
  }
  // `a * f(x)` is a product, unless it stands outside of any function.
  if (IsPointer && Name.After->is("(") && Name.Opener)
    return false;
  return (isName(Type->Text) && !beginsExpression(*Type)) ||
         (openerOfAngle(*Type) &&
          !(Name.After->is("(") && Name.Opener && !Name.Opener->is("{")));
}

bool isMemberAccess(const Word &Name) {
  const Word *Before = startOfName(Name).Before;
  return (Before->is("template") ? Before->Before : Before)
      ->isOneOf({".", "->"});
}

std::pair<const Word *, const Word *> statementAround(const Word &At) {
  const Word *First = &At;
  while (First->Opener && !First->Opener->is("{"))
    First = First->Opener;
  const Word *Last = First;
  while (!First->Before->isOneOf({";", "{", "}", ""}))
    First = First->Before->Partner && !First->Before->opens()
                ? First->Before->Partner
                : First->Before;
  while (!Last->isOneOf({";", "}", ""}))
    Last = Last->skip();
  return {First, Last};
}

} // namespace ttidy::source
