#include "checker/frontend/IncludeScan.h"
#include "checker/base/SourceText.h"
#include "checker/cuda/Headers.h"
#include "checker/frontend/HeaderSearch.h"
#include "checker/frontend/Observations.h"
#include "clang/Lex/DependencyDirectivesScanner.h"
#include "llvm/Support/Path.h"

namespace ttidy::frontend {

namespace path = llvm::sys::path;
using namespace clang::dependency_directives_scan;
using llvm::StringRef;

static bool configuresLibraries(StringRef Macro) {
  return isLibraryMacro(Macro) &&
         (Macro.ends_with("_SOURCE") || Macro.ends_with("_BITS") ||
          Macro.starts_with("_GLIBCXX") || Macro.starts_with("_LIBCPP") ||
          Macro.starts_with("__STDC_WANT") || Macro.starts_with("__USE_XOPEN"));
}

IncludeScanner::IncludeScanner(Reach Wanted)
    : Wanted(Wanted), Disk(observed(llvm::vfs::getRealFileSystem())),
      Bundled(cuda::makeHeaderFileSystem()) {}

const IncludeScanner::Directives &
IncludeScanner::directivesOf(const std::string &Path) {
  auto [Entry, IsNew] = ByPath.try_emplace(Path);
  Directives &Result = Entry->second;
  if (!IsNew)
    return Result;
  auto Buffer = llvm::expectedToOptional(readSourceText(Path));
  observeText(Path,
              Buffer ? std::optional((*Buffer)->getBuffer()) : std::nullopt);
  const StringRef Text = Buffer ? (*Buffer)->getBuffer() : "";
  llvm::SmallVector<Token> Tokens;
  llvm::SmallVector<Directive> All;
  Result.HasComputedName =
      clang::scanSourceForDependencyDirectives(Text, Tokens, All);
  // An include guard is no condition.
  int Depth = !All.empty() && All.front().Kind == pp_ifndef ? -1 : 0;
  for (const Directive &Each : All) {
    Depth +=
        llvm::is_contained({pp_if, pp_ifdef, pp_ifndef}, Each.Kind) ? 1 : 0;
    Depth -= Each.Kind == pp_endif ? 1 : 0;
    if (Each.Tokens.size() < 3)
      continue;
    const StringRef Operand =
        Text.substr(Each.Tokens[2].Offset, Each.Tokens[2].Length);
    if (Each.Kind == pp_define || Each.Kind == pp_undef)
      Result.ConfiguresLibraries |= configuresLibraries(Operand);
    else if (!llvm::is_contained({pp_include, pp_include_next, pp_import},
                                 Each.Kind))
      continue;
    else if (Operand.size() > 2 &&
             (Operand.front() == '<' || Operand.front() == '"'))
      Result.Includes.push_back({Operand.drop_front().drop_back().str(),
                                 Operand.front() == '<', Depth > 0});
    else
      Result.HasComputedName = true;
  }
  return Result;
}

bool IncludeScanner::isFile(const llvm::Twine &Path) {
  auto [Entry, IsNew] = IsFile.try_emplace(Path.str());
  if (IsNew) {
    llvm::ErrorOr<llvm::vfs::Status> Found = Disk->status(Path);
    Entry->second = Found && !Found->isDirectory();
  }
  return Entry->second;
}

/// Whether the parser will find it among the system's headers, or ours.
bool IncludeScanner::isInstalled(const Include &Header) {
  const StringRef Name = Header.Name;
  return (Header.IsAngled && Name.find_first_of("./") == StringRef::npos) ||
         Name.starts_with("sys/") || Name.starts_with("thrust/") ||
         Bundled->exists(cuda::HeaderRoot + "include/" + Name) ||
         Bundled->exists(cuda::HeaderRoot + "clang/include/" + Name) ||
         isFile("/usr/include/" + Name);
}

std::optional<std::string> IncludeScanner::resolve(const Include &Header,
                                                   StringRef Includer,
                                                   const CompileJob &Job,
                                                   const Flags &Given) {
  llvm::SmallVector<StringRef> Folders;
  if (!Header.IsAngled || path::is_absolute(Header.Name))
    Folders.push_back(path::parent_path(Includer));
  llvm::append_range(Folders, Given.OwnFolders);
  if (!isInstalled(Header))
    llvm::append_range(Folders, Given.SystemFolders);
  for (StringRef Folder : Folders) {
    llvm::SmallString<256> Path(Header.Name);
    path::make_absolute(Folder, Path);
    if (!isFile(Path))
      continue;
    // After a link to a folder, `..` is not what it seems.
    llvm::SmallString<256> Plain = Path;
    path::remove_dots(Plain, /*remove_dot_dot=*/true);
    if (Plain != Path && !llvm::sys::fs::equivalent(Plain, Path))
      std::ignore = llvm::sys::fs::real_path(Path, Plain);
    return Plain.str().str();
  }
  if (isInstalled(Header) || (Header.IsConditional && Wanted == Likely))
    return std::nullopt;
  const MissingInclude Missing{Header.Name, Header.IsAngled, Includer,
                               Job.Path};
  std::optional<std::string> Found = findHeader(Missing, Job.ProjectRoot);
  observeSearch(Missing, Job.ProjectRoot, Found);
  if (!Found)
    return std::nullopt;
  llvm::SmallString<256> Plain(*Found);
  path::remove_dots(Plain, /*remove_dot_dot=*/true);
  return Plain.str().str();
}

Inclusions IncludeScanner::scan(const CompileJob &Job, const Flags &Given) {
  Inclusions Result{{Job.Path}};
  llvm::StringSet<> Seen{Job.Path};
  auto Follow = [&](const Include &Header, const std::string &Includer) {
    std::optional<std::string> Path = resolve(Header, Includer, Job, Given);
    if (!Path)
      Result.Others.insert(Header.Name);
    else if (Seen.insert(*Path).second)
      Result.Files.push_back(std::move(*Path));
  };
  for (const std::string &Name : Given.ForcedIncludes)
    Follow({Name}, Job.Directory + "/.");
  for (size_t Next = 0; Next < Result.Files.size(); ++Next) {
    const std::string Path = Result.Files[Next];
    const Directives &Found = directivesOf(Path);
    Result.HasComputedName |= Found.HasComputedName;
    Result.ConfiguresLibraries |= Found.ConfiguresLibraries;
    for (const Include &Header : Found.Includes)
      Follow(Header, Path);
  }
  return Result;
}

} // namespace ttidy::frontend
