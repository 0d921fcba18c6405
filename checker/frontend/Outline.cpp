#include "checker/frontend/Outline.h"
#include "checker/cuda/Headers.h"
#include "checker/frontend/TextScan.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/xxhash.h"

namespace ttidy::frontend {

using llvm::StringRef;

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

namespace {

class OutlineReader {
public:
  explicit OutlineReader(StringRef Text) : Text(Text), Words(tokensOf(Text)) {}

  Outline read() && {
    Result.HasTextures =
        holdsTextureCode(Words) || llvm::any_of(Words, concernsTextures);
    for (size_t Index = 0; Index < Words.size(); ++Index) {
      if (Words[Index] == "#" && Words[Index].begin() >= EndOfDirective)
        readDirective(Index);
      if (clang::isAsciiIdentifierStart(Words[Index].front()))
        readName(Index);
      else if (Words[Index].begin() >= EndOfDirective)
        readSign(Index);
    }
    for (auto *Names :
         {&Result.Uses, &Result.Declares, &Result.Defines, &Result.Exports}) {
      llvm::sort(*Names);
      Names->erase(llvm::unique(*Names), Names->end());
    }
    return std::move(Result);
  }

private:
  StringRef at(size_t Index) const {
    return Index < Words.size() ? Words[Index] : "";
  }

  void readDirective(size_t Index) {
    EndOfDirective = Text.begin() +
                     endOfDirective(Text, Words[Index].begin() - Text.begin());
    Conditions += at(Index + 1).starts_with("if") ? 1 : 0;
    Conditions -= at(Index + 1) == "endif" ? 1 : 0;
  }

  void readSign(size_t Index) {
    const char Sign = Words[Index].front();
    if (Sign == '(' || Sign == ')')
      Parentheses = std::max(0, Parentheses + (Sign == '(' ? 1 : -1));
    if (Sign == '{' && !OpensNamespace)
      ++Braces;
    // The branches of an `#if` may each open a block that one brace closes.
    if (Sign == '}' && Braces > 0)
      Braces = Words[Index].begin()[-1] == '\n' ? 0 : Braces - 1;
    if (Sign == '"' && IsExtern && at(Index + 1) == "{")
      OpensNamespace = true;
    if (Sign == ';' || Sign == '{' || Sign == '}') {
      IsExtern = IsLocal = OpensNamespace = false;
      Parentheses = 0;
    }
  }

  /// Whether a body follows the parameters that open at \p Open.
  bool hasBody(size_t Open) const {
    size_t Next = Open + 1;
    for (int Depth = 1; Depth > 0; ++Next) {
      if (llvm::is_contained({"", ";"}, at(Next)))
        return false;
      Depth += (at(Next) == "(" ? 1 : 0) - (at(Next) == ")" ? 1 : 0);
    }
    // Outside of blocks a word follows in `const {`, and in C's old style.
    return at(Next) == "{" ||
           (Braces == 0 && Parentheses == 0 && !at(Next).empty() &&
            !llvm::is_contained({";", ",", "=", "("}, at(Next)) &&
            at(Next + 1) != ";" && at(Next) != "__attribute__");
  }

  /// A call never links to a variable of the same name.
  static uint64_t keyOf(StringRef Name, bool IsVariable) {
    return llvm::xxh3_64bits(Name) + (IsVariable ? 1 : 0);
  }

  void define(StringRef Name, bool IsVariable = false) {
    Result.Defines.push_back(keyOf(Name, IsVariable));
    // CUDA's functions are modelled, whoever defines them.
    if (!IsLocal && (IsVariable || cuda::apiFunction(Name) != Name))
      Result.Exports.push_back(Result.Defines.back());
  }

  void readName(size_t Index) {
    const StringRef Name = Words[Index];
    const StringRef Before = at(Index - 1);
    const StringRef After = at(Index + 1);
    Result.HasRestrict |= Name.trim('_') == "restrict";
    Result.HasDeviceCode |= Name == "__global__" || Name == "__device__";
    if (Before == "." || Before == "->" ||
        llvm::is_contained({"if", "for", "while", "switch", "catch", "sizeof",
                            "return", "constexpr", "__attribute__",
                            "__declspec", "__launch_bounds__", "__align__"},
                           Name))
      return;
    const bool IsVariable =
        (Parentheses == 0 && llvm::is_contained({";", "=", "[", ","}, After)) ||
        (Parentheses == 1 && Before == "*" && After == ")");
    // Unlike a template's parameter.
    const bool IsClass = (Before == "class" || Before == "struct") &&
                         !llvm::is_contained({",", ">", "=", ">>"}, After);
    if (After == "(" || After == "<<<" || IsClass || (IsExtern && IsVariable)) {
      Result.Uses.push_back(keyOf(Name, IsExtern && IsVariable));
      const bool FollowsType = llvm::is_contained({"*", "&", ">"}, Before) ||
                               (clang::isValidAsciiIdentifier(Before) &&
                                Before != "return" && Before != "else");
      if (FollowsType || (Braces == 0 && Name.begin() >= EndOfDirective))
        Result.Declares.push_back(Result.Uses.back());
    }
    if (Name.begin() < EndOfDirective)
      return;
    IsExtern |= Name == "extern";
    OpensNamespace |= Name == "namespace";
    IsLocal |= llvm::is_contained({"static", "inline", "__inline__",
                                   "__forceinline__", "typedef", "using"},
                                  Name);
    // Neither a member's initializer, nor the type in `void (*f)()`.
    const bool IsDefinition = After == "(" && Before != "," &&
                              !(Before == ":" && at(Index - 2) == ")") &&
                              at(Index + 2) != "*" && hasBody(Index + 1);
    if (IsDefinition && Name == "main")
      Result.HasMain |= Conditions == 0 && Braces == 0;
    else if (IsDefinition && Name != "operator")
      define(Name);
    else if (Braces == 0 && (!IsExtern || After == "=") &&
             (IsVariable || (After == "(" && Parentheses == 0)))
      define(Name, /*IsVariable=*/true);
    // A class stands for its operators and its implicit members.
    if (Before == "::" && (IsDefinition || Name == "operator"))
      define(at(Index - 2));
  }

  StringRef Text;
  std::vector<StringRef> Words;
  Outline Result;
  const char *EndOfDirective = Text.begin();
  int Conditions = 0;
  int Braces = 0; ///< Those of namespaces don't count.
  int Parentheses = 0;
  // Of the current declaration.
  bool IsExtern = false, IsLocal = false, OpensNamespace = false;
};

} // namespace

Outline outlineOf(StringRef Text) { return OutlineReader(Text).read(); }

} // namespace ttidy::frontend
