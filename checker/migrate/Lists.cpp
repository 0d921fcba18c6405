#include "checker/migrate/Lists.h"
#include "checker/migrate/Reach.h"

namespace ttidy::migrate {

/// Lines that the migration makes longer than this are wrapped.
constexpr size_t MaxColumns = 100;

bool canAdd(ArrayRef<const Addition *> Items) {
  return !isEmptyList(*Items[0]->Open) || Items[0]->Guard.empty() ||
         llvm::all_of(Items, [&](const Addition *Each) {
           return Each->Guard == Items[0]->Guard;
         });
}

namespace {

/// Writes items at one place in a list, in the list's own layout.
class ListWriter {
public:
  explicit ListWriter(const Addition &First)
      : Open(*First.Open->Origin), Close(*First.Open->Partner->Origin),
        File(*Open.File), IsEmpty(isEmptyList(*First.Open)) {
    const std::vector<const Word *> Marks =
        delimitersOf(*First.Open, First.IsParameter);
    const Token *Next = &Close;
    if (First.Position && !IsEmpty && *First.Position + 1 < Marks.size())
      Next = Marks[*First.Position]->Origin;
    IsFront = Next == &Open;
    if (IsEmpty) {
      Result = {File.Path, Open.end(), Close.Offset - Open.end()};
      if (&Open + 1 == &Close)
        Result.Length = 0;
    } else if (IsFront) {
      Result = insertBefore((&Open)[1], "");
    } else {
      Result =
          Next[-1].What ? insertBefore(*Next, "") : insertAfter(Next[-1], "");
    }
    findLayout(*Next, Marks);
  }

  Edit write(ArrayRef<const Addition *> Items) {
    const uint32_t Rest = File.endOfLine(Result.Offset) - Result.Offset;
    // A comment stays on its line, where it may be a `NOLINT`.
    const StringRef After = File.Text.substr(Result.Offset, Rest);
    const bool MayWrap =
        !Open.Definition && !After.contains("//") && !After.contains("/*");
    size_t Column = Result.Offset - File.startOfLine(Result.Offset);
    std::string Guard;
    for (const Addition *Each : Items) {
      const bool HasComma = !IsFront && (!IsEmpty || Each != Items.front());
      const bool StartsLine = Each->Guard != Guard || !Guard.empty();
      switchGuard(Guard, Each->Guard);
      Column += Each->Text.size() + 2;
      if (Each->HasComma) {
        Result.Text += " ";
      } else if (StartsLine) {
        Result.Text += "\n" + Indentation + (HasComma ? ", " : "");
      } else if (HasComma && MayWrap &&
                 (IsOnePerLine || Column + std::min(Rest, 4U) > MaxColumns)) {
        Result.Text += ",\n" + Indentation;
        Column = Indentation.size() + Each->Text.size();
      } else if (HasComma) {
        Result.Text += ", ";
      }
      Result.Text += Each->Text + (IsFront ? ", " : "");
    }
    if (!Guard.empty()) {
      switchGuard(Guard, "");
      if (!StringRef(File.Text.substr(Result.Offset + Result.Length))
               .ltrim(" \t")
               .starts_with(File.Text.contains("\r\n") ? "\r" : "\n"))
        Result.Text += "\n" + Indentation;
    }
    return Result;
  }

private:
  void switchGuard(std::string &Now, const std::string &Wanted) {
    if (Now != Wanted && !Now.empty())
      Result.Text += "\n#endif";
    if (Now != Wanted && !Wanted.empty())
      Result.Text += "\n" + directiveFor(Wanted);
    Now = Wanted;
  }

