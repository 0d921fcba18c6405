#include "checker/source/Project.h"
#include "checker/source/Nearness.h"
#include "llvm/ADT/SetVector.h"

namespace ttidy::source {

template <typename T>
static ArrayRef<T> lookUp(const llvm::StringMap<std::vector<T>> &In,
                          StringRef Key) {
  auto Found = In.find(Key);
  return Found == In.end() ? ArrayRef<T>() : ArrayRef(Found->second);
}

Project::Project(ArrayRef<SearchPath> Paths, Units::TextOf Read)
    : Files(Paths, Read), Macros(Files) {
  for (const SourceFile &File : Files.files()) {
    std::optional<std::vector<Piece>> Pieces = Macros.expand(File);
    const bool IsTooLarge = !Pieces;
    if (IsTooLarge)
      Pieces = piecesOf(File);
    WordList &List = Lists[&File] = linkWords(*Pieces);
    if (IsTooLarge)
      List.Unmatched = &List.Words[1];
    outline(List.Words, Items);
    for (const Word &Each : wordsOf(File)) {
      ++Expansions[Each.Origin];
      if (isName(Each.Text) || Each.is("<<<"))
        Index[Each.Text].push_back(&Each);
      else if (Each.Text.ends_with("\""))
        Strings.push_back(&Each);
    }
  }
  for (const Item &Each : Items)
    if (Each.Name)
      ItemsByName[Each.Name->Text].push_back(&Each);
}

ArrayRef<const Word *> Project::words(StringRef Spelling) const {
  return lookUp(Index, Spelling);
}

ArrayRef<Word> Project::wordsOf(const SourceFile &File) const {
  return Lists.at(&File).code();
}

std::vector<const Item *> Project::itemsNamed(StringRef Name, Item::Kind What,
                                              const Word &From) const {
  std::vector<const Item *> Found;
  for (const Item *Each : lookUp(ItemsByName, Name))
    if (Each->What == What && areRelated(*Each->Name, From))
      Found.push_back(Each);
  return Found;
}

std::vector<size_t> linkedWith(size_t Seed, ArrayRef<Linkable> All,
                               const Project &Code) {
  auto Links = [&](const Linkable &Declared, const Linkable &Defined) {
    auto Score = [&](const Linkable &Each) {
      return !Each.IsDefinition                            ? 0
             : Code.areRelated(*Each.Name, *Declared.Name) ? SIZE_MAX
             : Each.IsInternal
                 ? 0
                 : nearness(Each.Name->file().Path, Declared.Name->file().Path);
    };
    return !Declared.IsDefinition && !Declared.IsInternal && Score(Defined) &&
           llvm::all_of(All, [&](const Linkable &Each) {
             return Score(Each) <= Score(Defined);
           });
  };
  llvm::SetVector<size_t, std::vector<size_t>> Found;
  Found.insert(Seed);
  for (size_t Next = 0; Next < Found.size(); ++Next)
    for (auto [Position, Each] : llvm::enumerate(All))
      if (const Linkable &Known = All[Found[Next]];
          !Found.contains(Position) &&
          (Code.areRelated(*Known.Name, *Each.Name) || Links(Known, Each) ||
           Links(Each, Known)))
        Found.insert(Position);
  std::vector<size_t> Sorted = Found.takeVector();
  llvm::sort(Sorted);
  return Sorted;
}

std::vector<const Item *> Project::familyOf(const Item &Function) const {
  std::vector<const Item *> Namesakes;
  std::vector<const Item *> Family;
  std::vector<Linkable> All;
  for (const Item *Each : lookUp(ItemsByName, Function.Name->Text))
    if (Each->isFunction()) {
      Namesakes.push_back(Each);
      All.push_back({Each->Name, Each->Body != nullptr, Each->IsInternal});
    }
  for (size_t Position : linkedWith(
           llvm::find(Namesakes, &Function) - Namesakes.begin(), All, *this))
    Family.push_back(Namesakes[Position]);
  return Family;
}

bool Project::isHidden(StringRef Name, const Word &At) const {
  if (localDeclarationOf(Name, At))
    return true;
  const StringRef Class = At.In ? At.In->className() : "";
  return !Class.empty() && llvm::any_of(words(Name), [&](const Word *Each) {
    return Each->In && Each->In->Owner && Each->In->className() == Class &&
           Each->Opener == Each->In->Owner->Body && declares(*Each) &&
           areRelated(*Each, At);
  });
}

} // namespace ttidy::source
