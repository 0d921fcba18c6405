#include "checker/edit/migrate/host/BindingHeader.h"
#include "checker/base/SourceText.h"
#include "checker/edit/migrate/references/Declarations.h"
#include "checker/source/BindingCopy.h"
#include "checker/source/CudaWords.h"
#include "checker/source/Nearness.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/SHA1.h"
#include <filesystem>

namespace ttidy::migrate {

constexpr llvm::StringLiteral Text =
#include "TextureBinding.inc"
    ;

constexpr llvm::StringLiteral FileName = "texture_binding.h";

bool isOutdatedHeader(StringRef Copy) {
  return source::isBindingHeader(Copy) && !Copy.contains("QueuedWork");
}

bool isRenewable(StringRef Copy) {
  // Without the spaces, which a checkout or an editor may change.
  std::string Squeezed = Copy.str();
  std::erase_if(Squeezed, llvm::isSpace);
  return llvm::toHex(llvm::SHA1::hash(llvm::arrayRefFromStringRef(Squeezed)),
                     /*LowerCase=*/true) ==
         "4eb5021440e9d2db3ded58c45ad8b4f2e9bffc35";
}

Edit renewHeader(StringRef Path, StringRef Copy) {
  return {Path.str(), 0, static_cast<uint32_t>(Copy.size()), Text.str()};
}

using Outermost =
    llvm::DenseMap<const SourceFile *, std::vector<const Token *>>;

/// The outermost blocks that \p File is included in; a null stands for a way
/// that leads through none.
static std::vector<const Token *>
blocksAround(const SourceFile &File, const Project &Code, Outermost &Known) {
  if (!Known.try_emplace(&File).second)
    return Known[&File];
  llvm::SetVector<const Token *, std::vector<const Token *>> Found;
  for (auto [Includer, Directive] : Code.Files.includersOf(File)) {
    const Token *Own = nullptr;
    for (const Word *Open = Code.openerAt(*Includer, Directive->Start); Open;
         Open = Open->Opener)
      // The header shields itself from `extern "C"`.
      if (!Open->Before->Text.starts_with("\""))
        Own = Open->Site;
    for (const Token *Outer : blocksAround(*Includer, Code, Known))
      Found.insert(Outer ? Outer : Own);
  }
  if (Found.empty())
    Found.insert(nullptr);
  return Known[&File] = Found.takeVector();
}

std::vector<const Token *> includePlacesFor(const Token &Use,
                                            const Project &Code) {
  Outermost Known;
  std::vector<const Token *> Places = blocksAround(*Use.File, Code, Known);
  // Once the blocks have it, the guard empties an include inside them.
  std::ranges::replace(Places, nullptr, &Use);
  return Places;
}

static bool isWithin(const Branch *Inner, const Branch *Outer) {
  while (Inner && Inner != Outer)
    Inner = Inner->Outer;
  return Inner == Outer;
}

BindingHeaders::BindingHeaders(ArrayRef<const Token *> Places, StringRef Folder,
                               const Project &Code)
    : Code(Code) {
  for (StringRef Path : Code.Files.leftOut())
    if (auto Saved = llvm::expectedToOptional(readSourceText(Path));
        Saved && source::isBindingHeader((*Saved)->getBuffer()))
      Copies[Path] = (*Saved)->getBuffer();
  // Under the conditions of all its places, so that a build without CUDA works.
  for (const Token *Each : Places) {
    User &Own =
        Users.insert({Each->File, {Each->Under, Each->Offset}}).first->second;
    Own.First = std::min(Own.First, Each->Offset);
    while (!isWithin(Each->Under, Own.Under))
      Own.Under = Own.Under->Outer;
  }
  if (Folder.empty())
    chooseFolders();
  else
    for (User &Each : llvm::make_second_range(Users))
      Each.Copy = (Folder.rtrim('/') + "/" + FileName).str();
}

static bool isProgram(const SourceFile &File, const Project &Code) {
  return llvm::any_of(Code.itemsNamed("main"), [&](const Item *Each) {
    return &Each->Name->file() == &File;
  });
}

/// A header may be installed without the sources, and a library without its
/// examples. So the copy lies beside the header that most units read, or else
/// in the folder of the sources that are no programs.
static StringRef homeOf(const SourceFile &File,
                        ArrayRef<const SourceFile *> All, const Project &Code) {
  auto Readers = [&](const SourceFile *Each) {
    return Code.Files.includersOf(*Each).empty() ||
                   !Code.Files.shareUnit(*Each, File)
               ? 0
               : Code.Files.readersOf(*Each).count();
  };
  const SourceFile *Widest = *std::ranges::max_element(All, {}, Readers);
  if (Readers(Widest) > Readers(&File))
    return homeOf(*Widest, All, Code);
  if (Readers(Widest) > 0)
    return folderOf(Widest->Path);
  return "";
}

void BindingHeaders::chooseFolders() {
  const auto All = llvm::to_vector(llvm::make_first_range(Users));
  std::set<StringRef> Folders;
  llvm::DenseMap<const SourceFile *, StringRef> Homes;
  for (const SourceFile *Each : All)
    if (const StringRef Home = homeOf(*Each, All, Code); !Home.empty())
      Folders.insert(Homes[Each] = Home);
  const bool HasHeaders = !Folders.empty();
  for (bool TakesPrograms : {false, true}) {
    if (TakesPrograms && !Folders.empty())
      break;
    StringRef Common;
    for (const SourceFile *Each : All)
      if (!Homes.contains(Each) && (TakesPrograms || !isProgram(*Each, Code)))
        Common = commonFolder(Common.empty() ? Each->Path : Common, Each->Path);
    // Not in a folder that only holds the library's own.
    if (!Common.empty() &&
        (!HasHeaders ||
         llvm::any_of(Code.Files.files(), [&](const SourceFile &Each) {
           return folderOf(Each.Path) == Common &&
                  (*Folders.begin()).starts_with(Common);
         })))
      Folders.insert(Common);
  }
  for (auto &[File, Own] : Users) {
    StringRef Home = Homes.lookup(File);
    if (Home.empty())
      Home = *std::ranges::max_element(Folders, {}, [&](StringRef Each) {
        return nearness(Each, File->Path);
      });
    // They are sorted, so this finds the outermost.
    Home = *llvm::find_if(
        Folders, [&](StringRef Each) { return Home.starts_with(Each); });
    Own.Copy = (Home + FileName).str();
    // A copy elsewhere may belong to another program, or to a vendored library.
    StringRef Nearest;
    for (StringRef Copy : Copies.keys())
      if ((Home.starts_with(folderOf(Copy)) ||
           llvm::any_of(File->Includes,
                        [&](const Include &Each) {
                          return llvm::is_contained(Code.Files.targetsOf(Each),
                                                    Copy);
                        })) &&
          std::pair(nearness(Copy, Home), Copy) >
              std::pair(nearness(Nearest, Home), Nearest))
        Own.Copy = Nearest = Copy;
  }
}

StringRef BindingHeaders::writtenFor(const Token &Place) const {
  const std::string &Path = Users.find(Place.File)->second.Copy;
  auto Copy = Copies.find(Path);
  return Copy == Copies.end() || isRenewable(Copy->second) ? StringRef(Path)
                                                           : "";
}

Obstacle BindingHeaders::findClash(const Token &Place) const {
  const std::string &Path = Users.find(Place.File)->second.Copy;
  if (Copies.contains(Path))
    return std::nullopt;
  if (llvm::sys::fs::exists(Path))
    return Refusal(Place, "another file has the name 'texture_binding.h'");
  for (StringRef Name : {"TextureBinding", "SurfaceBinding", "TypedTexture",
                         "TypedSurface", "texture_binding"})
    for (const Item *Each : Code.itemsNamed(Name))
      if (Code.Files.shareUnit(Each->Name->file(), *Place.File))
        return Refusal(*Each->Name,
                       "texture_binding.h needs the name '" + Name + "'");
  return std::nullopt;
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

std::vector<Edit> BindingHeaders::editsFor(const Token &Place) const {
  auto [Entry, IsNew] = EditsByFile.try_emplace(Place.File);
  if (IsNew)
    Entry->second = findEdits(*Place.File);
  return Entry->second;
}

std::vector<Edit> BindingHeaders::findEdits(const SourceFile &File) const {
  auto [Under, First, Path] = Users.find(&File)->second;
  std::vector<Edit> Edits;
  if (!writtenFor({"", &File}).empty())
    Edits.push_back(renewHeader(Path, Copies.lookup(Path)));
  for (const Include &Each : File.Includes)
    if (Each.Start < First && !Each.Under &&
        llvm::any_of(
            Code.Files.targetsOf(Each),
            [&](StringRef Target) { return Copies.contains(Target); }))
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
