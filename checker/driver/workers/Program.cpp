#include "checker/driver/workers/Program.h"
#include "checker/base/Archive.h"
#include "checker/base/Overlay.h"
#include "checker/driver/workers/Workers.h"
#include "checker/ir/Symbols.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/TimeProfiler.h"
#include <optional>
#include <set>

using namespace llvm;

namespace ttidy::driver {

PackedModule PackedModule::pack(ir::Module Whole) {
  PackedModule Result{{}, encode(Whole)};
  Result.Outline.Path = std::move(Whole.Path);
  Result.Outline.HasTextureCode = Whole.HasTextureCode;
  Result.Outline.Files = std::move(Whole.Files);
  Result.Outline.Obstacles = std::move(Whole.Obstacles);
  Result.Outline.FirstErrors = std::move(Whole.FirstErrors);
  return Result;
}

ir::Module PackedModule::unpack() const {
  return decode<ir::Module>(Bytes).value();
}

namespace {

/// Two paths may name one file.
using FileSet = std::set<sys::fs::UniqueID>;

/// What a worker sends back. The cache holds the same bytes.
struct Reply {
  std::string Reason; ///< Why there is no module.
  PackedModule Module;
  /// Empty unless the reply should be stored.
  std::vector<source::Observation> Observations;
  uint32_t Milliseconds = 0; ///< 0 if it comes from the cache.
};

struct Parsed {
  std::string Path;
  std::string Reason; ///< Why there is no module.
  PackedModule Module;
  sys::fs::UniqueID Identity;
  uint32_t Milliseconds = 0;
  FileSet Includes;
};

struct Builder {
  const Compiler &Frontend;
  Session &Run;

