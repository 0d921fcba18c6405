#include "checker/report/runs/JoinedRuns.h"
#include "checker/report/Identity.h"
#include "checker/report/filters/Suppressions.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace ttidy {

/// `blur` in `image::blur<float>(float *)`.
static StringRef plainName(StringRef Kernel) {
  constexpr StringLiteral Unnamed = "(anonymous namespace)::";
  while (Kernel.take_front(Kernel.find('<')).contains(Unnamed))
    Kernel = Kernel.split(Unnamed).second;
  Kernel = Kernel.take_front(Kernel.find_first_of("<("));
  return Kernel.drop_front(Kernel.find_last_of(": ") + 1);
}

namespace {

class Joiner {
public:
  Joiner(const GpuRuns &Runs, SourceCache &Sources, Report &Outcome)
      : Runs(Runs), Sources(Sources), Outcome(Outcome) {
    for (const GpuRuns::Site &Each : Runs.Sites)
      SitesByKernel[plainName(Each.Kernel)].push_back(&Each);
  }

  void run() {
    for (LaunchVerdict &Each : Outcome.Seen.Verdicts) {
      Outcome.OnGpu.push_back(judge(Each));
      if (Outcome.OnGpu.back() == InRuns::Finding)
        Each.Outcome = Verdict::Finding;
    }
    dropSettledWarnings();
    for (const GpuRuns::Fault &Each : Runs.Faults)
      if (!confirm(Each))
        add(Each);
    sort(Outcome.Findings);
  }

private:
  /// A call's frame may name any line of its statement.
  bool holds(const Place &Start, ArrayRef<Place> Frames) const {
    return any_of(Frames, [&](const Place &Frame) {
      return Frame.File == Start.File && Frame.Line >= Start.Line &&
             Frame.Line <= statementAt(Sources.lines(Start.File), Start.Line,
                                       Start.Column)
                               .LastLine;
    });
  }

  /// A kernel that stands at its definition is launched from anywhere.
  bool isOf(const LaunchVerdict &Launch, StringRef Kernel,
            ArrayRef<Place> Frames) const {
    if (!Launch.Kernel.empty() && plainName(Launch.Kernel) != plainName(Kernel))
      return false;
    return Launch.Kernel == Launch.Function
               ? Runs.Files.contains(Launch.Where.File)
               : holds(Launch.Where, Frames);
  }

  InRuns judge(const LaunchVerdict &Launch) const {
    for (const GpuRuns::Fault &Each : Runs.Faults)
      if (!Each.Kernel.empty() && isOf(Launch, Each.Kernel, Each.Stack))
        return InRuns::Finding;
    InRuns Worst = InRuns::NeverRan;
    auto Consider = [&](const GpuRuns::Site &Each) {
      if (isOf(Launch, Each.Kernel, Each.Where))
        Worst =
            std::max(Worst, Each.IsChecked ? InRuns::Clean : InRuns::Unchecked);
    };
    if (Launch.Kernel.empty())
      for_each(Runs.Sites, Consider);
    else if (auto Named = SitesByKernel.find(plainName(Launch.Kernel));
             Named != SitesByKernel.end())
      for_each(make_pointee_range(Named->second), Consider);
    return Worst;
  }

  /// A missing header or an error matters for the launches that it leaves open.
  void dropSettledWarnings() {
    std::set<Place> Settled;
    std::set<Place> Open;
    bool HasSettledObstacle = false;
    for (auto [Launch, Ran] : zip(Outcome.Seen.Verdicts, Outcome.OnGpu)) {
      const bool IsSettled = Ran == InRuns::Clean || Ran == InRuns::Finding;
      for (const Reason &Why : Launch.Reasons) {
        (IsSettled ? Settled : Open).insert(Launch.Where);
        if (!IsSettled)
          Open.insert(Why.Where);
        HasSettledObstacle |=
            IsSettled &&
            is_contained({"missing-header", "compile-error"}, Why.Code);
      }
    }
    if (HasSettledObstacle)
      for (const Note &Each : concat<Note>(Outcome.Missed.MissingHeaders,
                                           Outcome.Missed.CompileErrors))
        Settled.insert(Each.Where);
    auto IsSettled = [&](const Place &Where) {
      return Settled.contains(Where) && !Open.contains(Where);
    };
    std::erase_if(Outcome.Findings, [&](const Finding &F) {
      return F.Rule == IncompleteRule && IsSettled(F.Where);
    });
    std::erase_if(Outcome.Unwarned,
                  [&](const Note &Each) { return IsSettled(Each.Where); });
  }

  bool confirm(const GpuRuns::Fault &Fault) {
    bool IsKnown = false;
    for (ReportedFinding &F : Outcome.Findings) {
      // The run reports a fault of a host call there, and not at the launch.
      if (F.Rule != Fault.Seen.Rule ||
          !(holds(F.Where, Fault.Stack) ||
            (Fault.Kernel.empty() && any_of(F.Notes, [&](const Note &Step) {
               return holds(Step.Where, Fault.Seen.Where);
             }))))
        continue;
      IsKnown = true;
      if (!std::exchange(F.IsConfirmed, true))
        F.Notes.push_back({F.Where, "a run on a GPU confirms this"});
    }
    return IsKnown;
  }

  void add(const GpuRuns::Fault &Fault) {
    ReportedFinding F{Fault.Seen};
    // Code without line tables may still fetch what this project has made.
    if (F.Where.File.empty())
      F.Where = F.Notes.empty() ? Place{*Runs.Files.begin(), 1, 1}
                                : F.Notes.front().Where;
    for (const LaunchVerdict &Launch : Outcome.Seen.Verdicts)
      if (holds(Launch.Where, Fault.Seen.Where))
        std::tie(F.Where, F.Function) = std::tie(Launch.Where, Launch.Function);
    F.IsConfirmed = true;
    F.Notes.push_back({F.Where, "only a run on a GPU has shown this"});
    if (Suppressions(Sources.lines(F.Where.File)).covers(F.Where.Line, F.Rule))
      ++Outcome.Suppressed;
    else
      Outcome.Findings.push_back(std::move(F));
  }

  const GpuRuns &Runs;
  SourceCache &Sources;
  Report &Outcome;
  StringMap<std::vector<const GpuRuns::Site *>> SitesByKernel;
};

} // namespace

void joinRuns(const GpuRuns &Runs, SourceCache &Sources, Report &Outcome) {
  Joiner(Runs, Sources, Outcome).run();
}

} // namespace ttidy
