#include "checker/tool/Comparison.h"
#include "checker/edit/migrate/Migration.h"
#include "checker/source/BindingCopy.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace ttidy::tool {
namespace {

/// Where a place was before the edits. For new text, all that it replaced.
struct Origin {
  Place First, Last;

  Origin wholeLines() const {
    return {{First.File, First.Line, 0}, {Last.File, Last.Line, UINT32_MAX}};
  }
  bool holdsLineOf(const Place &Old) const {
    return First.File == Old.File && First.Line <= Old.Line &&
           Old.Line <= Last.Line;
  }
};

/// Finds findings or launches by where they stand.
template <typename Item> class ByPlace {
public:
  template <typename Range> explicit ByPlace(const Range &Items) {
    for (const Item &Each : Items)
      Sorted.emplace(Each.Where, &Each);
  }

  auto within(const Origin &Span) const {
    return make_pointee_range(make_second_range(make_range(
        Sorted.lower_bound(Span.First), Sorted.upper_bound(Span.Last))));
  }
  auto at(const Place &Where) const { return within({Where, Where}); }

private:
  std::multimap<Place, const Item *> Sorted;
};

class Comparison : Trial {
public:
  explicit Comparison(const Trial &Made) : Trial(Made) {
    for (const auto &[File, InFile] : Edits) {
      std::vector<Insertion> &Written = Insertions[File];
      size_t Old = 0;
      size_t New = 0;
      for (const Edit &Each : InFile) {
        const size_t Begin = New + (Each.Offset - Old);
        New = Begin + withOwnLineEnds(Each, OldText).size();
        Old = Each.Offset + Each.Length;
        Written.push_back({&Each, Begin, New});
      }
    }
  }

  void compareErrors();
  void findRemaining();
  void compareFindings();
  void compareLaunches();
  void compareViews();

  std::vector<Objection> Objections;

private:
  /// Where an edit's text lies afterwards.
  struct Insertion {
    const Edit *Of;
    size_t Begin, End;
  };

  Origin originOf(const Place &New) const;
  Place oldPlaceAt(const std::string &File, size_t Offset) const;
  bool mayUncover(const Origin &From) const;
  bool readsOtherBranches() const;

  std::map<std::string, std::vector<Insertion>> Insertions;
  const ByPlace<Finding> OldFindings{Before.Findings};
  const ByPlace<LaunchVerdict> OldLaunches{Before.Seen.Verdicts};
  const bool Migrates = any_of(Fixed, [](const ReportedFinding *Each) {
    return Each->Rule == migrate::Rule;
  });
};

} // namespace

static std::string describe(const LaunchVerdict &Launch) {
  return "the launch" +
         (Launch.Kernel.empty() ? "" : " of '" + Launch.Kernel + "'");
}

/// A launch that needs the code which the fix of \p F changes as it is.
static const LaunchVerdict *findBystander(const Finding &F,
                                          const Coverage &Seen) {
  using enum FixHint::Kind;
  const bool EditsKernel = is_contained({Rename, LoadPlainly}, F.Hint.What);
  if (!EditsKernel &&
      !is_contained({ScaleSize, ScalePitch, ScaleWidth, CorrectUnit, Assign},
                    F.Hint.What))
    return nullptr;
  auto Own = std::ranges::find(Seen.Verdicts, F.Where, &LaunchVerdict::Where);
  for (const LaunchVerdict &Launch : Seen.Verdicts) {
    // What an unchecked launch relies on is not known.
    const bool MayRely = EditsKernel && Own != Seen.Verdicts.end() &&
                         Launch.Kernel == Own->Kernel &&
                         Launch.Outcome == Verdict::Unchecked;
    if (MayRely || any_of(F.Hint.Places, [&](const Place &Edited) {
          return binary_search(Launch.ReliesOn, Edited);
        }))
      return &Launch;
  }
  return nullptr;
}

std::vector<Objection> objectInAdvance(ArrayRef<const ReportedFinding *> Fixed,
                                       const Report &Before) {
  std::vector<Objection> All;
  const ByPlace<Finding> OldFindings(Before.Findings);
  for (const ReportedFinding *F : Fixed)
    if (none_of(OldFindings.at(F->Where),
                [&](const Finding &Old) { return Old.Rule == F->Rule; }))
      All.push_back({F->Where,
                     "it can't be verified, since its program alone doesn't "
                     "show the finding",
                     F});
    else if (const LaunchVerdict *Other = findBystander(*F, Before.Seen))
      All.push_back({Other->Where,
                     "it would also change " + describe(*Other) +
                         " where that doesn't have this fault",
                     F});
  return All;
}

