#include "checker/source/Project.h"
#include "checker/source/CudaWords.h"
#include "checker/source/Nearness.h"
#include "llvm/ADT/SetVector.h"

namespace ttidy::source {

template <typename T>
static ArrayRef<T> lookUp(const llvm::StringMap<std::vector<T>> &In,
                          StringRef Key) {
  auto Found = In.find(Key);
  return Found == In.end() ? ArrayRef<T>() : ArrayRef(Found->second);
}

/// What stands in for CUDA's declarations where nvcc isn't the reader.
static bool isStub(const Item &Each) {
  const Branch *Under = Each.First->Site->Under;
  if (!Under)
    return false;
  const bool IsHollow =
      Each.isFunction() ? !Each.Body : Each.Body && isEmptyList(*Each.Body);
  return (IsHollow && Each.Name && isTextureName(Each.Name->Text)) ||
         (isForEditors(Under) && Each.Last->Site->Under == Under);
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
  }
  for (const SourceFile &File : Files.files()) {
    outline(Lists[&File].Words, Items, namespacesAround(File));
    const Item *Previous = nullptr;
    bool IsInStub = false;
    for (const Word &Each : wordsOf(File)) {
      ++Expansions[Each.Origin];
      if (std::exchange(Previous, Each.In) != Each.In)
        IsInStub = Each.In && isStub(*Each.In);
      if (IsInStub)
        continue;
      if (isName(Each.Text) || Each.is("<<<"))
        Index[Each.Text].push_back(&Each);
      else if (Each.Text.ends_with("\""))
        Strings.push_back(&Each);
    }
  }
  for (const Item &Each : Items)
    if (Each.Name && !isStub(Each))
      ItemsByName[Each.Name->Text].push_back(&Each);
}

const Word *Project::openerAt(const SourceFile &File, uint32_t Offset) const {
  const ArrayRef<Word> Words = wordsOf(File);
  const Word *Next = llvm::find_if(
      Words, [&](const Word &Each) { return Each.Site->Offset >= Offset; });
  if (Next == Words.end())
    return nullptr;
  return Next->Partner && !Next->opens() ? Next->Partner : Next->Opener;
}

const std::vector<StringRef> &
Project::namespacesAround(const SourceFile &File) {
  auto [Entry, IsNew] = Surroundings.try_emplace(&File);
  if (!IsNew)
    return Entry->second;
  std::optional<std::vector<StringRef>> Common;
  for (auto [Includer, Directive] : Files.includersOf(File)) {
    std::vector<StringRef> Names = namespacesAround(*Includer);
    const auto Outer = std::ssize(Names);
    for (const Word *Open = openerAt(*Includer, Directive->Start); Open;
         Open = Open->Opener)
      if (const Word *Keyword = namespaceOf(*Open))
        for (const Word *Each = Open - 1; Each > Keyword; --Each)
          if (!Each->is("::"))
            Names.insert(Names.begin() + Outer, Each->Text);
    if (Common)
      Names.erase(std::ranges::mismatch(Names, *Common).in1, Names.end());
    Common = std::move(Names);
  }
  return Entry->second = Common.value_or(std::vector<StringRef>());
}

bool Project::isAlwaysReadWith(const SourceFile &File,
                               ArrayRef<const SourceFile *> Others) const {
  llvm::BitVector Left = Files.readersOf(File);
  for (const SourceFile *Each : Others)
    Left.reset(Files.readersOf(*Each));
  return Left.none();
}

ArrayRef<const Item *> Project::itemsNamed(StringRef Name) const {
  return lookUp(ItemsByName, Name);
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
  auto Score = [&](const Linkable &Declared, const Linkable &Each) {
    return Declared.IsDefinition || Declared.IsInternal || !Each.IsDefinition
               ? 0
           : Code.areRelated(*Each.Name, *Declared.Name) ? SIZE_MAX
           : Each.IsInternal
               ? 0
               : nearness(Each.Name->file().Path, Declared.Name->file().Path);
  };
  std::vector<size_t> Best;
  for (const Linkable &Declared : All) {
    size_t &Nearest = Best.emplace_back();
    for (const Linkable &Each : All)
      Nearest = std::max(Nearest, Score(Declared, Each));
  }
  auto Links = [&](const Linkable &Declared, const Linkable &Defined) {
    const size_t Nearest = Best[&Declared - All.data()];
    return Nearest && Score(Declared, Defined) == Nearest;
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

const std::vector<const Item *> &Project::familyOf(const Item &Function) const {
  if (const auto *Known = FamilyByMember.lookup(&Function))
    return *Known;
  std::vector<const Item *> Namesakes;
  std::vector<const Item *> &Family = Families.emplace_back();
  std::vector<Linkable> All;
  for (const Item *Each : lookUp(ItemsByName, Function.Name->Text))
    if (Each->isFunction()) {
      Namesakes.push_back(Each);
      All.push_back({Each->Name, Each->Body != nullptr, Each->IsInternal});
    }
  if (!llvm::is_contained(Namesakes, &Function))
    return Family = {&Function};
  for (size_t Position : linkedWith(
           llvm::find(Namesakes, &Function) - Namesakes.begin(), All, *this))
    Family.push_back(Namesakes[Position]);
  for (const Item *Each : Family)
    FamilyByMember[Each] = &Family;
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
