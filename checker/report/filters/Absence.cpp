#include "checker/report/filters/Absence.h"
#include "checker/report/Identity.h"
#include "llvm/ADT/STLExtras.h"
#include <set>

using namespace llvm;

namespace ttidy {

static std::set<uint32_t> linesWith(StringRef Code, ArrayRef<StringRef> Lines) {
  std::set<uint32_t> Found;
  for (uint32_t Line = 1; Line <= Lines.size() && !Code.empty(); ++Line)
    for (auto [Offset, First] : enumerate(Lines[Line - 1])) {
      if (First != Code.front())
        continue;
      Statement Here = statementAt(Lines, Line, Offset + 1);
      if (Here.Code == Code || Here.CodeToSemicolon == Code)
        Found.insert(Line);
    }
  return Found;
}

/// A bind is judged by launches, which lie in its own file if that has any.
static bool areLaunchesChecked(const std::string &File,
                               ArrayRef<LaunchVerdict> Launches) {
  auto IsInFile = [&](const auto &Each) { return Each.Where.File == File; };
  bool HasOwn = any_of(Launches, IsInFile);
  return none_of(Launches, [&](const LaunchVerdict &Launch) {
    return !Launch.Reasons.empty() &&
           (!HasOwn || IsInFile(Launch) || any_of(Launch.Reasons, IsInFile));
  });
}

bool hasGone(const FindingKey &Key, const std::string &File,
             const Report &Outcome, SourceCache &Sources) {
  std::set<uint32_t> Lines = linesWith(Key.Code, Sources.lines(File));
  if (Lines.empty())
    return true;
  const Gaps &Missed = Outcome.Missed;
  auto InPart = Missed.IsReadInPart.find(File);
  if (InPart == Missed.IsReadInPart.end() || !Outcome.Failures.empty())
    return false;

  auto IsHere = [&](const auto &Each) {
    return Each.Where.File == File && Lines.contains(Each.Where.Line);
  };
  if (Key.Rule == IncompleteRule && Key.Code.starts_with('#'))
    return none_of(Missed.MissingHeaders, IsHere) &&
           none_of(Missed.InactiveCode, IsHere) &&
           none_of(Missed.CompileErrors, IsHere);
  std::set<uint32_t> Unjudged = Lines;
  for (const LaunchVerdict &Launch :
       make_filter_range(Outcome.Seen.Verdicts, IsHere)) {
    if (!Launch.Reasons.empty())
      return false;
    Unjudged.erase(Launch.Where.Line);
  }
  return Unjudged.empty() ||
         (!InPart->second && areLaunchesChecked(File, Outcome.Seen.Verdicts));
}

} // namespace ttidy
