#include "checker/frontend/repair/Guess.h"
#include "checker/frontend/repair/KnownNames.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

namespace ttidy::frontend {

using llvm::StringRef;

namespace {

/// Patterns for the text on either side of a name, in which each run of blanks
/// is one space. `@` stands for an identifier.
struct Context {
  llvm::StringLiteral Before;
  llvm::StringLiteral After;
  Shape Suggests;
};

constexpr Context Contexts[] = {
    {"", "<<<", Shape::Kernel},
    {"(public|protected|private)", "[{,]", Shape::BaseClass},
    {"(class|struct) @ ?:", "[{,]", Shape::BaseClass},
    {"",
     "(void|int|unsigned|float|double|bool|char|long|short|static|inline|"
     "extern|class|struct|template|virtual|constexpr|__global__|__device__|__"
     "host__)[ *&<]",
     Shape::Annotation},
    {"[^A-Za-z0-9_](new|const|typedef|static|extern)", "", Shape::Type},
    {"using @ ?=", "", Shape::Type},
    {"", "\\(", Shape::Function},
    {"", "@", Shape::Type},
    {"", "[*&][*& ]*[),>]", Shape::Type},
    {"[;{}]", "[*&][*& ]*@ ?[=;,[]", Shape::Type},
    {"(void|bool|int|float|double|_t) (@::)*@ ?\\(", "[*&]", Shape::Type},
    {"[-+*/=,(<>?:] ?\\(", "\\) ?[A-Za-z0-9_(]", Shape::Type},
    {"(_cast|vector|_ptr|texture|Desc) ?<", "[>,]", Shape::Type},
    {"", "(\\.|->|\\[)", Shape::Object},
};

struct StandIn {
  Shape For;
  const char *InCxx; ///< {0} is the name and {1} a small number of its own.
  const char *InC;
  const char *WithoutMacro = nullptr; ///< If InCxx is one, and need not be.
};

constexpr const char *NameMaker =
    "#define __tt_{0}(a, b, c, ...) {0}_##a##b##c\n"
    "#define {0}(...) __tt_{0}(__VA_ARGS__, , , )";

constexpr StandIn StandIns[] = {
    {Shape::Integer, "extern __tt_integer {0};", "extern int {0};"},
    {Shape::Object, "extern __tt_unknown {0};", "extern char *{0};"},
    {Shape::Constant,
     "extern int __tt_{0};\n#define {0} __tt_constant(__tt_{0}, {1})", "",
     "extern int __tt_{0};\nconstexpr int {0} = __tt_constant(__tt_{0}, {1});"},
    // By reference, since it may be a macro that assigns to its arguments.
    {Shape::Function,
     "template <class... _Args> __TT_STAND_IN __tt_unknown {0}(_Args &&...);",
     ""},
    {Shape::IntegerFunction,
     "template <class... _Args> __TT_STAND_IN int {0}(_Args &&...);", ""},
    {Shape::Kernel, "template <class... _Args> __global__ void {0}(_Args...);",
     ""},
    {Shape::Wrapper,
     "extern __tt_unknown __tt_{0};\n#define {0}(...) (__VA_ARGS__, __tt_{0})",
     ""},
    {Shape::Type,
     "struct {0} : __tt_unknown {{ using __tt_unknown::__tt_unknown; using "
     "__tt_unknown::operator=; };",
     "typedef int {0};"},
    {Shape::IntegerType, "#define {0} __tt_integer", "",
     "typedef __tt_integer {0};"},
    {Shape::Template,
     "template <class...> struct {0} : __tt_unknown {{ using "
     "__tt_unknown::__tt_unknown; using __tt_unknown::operator=; };",
     ""},
    {Shape::BaseTemplate,
     "template <class...> struct {0} : __tt_unknown_base {{ using "
     "__tt_unknown_base::__tt_unknown_base; };",
     ""},
    {Shape::LoopHead,
     "__TT_STAND_IN bool __tt_{0}();\n#define {0}(...) while (__tt_{0}())", ""},
    {Shape::FunctionName, NameMaker, NameMaker},
    {Shape::BaseClass,
     "struct {0} : __tt_unknown_base {{ using "
     "__tt_unknown_base::__tt_unknown_base; };",
     ""},
    {Shape::Declaration, "#define {0}(...)", "#define {0}(...)"},
    {Shape::FunctionHead,
     "#define {0}(...) void __TT_UNIQUE({0}, __COUNTER__)()", ""},
    {Shape::Annotation, "#define {0}", "#define {0}"},
    {Shape::Condition, "#define {0}(...) 0", "#define {0}(...) 0"},
};

} // namespace

constexpr size_t ContextLength = 80;

static std::string squeeze(StringRef Text) {
  llvm::SmallVector<StringRef> Words;
  llvm::SplitString(Text, Words, " \t\r\n\v\f\\");
  return llvm::join(Words, " ");
}

static llvm::Regex pattern(const llvm::Twine &Text) {
  llvm::SmallVector<StringRef> Pieces;
  std::string Whole = Text.str();
  StringRef(Whole).split(Pieces, '@');
  return llvm::Regex(llvm::join(Pieces, "[A-Za-z_][A-Za-z0-9_]*"));
}

/// Without a comment or directive at its end, which says nothing of what
/// follows.
static StringRef codeBefore(StringRef Text) {
  for (;;) {
    Text = Text.rtrim();
    StringRef Line = Text.substr(Text.rfind('\n') + 1);
    if (Text.ends_with("*/") && Text.contains("/*"))
      Text = Text.rsplit("/*").first;
    else if (Line.contains("//") || Line.ltrim().starts_with("#"))
      Text = Text.drop_back(Line.size() -
                            std::min(Line.find("//"), Line.find('#')));
    else
      return Text;
  }
}

Shape guessShape(const source::NameUse &Use, bool MustBeType) {
  static const auto Patterns = [] {
    std::vector<std::pair<llvm::Regex, llvm::Regex>> Compiled;
    for (const Context &Row : Contexts)
      Compiled.emplace_back(pattern(Row.Before + "$"),
                            pattern("^" + Row.After));
    return Compiled;
  }();

  if (!customaryType(Use.Name).empty())
    return Shape::Type;
  const bool StartsLine = Use.Before.rtrim(" \t").ends_with("\n");
  std::string Before =
      " " + squeeze((StartsLine ? codeBefore(Use.Before) : Use.Before)
                        .take_back(ContextLength));
  std::string After = squeeze(Use.After.take_front(ContextLength));
  static const llvm::Regex StartsStatement("([;{})]| else)$");
  if (!MustBeType && !Use.Name.contains("::") && isFollowedByBody(Use.After) &&
      StartsStatement.match(Before))
    return Shape::LoopHead;
  for (auto [Row, Compiled] : llvm::zip(Contexts, Patterns))
    if ((!MustBeType || Row.Suggests >= Shape::Type) &&
        Compiled.second.match(After) && Compiled.first.match(Before))
      return Row.Suggests;
  return MustBeType ? Shape::Type : Shape::Integer;
}

bool needsMacro(Shape As) {
  return llvm::any_of(StandIns, [&](const StandIn &Row) {
    return Row.For == As && StringRef(Row.InCxx).contains("#define") &&
           !Row.WithoutMacro;
  });
}

StringRef typeOfDeclaration(StringRef Text) {
  static const llvm::Regex Declaration =
      pattern("^(@::)*@ ?(<[^;(){}=]*>(::@)* ?|[ *&])[ *&]*@");
  const StringRef First = source::firstWord(Text.ltrim());
  return First != "const" && First != "volatile" && First != "operator" &&
                 Declaration.match(squeeze(Text.take_front(ContextLength)))
             ? First
             : "";
}

size_t templateArgumentsLength(StringRef Text) {
  if (!Text.starts_with("<") || Text.starts_with("<<"))
    return 0;
  int Depth = 0;
  for (auto [Index, C] : llvm::enumerate(Text)) {
    if (C == '<')
      ++Depth;
    else if (C == '>' && --Depth == 0)
      return Index + 1;
    else if (C == '&' ? Text.substr(Index + 1).ltrim().find_first_of(",>") != 0
                      : !llvm::isAlnum(C) && !StringRef("_:,*> ").contains(C))
      break;
  }
  return 0;
}

bool isFollowedByBody(StringRef Text) {
  Text = Text.ltrim();
  int Depth = 0;
  const StringRef Rest = Text.drop_while([&](char C) {
    Depth += (C == '(') - (C == ')');
    return Depth > 0;
  });
  return Text.starts_with("(") && Rest.substr(1).ltrim().starts_with("{");
}

bool isMacroCase(StringRef Name) {
  return Name.size() > 2 && llvm::none_of(Name, llvm::isLower);
}

std::string declare(StringRef Name, Shape As, Language Lang, unsigned Ordinal,
                    bool IsTaken) {
  if (StringRef Type = customaryType(Name); As == Shape::Type && !Type.empty())
    return ("typedef " + Type + " " + Name + ";").str();
  for (const StandIn &Row : StandIns)
    if (Row.For == As) {
      const char *InCxx =
          IsTaken && Row.WithoutMacro ? Row.WithoutMacro : Row.InCxx;
      return llvm::formatv(/*Validate=*/false,
                           Lang == Language::C ? Row.InC : InCxx, Name,
                           Ordinal);
    }
  return "";
}

} // namespace ttidy::frontend
