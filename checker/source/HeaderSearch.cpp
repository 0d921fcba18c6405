#include "checker/source/HeaderSearch.h"
#include "checker/source/Nearness.h"
#include "checker/source/Observations.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"
#include <mutex>

namespace ttidy::source {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;
using llvm::StringRef;

/// Paths by their file name in lower case.
using Index = llvm::StringMap<std::vector<std::string>>;

/// Bounds the listing when the root turns out to be a home folder.
constexpr size_t MaxIndexedEntries = 500'000;

static Index listTree(StringRef Root) {
  Index Files;
  std::vector<std::string> Folders = {Root.str()};
  for (size_t Next = 0, Entries = 0;
       Next < Folders.size() && Entries < MaxIndexedEntries; ++Next) {
    std::error_code Failure;
    for (fs::directory_iterator
             Entry(Folders[Next], Failure, /*follow_symlinks=*/false),
         End;
         !Failure && Entry != End; Entry.increment(Failure), ++Entries) {
      StringRef Name = path::filename(Entry->path());
      if (Name.starts_with("."))
        continue;
      if (Entry->type() == fs::file_type::directory_file)
        Folders.push_back(Entry->path());
      else
        Files[Name.lower()].push_back(Entry->path());
    }
  }
  return Files;
}

static const Index &indexOf(StringRef Root) {
  static std::mutex Mutex;
  static llvm::StringMap<Index> Indexes;
  std::scoped_lock Lock(Mutex);
  auto [Entry, IsNew] = Indexes.try_emplace(Root);
  if (IsNew)
    Entry->second = listTree(Root);
  return Entry->second;
}

static std::optional<std::string>
findIgnoringCase(std::string Place, llvm::ArrayRef<StringRef> Steps) {
  for (StringRef Step : Steps) {
    std::string Next = (Place + "/" + Step).str();
    std::error_code Failure;
    if (!fs::exists(Next))
      for (fs::directory_iterator Entry(Place, Failure), End;
           !Failure && Entry != End; Entry.increment(Failure))
        if (path::filename(Entry->path()).equals_insensitive(Step))
          Next = Entry->path();
    Place = std::move(Next);
  }
  return fs::is_regular_file(Place) ? std::optional(Place) : std::nullopt;
}

static size_t matchingSteps(StringRef Path, llvm::ArrayRef<StringRef> Steps) {
  size_t Count = 0;
  for (auto Part = path::rbegin(Path);
       Part != path::rend(Path) && Count < Steps.size() &&
       Part->equals_insensitive(Steps[Steps.size() - 1 - Count]);
       ++Part)
    ++Count;
  return Count;
}

/// Whether \p Path has all the steps in their order, if with others between.
static bool hasAllSteps(StringRef Path, llvm::ArrayRef<StringRef> Steps) {
  for (StringRef Part : llvm::make_range(path::begin(Path), path::end(Path)))
    if (!Steps.empty() && Part.equals_insensitive(Steps.front()))
      Steps = Steps.drop_front();
  return Steps.empty();
}

bool holdsToolkitHeaders(const llvm::Twine &Folder) {
  auto Disk = observed(llvm::vfs::getRealFileSystem());
  return Disk->exists(Folder + "/cuda_runtime_api.h") &&
         Disk->exists(Folder + "/driver_types.h");
}

/// Whether the header's folder, Steps up from it, is one that a build would put
/// on the include path of the main file, rather than another program's own.
static bool isInSharedFolder(StringRef Path, size_t Steps, StringRef MainFile) {
  for (size_t Step = 0; Step < Steps; ++Step)
    Path = path::parent_path(Path);
  while (llvm::is_contained({"include", "inc", "common", "shared"},
                            path::filename(Path).lower()))
    Path = path::parent_path(Path);
  return MainFile.starts_with((Path + "/").str());
}

std::optional<std::string> findHeader(const MissingInclude &Include,
                                      StringRef ProjectRoot) {
  std::string Written = Include.Written.str();
  llvm::replace(Written, '\\', '/');
  llvm::SmallVector<StringRef> Steps;
  StringRef(Written).split(Steps, '/', -1, /*KeepEmpty=*/false);
  if (auto Beside =
          findIgnoringCase(path::parent_path(Include.Includer).str(), Steps);
      Beside && *Beside != Include.Includer)
    return Beside;

  llvm::erase_if(Steps,
                 [](StringRef Step) { return Step == "." || Step == ".."; });
  // A part of a project's copy of these would clash with what we bundle of
  // them.
  if (ProjectRoot.empty() || Steps.empty() || Steps[0] == "cub" ||
      Steps[0] == "thrust")
    return std::nullopt;
  const Index &Files = indexOf(ProjectRoot);
  auto Named = Files.find(Steps.back().lower());
  if (Named == Files.end())
    return std::nullopt;

  // A project's own folders get renamed and installed elsewhere, but
  // <boost/config.hpp> is not just any config.hpp.
  auto Fits = [&](StringRef Path) {
    return !Include.IsAngled || matchingSteps(Path, Steps) == Steps.size() ||
           (matchingSteps(Path, Steps) > 1 &&
            hasAllSteps(Path.substr(ProjectRoot.size()), Steps));
  };
  auto Rank = [&](StringRef Path) {
    return std::tuple(matchingSteps(Path, Steps),
                      Include.IsAngled && isInSharedFolder(Path, Steps.size(),
                                                           Include.MainFile),
                      nearness(Path, Include.Includer),
                      nearness(Path, Include.MainFile),
                      path::filename(Path) == Steps.back(),
                      -static_cast<int>(Path.count('/')), Path);
  };
  const std::string *Best = nullptr;
  for (const std::string &Path : Named->second)
    if (Path != Include.Includer && Fits(Path) &&
        (!Best || Rank(Path) > Rank(*Best)) &&
        !holdsToolkitHeaders(path::parent_path(Path)))
      Best = &Path;
  return Best ? std::optional(*Best) : std::nullopt;
}

} // namespace ttidy::source
