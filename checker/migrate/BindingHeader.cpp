#include "checker/migrate/BindingHeader.h"
#include "checker/base/SourceText.h"
#include "checker/frontend/Bindings.h"
#include "checker/migrate/Declarations.h"
#include "checker/source/CudaWords.h"
#include "checker/source/Nearness.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <filesystem>

namespace ttidy::migrate {

constexpr llvm::StringLiteral Text =
#include "TextureBinding.inc"
    ;

static bool isCopy(StringRef Path) {
  auto Saved = llvm::expectedToOptional(readSourceText(Path));
  return Saved && frontend::isBindingHeader((*Saved)->getBuffer());
}

BindingHeader::BindingHeader(ArrayRef<const Token *> Uses, const Project &Code)
    : Code(Code) {
  if (Uses.empty())
    return;
  StringRef Folder = Uses[0]->File->Path;
  for (const Token *Each : Uses) {
    UsesByFile[Each->File].push_back(Each);
    Folder = commonFolder(Folder, Each->File->Path);
  }
  Path = (Folder + "texture_binding.h").str();
  // A copy elsewhere may belong to another program, or to a vendored library.
  std::vector<StringRef> Copies;
  for (StringRef Copy : Code.Files.leftOut())
    if (isCopy(Copy) &&
        (Folder.starts_with(folderOf(Copy)) ||
         llvm::any_of(Uses, [&](const Token *Each) {
           return llvm::any_of(Each->File->Includes, [&](const Include &One) {
             return llvm::is_contained(Code.Files.targetsOf(One), Copy);
           });
         })))
      Copies.push_back(Copy);
  if (!Copies.empty())
    Path = *llvm::max_element(Copies, [&](StringRef A, StringRef B) {
      return nearness(A, Folder) < nearness(B, Folder);
    });
  Exists = isCopy(Path);
}

Obstacle BindingHeader::findClash(const Token &Use) const {
  if (!Exists && llvm::sys::fs::exists(Path))
    return Refusal(Use, "another file has the name 'texture_binding.h'");
  for (StringRef Name : {"TextureBinding", "SurfaceBinding", "TypedTexture",
                         "TypedSurface", "texture_binding"})
    for (const Word *Each : Code.words(Name))
      if (!Exists && Code.Files.shareUnit(Each->file(), *Use.File))
        return Refusal(*Each,
                       "texture_binding.h needs the name '" + Name + "'");
  return std::nullopt;
}

static bool isWithin(const Branch *Inner, const Branch *Outer) {
  while (Inner && Inner != Outer)
    Inner = Inner->Outer;
  return Inner == Outer;
}

/// Whether no bracket is open at \p Offset.
static bool isAtTop(const SourceFile &File, uint32_t Offset,
                    const Project &Code) {
  const ArrayRef<Word> Words = Code.wordsOf(File);
  const Word *Next = llvm::find_if(
      Words, [&](const Word &Each) { return Each.Site->Offset >= Offset; });
  return Next == Words.end() || (!Next->Opener && !Next->is("}") &&
                                 (!Next->In || Next->In->First == Next));
}

/// Whether a macro that is defined before \p At would change the header, or the
/// standard ones that it includes.
static bool followsRivalMacro(const Token &At, const Project &Code) {
  static const llvm::StringSet<> Names = [] {
    llvm::StringSet<> Found{"min", "max"};
    for (StringRef Each : tokensOf(Text))
      if (isName(Each) && !Each.starts_with("__"))
        Found.insert(Each);
    return Found;
  }();
  return llvm::any_of(Names.keys(), [&](StringRef Name) {
    return llvm::any_of(
        Code.Macros.definitionsOf(Name),
        [&](const Macro *Each) { return Code.Files.precedes(Each->Name, At); });
  });
}

std::vector<Edit> BindingHeader::editsFor(const Token &Use) const {
  const SourceFile &File = *Use.File;
  // Under the conditions of all its uses, so that a build without CUDA works.
  const Branch *Under = Use.Under;
  uint32_t First = Use.Offset;
  for (const Token *Each : UsesByFile.at(&File)) {
    First = std::min(First, Each->Offset);
    while (!isWithin(Each->Under, Under))
      Under = Under->Outer;
  }
  std::vector<Edit> Edits;
  if (!Exists)
    Edits.push_back({Path, 0, 0, Text.str()});
  if (llvm::any_of(File.Includes, [&](const Include &Each) {
        return Each.Start < First && !Each.Under &&
               llvm::any_of(Code.Files.targetsOf(Each), isCopy);
      }))
    return Edits;
  while (Under && !isAtTop(File, Under->Start, Code))
    Under = Under->Outer;
  std::optional<uint32_t> Offset;
  if (Under)
    Offset = Under->Start;
  for (const Include &Each : File.Includes)
    if (Each.End <= First && Each.Under == Under &&
        isAtTop(File, Each.End, Code) &&
        !followsRivalMacro({"", &File, Each.End}, Code))
      Offset = Each.End;
  std::string Line =
      "#include \"" +
      std::filesystem::path(Path)
          .lexically_relative(llvm::sys::path::parent_path(File.Path).str())
          .generic_string() +
      "\"\n";
  if (!Offset) {
    // Before the first code or directive, and after the comment that heads the
    // file.
    const std::vector<StringRef> All =
        tokensOf(File.Text.substr(File.ContentStart), File.Text);
    const Token Start{
        "", &File,
        All.empty() ? File.ContentStart
                    : static_cast<uint32_t>(All[0].data() - File.Text.data())};
    Offset = startWithComments(Start);
    if (*Offset == 0)
      Offset = File.startOfLine(Start.Offset);
    if (!File.Text.slice(*Offset, Start.Offset).trim().empty() &&
        *Offset == File.startOfLine(Start.Offset))
      Offset = File.ContentStart;
    Line += "\n";
  }
  Edits.push_back({File.Path, *Offset, 0, std::move(Line)});
  return Edits;
}

} // namespace ttidy::migrate
