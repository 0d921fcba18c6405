#include "checker/source/Summary.h"
#include "checker/cuda/Headers.h"
#include "checker/source/CudaWords.h"
#include "checker/source/Expansion.h"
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
  // No name links OptiX's launch to its programs.
  return llvm::is_contained({"LOAD_LDG", "optixLaunch", "optixTrace"}, Word) ||
         ((Word.starts_with("cuda") || Word.starts_with("hip") ||
           Word.starts_with("CU") ||
           (Word.starts_with("cu") && Word.size() > 2 &&
            clang::isUppercase(Word[2]))) &&
          (Word.contains_insensitive("array") || Word.contains("Channel")) &&
          !Word.contains_insensitive("error"));
}

/// A call never links to a variable of the same name.
static uint64_t keyOf(StringRef Name, bool IsVariable = false) {
  return llvm::xxh3_64bits(Name) + (IsVariable ? 1 : 0);
}

uint64_t virtualKeyOf(uint64_t Name) { return Name + 2; }

static uint64_t qualifiedKeyOf(StringRef Scope, StringRef Name) {
  return keyOf((Scope + "::" + Name).str());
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

/// Of the scope, and of which parameters are pointers. Types may be spelt in
/// many ways, and two signatures that differ only make the scan keep more.
static uint64_t signatureOf(const Word &Name, const Item &In) {
  std::string Text = Name.Text.str() + " ";
  if (!In.className().empty())
    Text += In.className();
  else if (!In.Namespaces.empty())
    Text += In.Namespaces.back();
  if (const Word &Open = afterName(Name); Open.opens() && !isEmptyList(Open)) {
    const std::vector<const Word *> Marks = delimitersOf(Open, true);
    for (auto [First, End] : llvm::zip(Marks, llvm::drop_begin(Marks)))
      Text +=
          std::any_of(First, End,
                      [](const Word &Each) { return Each.isOneOf({"*", "["}); })
              ? '*'
              : '.';
  }
  return llvm::xxh3_64bits(Text);
}

template <typename Element> static void sortOut(std::vector<Element> &List) {
  llvm::sort(List);
  List.erase(llvm::unique(List), List.end());
}

namespace {

class Summariser {
public:
  Summariser(Summary &Result, ArrayRef<Piece> Pieces)
      : Result(Result), List(linkWords(Pieces)) {
    outline(List.Words, Items);
  }

  void read(const std::deque<Macro> &Macros) {
    readUses(List.code());
    for (const Macro &Each : Macros)
      readUses(ArrayRef(Each.Body));
    for (const Item &Each : Items)
      readItem(Each);
    for (const Word &Each : List.code()) {
      if (!isName(Each.Text))
        continue;
      if (Each.Before->is("namespace"))
        for (const Word *Part = &Each; isName(Part->Text) || Part->is("::");
             Part = Part->After)
          Result.Namespaces.push_back(keyOf(Part->Text));
      if (Each.In && Each.In->isFunction() && Each.In->Body &&
          &Each > Each.In->Body)
        readLocal(Each);
      if (List.Unmatched && Each.After->is("("))
        readStray(Each);
    }
    for (auto *Names :
         {&Result.Uses, &Result.Defines, &Result.Exports, &Result.OuterNames,
          &Result.Classes, &Result.DerivedClasses, &Result.Namespaces})
      sortOut(*Names);
    sortOut(Result.Declares);
    sortOut(Result.Members);
  }

private:
  void declare(uint64_t Name, uint64_t Signature) {
    Result.Uses.push_back(Name);
    Result.Declares.emplace_back(Name, Signature);
  }
  void declare(uint64_t Name) { declare(Name, Name); }

  void define(StringRef Name, bool IsLocal, bool IsVariable = false) {
    Result.Defines.push_back(keyOf(Name, IsVariable));
    // CUDA's functions are modelled, whoever defines them.
    if (!IsLocal && (IsVariable || cuda::apiFunction(Name) != Name))
      Result.Exports.push_back(Result.Defines.back());
  }

  template <typename Spelt> void readUses(ArrayRef<Spelt> Tokens) {
    const auto Words = llvm::to_vector(
        llvm::map_range(Tokens, [](const Spelt &Each) { return Each.Text; }));
    Result.HasTextures |=
        holdsTextureCode(Words) || llvm::any_of(Words, concernsTextures);
    for (auto [Index, Name] : llvm::enumerate(Words)) {
      const StringRef Before = Index ? Words[Index - 1] : "";
      const StringRef After = Index + 1 < Words.size() ? Words[Index + 1] : "";
      Result.HasDeviceCode |= Name == "<<<";
      if (!isName(Name) || Before == "." || Before == "->")
        continue;
      Result.HasRestrict |= Name.trim('_') == "restrict";
      Result.HasDeviceCode |= Name == "__global__" || Name == "__device__";
      // Unlike a template's parameter.
      if ((Before == "class" || Before == "struct") &&
          !llvm::is_contained({",", ">", "=", ">>"}, After))
        declare(keyOf(Name));
      else if ((After == "(" || After == "<<<") && !isKeyword(Name))
        Result.Uses.push_back(keyOf(Name));
      // The class's header may be missing.
      if (Before == "::" && Index > 1)
        Result.Uses.push_back(qualifiedKeyOf(Words[Index - 2], Name));
    }
  }

  /// A function's body may hold a prototype, or an `extern` variable.
  void readLocal(const Word &Name) {
    if (Name.is("extern")) {
      const Word *End = &Name;
      while (!End->isOneOf({";", ",", "[", ""}))
        End = End->After;
      declare(keyOf(End->Before->Text, /*IsVariable=*/true));
    } else if (Name.After->is("(") && Name.After->opens() &&
               Name.After->skip()->is(";") &&
               (Name.Before->is("*") || declares(Name))) {
      declare(keyOf(Name.Text));
    }
  }

  void defineFunction(const Word &Name, bool IsLocal) {
    const Word *Class =
        Name.Before->is("::") ? nameBefore(*Name.Before) : nullptr;
    const Item *Owner = Name.In ? Name.In->Owner : nullptr;
    const Word *Scope = Class || !Owner ? Class : Owner->Name;
    if (Name.is("main")) {
      Result.HasMain |= !Name.Site->Under && !Owner;
    } else if (!isKeyword(Name.Text)) {
      // Where brackets don't match, a free function may seem to be a member.
      const bool IsMember = Scope && !List.Unmatched &&
                            !(Name.In && Name.In->specifier("friend"));
      define(Name.Text, IsLocal || IsMember);
      if (IsMember && !IsLocal) {
        Result.Members.push_back({keyOf(Scope->Text), keyOf(Name.Text)});
        Result.Exports.push_back(qualifiedKeyOf(Scope->Text, Name.Text));
        Result.Defines.push_back(Result.Exports.back());
        Result.Defines.push_back(virtualKeyOf(keyOf(Name.Text)));
      }
    }
    // A class stands for its operators and its members.
    if (Class)
      define(Class->Text, IsLocal);
  }

  void readClass(const Item &Class) {
    Result.Classes.push_back(keyOf(Class.Name->Text));
    // A macro may hold the bases.
    if (!Class.Body->Before->is(Class.Name->Text) ||
        !Class.Name->Before->isOneOf({"class", "struct"}))
      Result.DerivedClasses.push_back(keyOf(Class.Name->Text));
  }

  /// Where brackets don't match, a definition may seem to lie in a body.
  void readStray(const Word &Name) {
    if (Name.After->opens() && Name.After->skip()->isOneOf({"{", "const", ":"}))
      defineFunction(Name, /*IsLocal=*/false);
  }

  /// One outside of classes has only the types of its operands for a name.
  void readOperator(const Word &Keyword, const Item &In, bool IsLocal) {
    std::vector<StringRef> Classes{In.className()};
    if (!In.Owner)
      for (const Word *Open : In.ParameterLists)
        for (const Word *Each = Open; Each < Open->Partner; ++Each)
          if (isName(Each->Text) && !Each->is("const") && !declares(*Each))
            Classes.push_back(Each->Text);
    const uint64_t Signature = signatureOf(Keyword, In);
    if (In.Body)
      Result.Defines.push_back(Signature);
    for (StringRef Class : Classes)
      if (In.Body && !Class.empty())
        define(Class, IsLocal || In.Owner);
      else if (!Class.empty())
        declare(keyOf(Class), Signature);
  }

  void readItem(const Item &Each) {
    if (Each.What == Item::Class && Each.Name)
      readClass(Each);
    const bool IsLocal = llvm::any_of(
        std::array{"static", "inline", "__inline__", "__forceinline__",
                   "typedef", "using"},
        [&](StringRef Keyword) { return Each.specifier(Keyword); });
    const bool IsExtern = Each.specifier("extern");
    const Word *EndOfArguments = Each.First;
    bool IsPastEquals = false;
    auto ReadVariable = [&](const Word &Name) {
      // A template's argument or parameter is no variable.
      if (&Name < EndOfArguments)
        return;
      if (IsExtern ||
          (Each.Owner && Each.specifier("static") && !Name.After->is("=")))
        declare(keyOf(Name.Text, /*IsVariable=*/true));
      if (!Each.Owner && (!IsExtern || Name.After->is("=")))
        define(Name.Text, IsLocal, /*IsVariable=*/true);
    };
    for (const Word *At = Each.First; At <= Each.Last; At = At->skip()) {
      if (At->is(":") && At->Before->is(")"))
        break;
      IsPastEquals |= At >= EndOfArguments && At->is("=");
      if (At >= EndOfArguments && !IsPastEquals)
        if (const Word *Close = closerOfAngle(*At))
          EndOfArguments = Close;
      if (At->is("(") && At->opens() && At->After->is("*"))
        ReadVariable(*At->Partner->Before);
      if (!isName(At->Text))
        continue;
      Result.OuterNames.push_back(keyOf(At->Text));
      if (At->is("operator")) {
        readOperator(*At, Each, IsLocal);
        break;
      }
      const Word &Next = afterName(*At);
      const bool IsFunction = Next.is("(") && !Next.After->is("*");
      if (IsFunction && Each.specifier("virtual"))
        Result.Uses.push_back(virtualKeyOf(keyOf(At->Text)));
      if (IsFunction && hasBody(Next, Each)) {
        defineFunction(*At, IsLocal);
        Result.Defines.push_back(signatureOf(*At, Each));
        continue;
      }
      // What is pure or deleted has no definition to look for.
      if (IsFunction && !isKeyword(At->Text) && !Each.specifier("=")) {
        declare(keyOf(At->Text), signatureOf(*At, Each));
        if (Each.Owner)
          declare(qualifiedKeyOf(Each.className(), At->Text),
                  signatureOf(*At, Each));
      }
      if (Next.isOneOf({";", "=", "[", ",", "{"}) ||
          (IsFunction && !IsExtern && !Each.Owner))
        ReadVariable(*At);
    }
  }

  Summary &Result;
  WordList List;
  std::deque<Item> Items;
};

} // namespace

/// Attributes, such as those that export a function, name nothing.
static std::optional<Summary::NamingMacro> namingMacroOf(const Macro &Defined) {
  Summary::NamingMacro Result{keyOf(Defined.Name.Text)};
  int Depth = 0;
  bool InAttribute = false;
  for (const Token &Each : Defined.Body) {
    InAttribute = Each.Text == "__attribute__" || Each.Text == "__declspec" ||
                  (InAttribute && (Depth > 0 || Each.Text == "("));
    if (InAttribute)
      Depth += (Each.Text == "(") - (Each.Text == ")");
    else if (isName(Each.Text) && !Each.Text.starts_with("__"))
      Result.Mentions.push_back(keyOf(Each.Text));
  }
  if (Result.Mentions.empty())
    return std::nullopt;
  Result.Directive =
      ("#define " + textOf(Defined.Name, Defined.Body.back()) + "\n").str();
  return Result;
}

Summary summaryOf(StringRef Text) {
  const SourceFile File("", Text);
  Summary Result;
  Summariser(Result, piecesOf(File)).read(File.Macros);
  for (const Macro &Each : File.Macros)
    if (std::optional<Summary::NamingMacro> Naming = namingMacroOf(Each))
      Result.Macros.push_back(std::move(*Naming));
  return Result;
}

void addExpanded(Summary &To, StringRef Directives, StringRef Text) {
  const std::string Whole = (Directives + Text).str();
  const SourceFile File("", Whole);
  Expander Macros(File);
  if (const std::optional<std::vector<Piece>> Pieces = Macros.expand(File))
    Summariser(To, *Pieces).read({});
  else
    To.HasTextures = true;
}

} // namespace ttidy::source