  /// New lines begin as the list's last does, or else under its first item.
  void findLayout(const Token &Next, ArrayRef<const Word *> Marks) {
    const Token *Last = &Next;
    while (Last > &Open && (Last == &Next || Last->What))
      --Last;
    const uint32_t Line = File.startOfLine(Last->Offset);
    if (Line > Open.Offset) {
      Indentation = File.indentationAt(Last->Offset);
      IsOnePerLine = llvm::none_of(Marks, [&](const Word *Mark) {
        return Mark->Origin->isBeside(Open) && Mark->is(",") &&
               Mark->Origin->Offset > Line + Indentation.size() &&
               Mark->Origin->Offset < Last->Offset;
      });
      IsOnePerLine &= Marks.size() > 3 && !(&Next)[-1].What;
      return;
    }
    Indentation = File.indentationAt(Open.Offset);
    const size_t Column = Open.end() - File.startOfLine(Open.Offset);
    Indentation.append(
        Column <= MaxColumns / 2 ? Column - Indentation.size() : 4, ' ');
  }

  const Token &Open, &Close;
  const SourceFile &File;
  const bool IsEmpty;
  bool IsFront = false; ///< The items go before all others.
  bool IsOnePerLine = false;
  std::string Indentation;
  Edit Result;
};

} // namespace

Edit addToList(ArrayRef<const Addition *> Items) {
  return ListWriter(*Items[0]).write(Items);
}

static const Word &listOf(const Word &Launch) {
  // A word is never a temporary.
  // NOLINTNEXTLINE(bugprone-return-const-ref-from-parameter)
  return Launch.is("<<<") ? Launch : afterName(Launch);
}

/// How many arguments the list has when the last is the stream.
static size_t countWithStream(const Word &Launch) {
  return Launch.is("<<<") ? 4 : 6;
}

Obstacle checkSending(const Word &Launch) {
  const Word &Open = listOf(Launch);
  if (!Open.opens() || Open.IsSplit ||
      !areWrittenInOrder({&Launch, Open.Partner}))
    return Refusal(Launch, "a macro or an #if divides this launch");
  if (!Launch.is("<<<") && !isLaunchFunction(Launch)) {
    if (std::any_of(&Open, Open.Partner,
                    [](const Word &Each) {
                      return Each.is("on") && Each.Before->is(".");
                    }) ||
        !startOfName(Launch).Origin->isBeside(*Launch.Origin))
      return Refusal(Launch,
                     "its handle would have to be sent on the stream of "
                     "this call");
    return std::nullopt;
  }
  const std::vector<const Word *> Marks = delimitersOf(Open);
  const size_t Missing = countWithStream(Launch) + 1 - Marks.size();
  if (Missing > 2 ||
      (Missing == 0 && !areWrittenInOrder(ArrayRef(Marks).take_back(2))) ||
      std::any_of(Launch.Origin, Open.Partner->Origin,
                  std::mem_fn(&Token::What)))
    return Refusal(Launch, "a macro or an #if hides this launch's stream");
  return std::nullopt;
}

std::vector<Edit> addSendings(const Word &Launch,
                              ArrayRef<std::string> Starts) {
  std::string Nest;
  for (StringRef Each : Starts)
    Nest += (Each + (Each.ends_with("(") ? "" : ", ")).str();
  const std::string Ends(Starts.size(), ')');
  const std::string Whole = StringRef(Nest).rtrim(", ").str() + Ends;
  const Word &Open = listOf(Launch);
  const Token &Close = *Open.Partner->Origin;
  if (!Launch.is("<<<") && !isLaunchFunction(Launch)) {
    const Word &Start = startOfName(Launch);
    const Token &First = *Start.Origin;
    if (Start.Before->isOneOf({";", "{", "}"}) && Start.Opener &&
        Start.Opener->is("{") && !First.Definition &&
        Start.Before->Origin == &First - 1)
      return {insertBefore(First, Whole + ";\n" +
                                      First.File->indentationAt(First.Offset))};
    return {insertBefore(First, "(" + Whole + ", "), insertAfter(Close, ")")};
  }
  const std::vector<const Word *> Marks = delimitersOf(Open);
  const Token &Last = (&Close)[-1];
  switch (countWithStream(Launch) + 1 - Marks.size()) {
  case 0:
    return {insertBefore(Marks.end()[-2]->Origin[1], Nest),
            insertAfter(Last, Ends)};
  case 1:
    return {insertAfter(Last, ", " + Whole)};
  default:
    return {insertAfter(Last, ", 0, " + Whole)};
  }
}

} // namespace ttidy::migrate
