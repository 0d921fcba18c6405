#include "checker/tool/Fixing.h"
#include "checker/base/Display.h"
#include "checker/driver/inputs/Inputs.h"
#include "checker/driver/inputs/Paths.h"
#include "checker/driver/scan/Selection.h"
#include "checker/edit/fix/Proposals.h"
#include "checker/edit/migrate/Migration.h"
#include "checker/tool/Verification.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/TimeProfiler.h"
#include "llvm/Support/xxhash.h"
#include <filesystem>

namespace ttidy::tool {

using namespace llvm;

/// Why a fix must leave \p File alone; empty if it need not.
static StringRef whyUnwritable(StringRef File, Scope &Checked, StringRef Root) {
  // A link may lead out of the project.
  auto Resolved = [](StringRef Path) {
    std::error_code Unresolved;
    return std::filesystem::weakly_canonical(Path.str(), Unresolved).string();
  };
  if (!driver::isWithin(Resolved(File), Resolved(Root)))
    return "lies outside the project";
  if (Checked.excludes(File) || Checked.excludes(Resolved(File)))
    return "is excluded";
  sys::fs::perms Mode = sys::fs::getPermissions(File)
                            ? *sys::fs::getPermissions(File)
                            : sys::fs::all_write;
  return errorToBool(checkWritable(File)) || !(Mode & sys::fs::all_write)
             ? "is read-only"
             : "";
}

/// The rest of the project is read too, since its code may use a reference.
static void planMigration(Scope &Checked, StringRef Root,
                          StringRef HeaderFolder, Report &Outcome,
                          SourceCache &Sources) {
  const llvm::TimeTraceScope Span("Plan the migration");
  std::vector<source::SearchPath> Paths = driver::searchPathsOf(Checked.plan());
  std::set<std::string> Files;
  std::set<std::string> Others;
  for (const std::string &Path : make_first_range(Outcome.TextHashes))
    Files.insert(Path);
  std::set<std::string> Projects;
  for (const driver::Unit &Each : Checked.plan().Sources) {
    // Those without textures are not parsed, and may still be fixed.
    Files.insert(Each.Job.Path);
    if (driver::isWithin(Each.Job.ProjectRoot, Root))
      Projects.insert(Each.Job.ProjectRoot);
  }
  const driver::Inputs Found = driver::findInputs(to_vector(Projects), Root);
  for (const driver::Input &Each :
       concat<const driver::Input>(Found.Sources, Found.Headers))
    if (Files.insert(Each.Path).second) {
      Paths.push_back({Each.Path, Root.str(), Each.ProjectRoot});
      if (driver::isSourceFile(Each.Path))
        Others.insert(Each.Path);
    }
  auto Unwritable = [&](StringRef File) {
    const StringRef Reason = whyUnwritable(File, Checked, Root);
    return (Reason.empty() && Others.contains(File.str())
                ? "is not among the checked files"
                : Reason)
        .str();
  };
  migrate::planMigration(Outcome.Findings, Paths, Unwritable, HeaderFolder,
                         Sources);
}

Error planFixes(const CommandLine &Call, Scope &Checked, StringRef Root,
                Report &Outcome, SourceCache &Sources) {
  std::map<std::string, fix::Code> Files;
  for (ReportedFinding &F : Outcome.Findings) {
    if (F.Hint.Places.empty())
      continue;
    const std::string &Path = F.Hint.Places.front().File;
    F.Repair = fix::propose(
        F.Hint,
        Files.try_emplace(Path, Path, Sources.text(Path)).first->second);
  }
  if (is_contained(map_range(Outcome.Findings, std::mem_fn(&Finding::Rule)),
                   migrate::Rule))
    planMigration(Checked, Root,
                  Call.HeaderFolder.empty()
                      ? ""
                      : driver::normalizePath(Call.HeaderFolder,
                                              Call.Asked.WorkingDirectory),
                  Outcome, Sources);
  for (ReportedFinding &F : Outcome.Findings)
    for (const Edit &Each : std::vector(F.Repair.Edits))
      if (StringRef Reason = whyUnwritable(Each.File, Checked, Root);
          !Reason.empty()) {
        F.WhyUnfixed =
            ("'" + relativeTo(Call.Asked.WorkingDirectory, Each.File) + "' " +
             Reason)
                .str();
        F.Repair.Edits.clear();
      }
  return verifyFixes(Checked, Outcome.Findings, Sources);
}

std::vector<OutputFile> fixedFiles(const Selection &Chosen,
                                   SourceCache &Sources) {
  std::vector<OutputFile> Files;
  for (const auto &[Path, Edits] : Chosen.Edits)
    Files.push_back(
        {Path, applyEdits(Sources.saved(Path), asSaved(Edits, Sources))});
  return Files;
}

Error verifyUnchanged(const Selection &Chosen, const Report &Outcome,
                      SourceCache &Sources) {
  std::set<sys::fs::UniqueID> Seen;
  for (const std::string &Path : make_first_range(Chosen.Edits)) {
    auto Parsed = Outcome.TextHashes.find(Path);
    auto Now = expectedToOptional(readSourceBytes(Path));
    if ((Parsed != Outcome.TextHashes.end() &&
         Parsed->second != std::set{xxh3_64bits(Sources.text(Path))}) ||
        (Now ? (*Now)->getBuffer() : "") != Sources.saved(Path))
      return createStringError(
          "'" + Path + "' changed while it was checked, so no file was fixed");
    if (sys::fs::UniqueID Identity;
        !sys::fs::getUniqueID(Path, Identity) && !Seen.insert(Identity).second)
      return createStringError(
          "'" + Path + "' was checked under two names, so no file was fixed");
  }
  return Error::success();
}

void printFixSummary(const CommandLine &Call, const Selection &Chosen,
                     const Report &Outcome, raw_ostream &OS) {
  auto LeaveOut = [&](const ReportedFinding &F, StringRef Reason) {
    OS << "texture-tidy: left out the fix for "
       << describePlace(F.Where, Call.Asked.WorkingDirectory) << " [" << F.Rule
       << "]: " << printable(Reason) << '\n';
  };
  for (size_t Position : Chosen.Conflicting)
    LeaveOut(Outcome.Findings[Position],
             "it overlaps another; run again for it");
  size_t Suggested = 0;
  for (const ReportedFinding &F : Outcome.Findings) {
    if (!F.WhyUnfixed.empty() && (F.Repair.IsSafe || Call.FixesNotes))
      LeaveOut(F, F.WhyUnfixed);
    Suggested +=
        !F.Repair.Edits.empty() && !F.Repair.IsSafe && !Call.FixesNotes;
  }
  if (Call.Detail == Verbosity::Quiet)
    return;
  OS << "texture-tidy: " << (Call.PrintsPatch ? "the patch fixes " : "fixed ")
     << Chosen.Taken.size() << " of "
     << countOf(Outcome.Findings.size(), "finding") << ", in "
     << countOf(Chosen.Edits.size(), "file");
  if (Suggested)
    OS << "; --fix-notes has suggestions for " << Suggested << " more";
  OS << '\n';
}

} // namespace ttidy::tool
