#include "checker/edit/migrate/references/Lists.h"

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

} // namespace ttidy::migrate
