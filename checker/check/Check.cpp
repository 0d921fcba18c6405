#include "checker/check/Check.h"
#include "checker/analysis/Explorer.h"
#include "checker/analysis/TracePrinter.h"
#include "checker/models/Models.h"
#include "rules/Rules.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <mutex>

namespace ttidy {
namespace {

using namespace rules;

struct Entry {
  RuleInfo Info;
  llvm::StringRef YieldsTo;
  void (*CheckRun)(Inspection &) = nullptr;
  void (*CheckUnit)(llvm::StringRef, const ir::Module &,
                    std::vector<Story> &) = nullptr;
};

constexpr Entry Registry[] = {
#define RULE(NAME, FUNCTION, ON, YIELDS, SUMMARY)                              \
  {{NAME, SUMMARY, ON}, YIELDS, check##FUNCTION, nullptr},
#define DECLARATION_RULE(NAME, FUNCTION, ON, SUMMARY)                          \
  {{NAME, SUMMARY, ON}, "", nullptr, check##FUNCTION},
#include "rules/Rules.def"
};

struct Setup {
  Options Settings;
  ModelTable Models;
};

llvm::Error readAlignment(llvm::StringRef Text, int64_t &Into) {
  if (Text.getAsInteger(10, Into) || Into <= 0 || Into > (1 << 20) ||
      !llvm::isPowerOf2_64(static_cast<uint64_t>(Into)))
    return llvm::createStringError("'" + Text + "' is not a power of two");
  return llvm::Error::success();
}

struct OptionEntry {
  OptionInfo Info;
  llvm::Error (*Apply)(llvm::StringRef, Setup &);
};

constexpr OptionEntry OptionRegistry[] = {
    {{"Allocators", ""},
     [](llvm::StringRef Text, Setup &Into) {
       return models::addUserAllocators(Into.Models, Text);
     }},
    {{"Binders", ""},
     [](llvm::StringRef Text, Setup &Into) {
       return models::addUserBinders(Into.Models, Text);
     }},
    {{"texture-alignment.BaseAlignment", "512"},
     [](llvm::StringRef Text, Setup &Into) {
       return readAlignment(Text, Into.Settings.BaseAlignment);
     }},
    {{"texture-alignment.PitchAlignment", "32"},
     [](llvm::StringRef Text, Setup &Into) {
       return readAlignment(Text, Into.Settings.PitchAlignment);
     }},
};

llvm::Error applyOption(llvm::StringRef Key, llvm::StringRef Text,
                        Setup &Into) {
  for (const OptionEntry &Option : OptionRegistry)
    if (Option.Info.Key == Key)
      return Option.Apply(Text, Into);
  return llvm::createStringError("there is no such option");
}

using Subject = std::tuple<std::string, Place, Place, Place>;

Subject subjectOf(const Story &Fault, llvm::StringRef Rule) {
  return {Rule.str(), Fault.Told.Where, Fault.Bind, Fault.Client};
}

/// Keeps the first finding for each cause.
void dropRepeats(std::vector<Story> &Stories) {
  std::set<Subject> Subjects;
  std::set<std::tuple<Place, Place, std::string>> Texts;
  std::erase_if(Stories, [&](const Story &Each) {
    bool IsNew = Subjects.insert(subjectOf(Each, Each.Told.Rule)).second;
    IsNew &=
        Texts.emplace(Each.Told.Where, Each.Client, Each.Told.Message).second;
    return !IsNew;
  });
}

/// Drops the findings that another rule explains better. A pointer
/// that goes stale later explains nothing.
void dropExplained(std::vector<Story> &Stories) {
  std::map<Subject, unsigned> Since;
  for (const Story &Each : Stories)
    Since[subjectOf(Each, Each.Told.Rule)] = Each.Since;
  std::erase_if(Stories, [&](const Story &Each) {
    const Entry &Rule = *llvm::find_if(Registry, [&](const Entry &E) {
      return E.Info.Name == Each.Told.Rule;
    });
    return llvm::any_of(
        llvm::split(Rule.YieldsTo, ' '), [&](llvm::StringRef By) {
          auto Found = Since.find(subjectOf(Each, By));
          return Found != Since.end() && Found->second <= Each.Time;
        });
  });
}

} // namespace

llvm::ArrayRef<RuleInfo> allRules() {
  static const auto All = llvm::map_to_vector(
      Registry, [](const Entry &Each) { return Each.Info; });
  return All;
}

llvm::ArrayRef<OptionInfo> allOptions() {
  static const auto All = llvm::map_to_vector(
      OptionRegistry, [](const OptionEntry &Each) { return Each.Info; });
  return All;
}

llvm::Error validateOption(llvm::StringRef Key, llvm::StringRef Value) {
  Setup Scratch;
  return applyOption(Key, Value, Scratch);
}

llvm::Expected<CheckResult> check(llvm::ArrayRef<const ir::Module *> Modules,
                                  const CheckSettings &Settings) {
  Setup Prepared{{}, models::builtinModels()};
  for (const auto &[Key, Text] : Settings.Options)
    if (llvm::Error Wrong = applyOption(Key, Text, Prepared))
      return llvm::createStringError("option '" + Key +
                                     "': " + llvm::toString(std::move(Wrong)));
  auto Enabled = llvm::make_filter_range(Registry, [&](const Entry &Rule) {
    return Settings.EnabledRules.contains(Rule.Info.Name);
  });

  std::vector<Story> Stories;
  std::mutex Mutex;
  auto Inspect = [&](Algebra &Terms, const Trace &Events) {
    Inspection Run(Terms, Events, Prepared.Settings);
    for (const Entry &Rule : Enabled) {
      size_t Before = Run.Stories.size();
      Run.CurrentRule = Rule.Info.Name;
      if (Rule.CheckRun)
        Rule.CheckRun(Run);
      while (Terms.isExhausted() && Run.Stories.size() > Before)
        Run.Stories.pop_back();
    }
    std::vector<Story> Found(Run.Stories.begin(), Run.Stories.end());
    dropRepeats(Found);
    dropExplained(Found);
    std::scoped_lock Lock(Mutex);
    llvm::append_range(Stories, Found);
    if (Settings.DumpsEvents)
      llvm::errs() << analysis::toString(Events);
  };
  CheckResult Result;
  Result.Seen = explore({Modules, Prepared.Models, Inspect, Settings.Jobs, {}});
  for (const Entry &Rule : Enabled)
    if (Rule.CheckUnit)
      for (const ir::Module *Unit : Modules)
        Rule.CheckUnit(Rule.Info.Name, *Unit, Stories);

  llvm::sort(Stories, [](auto &A, auto &B) { return A.Told < B.Told; });
  // The times of different runs don't compare.
  for (Story &Each : Stories)
    Each.Time = 0;
  dropRepeats(Stories);
  dropExplained(Stories);
  for (Story &Each : Stories) {
    for (const std::vector<Place> &Cause : Each.Causes) {
      std::string &Key = Each.Told.Causes.emplace_back(Each.Told.Rule);
      for (const Place &Part : Cause)
        Key += (" " + Part.File + ":" + llvm::Twine(Part.Line) + ":" +
                llvm::Twine(Part.Column))
                   .str();
    }
    Result.Findings.push_back(std::move(Each.Told));
  }
  return Result;
}

} // namespace ttidy
