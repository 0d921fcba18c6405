#include "checker/report/filters/RuleFilter.h"
#include "checker/base/Display.h"
#include "checker/report/Report.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

using namespace llvm;

namespace ttidy {

RuleFilter::RuleFilter(StringRef List) {
  SmallVector<StringRef> Items;
  SplitString(List, Items, ",\n");
  for (StringRef Item : Items) {
    Item = Item.trim();
    if (Item.empty())
      continue;
    bool IsPositive = !Item.consume_front("-");
    Item = Item.ltrim();
    Globs.push_back(
        {Item, IsPositive, expectedToOptional(GlobPattern::create(Item))});
  }
}

bool RuleFilter::contains(StringRef Rule, bool Default) const {
  for (const Glob &G : reverse(Globs))
    if (G.matches(Rule))
      return G.IsPositive;
  return Default;
}

bool RuleFilter::promotes(const Finding &F) const {
  for (const Glob &G : reverse(Globs))
    if (G.matches(F.Rule) || (!G.Text.empty() && G.Text == impactOf(F)))
      return G.IsPositive;
  return false;
}

RuleFilter RuleFilter::withoutNegatives() && {
  erase_if(Globs, [](const Glob &G) { return !G.IsPositive; });
  return std::move(*this);
}

Error RuleFilter::verify(ArrayRef<StringRef> Known) const {
  for (const Glob &G : Globs)
    if (none_of(Known, [&](StringRef Rule) { return G.matches(Rule); }))
      return unknownRuleError(G.Text, Known);
  return Error::success();
}

Error RuleFilter::verifyAsErrors(ArrayRef<StringRef> Rules) const {
  RuleFilter OfRules = *this;
  erase_if(OfRules.Globs,
           [](const Glob &G) { return is_contained(Impacts, G.Text); });
  return OfRules.verify(Rules);
}

Error unknownRuleError(StringRef Name, ArrayRef<StringRef> Known) {
  StringRef Nearest = nearestName(Name, Known);
  std::string Advice = Nearest.empty()
                           ? "'--list-checks --checks=*' lists them"
                           : ("did you mean '" + Nearest + "'?").str();
  return createStringError("no rule matches '" + Name + "'; " + Advice);
}

} // namespace ttidy
