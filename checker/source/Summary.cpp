#include "checker/source/Summary.h"
#include "checker/cuda/Headers.h"
#include "checker/source/CudaWords.h"
#include "checker/source/Outline.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/xxhash.h"

namespace ttidy::source {

static bool concernsTextures(StringRef Word) {
  constexpr StringRef Fetches[] = {"tex1D",      "tex2D",       "tex3D",
                                   "texCubemap", "surf1D",      "surf2D",
                                   "surf3D",     "surfCubemap", "__ldg"};
  if (Word.ends_with("\""))
    return llvm::any_of(Fetches,
                        [&](StringRef Name) { return Word.contains(Name); });
  return Word == "LOAD_LDG" ||
         ((Word.starts_with("cuda") || Word.starts_with("CU") ||
           (Word.starts_with("cu") && Word.size() > 2 &&
            clang::isUppercase(Word[2]))) &&
          (Word.contains_insensitive("array") || Word.contains("Channel")) &&
          !Word.contains_insensitive("error"));
}

/// A call never links to a variable of the same name.
static uint64_t keyOf(StringRef Name, bool IsVariable = false) {
  return llvm::xxh3_64bits(Name) + (IsVariable ? 1 : 0);
}

static bool isKeyword(StringRef Name) {
  return llvm::is_contained({"if", "for", "while", "switch", "catch", "sizeof",
                             "return", "constexpr", "operator", "__attribute__",
                             "__declspec", "__launch_bounds__", "__align__"},
                            Name);
}

/// Whether a body follows the parameters at \p Open. The outline's one name for
/// an item won't do, since a macro that isn't expanded may join several.
static bool hasBody(const Word &Open, const Item &In) {
  // In C's old style the parameters are declared before the body.
  if (const Word *Next = Open.skip(); !In.Owner && isName(Next->Text) &&
                                      !isKeyword(Next->Text) &&
                                      !Next[1].is(";"))
    return true;
  for (const Word *Each = &Open; Each <= In.Last; Each = Each->skip())
    if (Each->is("{"))
      return true;
  return false;
}

namespace {

class Summariser {
public:
  explicit Summariser(StringRef Text)
      : File("", Text), List(linkWords(piecesOf(File))) {
    outline(List.Words, Items);
  }

  Summary read() && {
    readUses(File.Tokens);
    for (const Macro &Each : File.Macros)
      readUses(Each.Body);
    for (const Item &Each : Items)
      readItem(Each);
    for (const Word &Each : List.code())
      if (Each.is("extern") && Each.In && Each.In->Body &&
          &Each > Each.In->Body)
        declare(nameOfLocal(Each), /*IsVariable=*/true);
      else if (List.Unmatched && isName(Each.Text) && Each.After->is("("))
        readStray(Each);
    for (auto *Names :
         {&Result.Uses, &Result.Declares, &Result.Defines, &Result.Exports}) {
      llvm::sort(*Names);
      Names->erase(llvm::unique(*Names), Names->end());
    }
    return std::move(Result);
  }

private:
  static StringRef nameOfLocal(const Word &First) {
    const Word *End = &First;
    while (!End->isOneOf({";", ",", "[", ""}))
      End = End->After;
    return End->Before->Text;
  }

  void declare(StringRef Name, bool IsVariable = false) {
    Result.Uses.push_back(keyOf(Name, IsVariable));
    Result.Declares.push_back(Result.Uses.back());
  }

  void define(StringRef Name, bool IsLocal, bool IsVariable = false) {
    Result.Defines.push_back(keyOf(Name, IsVariable));
    // CUDA's functions are modelled, whoever defines them.
    if (!IsLocal && (IsVariable || cuda::apiFunction(Name) != Name))
      Result.Exports.push_back(Result.Defines.back());
  }

  void readUses(ArrayRef<Token> Tokens) {
    const auto Words = llvm::to_vector(
        llvm::map_range(Tokens, [](const Token &Each) { return Each.Text; }));
    Result.HasTextures |=
        holdsTextureCode(Words) || llvm::any_of(Words, concernsTextures);
    for (auto [Index, Name] : llvm::enumerate(Words)) {
      const StringRef Before = Index ? Words[Index - 1] : "";
      const StringRef After = Index + 1 < Words.size() ? Words[Index + 1] : "";
      if (!isName(Name) || Before == "." || Before == "->")
        continue;
      Result.HasRestrict |= Name.trim('_') == "restrict";
      Result.HasDeviceCode |= Name == "__global__" || Name == "__device__";
      // Unlike a template's parameter.
      const bool IsClass = (Before == "class" || Before == "struct") &&
                           !llvm::is_contained({",", ">", "=", ">>"}, After);
      if ((After != "(" && After != "<<<" && !IsClass) || isKeyword(Name))
        continue;
      if (llvm::is_contained({"*", "&", ">"}, Before) ||
          (isName(Before) && Before != "return" && Before != "else"))
        declare(Name);
      else
        Result.Uses.push_back(keyOf(Name));
    }
  }

  void defineFunction(const Word &Name, bool IsLocal) {
    if (Name.is("main"))
      Result.HasMain |= !Name.Site->Under && !(Name.In && Name.In->Owner);
    else if (!isKeyword(Name.Text))
      define(Name.Text, IsLocal);
    // A class stands for its operators and its implicit members.
    if (const Word *Class =
            Name.Before->is("::") ? nameBefore(*Name.Before) : nullptr)
      define(Class->Text, IsLocal);
  }

  /// Where brackets don't match, a definition may seem to lie in a body.
  void readStray(const Word &Name) {
    if (Name.After->opens() && Name.After->skip()->isOneOf({"{", "const", ":"}))
      defineFunction(Name, /*IsLocal=*/false);
  }

  void readItem(const Item &Each) {
    const bool IsLocal = llvm::any_of(
        std::array{"static", "inline", "__inline__", "__forceinline__",
                   "typedef", "using"},
        [&](StringRef Keyword) { return Each.specifier(Keyword); });
    const bool IsExtern = Each.specifier("extern");
    auto ReadVariable = [&](const Word &Name) {
      if (IsExtern)
        declare(Name.Text, /*IsVariable=*/true);
      if (!Each.Owner && (!IsExtern || Name.After->is("=")))
        define(Name.Text, IsLocal, /*IsVariable=*/true);
    };
    for (const Word *At = Each.First; At <= Each.Last; At = At->skip()) {
      if (At->is(":") && At->Before->is(")"))
        break;
      if (At->is("(") && At->opens() && At->After->is("*"))
        ReadVariable(*At->Partner->Before);
      if (!isName(At->Text))
        continue;
      const Word &Next = afterName(*At);
      const bool IsFunction = Next.is("(") && !Next.After->is("*");
      if (IsFunction && !isKeyword(At->Text))
        declare(At->Text);
      if (At->is("operator") || (IsFunction && hasBody(Next, Each)))
        defineFunction(*At, IsLocal);
      else if (Next.isOneOf({";", "=", "[", ",", "{"}) ||
               (IsFunction && !IsExtern))
        ReadVariable(*At);
    }
  }

  const SourceFile File;
  WordList List;
  std::deque<Item> Items;
  Summary Result;
};

} // namespace

Summary summaryOf(StringRef Text) { return Summariser(Text).read(); }

} // namespace ttidy::source
