#include "checker/tool/Scope.h"
#include "checker/driver/Analyse.h"
#include "checker/driver/inputs/Paths.h"
#include "checker/report/filters/RuleFilter.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include <set>

using namespace llvm;
using ttidy::config::Configuration;

namespace ttidy::tool {

Expected<std::vector<StringRef>> enabledRules(const Configuration &Settings) {
  driver::Request Asked;
  Asked.Checks = Settings.Checks;
  return driver::enabledChecks(Asked);
}

/// A folder may turn every rule off.
static std::vector<StringRef> rulesOf(const Configuration &Settings) {
  return expectedToOptional(enabledRules(Settings))
      .value_or(std::vector<StringRef>());
}

/// The working directory's repository if it holds an input, so that naming a
/// submodule changes no path; else the project that holds most inputs.
static std::string findRoot(const driver::Plan &Work, StringRef Here) {
  std::string Own = driver::findProjectRoot(Here, Here, /*Home=*/"");
  bool IsRepository = !Own.empty() && sys::fs::exists(Own + "/.git");
  std::map<StringRef, unsigned> Votes;
  for (const auto *Units : {&Work.Sources, &Work.Headers})
    for (const driver::Unit &Each : *Units) {
      if (IsRepository && driver::isWithin(Each.Job.Path, Own))
        return Own;
      if (!Each.Job.ProjectRoot.empty())
        ++Votes[Each.Job.ProjectRoot];
    }
  if (Votes.empty())
    return IsRepository ? Own : Here.str();
  return max_element(Votes, less_second())->first.str();
}

template <typename Item, typename PathOf>
Error Scope::dropExcluded(std::vector<Item> &Items, PathOf Path) {
  std::vector<Item> Kept;
  for (Item &Each : Items) {
    Expected<const Configuration *> Settings = Finder->forFile(Path(Each));
    if (!Settings)
      return Settings.takeError();
    if ((*Settings)->excludes(Path(Each))) {
      ++Excluded;
      continue;
    }
    if (!is_contained(InUse, *Settings))
      InUse.push_back(*Settings);
    Planned.insert(Path(Each));
    Kept.push_back(std::move(Each));
  }
  Items = std::move(Kept);
  return Error::success();
}

Error Scope::mergeConfigurations() {
  std::set<StringRef> Rules;
  StringMap<StringRef> SetBy;
  for (const Configuration *Settings : InUse) {
    for (StringRef Rule : rulesOf(*Settings))
      Rules.insert(Rule);
    for (const auto &[Key, Value] : Settings->CheckOptions) {
      StringRef First = SetBy.try_emplace(Key, Settings->Name).first->second;
      if (Asked.CheckOptions.emplace(Key, Value).first->second != Value)
        return createStringError(
            "'" + First + "' and '" + Settings->Name + "' differ on '" + Key +
            "', and one run has one value; check their folders apart");
    }
  }
  if (InUse.empty())
    return Error::success();
  if (Rules.empty())
    return createStringError(
        "no rule is left enabled by --checks and the configuration");
  Asked.Checks = "-*," + join(Rules, ",");
  return Error::success();
}

Expected<Scope> Scope::create(const driver::Request &Asked,
                              config::ConfigurationFinder &Finder) {
  Scope Result(Asked, Finder);
  driver::Plan &Work = Result.Work;
  // A configuration's errors are told below, where it is read again.
  auto FlagsOf = [&](StringRef Path) -> driver::OwnFlags {
    if (auto Settings = expectedToOptional(Finder.forFile(Path)))
      return {(*Settings)->ExtraArgsBefore, (*Settings)->ExtraArgs};
    return {};
  };
  if (Error E = driver::makePlan(Asked, FlagsOf).moveInto(Work))
    return E;
  Result.Root = findRoot(Work, Asked.WorkingDirectory);
  auto PathOf = [](const driver::Unit &U) { return StringRef(U.Job.Path); };
  if (Error E = Result.dropExcluded(Work.Sources, PathOf))
    return E;
  if (Error E = Result.dropExcluded(Work.Headers, PathOf))
    return E;
  if (Error E = Result.dropExcluded(
          Work.Failures, [](const Failure &F) { return StringRef(F.Path); }))
    return E;
  for (const driver::Unit &Source : Work.Sources)
    Result.SourceFiles.insert(Source.Job.Path);
  std::erase_if(Work.Unlisted,
                [&](StringRef Path) { return !Result.Planned.contains(Path); });
  Result.SourceFiles.insert_range(Work.Unlisted);
  if (Error E = Result.mergeConfigurations())
    return E;
  return Result;
}

/// A header outside every configured folder follows the sources.
Expected<const Configuration *> Scope::governing(StringRef File) {
  Expected<const Configuration *> Own = Finder->forFile(File);
  if (Own && (*Own)->Name.empty() && !Planned.contains(File) && !InUse.empty())
    return InUse.front();
  return Own;
}

bool Scope::isShown(const Configuration &Settings, StringRef File) const {
  return SourceFiles.contains(File) || Settings.showsHeader(File);
}

Error Scope::apply(Report &Outcome) {
  Outcome.ExcludedFiles = Excluded;
  std::vector<ReportedFinding> Kept;
  for (ReportedFinding &F : Outcome.Findings) {
    const Configuration *Settings = nullptr;
    if (Error E = governing(F.Where.File).moveInto(Settings))
      return E;
    if (!is_contained(rulesOf(*Settings), F.Rule))
      continue;
    auto IsShown = [&](const Note &N) {
      return isShown(*Settings, N.Where.File);
    };
    if (Settings->excludes(F.Where.File) ||
        (!IsShown({F.Where}) && none_of(F.Notes, IsShown))) {
      ++Outcome.Filtered;
      continue;
    }
    F.IsError = RuleFilter(Settings->WarningsAsErrors).promotes(F);
    Kept.push_back(std::move(F));
  }
  Outcome.Findings = std::move(Kept);
  return Error::success();
}

bool Scope::excludes(StringRef File) {
  std::optional<const Configuration *> Settings =
      expectedToOptional(governing(File));
  return !Settings || (*Settings)->excludes(File);
}

bool Scope::holds(const Report &Outcome, StringRef File) const {
  auto Holds = [&](StringRef Path) {
    return driver::isWithin(
        File, driver::normalizePath(Path, Asked.WorkingDirectory));
  };
  return (Asked.Paths.empty() || any_of(Asked.Paths, Holds)) &&
         none_of(Outcome.Failures,
                 [&](const Failure &F) { return Holds(F.Path); });
}

bool Scope::covers(const Report &Outcome, StringRef File, StringRef Rule) {
  if (!holds(Outcome, File))
    return false;
  std::optional<const Configuration *> Settings =
      expectedToOptional(governing(File));
  // Nothing will ever match the entry of a rule that doesn't exist.
  return !is_contained(driver::allCheckNames(), Rule) ||
         (Settings && is_contained(rulesOf(**Settings), Rule));
}

} // namespace ttidy::tool
