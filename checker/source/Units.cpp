#include "checker/source/Units.h"
#include "checker/source/Nearness.h"
#include "llvm/ADT/DenseSet.h"

namespace ttidy::source {

class Units::Loader {
public:
  Loader(Units &Into, TextOf Read) : Into(Into), Read(Read) {}

  void addUnit(const SearchPath &Along) {
    const SourceFile *Main = load(Along.MainFile);
    if (!Main || Entered.contains(Main))
      return;
    Into.All.emplace_back().Main = Main;
    Known = &Resolved[{folderOf(Along.MainFile).str(), Along.OwnFolders,
                       Along.SystemFolders}];
    for (const std::string &Name : Along.ForcedIncludes)
      if (std::optional<std::string> Path = Resolver.resolveForced(Name, Along))
        follow(Into.Forced.emplace_back(Include{.IsForced = true}), load(*Path),
               Along);
    enter(*Main, Along);
  }

  bool isIncluded(const SourceFile &File) const {
    return Included.contains(&File);
  }

private:
  using Files = llvm::DenseMap<const Include *, const SourceFile *>;

  const SourceFile *load(const std::string &Path) {
    const StringRef Text = Read(Path);
    if (Text.empty())
      Into.LeftOut.insert(Path);
    return Text.empty()
               ? nullptr
               : &Into.Files.try_emplace(Path, Path, Text).first->second;
  }

  const SourceFile *resolve(const SourceFile &From, const Include &Directive,
                            const SearchPath &Along) {
    const std::optional<std::string> Path =
        Resolver.resolve(Directive.Name, !Directive.IsQuoted, From.Path, Along);
    const SourceFile *Target = Path ? load(*Path) : nullptr;
    if (Path && !llvm::is_contained(Into.targetsOf(Directive), *Path)) {
      Into.Targets[&Directive].push_back(*Path);
      if (Target)
        Into.Includers[Target].emplace_back(&From, &Directive);
    }
    return Target;
  }

  void follow(const Include &Directive, const SourceFile *Target,
              const SearchPath &Along) {
    if (!Target || Target == Into.All.back().Main)
      return;
    Included.insert(Target);
    Way.push_back(&Directive);
    enter(*Target, Along);
    Way.pop_back();
  }

  void enter(const SourceFile &File, const SearchPath &Along) {
    if (!Into.All.back().Routes.try_emplace(&File, Way).second)
      return;
    Entered.insert(&File);
    for (const Include &Each : File.Includes) {
      auto [Entry, IsNew] = Known->try_emplace(&Each);
      if (IsNew)
        Entry->second = resolve(File, Each, Along);
      follow(Each, Entry->second, Along);
    }
  }

  Units &Into;
  TextOf Read;
  IncludeResolver Resolver;
  /// The units of one folder mostly share their flags.
  std::map<std::tuple<std::string, std::vector<std::string>,
                      std::vector<std::string>>,
           Files>
      Resolved;
  Files *Known = nullptr;
  Route Way;
  llvm::DenseSet<const SourceFile *> Entered, Included;
};

Units::Units(ArrayRef<SearchPath> Paths, TextOf Read) {
  Loader Sources(*this, Read);
  for (const SearchPath &Each : Paths)
    Sources.addUnit(Each);
  std::erase_if(
      All, [&](const Unit &Each) { return Sources.isIncluded(*Each.Main); });
  for (const SourceFile &File : files())
    Readers[&File].resize(All.size());
  for (auto [Index, Each] : llvm::enumerate(All))
    for (const SourceFile *File : llvm::make_first_range(Each.Routes))
      Readers[File].set(Index);
  // What only the flags of an included file led to stands alone.
  for (const SourceFile &File : files())
    if (llvm::BitVector &Own = Readers[&File]; Own.none()) {
      All.push_back({&File, {{&File, {}}}});
      Own.resize(All.size());
      Own.set(All.size() - 1);
    }
}

ArrayRef<std::string> Units::targetsOf(const Include &Directive) const {
  auto Found = Targets.find(&Directive);
  return Found == Targets.end() ? ArrayRef<std::string>()
                                : ArrayRef(Found->second);
}

ArrayRef<Units::Step> Units::includersOf(const SourceFile &File) const {
  auto Found = Includers.find(&File);
  return Found == Includers.end() ? ArrayRef<Step>() : ArrayRef(Found->second);
}

bool Units::lacksHeader(const SourceFile &File) const {
  return llvm::any_of(files(), [&](const SourceFile &Other) {
    return shareUnit(File, Other) &&
           llvm::any_of(Other.Includes, [&](const Include &Each) {
             return Each.IsQuoted && !Each.Name.starts_with("cu") &&
                    targetsOf(Each).empty();
           });
  });
}

Units::Order Units::orderOf(const SourceFile &First,
                            const SourceFile &Second) const {
  auto StartOf = [](const Include *Each) {
    return Each->IsForced ? -1 : int64_t{Each->Start};
  };
  Order Result;
  for (unsigned Index : readersOf(First).set_bits()) {
    auto Later = All[Index].Routes.find(&Second);
    if (Later == All[Index].Routes.end())
      continue;
    const Route &A = All[Index].Routes.at(&First);
    const Route &B = Later->second;
    const auto [OfA, OfB] = std::ranges::mismatch(A, B);
    if (OfA == A.end())
      Result.Head = std::max(Result.Head, StartOf(*OfB) + 1);
    else if (OfB == B.end())
      Result.Tail = std::min(Result.Tail, StartOf(*OfA) + 1);
    else if (StartOf(*OfA) <= StartOf(*OfB))
      return {INT64_MAX, 0};
  }
  return Result;
}

bool Units::precedes(const Token &First, const Token &Second) const {
  if (First.File == Second.File)
    return First.Offset < Second.Offset;
  auto [Entry, IsNew] = Orders.try_emplace({First.File, Second.File});
  if (IsNew)
    Entry->second = orderOf(*First.File, *Second.File);
  return First.Offset < Entry->second.Head ||
         Second.Offset >= Entry->second.Tail;
}

std::vector<const SourceFile *>
Units::mainFilesOf(const SourceFile &File) const {
  std::vector<const SourceFile *> Mains;
  for (unsigned Index : Readers.at(&File).set_bits())
    Mains.push_back(All[Index].Main);
  return Mains;
}

std::vector<const Branch *> Units::includedUnder(const SourceFile &File) const {
  std::vector<const Branch *> Branches;
  for (const Include *Each :
       All[Readers.at(&File).find_first()].Routes.at(&File))
    if (Each->Under)
      Branches.push_back(Each->Under);
  return Branches;
}

} // namespace ttidy::source
