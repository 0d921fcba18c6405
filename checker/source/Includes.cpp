#include "checker/source/Includes.h"
#include "checker/base/SourceText.h"
#include "checker/cuda/Headers.h"
#include "checker/source/HeaderSearch.h"
#include "checker/source/Observations.h"
#include "clang/Lex/DependencyDirectivesScanner.h"
#include "llvm/Support/Path.h"

namespace ttidy::source {

namespace path = llvm::sys::path;
using namespace clang::dependency_directives_scan;
using llvm::StringRef;

bool isLibraryMacro(StringRef Name) {
  return Name.starts_with("_") || Name.starts_with("NDEBUG") ||
         Name.starts_with("CU");
}

/// C++ has `_GNU_SOURCE` from the start, which gives all that the C library's
/// macros can ask for.
static bool configuresLibraries(StringRef Macro) {
  return Macro.starts_with("_GLIBCXX") || Macro.starts_with("_LIBCPP");
}

/// Whether the branch that \p Start begins is only for Windows or macOS.
static bool isForOtherSystem(const Directive &Start, StringRef Text) {
  return llvm::is_contained({pp_if, pp_ifdef, pp_elif}, Start.Kind) &&
         Start.Tokens.size() > 3 &&
         llvm::all_of(
             Start.Tokens.drop_front(2).drop_back(), [&](const Token &Each) {
               return llvm::is_contained({"defined", "(", ")", "||", "&&",
                                          "WIN32", "WIN64", "_WIN32", "_WIN64",
                                          "_MSC_VER", "__APPLE__", "MACOSX"},
                                         Text.substr(Each.Offset, Each.Length));
             });
}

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
  llvm::SmallVector<bool> AreForeign;
  for (const Directive &Each : All) {
    if (llvm::is_contained(
            {pp_elif, pp_elifdef, pp_elifndef, pp_else, pp_endif}, Each.Kind) &&
        !AreForeign.empty())
      AreForeign.pop_back();
    if (llvm::is_contained({pp_if, pp_ifdef, pp_ifndef, pp_elif, pp_elifdef,
                            pp_elifndef, pp_else},
                           Each.Kind))
      AreForeign.push_back(isForOtherSystem(Each, Text));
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
                                 Operand.front() == '<', Depth > 0,
                                 llvm::is_contained(AreForeign, true)});
    else
      Result.HasComputedName = true;
  }
  return Result;
}

IncludeResolver::IncludeResolver()
    : Disk(observed(llvm::vfs::getRealFileSystem())),
      Bundled(cuda::makeHeaderFileSystem()) {}

bool IncludeResolver::isFile(const llvm::Twine &Path) {
  auto [Entry, IsNew] = IsFile.try_emplace(Path.str());
  if (IsNew) {
    llvm::ErrorOr<llvm::vfs::Status> Found = Disk->status(Path);
    Entry->second = Found && !Found->isDirectory();
  }
  return Entry->second;
}

bool IncludeResolver::isInstalled(StringRef Name, bool IsAngled) {
  return (IsAngled && Name.find_first_of("./") == StringRef::npos) ||
         Name.starts_with("sys/") || Name.starts_with("thrust/") ||
         Bundled->exists(cuda::HeaderRoot + "include/" + Name) ||
         Bundled->exists(cuda::HeaderRoot + "clang/include/" + Name) ||
         isFile("/usr/include/" + Name);
}

std::optional<std::string>
IncludeResolver::resolve(StringRef Name, bool IsAngled, StringRef Includer,
                         const SearchPath &Along, bool SearchesProject) {
  llvm::SmallVector<StringRef> Folders;
  if (!IsAngled || path::is_absolute(Name))
    Folders.push_back(path::parent_path(Includer));
  llvm::append_range(Folders, Along.OwnFolders);
  if (!isInstalled(Name, IsAngled))
    llvm::append_range(Folders, Along.SystemFolders);
  for (StringRef Folder : Folders) {
    llvm::SmallString<256> Path(Name);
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
  if (isInstalled(Name, IsAngled) || !SearchesProject)
    return std::nullopt;
  const MissingInclude Missing{Name, IsAngled, Includer, Along.MainFile};
  std::optional<std::string> Found = findHeader(Missing, Along.ProjectRoot);
  observeSearch(Missing, Along.ProjectRoot, Found);
  if (!Found)
    return std::nullopt;
  llvm::SmallString<256> Plain(*Found);
  path::remove_dots(Plain, /*remove_dot_dot=*/true);
  return Plain.str().str();
}

Inclusions IncludeScanner::scan(const SearchPath &Along) {
  Inclusions Result{{Along.MainFile}};
  llvm::StringSet<> Seen{Along.MainFile};
  auto Follow = [&](const Include &Header, std::optional<std::string> Path) {
    if (!Path) {
      Result.Others.insert(Header.Name);
      Result.LacksHeader |=
          !Header.IsForOtherSystem &&
          (!cuda::frameworkHeaderFor(Header.Name).empty() ||
           !Resolver.isInstalled(Header.Name, Header.IsAngled));
    } else if (Seen.insert(*Path).second) {
      Result.Files.push_back(std::move(*Path));
    }
  };
  for (const std::string &Name : Along.ForcedIncludes)
    Follow({Name}, Resolver.resolveForced(Name, Along));
  for (size_t Next = 0; Next < Result.Files.size(); ++Next) {
    const std::string Path = Result.Files[Next];
    const Directives &Found = directivesOf(Path);
    Result.HasComputedName |= Found.HasComputedName;
    Result.ConfiguresLibraries |= Found.ConfiguresLibraries;
    for (const Include &Header : Found.Includes)
      // The parser reads our header in place of a framework's thousands.
      Follow(Header, !cuda::frameworkHeaderFor(Header.Name).empty()
                         ? std::nullopt
                         : Resolver.resolve(
                               Header.Name, Header.IsAngled, Path, Along,
                               !Header.IsConditional || Wanted == Possible));
  }
  return Result;
}

} // namespace ttidy::source
