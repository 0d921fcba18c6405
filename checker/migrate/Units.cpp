#include "checker/migrate/Units.h"
#include "checker/frontend/Bindings.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <set>

namespace ttidy::migrate {

namespace path = llvm::sys::path;

size_t closeness(StringRef PathA, StringRef PathB) {
  const size_t Equal = std::ranges::mismatch(PathA, PathB).in1 - PathA.begin();
  return PathA.take_front(Equal).rfind('/') + 1;
}

std::vector<std::string> Units::resolve(const SourceFile &From,
                                        StringRef Name) const {
  const std::string Written =
      path::convert_to_slash(Name, path::Style::windows);
  llvm::SmallString<128> Beside(path::parent_path(From.Path));
  path::append(Beside, Written);
  path::remove_dots(Beside, /*remove_dot_dot=*/true);
  if (llvm::sys::fs::is_regular_file(Beside))
    return {Beside.str().str()};
  const std::string Suffix = "/" + StringRef(Written).ltrim("./").str();
  std::vector<std::string> Nearest;
  size_t Best = 0;
  for (const auto &[Key, Path] : llvm::make_range(
           PathsByName.equal_range(path::filename(Written).lower()))) {
    const size_t Score = closeness(Path, From.Path);
    if (!StringRef(Path).ends_with_insensitive(Suffix) || Score < Best)
      continue;
    if (std::exchange(Best, Score) < Score)
      Nearest.clear();
    Nearest.push_back(Path);
  }
  return Nearest;
}

Units::Units(ArrayRef<std::string> Paths, SourceCache &Sources) {
  std::set<std::string> Known(Paths.begin(), Paths.end());
  std::set<std::string> Included;
  for (const std::string &Path : Known)
    PathsByName.emplace(path::filename(Path).lower(), Path);
  for (std::vector<std::string> Open(Known.begin(), Known.end());
       !Open.empty();) {
    const std::string Path = std::move(Open.back());
    Open.pop_back();
    const StringRef Text = Sources.text(Path);
    if (frontend::isBindingHeader(Text))
      BindingHeaders.push_back(Path);
    if (Text.empty() || frontend::isBindingHeader(Text))
      continue;
    const SourceFile &File = Files.try_emplace(Path, Path, Text).first->second;
    for (const Include &Each : File.Includes)
      for (const std::string &Target :
           Targets[&Each] = resolve(File, Each.Name)) {
        Included.insert(Target);
        if (Known.insert(Target).second)
          Open.push_back(Target);
      }
  }
  // The second round takes the files that only include each other.
  for (bool TakesIncluded : {false, true})
    for (const SourceFile &File : files())
      if (!Readers.contains(&File) &&
          (TakesIncluded || !Included.contains(File.Path))) {
        All.emplace_back().Main = &File;
        Route Way;
        enter(File, Way);
      }
}

void Units::enter(const SourceFile &File, Route &Way) {
  if (!All.back().Routes.try_emplace(&File, Way).second)
    return;
  llvm::BitVector &Reading = Readers[&File];
  Reading.resize(All.size());
  Reading.set(All.size() - 1);
  for (const Include &Each : File.Includes) {
    Way.push_back(&Each);
    for (const std::string &Target : Targets.at(&Each))
      if (auto Found = Files.find(Target); Found != Files.end())
        enter(Found->second, Way);
    Way.pop_back();
  }
}

bool Units::includes(const SourceFile &File, StringRef Path) const {
  return llvm::any_of(File.Includes, [&](const Include &Each) {
    return llvm::is_contained(Targets.at(&Each), Path);
  });
}

bool Units::includesBindingHeader(const SourceFile &File,
                                  uint32_t Before) const {
  return llvm::any_of(File.Includes, [&](const Include &Each) {
    return Each.Start < Before && !Each.Under &&
           std::ranges::find_first_of(Targets.at(&Each), BindingHeaders) !=
               Targets.at(&Each).end();
  });
}

bool Units::lacksHeader(const SourceFile &File) const {
  return llvm::any_of(files(), [&](const SourceFile &Other) {
    return shareUnit(File, Other) &&
           llvm::any_of(Other.Includes, [&](const Include &Each) {
             return Each.IsQuoted && !Each.Name.starts_with("cu") &&
                    Targets.at(&Each).empty();
           });
  });
}

bool Units::shareUnit(const SourceFile &A, const SourceFile &B) const {
  return Readers.at(&A).anyCommon(Readers.at(&B));
}

bool Units::precedes(const Token &First, const Token &Second) const {
  if (First.File == Second.File)
    return First.Offset < Second.Offset;
  auto Position = [](const Route &Way, const Token &At) {
    llvm::SmallVector<uint32_t> Offsets;
    for (const Include *Each : Way)
      Offsets.push_back(Each->Start);
    Offsets.push_back(At.Offset);
    return Offsets;
  };
  return llvm::any_of(Readers.at(First.File).set_bits(), [&](unsigned Index) {
    const auto &Routes = All[Index].Routes;
    auto Later = Routes.find(Second.File);
    return Later != Routes.end() && Position(Routes.at(First.File), First) <=
                                        Position(Later->second, Second);
  });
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

} // namespace ttidy::migrate
