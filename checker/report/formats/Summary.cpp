#include "checker/report/formats/Summary.h"
#include "checker/base/Display.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Format.h"

using namespace llvm;

namespace ttidy {

static constexpr StringLiteral Prefix = "texture-tidy: ";

namespace {

struct SummaryPrinter {
  const Report &Outcome;
  Verbosity Detail;
  StringRef Folder;
  raw_ostream &OS;

  /// Unless verbose, shows the first place of the first few messages.
  void printList(const Twine &Title, ArrayRef<Note> Notes) {
    constexpr size_t MaxShown = 5;
    if (Notes.empty())
      return;
    OS << Prefix << Title << ":\n";
    StringSet<> Messages;
    size_t Shown = 0;
    for (const Note &N : Notes) {
      if (Detail != Verbosity::Verbose &&
          (Shown == MaxShown || !Messages.insert(N.Message).second))
        continue;
      ++Shown;
      OS << "  " << describePlace(N.Where, Folder) << ": "
         << printable(N.Message) << '\n';
    }
    if (Shown < Notes.size())
      OS << "  and " << Notes.size() - Shown << " more, listed by --verbose\n";
  }

  void printGaps() {
    const Gaps &Missed = Outcome.Missed;
    printList("texture code was skipped under these conditions (choose it "
              "with '-- -DNAME')",
              Missed.InactiveCode);
    printList("these headers were not found (add '-- -IFOLDER')",
              Missed.MissingHeaders);
    printList("this code did not compile", Missed.CompileErrors);
    printList("these kernels are held in strings", Missed.KernelsInStrings);
    printList("a comment swallows these lines", Missed.SwallowedLines);
    const Coverage &Seen = Outcome.Seen;
    printList("the analysis gave up here", Seen.Limits);
    printList("these fetches were not traced to their memory",
              Seen.UntracedFetches);
    printList("nothing launches these kernels", Seen.DeadKernels);
    std::vector<Note> Unchecked;
    for (const LaunchVerdict &Launch : Seen.Verdicts)
      for (const Reason &Why : Launch.Reasons)
        Unchecked.push_back({Launch.Where, Why.Message});
    printList("these launches were not checked", Unchecked);
    std::vector<Note> Assumed;
    for (const LaunchVerdict &Launch : Seen.Verdicts)
      if (Launch.Outcome == Verdict::Clean)
        for (const Note &Each : Launch.Assumes)
          Assumed.push_back({Launch.Where, Each.Message});
    printList("these launches are clean if", Assumed);
    printSlowestFiles();
  }

  /// Quick files are left out, so that a small run prints the same each time.
  void printSlowestFiles() {
    constexpr size_t MaxShown = 5;
    constexpr uint32_t SlowMilliseconds = 1000;
    std::vector<ReadingTime> Slow;
    copy_if(Outcome.Times, std::back_inserter(Slow),
            [](const ReadingTime &Each) {
              return Each.Milliseconds >= SlowMilliseconds;
            });
    if (Slow.empty())
      return;
    sort(Slow, std::greater());
    OS << Prefix << "these files took longest to read:\n";
    for (const auto &[Milliseconds, Path] : ArrayRef(Slow).take_front(MaxShown))
      OS << "  " << printable(relativeTo(Folder, Path))
         << format(": %.1f s\n", Milliseconds / 1000.0);
  }

  void printLaunchCounts() {
    const Coverage &Seen = Outcome.Seen;
    size_t All = std::max<size_t>(Seen.Launches, Seen.Verdicts.size());
    OS << ", " << countOf(All, "launch");
    if (All > 0) {
      const size_t Settled = uncheckedThat(Outcome, InRuns::Clean).size();
      OS << " (" << countLaunches(Seen, Verdict::Clean) << " clean, ";
      if (!Outcome.OnGpu.empty())
        OS << Settled << " clean in these runs, ";
      OS << countLaunches(Seen, Verdict::Finding) << " faulty, "
         << countLaunches(Seen, Verdict::Unchecked) - Settled << " unchecked";
      if (All > Seen.Verdicts.size())
        OS << ", " << All - Seen.Verdicts.size() << " without textures";
      OS << ')';
    }
    if (size_t Assuming = countAssuming(Seen))
      OS << ", " << Assuming << " clean only if callers are right";
    if (!Seen.DeadKernels.empty())
      OS << ", " << countOf(Seen.DeadKernels.size(), "dead kernel");
  }