Place Comparison::oldPlaceAt(const std::string &File, size_t Offset) const {
  const char *At = OldText.text(File).data() + Offset;
  const ArrayRef<StringRef> Lines = OldText.lines(File);
  const StringRef *Next =
      partition_point(Lines, [&](StringRef Line) { return Line.data() <= At; });
  if (Next == Lines.begin())
    return {File, 1, 1};
  return {File, static_cast<uint32_t>(Next - Lines.begin()),
          static_cast<uint32_t>(At - Next[-1].data()) + 1};
}

Origin Comparison::originOf(const Place &New) const {
  if (!Edits.contains(New.File) || New.Line == 0 ||
      New.Line > NewText.lines(New.File).size())
    return {New, New};
  size_t Offset = NewText.lines(New.File)[New.Line - 1].data() -
                  NewText.text(New.File).data() + std::max(New.Column, 1U) - 1;
  const std::vector<Insertion> &Written = Insertions.at(New.File);
  if (auto Next =
          std::ranges::upper_bound(Written, Offset, {}, &Insertion::Begin);
      Next != Written.begin()) {
    const Insertion &Last = *std::prev(Next);
    const size_t OldEnd = Last.Of->Offset + Last.Of->Length;
    if (Offset < Last.End)
      return {oldPlaceAt(New.File, Last.Of->Offset),
              oldPlaceAt(New.File, OldEnd)};
    Offset = Offset - Last.End + OldEnd;
  }
  const Place Old = oldPlaceAt(New.File, Offset);
  return {Old, Old};
}

/// A migration keeps a program's faults, and they may show only afterwards
/// where the old code was not followed.
bool Comparison::mayUncover(const Origin &From) const {
  if (!Migrates)
    return false;
  if (auto Old = OldLaunches.within(From); !Old.empty())
    return !Old.begin()->Reasons.empty();
  auto Read = Before.Missed.IsReadInPart.find(From.First.File);
  return Read != Before.Missed.IsReadInPart.end() && Read->second;
}

/// Migrated code is parsed with its `#if` switched on, and so without `#else`.
bool Comparison::readsOtherBranches() const {
  return Migrates &&
         After.Missed.InactiveCode.size() < Before.Missed.InactiveCode.size();
}

/// The first name that an error quotes, or else all of it.
static StringRef subjectOf(StringRef Message) {
  return Message.contains('\'') ? Message.split('\'').second.split('\'').first
                                : Message;
}

/// An error is old if its line didn't compile before either, or if it repeats
/// an old one, as new code does that uses a name from a missing header.
void Comparison::compareErrors() {
  for (const Failure &New : After.Failures)
    if (!is_contained(map_range(Before.Failures, std::mem_fn(&Failure::Path)),
                      New.Path))
      Objections.push_back(
          {{New.Path, 1, 1}, "it could not be analysed: " + New.Reason});
  auto Compare = [&](std::vector<Note> Gaps::*List, StringRef Lead,
                     StringRef (*KeyOf)(StringRef)) {
    for (const Note &New : After.Missed.*List) {
      const Origin From = originOf(New.Where);
      if (none_of(Before.Missed.*List, [&](const Note &Old) {
            return From.holdsLineOf(Old.Where) ||
                   KeyOf(Old.Message) == KeyOf(New.Message);
          }))
        Objections.push_back({From.First, (Lead + New.Message).str()});
    }
  };
  auto Whole = [](StringRef Message) { return Message; };
  Compare(&Gaps::MissingHeaders, "it would need the missing header ", Whole);
  Compare(&Gaps::CompileErrors, "it would not compile: ", Whole);
  Compare(&Gaps::SwallowedLines, "a comment would swallow ", Whole);
  // Before the repairs, one missing name has many wordings.
  Compare(&Gaps::FirstErrors, "it would not compile: ", subjectOf);
}

/// A line may have several findings of a rule, and a fix may change the
/// message of one that it leaves. So both are counted.
void Comparison::findRemaining() {
  const ByPlace<Finding> Mended(make_pointee_range(Fixed));
  std::map<Place, std::vector<const Finding *>> Successors;
  for (const Finding &New : After.Findings)
    for (const Finding &Old : Mended.within(originOf(New.Where)))
      if (auto &Own = Successors[Old.Where]; !is_contained(Own, &New))
        Own.push_back(&New);
  for (const ReportedFinding *F : Fixed)
    for (bool ByMessage : {true, false}) {
      auto IsLike = [&](const Finding &Other) {
        return Other.Rule == F->Rule &&
               (!ByMessage || Other.Message == F->Message);
      };
      const auto Left =
          count_if(make_pointee_range(Successors[F->Where]), IsLike);
      if (Left > 0 && Left + count_if(Mended.at(F->Where), IsLike) >
                          count_if(OldFindings.at(F->Where), IsLike)) {
        Objections.push_back({F->Where, "it would not remove the finding", F});
        break;
      }
    }
}

