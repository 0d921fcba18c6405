#include "checker/frontend/parse/Versions.h"
#include "clang/Lex/HeaderSearch.h"
#include "clang/Lex/HeaderSearchOptions.h"
#include "clang/Lex/Preprocessor.h"
#include "llvm/Support/Path.h"

namespace ttidy::frontend {

using namespace clang;

constexpr unsigned LastWithReferences = 11080;
constexpr unsigned LatestBundled = 13000;
constexpr unsigned FirstWithDependentLaunches = 900;
constexpr unsigned GccWithoutLibrary = 12;

/// Migrated ones count, so that a migration leaves the same branches active.
static bool usesReferences(StringRef Text) {
  if (!Text.contains("exture") && !Text.contains("urface"))
    return false;
  StringRef Previous;
  return llvm::any_of(source::tokensOf(Text), [&](StringRef Word) {
    const StringRef Before = std::exchange(Previous, Word);
    return (Word == "<" && (Before == "texture" || Before == "surface")) ||
           Word.starts_with("cudaBindTexture") || Word == "TextureBinding" ||
           Word == "SurfaceBinding" || Word == "cudaBindSurfaceToArray";
  });
}

unsigned cudaVersionFor(const Flags &Given, const source::Inclusions &Included,
                        SourceFiles &Files) {
  // For a later release, that header would declare references a second time.
  auto RestoresReferences = [](StringRef Path) {
    return llvm::sys::path::filename(Path) == "texture_references.h";
  };
  if (llvm::any_of(Included.Files, RestoresReferences) ||
      llvm::any_of(Included.Others.keys(), RestoresReferences) ||
      llvm::any_of(Given.ForcedIncludes, RestoresReferences))
    return LastWithReferences;
  if (Given.CudaVersion != 0)
    return Given.CudaVersion;
  const bool IsLegacy = llvm::any_of(Included.Files, [&](StringRef Path) {
    return usesReferences(
        llvm::expectedToOptional(Files.text(Path)).value_or(""));
  });
  return IsLegacy ? LastWithReferences : LatestBundled;
}

unsigned architectureFor(const Flags &Given, const source::Inclusions &Included,
                         SourceFiles &Files) {
  auto HasWait = [&](StringRef Path) {
    const StringRef Text =
        llvm::expectedToOptional(Files.text(Path)).value_or("");
    return Text.contains("cudaGridDependencySynchronize") ||
           Text.contains("griddepcontrol.");
  };
  return Given.Architecture == 0 && llvm::any_of(Included.Files, HasWait)
             ? FirstWithDependentLaunches
             : Given.Architecture;
}

/// The GCC whose C++ library is on the search path, as in `include/c++/12`.
static unsigned installedGcc(const Preprocessor &PP) {
  for (const HeaderSearchOptions::Entry &Folder :
       PP.getHeaderSearchInfo().getHeaderSearchOpts().UserEntries)
    if (unsigned Major = 0;
        !StringRef(Folder.Path).split("/c++/").second.consumeInteger(10, Major))
      return Major;
  return GccWithoutLibrary;
}

namespace {

class MacroSwapper : public PPCallbacks {
public:
  MacroSwapper(Preprocessor &PP, unsigned Gcc) : PP(PP), Gcc(Gcc) {}

  void FileChanged(SourceLocation Loc, FileChangeReason,
                   SrcMgr::CharacteristicKind Kind, FileID) override {
    const bool IsUsers =
        Kind == SrcMgr::C_User && isUserCode(PP.getSourceManager(), Loc);
    if (IsUsers == std::exchange(InUserCode, IsUsers))
      return;
    if (Hidden.empty())
      describeGcc(Loc);
    for (auto &[Name, Other] : Hidden) {
      MacroInfo *Shown = std::exchange(Other, PP.getMacroInfo(Name));
      if (Shown)
        PP.appendDefMacroDirective(Name, Shown, Loc);
      else
        PP.appendMacroDirective(Name, new (PP.getPreprocessorAllocator())
                                          UndefMacroDirective(Loc));
    }
  }

private:
  void describeGcc(SourceLocation Loc) {
    Token Number;
    Number.startToken();
    Number.setKind(tok::numeric_constant);
    PP.CreateString(std::to_string(Gcc), Number);
    MacroInfo *Major = PP.AllocateMacroInfo(Loc);
    Major->setTokens(Number, PP.getPreprocessorAllocator());
    Hidden.emplace_back(PP.getIdentifierInfo("__GNUC__"), Major);
    if (PP.getLangOpts().CPlusPlus)
      Hidden.emplace_back(PP.getIdentifierInfo("__GNUG__"), Major);
    for (StringRef Name : {"__clang__", "__clang_major__", "__clang_minor__",
                           "__clang_patchlevel__", "__llvm__"})
      Hidden.emplace_back(PP.getIdentifierInfo(Name), nullptr);
  }

  Preprocessor &PP;
  unsigned Gcc;
  bool InUserCode = false;
  /// The definitions for the other kind of file; null for none.
  std::vector<std::pair<IdentifierInfo *, MacroInfo *>> Hidden;
};

} // namespace

void poseAsHostCompiler(Preprocessor &PP, const Flags &Given) {
  if (!Given.KeepsClangMacros)
    PP.addPPCallbacks(std::make_unique<MacroSwapper>(
        PP, Given.GccVersion != 0 ? Given.GccVersion : installedGcc(PP)));
}

} // namespace ttidy::frontend