  /// A parse of text that is on trial must not evict that of the saved text.
  std::string keyOf(const Unit &Source, StringRef Trial) const {
    return encode(Frontend.Identity, Source, Trial);
  }
  std::optional<Reply> recall(const Unit &Source, StringRef Trial) const;
  Reply parse(const Unit &Source) const;
  Parsed receive(const Unit &Source, Expected<std::string> Bytes) const;
  void parseAll(ArrayRef<Unit> Units, std::vector<Parsed> &Results) const;
};

} // namespace

static sys::fs::UniqueID identify(StringRef Path) {
  sys::fs::UniqueID Identity;
  if (sys::fs::getUniqueID(Path, Identity))
    return {0, hash_value(Path)};
  return Identity;
}

std::optional<Reply> Builder::recall(const Unit &Source,
                                     StringRef Trial) const {
  std::optional<Cache::Entry> Entry = Run.Results.load(keyOf(Source, Trial));
  std::optional<Reply> Stored =
      Entry ? decode<Reply>(Entry->Content) : std::nullopt;
  if (!Stored || !all_of(Stored->Observations, Frontend.StillHolds))
    return std::nullopt;
  Stored->Observations.clear();
  Stored->Milliseconds = 0;
  return Stored;
}

Reply Builder::parse(const Unit &Source) const {
  const TimeTraceScope Span("Read file", Source.Job.Path);
  const auto Start = std::chrono::steady_clock::now();
  Reply Result;
  Expected<ir::Module> M = Frontend.Compile(
      Source.Job, Run.Results.isEnabled() ? &Result.Observations : nullptr);
  if (!M)
    return {toString(M.takeError())};
  M->PerThreadDefaultStream |= Source.PerThreadDefaultStream;
  for (ir::Function &Each : M->Functions)
    if (Source.RestrictsKernels && Each.IsKernel && !Each.IsSystem)
      for (ir::Parameter &Passed : Each.Parameters)
        Passed.IsRestrict |= Passed.Ty.Kind == ir::TypeKind::Pointer;
  if (Source.IsOutsideBuild)
    M->Globals.push_back({.Symbol = std::string(ir::OutsideBuild),
                          .Link = ir::Linkage::Internal,
                          .IsDefined = true,
                          .IsConst = true,
                          .IsSystem = true});
  for (const std::string &Problem : Source.FlagProblems)
    M->Obstacles.insert(M->Obstacles.begin(),
                        {ir::Obstacle::Kind::CompileError, {}, Problem});
  Result.Module = PackedModule::pack(std::move(*M));
  Result.Milliseconds = std::chrono::ceil<std::chrono::milliseconds>(
                            std::chrono::steady_clock::now() - Start)
                            .count();
  return Result;
}

Parsed Builder::receive(const Unit &Source, Expected<std::string> Bytes) const {
  Reply Got = Bytes ? decode<Reply>(*Bytes).value_or(
                          Reply{"the parser's answer was garbled"})
                    : Reply{"the parser " + toString(Bytes.takeError())};
  if (!Got.Observations.empty())
    Run.store(keyOf(Source, TrialText::identity()), *Bytes);
  Parsed Result{Source.Job.Path, std::move(Got.Reason), std::move(Got.Module),
                identify(Source.Job.Path), Got.Milliseconds};
  for (const ir::File &File : Result.Module.Outline.Files)
    Result.Includes.insert(identify(File.Path));
  Result.Includes.erase(Result.Identity);
  return Result;
}

void Builder::parseAll(ArrayRef<Unit> Units,
                       std::vector<Parsed> &Results) const {
  size_t Total = Results.size() + Units.size();
  auto Perform = [&](size_t Task) {
    std::optional<Reply> Stored = recall(Units[Task], TrialText::identity());
    if (!Stored && !TrialText::identity().empty())
      Stored = recall(Units[Task], "");
    return Stored ? encode(*Stored) : encode(parse(Units[Task]));
  };
  auto Receive = [&](size_t Task, Expected<std::string> Bytes) {
    Results.push_back(receive(Units[Task], std::move(Bytes)));
  };
  auto Wait = [&](size_t Task) {
    Run.Display.show(Twine(Results.size()) + " of " + Twine(Total) +
                     " files read, now " +
                     sys::path::filename(Units[Task].Job.Path));
  };
  runInWorkers({Units.size(), Run.Jobs, Run.Allowed, Perform, Receive, Wait});
}

static FileSet includedBy(ArrayRef<Parsed> Files) {
  FileSet Included;
  for (const Parsed &File : Files)
    Included.insert(File.Includes.begin(), File.Includes.end());
  return Included;
}

/// Keeps the files that nothing includes, then any that those don't cover:
/// of two files that include each other, one must stay.
static std::vector<Parsed> dropIncluded(std::vector<Parsed> Files) {
  FileSet Included = includedBy(Files);
  auto Rank = [&](const Parsed &File) {
    return std::pair(Included.contains(File.Identity), StringRef(File.Path));
  };
  sort(Files,
       [&](const Parsed &A, const Parsed &B) { return Rank(A) < Rank(B); });
  std::vector<Parsed> Kept;
  FileSet Covered;
  for (Parsed &File : Files) {
    if (Covered.contains(File.Identity))
      continue;
    Covered.merge(File.Includes);
    Kept.push_back(std::move(File));
  }
  return Kept;
}

PackedProgram buildProgram(const Plan &Work, const Compiler &Frontend,
                           Session &Run) {
  Builder Build{Frontend, Run};
  std::vector<Parsed> Files;
  Build.parseAll(Work.Sources, Files);

  FileSet Included = includedBy(Files);
  std::vector<Unit> Orphans;
  for (const Unit &Header : Work.Headers)
    if (!Included.contains(identify(Header.Job.Path)))
      Orphans.push_back(Header);
  Build.parseAll(Orphans, Files);

  PackedProgram Result{{}, Work.Failures};
  for (const Parsed &File : Files)
    if (File.Milliseconds)
      Result.Times.push_back({File.Milliseconds, File.Path});
  Files = dropIncluded(std::move(Files));
  sort(Files, [](const Parsed &A, const Parsed &B) { return A.Path < B.Path; });
  for (Parsed &File : Files) {
    if (File.Reason.empty())
      Result.Modules.push_back(std::move(File.Module));
    else
      Result.Failures.push_back({File.Path, File.Reason});
  }
  return Result;
}

} // namespace ttidy::driver
