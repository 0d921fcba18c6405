#include "checker/report/filters/Absence.h"
#include "checker/report/Identity.h"
#include "llvm/ADT/STLExtras.h"
#include <set>

using namespace llvm;

namespace ttidy {

Absence::Absence(const Report &Outcome, SourceCache &Sources)
    : Outcome(Outcome), Sources(Sources) {
  const Gaps &Missed = Outcome.Missed;
  for (const Note &Each : concat<const Note>(
           Missed.MissingHeaders, Missed.InactiveCode, Missed.CompileErrors))
    Files[Each.Where.File].Obstacles.insert(Each.Where.Line);
  for (const LaunchVerdict &Launch : Outcome.Seen.Verdicts) {
    FileFacts &Own = Files[Launch.Where.File];
    Own.Launches.insert(Launch.Where.Line);
    for (const Reason &Why : Launch.Reasons) {
      Own.OpenLaunches.insert(Launch.Where.Line);
      HasOpenLaunch = Own.LeavesLaunchOpen = true;
      Files[Why.Where.File].LeavesLaunchOpen = true;
    }
  }
}

const Absence::Lines &Absence::linesWith(StringRef Code,
                                         const std::string &File) {
  FileFacts &Facts = Files[File];
  if (!Code.empty() && Facts.Initials.insert(Code.front()).second) {
    const ArrayRef<StringRef> Text = Sources.lines(File);
    for (uint32_t Line = 1; Line <= Text.size(); ++Line)
      for (auto [Offset, First] : enumerate(Text[Line - 1])) {
        if (First != Code.front())
          continue;
        const Statement Here = statementAt(Text, Line, Offset + 1);
        for (StringRef Each :
             {StringRef(Here.Code), StringRef(Here.CodeToSemicolon)})
          if (Each.starts_with(First))
            Facts.ByCode[Each].insert(Line);
      }
  }
  return Facts.ByCode[Code];
}

bool Absence::hasGone(const FindingKey &Key, const std::string &File) {
  const Lines &Found = linesWith(Key.Code, File);
  if (Found.empty())
    return true;
  auto InPart = Outcome.Missed.IsReadInPart.find(File);
  if (InPart == Outcome.Missed.IsReadInPart.end() || !Outcome.Failures.empty())
    return false;

  const FileFacts &Facts = Files[File];
  auto In = [](const Lines &Set) {
    return [&Set](uint32_t Line) { return Set.contains(Line); };
  };
  if (Key.Rule == IncompleteRule && Key.Code.starts_with('#'))
    return none_of(Found, In(Facts.Obstacles));
  // A bind is judged by launches, which lie in its own file if that has any.
  const bool AreLaunchesChecked =
      Facts.Launches.empty() ? !HasOpenLaunch : !Facts.LeavesLaunchOpen;
  return none_of(Found, In(Facts.OpenLaunches)) &&
         (all_of(Found, In(Facts.Launches)) ||
          (!InPart->second && AreLaunchesChecked));
}

} // namespace ttidy
