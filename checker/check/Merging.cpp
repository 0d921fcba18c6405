#include "checker/check/Merging.h"
#include "rules/Registry.h"
#include "llvm/ADT/StringExtras.h"
#include <map>

namespace ttidy::analysis {
namespace {

using rules::Diagnostic;
using Subject = std::tuple<std::string, Place, Place, Place>;

Subject subjectOf(const Diagnostic &Fault, llvm::StringRef Rule) {
  return {Rule.str(), Fault.Result.Where, Fault.Bind, Fault.Through};
}

/// A fix at one fetch would leave the finding to the others.
void joinHints(FixHint &Kept, const FixHint &Repeat) {
  if (Kept.What == FixHint::Kind::Rename && Kept.What == Repeat.What &&
      Kept.Text == Repeat.Text &&
      !llvm::is_contained(Kept.Places, Repeat.Places.front()))
    llvm::append_range(Kept.Places, Repeat.Places);
}

/// The lines of a repeat still lead to the finding that stands for it.
void absorb(Finding &Kept, const Finding &Repeat) {
  joinHints(Kept.Hint, Repeat.Hint);
  llvm::append_range(Kept.Related, Repeat.Related);
  for (const Note &Each : Repeat.Notes)
    if (!llvm::is_contained(Kept.Notes, Each))
      Kept.Related.push_back(Each.Where);
}

void dropRepeats(std::vector<Diagnostic> &All) {
  std::vector<Diagnostic> Kept;
  std::map<Subject, size_t> BySubject;
  std::map<std::tuple<Place, Place, std::string>, size_t> ByText;
  for (Diagnostic &Each : All) {
    const Finding &Said = Each.Result;
    auto [Same, IsNew] =
        BySubject.try_emplace(subjectOf(Each, Said.Rule), Kept.size());
    Same->second =
        ByText
            .try_emplace({Said.Where, Each.Through, Said.Message}, Same->second)
            .first->second;
    if (Same->second < Kept.size())
      absorb(Kept[Same->second].Result, Said);
    else
      Kept.push_back(std::move(Each));
  }
  for (Diagnostic &Each : Kept) {
    std::vector<Place> &Related = Each.Result.Related;
    llvm::sort(Related);
    Related.erase(llvm::unique(Related), Related.end());
  }
  All = std::move(Kept);
}

/// A pointer that goes stale later explains nothing.
void dropExplained(std::vector<Diagnostic> &All) {
  std::map<Subject, unsigned> Since;
  for (const Diagnostic &Each : All)
    Since[subjectOf(Each, Each.Result.Rule)] = Each.Since;
  std::erase_if(All, [&](const Diagnostic &Each) {
    const RuleInfo &Rule = *llvm::find_if(AllRules, [&](const RuleInfo &Info) {
      return Info.Name == Each.Result.Rule;
    });
    return llvm::any_of(
        llvm::split(Rule.YieldsTo, ' '), [&](llvm::StringRef By) {
          auto Found = Since.find(subjectOf(Each, By));
          return Found != Since.end() && Found->second <= Each.Time;
        });
  });
}

} // namespace

void dropRedundant(std::vector<Diagnostic> &All) {
  dropRepeats(All);
  dropExplained(All);
}

} // namespace ttidy::analysis
