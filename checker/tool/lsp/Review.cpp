#include "checker/tool/lsp/Review.h"
#include "checker/base/Overlay.h"
#include "checker/driver/Analyse.h"
#include "checker/driver/inputs/Inputs.h"
#include "checker/driver/inputs/Paths.h"
#include "checker/driver/scan/Selection.h"
#include "checker/report/Repeats.h"
#include "checker/tool/Fixing.h"
#include "checker/tool/Scope.h"
#include "checker/tool/lsp/Silencing.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/xxhash.h"

namespace ttidy::tool::lsp {

using namespace llvm;

static uint64_t hashOf(StringRef File, SourceCache &Sources) {
  return sys::fs::exists(File) ? xxh3_64bits(Sources.text(File)) : 0;
}

bool Stamp::holds() const {
  SourceCache Now;
  return hashOf(File, Now) == TextHash;
}

static bool liesIn(StringRef Path, StringRef Folder) {
  return driver::isWithin(Path, Folder) ||
         driver::isWithin(resolved(Path), resolved(Folder));
}

namespace {

/// A workspace folder, checked as a run that starts there would check it.
class Project {
public:
  Project(CommandLine Given, StringRef Folder)
      : Call(std::move(Given)),
        Finder(Call.Configured, Folder, driver::allCheckNames()) {
    Call.Asked.WorkingDirectory = Folder;
  }

