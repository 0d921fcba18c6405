#include "checker/source/CudaWords.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/Support/Regex.h"

namespace ttidy::source {

using namespace clang;

/// Drops the first of \p Parts that \p Name starts with. The scan asks about
/// every token of a tree, and llvm::Regex is too slow for that.
static bool consumeAny(StringRef &Name, ArrayRef<StringRef> Parts) {
  return llvm::any_of(Parts,
                      [&](StringRef Part) { return Name.consume_front(Part); });
}

static bool startsWith(StringRef Name, ArrayRef<ArrayRef<StringRef>> Choices) {
  return llvm::all_of(Choices, [&](ArrayRef<StringRef> Parts) {
    return consumeAny(Name, Parts);
  });
}

bool isTextureAccess(StringRef Name) {
  const bool IsFetch = Name.consume_front("tex");
  if ((!IsFetch && !Name.consume_front("surf")) ||
      !consumeAny(Name, {"1D", "2D", "3D", "Cubemap"}))
    return false;
  if (!IsFetch) {
    Name.consume_front("Layered");
    return Name == "read" || Name == "write";
  }
  consumeAny(Name, {"fetch", "gather", "Layered"});
  return Name.empty() || Name == "Lod" || Name == "Grad";
}

bool isTextureOperation(StringRef Name) {
  return isTextureAccess(Name) ||
         startsWith(Name, {{"cudaBind", "hipBind"}, {"Texture", "Surface"}}) ||
         startsWith(Name,
                    {{"hipCreate"}, {"Texture", "Surface"}, {"Object"}}) ||
         startsWith(Name, {{"cuTex", "cuSurf"}, {"RefSet"}}) ||
         llvm::is_contained({"cudaCreateTextureObject",
                             "cudaCreateSurfaceObject", "cuTexObjectCreate",
                             "cuSurfObjectCreate"},
                            Name);
}

bool holdsKernels(StringRef Text) {
  StringRef Previous;
  return llvm::any_of(tokensOf(Text), [&](StringRef Word) {
    StringRef Before = std::exchange(Previous, Word);
    return (Word == "<<<" && Before != "operator") ||
           Word == "hipLaunchKernelGGL" ||
           (Word == "__global__" && !Before.ends_with("def") &&
            !Before.starts_with("define"));
  });
}

static bool isTextureToken(StringRef Word) {
  static const llvm::Regex Ptx("(\"|\\\\[nt]|[^A-Za-z0-9_.])"
                               "((tex|tld4|suld|sust)\\.[a-z0-9.]*[123]d\\.|"
                               "ld\\.global[a-z.]*\\.nc\\.)");
  if (Word.ends_with("\""))
    return (Word.contains("d.") || Word.contains(".nc.")) && Ptx.match(Word);
  if (Word.starts_with("hip"))
    return isTextureOperation(Word) ||
           startsWith(Word, {{"hipUnbind", "hipDestroy", "hipGet", "hip"},
                             {"Texture", "Surface"}});
  if (Word.starts_with("cu"))
    return isTextureOperation(Word) ||
           startsWith(Word, {{"cudaUnbind", "cudaDestroy", "cudaGet", "cuda"},
                             {"Texture", "Surface"}}) ||
           startsWith(
               Word,
               {{"cuModuleGet", "cu"}, {"Tex", "Surf"}, {"Ref", "Object"}});
  constexpr StringRef Others[] = {"__ldg",
                                  "textureReference",
                                  "surfaceReference",
                                  "CUtexref",
                                  "CUsurfref",
                                  "CUtexObject",
                                  "CUsurfObject",
                                  "TexObjInputIterator",
                                  "TexRefInputIterator",
                                  "TextureBinding",
                                  "TextureBindingBase",
                                  "SurfaceBinding",
                                  "SurfaceBindingBase"};
  return isTextureAccess(Word) || llvm::is_contained(Others, Word);
}

bool isTextureName(StringRef Name) {
  return Name == "texture" || Name == "surface" || isTextureToken(Name);
}

bool holdsTextureCode(ArrayRef<StringRef> Tokens) {
  StringRef Previous;
  return llvm::any_of(Tokens, [&](StringRef Word) {
    StringRef Before = std::exchange(Previous, Word);
    return isTextureToken(Word) ||
           (Word == "<" && (Before == "texture" || Before == "surface" ||
                            (Before.starts_with("Texture") &&
                             llvm::is_contained(Tokens, "cudev"))));
  });
}

/// The name at the end of Tokens, before any template arguments or subscript.
static const StringRef *lastName(ArrayRef<StringRef> Tokens) {
  ptrdiff_t Depth = 0;
  for (const StringRef &Word : llvm::reverse(Tokens)) {
    if (Word == ";")
      break;
    if (Depth == 0 && isValidAsciiIdentifier(Word))
      return &Word;
    Depth += llvm::count(Word, '>') - llvm::count(Word, '<') +
             llvm::count(Word, ']') - llvm::count(Word, '[');
  }
  return nullptr;
}

/// The first argument, given what follows a call's opening parenthesis.
static ArrayRef<StringRef> firstArgument(ArrayRef<StringRef> Tokens) {
  ptrdiff_t Depth = 0;
  return Tokens.take_until([&](StringRef Word) {
    Depth += llvm::count(Word, '<') - llvm::count(Word, '>');
    return Word == ";" || (Word == "," && Depth == 0);
  });
}

bool isLaunchCall(StringRef Name) {
  return startsWith(Name, {{"cudaLaunch", "cuLaunch", "hipLaunch"},
                           {"Kernel", "Cooperative", "Grid"}});
}

std::vector<size_t> launchedKernels(ArrayRef<StringRef> Tokens) {
  std::vector<size_t> Kernels;
  for (auto [Index, Word] : llvm::enumerate(Tokens)) {
    const StringRef *Name = nullptr;
    if (Word == "<<<") {
      Name = lastName(Tokens.take_front(Index));
    } else if (isLaunchCall(Word)) {
      ArrayRef<StringRef> Rest = Tokens.drop_front(Index + 1);
      // A configuration comes before the kernel.
      if (Word.contains("Ex"))
        Rest = Rest.drop_front(
            std::min(firstArgument(Rest).size() + 1, Rest.size()));
      Name = lastName(firstArgument(Rest));
    }
    if (Name && *Name != "operator")
      Kernels.push_back(Name - Tokens.begin());
  }
  return Kernels;
}

} // namespace ttidy::source