void Comparison::compareFindings() {
  for (const Finding &New : After.Findings) {
    const Origin From = originOf(New.Where);
    auto WasThere = [&](const Finding &Old) { return Old.Rule == New.Rule; };
    auto SaysTheSame = [&](const Finding &Other) {
      return Other.Where.File == New.Where.File && Other.Message == New.Message;
    };
    auto HasMoved = [&] {
      return count_if(After.Findings, SaysTheSame) +
                 count_if(make_pointee_range(Fixed), SaysTheSame) <=
             count_if(Before.Findings, SaysTheSame);
    };
    if (none_of(OldFindings.within(From.wholeLines()), WasThere) &&
        !HasMoved() && !mayUncover(From))
      Objections.push_back(
          {From.First,
           "it would add a finding: " + New.Message + " [" + New.Rule + "]"});
  }
}

void Comparison::compareLaunches() {
  std::set<const LaunchVerdict *> Kept;
  for (const LaunchVerdict &New : After.Seen.Verdicts) {
    const Origin From = originOf(New.Where);
    bool WasOpen = false;
    bool WasFaulty = false;
    for (const LaunchVerdict &Old : OldLaunches.within(From))
      if (Old.Kernel == New.Kernel || !Old.Reasons.empty()) {
        Kept.insert(&Old);
        WasOpen |= !Old.Reasons.empty();
        WasFaulty |= Old.Outcome == Verdict::Finding;
      }
    if (mayUncover(From))
      continue;
    if (!New.Reasons.empty() && !WasOpen)
      Objections.push_back(
          {From.First, "it would leave " + describe(New) +
                           " unchecked: " + New.Reasons.front().Message});
    // A comment may suppress the finding itself.
    else if (New.Outcome == Verdict::Finding && !WasFaulty)
      Objections.push_back(
          {From.First, "it would give " + describe(New) + " a fault"});
  }
  if (readsOtherBranches())
    return;
  // A launch has no verdict once a fix has taken its last cached read.
  for (const LaunchVerdict &Old : Before.Seen.Verdicts)
    if (!Kept.contains(&Old) && !mayUncover({Old.Where, Old.Where}) &&
        (Migrates || Old.Outcome != Verdict::Finding)) {
      // The launch's own fix has done that, which spares a search.
      const auto *Own = find_if(Fixed, [&](const ReportedFinding *F) {
        return F->Where == Old.Where;
      });
      Objections.push_back(
          {Old.Where, "it would take " + describe(Old) + " out of the check",
           Own == Fixed.end() ? nullptr : *Own});
    }
  if (After.Seen.Launches < Before.Seen.Launches)
    Objections.push_back({{}, "it would lose a launch"});
}

/// A migration changes nothing that a fetch sees. What either analysis doesn't
/// know says nothing against it.
void Comparison::compareViews() {
  if (readsOtherBranches() || any_of(Fixed, [](const ReportedFinding *Each) {
        return Each->Rule != migrate::Rule;
      }))
    return;
  constexpr std::pair<std::string FetchView::*, StringLiteral> Aspects[] = {
      {&FetchView::Memory, "other memory"},
      {&FetchView::Format, "in another format"},
      {&FetchView::Sampler, "with another sampler"}};
  std::set<Place> Named;
  // A newer header is meant to mend the launches that the old one got wrong.
  if (any_of(make_first_range(Edits), [&](StringRef File) {
        return source::isBindingHeader(OldText.text(File));
      }))
    for (const LaunchVerdict &Old : Before.Seen.Verdicts)
      if (Old.Outcome == Verdict::Finding)
        Named.insert(Old.Where);
  for (const FetchView &Old : Before.Views) {
    auto Matches =
        std::ranges::equal_range(After.Views, Old.Step, {}, &FetchView::Step);
    for (auto [Aspect, Words] : Aspects) {
      auto Differs = [&](const FetchView &New) {
        return !(New.*Aspect).empty() && New.*Aspect != Old.*Aspect;
      };
      if (!(Old.*Aspect).empty() && !Matches.empty() &&
          all_of(Matches, Differs) && Named.insert(Old.Launch).second)
        Objections.push_back({Old.Launch, ("it would make the launch of '" +
                                           Old.Kernel + "' fetch " + Words)
                                              .str()});
    }
  }
}

std::vector<Objection> compare(const Trial &Made) {
  Comparison Work(Made);
  Work.compareErrors();
  // Code that doesn't compile says nothing about the other fixes in it.
  if (Work.Objections.empty()) {
    Work.compareFindings();
    Work.findRemaining();
    Work.compareLaunches();
    Work.compareViews();
  }
  return std::move(Work.Objections);
}

} // namespace ttidy::tool
