#include "checker/tool/Verification.h"
#include "checker/base/Overlay.h"
#include "checker/check/Check.h"
#include "checker/driver/Analyse.h"
#include "checker/driver/scan/Selection.h"
#include "checker/edit/migrate/Migration.h"
#include "checker/tool/Comparison.h"
#include "checker/tool/Fixing.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/TimeProfiler.h"

using namespace llvm;

namespace ttidy::tool {
namespace {

/// Findings by position, in order. Those that share a fix are one candidate,
/// and the first of them stands for it.
using Candidates = std::vector<size_t>;

class Verifier {
public:
  Verifier(const Scope &Checked, MutableArrayRef<ReportedFinding> Findings,
           SourceCache &Sources);

  Error run();

private:
  Candidates withEdits() const;
  Candidates takenOf(ArrayRef<size_t> Among, bool TakesSuggested) const;
  std::vector<ReportedFinding> findingsOf(ArrayRef<size_t> Set) const;
  std::vector<const ReportedFinding *> fixedBy(ArrayRef<size_t> Set) const;
  std::vector<std::string> filesOf(ArrayRef<size_t> Set) const;

  driver::Plan planFor(ArrayRef<size_t> Set);
  Report analyse(const driver::Plan &Work, SourceCache &Text);
  std::vector<Objection> attempt(ArrayRef<size_t> Set);
  const std::vector<Objection> &objectionsTo(ArrayRef<size_t> Set);

  void refuse(const ReportedFinding &Member, const Objection &Why);
  bool refuseCulprits(ArrayRef<size_t> Set);
  bool refuseAny();