  StringRef folder() const { return Call.Asked.WorkingDirectory; }
  /// An open source that is checked even if the search doesn't find it.
  void adopt(StringRef Source) { Adopted.push_back(Source); }
  /// The adopted sources, and the programs with textures that hold an open
  /// file.
  Expected<std::vector<std::string>> findPrograms(const Editor &Client);
  Error check(const std::vector<std::string> &Paths);
  Error planFixes();
  void describe(const Editor &Client, Review &Into);

private:
  CommandLine Call;
  config::ConfigurationFinder Finder;
  std::vector<StringRef> Adopted;
  std::optional<Scope> Checked;
  SourceCache Sources;
  Report Outcome;
  bool HasFixes = false;
};

} // namespace

Expected<std::vector<std::string>> Project::findPrograms(const Editor &Client) {
  std::ignore = sys::fs::set_current_path(folder());
  std::set<std::string> Paths;
  if (!Call.Asked.Paths.empty() || !Call.Asked.Database.empty()) {
    Expected<Scope> Whole = Scope::create(Call.Asked, Finder);
    if (!Whole)
      return Whole.takeError();
    std::vector<std::string> Files;
    for (const Document &Each : Client.Open)
      Files.push_back(Each.Name.file().str());
    const driver::Plan Near =
        driver::Selector(driver::Selector(Whole->plan()).textured(Call.Asked))
            .around(Files);
    for (const driver::Unit &Each :
         concat<const driver::Unit>(Near.Sources, Near.Headers))
      Paths.insert(Each.Job.Path);
  }
  // With two names for a folder, its headers would count twice.
  for (StringRef Source : Adopted)
    if (none_of(Paths, [&](StringRef Found) {
          return sys::fs::equivalent(Found, Source);
        }))
      Paths.emplace(Source);
  return std::vector(Paths.begin(), Paths.end());
}

Error Project::check(const std::vector<std::string> &Paths) {
  if (Paths.empty())
    return Error::success();
  std::ignore = sys::fs::set_current_path(folder());
  Call.Asked.Paths = Paths;
  Expected<Scope> Chosen = Scope::create(Call.Asked, Finder);
  if (!Chosen)
    return Chosen.takeError();
  Expected<Report> Found =
      driver::analyse(Chosen->request(), Chosen->plan(), Sources);
  if (!Found)
    return Found.takeError();
  if (Error E = Chosen->apply(*Found))
    return E;
  mergeRepeats(Found->Findings);
  Checked = std::move(*Chosen);
  Outcome = std::move(*Found);
  return Error::success();
}

Error Project::planFixes() {
  if (!Checked)
    return Error::success();
  std::ignore = sys::fs::set_current_path(folder());
  if (Error E =
          tool::planFixes(Call, *Checked, Checked->root(), Outcome, Sources))
    return E;
  HasFixes = true;
  return Error::success();
}

void Project::describe(const Editor &Client, Review &Into) {
  std::set<Stamp> Read;
  for (const auto &[File, Hashes] : Outcome.TextHashes)
    for (uint64_t Hash : Hashes)
      Read.insert({File, Hash});
  const Translator Terms(Client, Sources);
  auto Add = [&](Remark &To, const Fix &Repair) {
    To.Offers.push_back(Terms.offer(Repair));
    for (const Edit &Each : Repair.Edits)
      Read.insert({Each.File, hashOf(Each.File, Sources)});
  };
  for (const ReportedFinding &F : Outcome.Findings) {
    Remark &Next = Into.Remarks.emplace_back(Terms.remark(F));
    if (!HasFixes)
      continue;
    if (!F.Repair.Edits.empty())
      Add(Next, F.Repair);
    if (std::optional<Edit> Comment = silence(F, Sources))
      Add(Next, {"suppress " + F.Rule + " on this line", false, {*Comment}});
  }
  for (const auto &[Path, Reason] : Outcome.Failures)
    Into.Remarks.push_back(
        Terms.remark({{{Path, 1, 1},
                       IncompleteRule.str(),
                       "this was not analysed: " + Reason}}));
  copy_if(Read, std::back_inserter(Into.Read),
          [&](const Stamp &Each) { return !Client.bufferOf(Each.File); });
}

/// Paths or a database on the command line make one project, in the first
/// folder. Sources outside all folders go to the first, too.
static std::list<Project> formProjects(CommandLine Call, const Editor &Client) {
  std::list<Project> Projects;
  if (Client.Folders.empty()) {
    Projects.emplace_back(Call, Call.Asked.WorkingDirectory);
  } else if (!Call.Asked.Paths.empty() || !Call.Asked.Database.empty()) {
    Projects.emplace_back(Call, Client.Folders.front());
  } else {
    Call.Asked.Paths = {"."};
    for (StringRef Folder : Client.Folders) {
      auto Within = [&](StringRef Inner, StringRef Outer) {
        return driver::isWithin(resolved(Inner), resolved(Outer));
      };
      if (any_of(Projects, [&](const Project &Each) {
            return Within(Folder, Each.folder());
          }))
        continue;
      Projects.remove_if(
          [&](const Project &Each) { return Within(Each.folder(), Folder); });
      Projects.emplace_back(Call, Folder);
    }
  }
  for (const Document &Buffer : Client.Open) {
    const StringRef File = Buffer.Name.file();
    const auto Holder = find_if(Projects, [&](const Project &Each) {
      return liesIn(File, Each.folder());
    });
    if (driver::isSourceFile(File) && sys::fs::exists(File))
      (Holder == Projects.end() ? Projects.front() : *Holder).adopt(File);
  }
  return Projects;
}

void review(const CommandLine &Call, const Editor &Client,
            const Programs &Known, function_ref<void(const Review &)> Tell) {
  for (const Document &Buffer : reverse(Client.Open))
    overrideSource(Buffer.Name.file(), Buffer.Text);
  std::list<Project> Projects = formProjects(Call, Client);
  Review Common{.Checked = Known};
  Common.Checked.resize(Projects.size());
  auto Note = [&](Error Reason) {
    if (Reason)
      Common.Refusal = toString(std::move(Reason));
  };
  auto TellAll = [&] {
    Review Whole = Common;
    for (Project &Each : Projects)
      Each.describe(Client, Whole);
    // Two projects may share a header.
    std::set<std::pair<std::string, std::string>> Seen;
    erase_if(Whole.Remarks, [&](const Remark &Each) {
      return !Seen.emplace(Each.File, Each.Diagnostic).second;
    });
    Tell(Whole);
  };
  for (auto [Each, Paths] : zip(Projects, Common.Checked)) {
    if (Known.empty())
      Note(Each.findPrograms(Client).moveInto(Paths));
    Note(Each.check(Paths));
  }
  TellAll();
  for (Project &Each : Projects)
    Note(Each.planFixes());
  TellAll();
}

} // namespace ttidy::tool::lsp
