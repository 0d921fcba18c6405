#include "checker/report/Repeats.h"
#include "checker/base/Display.h"
#include "llvm/ADT/STLExtras.h"
#include <set>

using namespace llvm;

namespace ttidy {

using Repeats = std::map<ReportedFinding *, std::vector<Note>>;

/// Marks the repeats, and returns those that the first of a cause is to list.
static Repeats findRepeats(std::vector<ReportedFinding> &Findings) {
  // A warning never stands for an error, which would change the exit status.
  std::map<std::pair<bool, StringRef>, ReportedFinding *> FirstOf;
  Repeats Listed;
  auto ByTime = to_vector(make_pointer_range(Findings));
  sort(ByTime, [](auto *A, auto *B) {
    return std::pair(A->Time, A) < std::pair(B->Time, B);
  });
  // A missing header stands for its launches, wherever they sort.
  for (bool IsListed : {false, true})
    for (ReportedFinding &F : make_pointee_range(ByTime)) {
      if (F.AsRepeat.empty() == IsListed)
        continue;
      ReportedFinding *First = &F;
      for (const std::string &Cause : F.Causes)
        if (auto *Known =
                FirstOf.insert({{F.IsError, Cause}, &F}).first->second;
            Known != &F)
          First = Known;
      F.IsRepeat = First != &F;
      if (F.IsRepeat && IsListed)
        Listed[First].push_back({F.Where, F.AsRepeat});
    }
  return Listed;
}

void markRepeats(std::vector<ReportedFinding> &Findings) {
  findRepeats(Findings);
}

static void dropThoseThatYield(std::vector<ReportedFinding> &Findings) {
  std::set<std::pair<Place, bool>> Faulty;
  for (const ReportedFinding &F : Findings)
    if (F.Rule != IncompleteRule)
      for (const Place &Where : concat<const Place>(placesOf(F), F.Related))
        Faulty.emplace(Where, F.IsError);
  std::erase_if(Findings, [&](const ReportedFinding &F) {
    return F.YieldsToFault && (Faulty.contains({F.Where, true}) ||
                               Faulty.contains({F.Where, F.IsError}));
  });
}

void mergeRepeats(std::vector<ReportedFinding> &Findings) {
  constexpr size_t MaxListed = 3;
  dropThoseThatYield(Findings);
  for (auto &[First, Launches] : findRepeats(Findings)) {
    if (Launches.size() > MaxListed) {
      size_t More = Launches.size() - MaxListed;
      Launches.resize(MaxListed);
      Launches.push_back(
          {Launches.back().Where, "and " + countOf(More, "more launch") +
                                      ", listed by texture-tidy --verbose"});
    }
    append_range(First->Notes, Launches);
  }
  std::erase_if(Findings, [](const ReportedFinding &F) { return F.IsRepeat; });
}

} // namespace ttidy
