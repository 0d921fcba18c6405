#include "checker/edit/migrate/references/Conditions.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace ttidy::migrate {

/// `X` or `defined(X)`, which need no parentheses.
static bool isAtom(StringRef Test) {
  static const llvm::Regex Atom("^([A-Za-z0-9_]+|defined\\([A-Za-z0-9_]+\\))$");
  return Atom.match(Test);
}

static Literal literalOf(StringRef Test, bool Holds) {
  if (Test.starts_with("(") && Test.ends_with(")") &&
      isAtom(Test.drop_front().drop_back()))
    Test = Test.drop_front().drop_back();
  if (Test.starts_with("!") && isAtom(Test.drop_front()))
    return {Test.drop_front().str(), !Holds};
  return {Test.str(), Holds};
}

Conjunction conditionOf(const Branch *Under) {
  Conjunction Result;
  for (; Under; Under = Under->Outer)
    for (const Branch *Each = Under; Each; Each = Each->Earlier)
      if (!Each->Test.empty())
        Result.insert(Result.begin(), literalOf(Each->Test, Each == Under));
  return Result;
}

/// Joins two that differ only in the sign of their last literal.
static bool joinOnePair(std::vector<Conjunction> &All) {
  for (Conjunction &Each : All) {
    if (Each.empty())
      continue;
    Conjunction Opposite = Each;
    Opposite.back().Holds = !Opposite.back().Holds;
    if (llvm::is_contained(All, Opposite)) {
      Each.pop_back();
      std::erase(All, Opposite);
      return true;
    }
  }
  return false;
}

static std::string spell(const Literal &Each, bool IsAlone) {
  if (isAtom(Each.Test) || (IsAlone && Each.Holds))
    return (Each.Holds ? "" : "!") + Each.Test;
  return (Each.Holds ? "(" : "!(") + Each.Test + ")";
}

std::string guardFor(std::vector<Conjunction> Alternatives,
                     const Conjunction &Known) {
  for (Conjunction &Each : Alternatives)
    std::erase_if(Each, [&](const Literal &One) {
      // Kernels and launches are compiled by nvcc alone.
      return llvm::is_contained(Known, One) ||
             One == Literal{"defined(__CUDACC__)"} ||
             One == Literal{"defined(__cplusplus)"};
    });
  while (joinOnePair(Alternatives)) {
  }
  // `A || (A && B)` is `A`.
  std::erase_if(Alternatives, [All = Alternatives](const Conjunction &Long) {
    return llvm::any_of(All, [&](const Conjunction &Short) {
      return Short.size() < Long.size() &&
             llvm::all_of(
                 Short,
                 [&](const Literal &One) {
                   return llvm::is_contained(Long, One);
                 });
    });
  });
  std::vector<std::string> Terms;
  for (const Conjunction &Each : Alternatives) {
    if (Each.empty())
      return "";
    std::vector<std::string> Factors;
    for (const Literal &One : Each)
      Factors.push_back(spell(One, Each.size() * Alternatives.size() == 1));
    if (std::string Term = llvm::join(Factors, " && ");
        !llvm::is_contained(Terms, Term))
      Terms.push_back(std::move(Term));
  }
  return llvm::join(Terms, " || ");
}

std::string directiveFor(StringRef Guard) {
  StringRef Name = Guard;
  const bool IsNegated = Name.consume_front("!");
  if (isAtom(Name) && Name.consume_front("defined("))
    return ((IsNegated ? "#ifndef " : "#ifdef ") + Name.drop_back()).str();
  return ("#if " + Guard).str();
}

} // namespace ttidy::migrate
