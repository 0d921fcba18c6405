#include "checker/edit/fix/Flow.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/Sequence.h"

namespace ttidy::fix {
namespace {

using llvm::is_contained;
using llvm::StringRef;

bool assigns(StringRef Word) {
  return Word == "++" || Word == "--" ||
         (Word.ends_with("=") && !is_contained({"==", "!=", "<=", ">="}, Word));
}

/// \p Word before a name doesn't make a declaration of it.
bool isKeyword(StringRef Word) {
  return is_contained({"return", "else", "do", "case", "throw", "delete"},
                      Word);
}

/// Whether \p Open begins the head of a statement or a lambda's parameters.
bool mayHoldDeclarations(const Code &In, size_t Open) {
  if (In[Open] == "[")
    return In[Open - 1] == "auto" || In[Open - 1] == "&";
  return In[Open] == "{" ||
         is_contained({"for", "if", "while", "switch", "catch", "]"},
                      In[Open - 1]);
}

bool mayDeclare(const Code &In, size_t Name) {
  std::optional<size_t> Open = In.openerOf(Name);
  if (!Open || !mayHoldDeclarations(In, *Open) ||
      !is_contained({"=", ";", ",", ":", "(", ")", "[", "]", "{"},
                    In[Name + 1]))
    return false;
  if (In[*Open] == "[")
    return true;
  size_t Lead = Name - 1;
  while (is_contained({"*", "&"}, In[Lead]))
    --Lead;
  if (In[Lead] == ",")
    return In[*Open - 1] != "=";
  if (In[Lead] == ">")
    return is_contained({"=", "{", ":"}, In[Name + 1]);
  // A product has an operator before its first factor, and a type has none.
  return In.isName(Lead) && !isKeyword(In[Lead]) &&
         (Lead + 1 == Name || In.isName(Lead - 1) ||
          is_contained({";", "{", "}", "(", ",", "::", ":"}, In[Lead - 1]));
}

bool mayAssign(const Code &In, size_t Name) {
  size_t Next = Name + 1;
  while (is_contained({".", "->", "["}, In[Next]))
    Next = In.partnerOf(Next).value_or(Next + 1) + 1;
  if (assigns(In[Next]) || is_contained({"&", "++", "--"}, In[Name - 1]))
    return true;
  // A function or a macro may take it by reference; CUDA and kernels don't.
  std::optional<size_t> Open = In.openerOf(Name);
  return Open && In[*Open] == "(" && is_contained({"(", ","}, In[Name - 1]) &&
         is_contained({")", ","}, In[Next]) && In.isName(*Open - 1) &&
         !In[*Open - 1].starts_with("cuda") &&
         !is_contained({"if", "while", "sizeof", "printf"}, In[*Open - 1]);
}

bool anyUse(const Code &In, Range Used, Range Across,
            bool (*Matches)(const Code &, size_t)) {
  auto IsVariable = [&](size_t Token) {
    return In.isName(Token) && !is_contained({".", "->"}, In[Token - 1]);
  };
  return llvm::any_of(llvm::seq(Used.First, Used.End), [&](size_t Name) {
    return IsVariable(Name) && In[Name + 1] != "(" && In[Name + 1] != "<" &&
           llvm::any_of(In.find(In[Name], Across), [&](size_t Each) {
             return IsVariable(Each) && Matches(In, Each);
           });
  });
}

} // namespace

std::optional<Statement> plainCallAt(const Code &In, size_t Token) {
  std::optional<Statement> Whole = In.statementAround(Token);
  std::optional<Call> Inner = In.callAt(Token);
  if (!Whole || !Inner || !In[Inner->Name].starts_with("cu"))
    return std::nullopt;
  size_t First = Whole->Tokens.First;
  std::optional<Call> Outer = In.callAt(First + (In[First + 1] == "=" ? 2 : 0));
  return Outer && Outer->Parentheses.End + 1 == Whole->Tokens.End
             ? Whole
             : std::nullopt;
}

bool follows(const Code &In, size_t Later, const Statement &Earlier) {
  if (Later < Earlier.Tokens.End || !Earlier.Block.contains(Later))
    return false;
  const source::Branch *Needed = In.branchOf(Earlier.Tokens.First);
  const source::Branch *Each = In.branchOf(Later);
  while (Each && Each != Needed)
    Each = Each->Outer;
  return Each == Needed;
}

bool hasConditional(const Code &In, Range Tokens) {
  return llvm::any_of(llvm::seq(Tokens.First, Tokens.End), [&](size_t Each) {
    return In.branchOf(Each) != In.branchOf(Tokens.First);
  });
}

bool hasSideEffect(const Code &In, Range Expression) {
  return llvm::any_of(
      llvm::seq(Expression.First, Expression.End), [&](size_t Each) {
        // Without arguments, these are the accessors of the standard library.
        bool IsAccessor = is_contained({".", "->"}, In[Each - 1]) &&
                          is_contained({"data", "get", "size"}, In[Each]);
        return assigns(In[Each]) ||
               (In.isName(Each) && In[Each + 1] == "(" && !IsAccessor &&
                !is_contained({"sizeof", "size_t", "raw_pointer_cast",
                               "cudaCreateChannelDesc"},
                              In[Each]));
      });
}

bool mayShadow(const Code &In, Range Used, Range Across) {
  return anyUse(In, Used, Across, mayDeclare);
}

bool mayChange(const Code &In, Range Used, Range Across) {
  return mayShadow(In, Used, Across) || anyUse(In, Used, Across, mayAssign);
}

bool mayLeave(const Code &In, Range Across, Range Block) {
  auto IsInInnerLoop = [&](size_t Token) {
    for (std::optional<size_t> Open = In.openerOf(Token);
         Open && *Open > Block.First; Open = In.openerOf(*Open))
      if (is_contained({"for", "while"},
                       In[In.partnerOf(*Open - 1).value_or(0) - 1]))
        return true;
    return false;
  };
  return llvm::any_of(llvm::seq(Across.First, Across.End), [&](size_t Each) {
    return is_contained({"return", "goto", "throw"}, In[Each]) ||
           (is_contained({"break", "continue"}, In[Each]) &&
            !IsInInnerLoop(Each));
  });
}

bool isInLambda(const Code &In, size_t Token, Range Block) {
  for (std::optional<size_t> Open = In.openerOf(Token);
       Open && *Open > Block.First; Open = In.openerOf(*Open)) {
    const bool FollowsHead =
        In[*Open - 1] == ")" &&
        is_contained({"if", "for", "while"},
                     In[In.partnerOf(*Open - 1).value_or(0) - 1]);
    if (In[*Open] == "{" && !FollowsHead &&
        !is_contained({"else", "do", ";", "{", "}"}, In[*Open - 1]))
      return true;
  }
  return false;
}

std::string unusedName(const Code &In, std::string Wanted) {
  while (!In.find(Wanted, In.all()).empty())
    Wanted += '_';
  return Wanted;
}

bool mayCapture(const Code &In) {
  return !In.find("cudaStreamBeginCapture", In.all()).empty();
}

} // namespace ttidy::fix