  void printFindingCounts() {
    const auto &All = Outcome.Findings;
    const size_t Wrong = std::ranges::count(All, "wrong", impactOf);
    const size_t Fragile = std::ranges::count(All, "fragile", impactOf);
    OS << countOf(Wrong + Fragile, "finding");
    if (Wrong + Fragile)
      OS << " (" << Wrong << " wrong, " << Fragile << " fragile)";
    if (size_t Confirmed =
            std::ranges::count(All, true, &ReportedFinding::IsConfirmed))
      OS << ", " << Confirmed << " confirmed on a GPU";
  }

  void printOpenInRuns(const Twine &Title, InRuns What) {
    std::vector<Note> Launches;
    for (const LaunchVerdict *Each : uncheckedThat(Outcome, What))
      Launches.push_back({Each->Where, "'" + Each->Kernel + "'"});
    printList(Title, Launches);
  }

  void printCounts() {
    const Coverage &Seen = Outcome.Seen;
    OS << Prefix << countOf(Outcome.Files, "file");
    if (Outcome.Missed.IncompleteFiles)
      OS << " (" << Outcome.Missed.IncompleteFiles << " only in part)";
    printLaunchCounts();
    OS << ", "
       << Seen.Fetches -
              std::min<size_t>(Seen.Fetches, Seen.UntracedFetches.size())
       << " of " << countOf(Seen.Fetches, "texture fetch")
       << " traced to memory, ";
    printFindingCounts();
    if (size_t Errors =
            count_if(Outcome.Findings, [](const auto &F) { return F.IsError; }))
      OS << ", " << countOf(Errors, "warning") << " treated as "
         << (Errors == 1 ? "an error" : "errors");
    for (auto [Count, Fate] : {std::pair(Outcome.Suppressed, "suppressed"),
                               std::pair(Outcome.Baselined, "in the baseline"),
                               std::pair(Outcome.Filtered, "filtered out")})
      if (Count)
        OS << ", " << Count << ' ' << Fate;
    if (Outcome.UntexturedFiles)
      OS << ", " << countOf(Outcome.UntexturedFiles, "file")
         << " left out for having no textures";
    if (Outcome.ExcludedFiles)
      OS << ", " << countOf(Outcome.ExcludedFiles, "file") << " excluded";
    if (!Outcome.Failures.empty())
      OS << ", " << countOf(Outcome.Failures.size(), "input")
         << " not analysed";
    OS << '\n';
  }

  void print() {
    for (const auto &[Path, Reason] : Outcome.Failures)
      printError(
          ("cannot analyse '" + relativeTo(Folder, Path) + "': " + Reason)
              .str(),
          OS);
    for (const Place &Where : Outcome.UnpairedSuppressions)
      OS << Prefix << describePlace(Where, Folder)
         << ": this suppression block lacks its other end and is ignored\n";
    if (Detail == Verbosity::Verbose)
      printGaps();
    else
      printList("this was not checked", Outcome.Unwarned);
    if (Detail == Verbosity::Quiet)
      return;
    printOpenInRuns("these unchecked launches never ran (add a test for each)",
                    InRuns::NeverRan);
    printOpenInRuns("these launches ran, but the sanitizer did not check them "
                    "either",
                    InRuns::Unchecked);
    printList(
        "these baseline entries have gone (drop them with --write-baseline)",
        Outcome.Gone);
    printCounts();
  }
};

} // namespace

void printSummary(const Report &Outcome, Verbosity Detail, StringRef Folder,
                  raw_ostream &OS) {
  SummaryPrinter{Outcome, Detail, Folder, OS}.print();
}

void printError(StringRef Message, raw_ostream &OS) {
  OS << Prefix << "error: " << printable(Message) << '\n';
}

} // namespace ttidy