  MutableArrayRef<ReportedFinding> Findings;
  /// For the first finding with a fix, all that have it.
  std::map<size_t, std::vector<size_t>> Sharers;
  std::vector<size_t> FirstSharer;
  SourceCache &Sources;
  driver::Request Asked;
  const driver::Plan &Whole;
  driver::Selector Programs{Whole};
  driver::Plan Analysed; ///< What gave the findings.
  std::map<std::vector<std::string>, Report> BeforeByUnits;
  std::map<Candidates, std::vector<Objection>> Tried;
  std::string Trouble; ///< Why an analysis could not be made.
};

} // namespace

Verifier::Verifier(const Scope &Checked,
                   MutableArrayRef<ReportedFinding> Findings,
                   SourceCache &Sources)
    : Findings(Findings), Sources(Sources), Asked(Checked.request()),
      Whole(Checked.plan()),
      Analysed(Asked.TakesAllFiles ? Whole : Programs.textured(Asked)) {
  std::map<const Fix *, size_t, deref<std::less<>>> ByFix;
  for (auto [Position, F] : enumerate(Findings)) {
    FirstSharer.push_back(ByFix.try_emplace(&F.Repair, Position).first->second);
    Sharers[FirstSharer.back()].push_back(Position);
  }
  Asked.TakesAllFiles = true;
  Asked.DumpsEvents = false;
  Asked.NamesCacheTrouble = false;
  // A fix must make no hazard, whichever rules the user has chosen.
  for (const RuleInfo &Rule : allRules())
    if (Rule.OnByDefault)
      Asked.Checks += "," + Rule.Name.str();
  if (any_of(fixedBy(withEdits()), [](const ReportedFinding *Each) {
        using enum FixHint::Kind;
        return is_contained({DestroyHandle, MoveRelease, Recreate},
                            Each->Hint.What);
      }))
    Asked.Checks += ",texture-early-destroy";
  Asked.Checks += ",-" + IncompleteRule.str();
}

Candidates Verifier::withEdits() const {
  Candidates All;
  for (size_t First : make_first_range(Sharers))
    if (!Findings[First].Repair.Edits.empty())
      All.push_back(First);
  return All;
}

std::vector<ReportedFinding> Verifier::findingsOf(ArrayRef<size_t> Set) const {
  std::vector<ReportedFinding> Chosen;
  for (size_t Each : Set)
    Chosen.push_back(Findings[Each]);
  return Chosen;
}

Candidates Verifier::takenOf(ArrayRef<size_t> Among,
                             bool TakesSuggested) const {
  Candidates Taken = selectFixes(findingsOf(Among), TakesSuggested).Taken;
  for (size_t &Each : Taken)
    Each = Among[Each];
  return Taken;
}

std::vector<const ReportedFinding *>
Verifier::fixedBy(ArrayRef<size_t> Set) const {
  std::vector<const ReportedFinding *> Fixed;
  for (size_t First : Set)
    for (size_t Each : Sharers.at(First))
      Fixed.push_back(&Findings[Each]);
  sort(Fixed);
  return Fixed;
}

std::vector<std::string> Verifier::filesOf(ArrayRef<size_t> Set) const {
  std::set<std::string> Files;
  for (const ReportedFinding *F : fixedBy(Set)) {
    Files.insert(F->Where.File);
    for (const Edit &Each : F->Repair.Edits)
      Files.insert(Each.File);
  }
  return {Files.begin(), Files.end()};
}

Report Verifier::analyse(const driver::Plan &Work, SourceCache &Text) {
  Report Outcome;
  if (Error E = driver::analyse(Asked, Work, Text).moveInto(Outcome))
    Trouble = toString(std::move(E));
  return Outcome;
}

/// The cache has the runs of what was analysed. Those of a part of it differ
/// in what they depend on, so only a small part is worth running anew.
driver::Plan Verifier::planFor(ArrayRef<size_t> Set) {
  const std::vector<std::string> Files = filesOf(Set);
  driver::Plan Near = Programs.around(Files);
  Near.Failures.clear();
  Near.IsPart = true;
  // One that only an inactive `#if` includes needs a parse of its own.
  auto IsEdited = [&](const driver::Unit &Header) {
    return binary_search(Files, Header.Job.Path);
  };
  std::erase_if(Near.Headers, IsEdited);
  copy_if(Whole.Headers, std::back_inserter(Near.Headers), IsEdited);
  StringSet<> Known;
  for (const driver::Unit &Each :
       concat<const driver::Unit>(Analysed.Sources, Analysed.Headers))
    Known.insert(Each.Job.Path);
  const bool IsWithin = all_of(
      concat<driver::Unit>(Near.Sources, Near.Headers),
      [&](const driver::Unit &Each) { return Known.contains(Each.Job.Path); });
  if (IsWithin && 2 * Near.Sources.size() > Analysed.Sources.size())
    return {Analysed.Sources, Analysed.Headers};
  return Near;
}

std::vector<Objection> Verifier::attempt(ArrayRef<size_t> Set) {
  const llvm::TimeTraceScope Span("Try fixes");
  const driver::Plan Work = planFor(Set);
  std::vector<std::string> Units;
  for (const driver::Unit &Each :
       concat<const driver::Unit>(Work.Sources, Work.Headers))
    Units.push_back(Each.Job.Path);
  auto [Known, IsNew] = BeforeByUnits.try_emplace(Units);
  Report &Before = Known->second;
  if (IsNew)
    Before = analyse(Work, Sources);
  const std::vector<const ReportedFinding *> Fixed = fixedBy(Set);
  if (std::vector<Objection> Early = objectInAdvance(Fixed, Before);
      !Early.empty())
    return Early;

  const Selection Chosen = selectFixes(findingsOf(Set), true);
  std::map<std::string, std::string> Edited;
  for (OutputFile &File : fixedFiles(Chosen, Sources))
    Edited[File.Path] = std::move(File.Content);
  const TrialText InMemory(Edited);
  SourceCache NewText;
  const Report After = analyse(Work, NewText);
  return compare({Fixed, Chosen.Edits, Before, After, Sources, NewText});
}

const std::vector<Objection> &Verifier::objectionsTo(ArrayRef<size_t> Set) {
  auto [Known, IsNew] = Tried.try_emplace(Set.vec());
  if (IsNew && !Set.empty())
    Known->second = attempt(Set);
  return Known->second;
}

void Verifier::refuse(const ReportedFinding &Member, const Objection &Why) {
  if (Member.Repair.Edits.empty())
    return;
  const Place Where = Why.Where.Line ? Why.Where : Member.Where;
  for (size_t Each : Sharers.at(FirstSharer[&Member - Findings.data()])) {
    ReportedFinding &F = Findings[Each];
    F.Repair.Edits.clear();
    F.WhyUnfixed = (sys::path::filename(Where.File) + ":" + Twine(Where.Line) +
                    ": " + Why.Message)
                       .str();
    if (F.Rule == migrate::Rule)
      F.Notes.push_back({Sources.lines(Where.File).empty() ? F.Where : Where,
                         "it can't be migrated: " + Why.Message});
  }
}

/// Refuses at least one fix, unless \p Set passes. No two of it overlap.
bool Verifier::refuseCulprits(ArrayRef<size_t> Set) {
  const std::vector<Objection> &All = objectionsTo(Set);
  if (All.empty())
    return false;
  if (Set.size() == 1) {
    refuse(Findings[Set.front()], All.front());
    return true;
  }
  if (any_of(All, std::mem_fn(&Objection::Against))) {
    for (const Objection &Each : All)
      if (Each.Against)
        refuse(*Each.Against, Each);
    return true;
  }
  Candidates Suspects;
  copy_if(Set, std::back_inserter(Suspects), [&](size_t Each) {
    const std::vector<std::string> Files = filesOf(Each);
    return any_of(All, [&](const Objection &Why) {
      return is_contained(Files, Why.Where.File);
    });
  });
  if (Suspects.size() < Set.size() && refuseCulprits(Suspects))
    return true;
  const bool InFront = refuseCulprits(Set.take_front(Set.size() / 2));
  if (refuseCulprits(Set.drop_front(Set.size() / 2)) || InFront)
    return true;
  // They fail only together. A safe fix goes before a suggestion.
  Candidates ByRank = Set.vec();
  sort(ByRank, [&](size_t A, size_t B) {
    return std::pair(!Findings[A].Repair.IsSafe, A) <
           std::pair(!Findings[B].Repair.IsSafe, B);
  });
  Candidates Growing;
  for (size_t Next : ByRank) {
    Growing.insert(upper_bound(Growing, Next), Next);
    if (const std::vector<Objection> &Why = objectionsTo(Growing);
        !Why.empty()) {
      refuse(Findings[Next],
             {Why.front().Where, "with another fix, " + Why.front().Message});
      break;
    }
  }
  return true;
}

/// A refusal may make room for a fix that overlapped it, so it ends the pass.
bool Verifier::refuseAny() {
  Candidates Left = withEdits();
  // Alone, since other fixes are meant to change what a fetch sees.
  Candidates Migrations = Left;
  std::erase_if(Migrations, [&](size_t Each) {
    return Findings[Each].Rule != migrate::Rule;
  });
  if (refuseCulprits(takenOf(Migrations, /*TakesSuggested=*/false)))
    return true;
  if (refuseCulprits(takenOf(Left, /*TakesSuggested=*/false)))
    return true;
  // One that is not taken is still offered, in an editor and in reports.
  while (!Left.empty()) {
    const Candidates Taken = takenOf(Left, /*TakesSuggested=*/true);
    if (refuseCulprits(Taken))
      return true;
    std::erase_if(Left,
                  [&](size_t Each) { return binary_search(Taken, Each); });
  }
  return false;
}

Error Verifier::run() {
  while (Trouble.empty() && refuseAny()) {
  }
  return Trouble.empty() ? Error::success() : createStringError(Trouble);
}

Error verifyFixes(const Scope &Checked,
                  MutableArrayRef<ReportedFinding> Findings,
                  SourceCache &Sources) {
  if (all_of(Findings, [](const auto &F) { return F.Repair.Edits.empty(); }))
    return Error::success();
  return Verifier(Checked, Findings, Sources).run();
}

} // namespace ttidy::tool
