#include "checker/tool/Init.h"
#include "checker/report/OutputFile.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/YAMLParser.h"

using namespace llvm;

namespace ttidy::tool {

constexpr StringLiteral BaselineName = "texture-tidy-baseline.json";
constexpr StringLiteral GitLabPipeline = ".gitlab-ci.yml";

constexpr StringLiteral GitHubJob =
#include "github-actions.yml.inc"
    ;
constexpr StringLiteral GitLabJob =
#include "gitlab-ci.yml.inc"
    ;

/// A link that leads nowhere is there too.
static bool isTaken(StringRef Path) {
  sys::fs::file_status Status;
  return !sys::fs::status(Path, Status, /*Follow=*/false);
}

static std::string configurationFor(const CommandLine &Call) {
  auto Quoted = [](StringRef Text) { return '"' + yaml::escape(Text) + '"'; };
  std::string Text = "# Fails on each finding, and on each launch that was not "
                     "checked.\nWarningsAsErrors: '*'\n";
  if (const std::string &Checks = Call.Configured.Overrides.Checks;
      !Checks.empty())
    Text += "Checks: " + Quoted(Checks) + "\n";
  for (auto [Key, Flags] :
       {std::pair("ExtraArgsBefore:\n", &Call.Asked.FlagsBefore),
        std::pair("ExtraArgs:\n", &Call.Asked.FlagsAfter)}) {
    Text += Flags->empty() ? "" : Key;
    for (const std::string &Flag : *Flags)
      Text += "  - " + Quoted(Flag) + "\n";
  }
  return Text;
}

static OutputFile jobFor(Service Host) {
  // An example's first line says where to copy it.
  if (Host == Service::GitHub)
    return {".github/workflows/texture-tidy.yml",
            GitHubJob.split('\n').second.str()};
  const std::string Job = GitLabJob.split('\n').second.str();
  auto Existing = MemoryBuffer::getFile(GitLabPipeline);
  const bool IsOthers =
      isTaken(GitLabPipeline) &&
      !(Existing && (*Existing)->getBuffer().contains("\ntexture-tidy:"));
  return {IsOthers ? "texture-tidy.gitlab-ci.yml" : GitLabPipeline.str(), Job};
}

static void tell(StringRef Path, bool IsKept) {
  errs() << "texture-tidy: " << (IsKept ? "kept the existing '" : "wrote '")
         << Path << "'\n";
}

Expected<ExitStatus> initialize(CommandLine Call,
                                config::ConfigurationFinder &Finder) {
  if (Call.JobFor != Service::None && !sys::fs::exists(".git"))
    return createStringError(
        "--init: a job needs the top folder of a git repository");
  const bool HasBaseline = isTaken(BaselineName);
  if (!HasBaseline) {
    Call.Asked.Paths = {"."};
    Call.NewBaselineFile = BaselineName;
    if (Expected<ExitStatus> Status = checkFiles(Call, Finder);
        !Status || *Status != Finished)
      return Status;
  }
  tell(BaselineName, HasBaseline);

  std::vector<OutputFile> Files{
      {config::FileName.str(), configurationFor(Call)}};
  if (Call.JobFor != Service::None)
    Files.push_back(jobFor(Call.JobFor));
  for (const OutputFile &File : Files) {
    const bool IsKept = isTaken(File.Path);
    if (!IsKept) {
      // If that fails, so does the write, which names the file.
      std::ignore =
          sys::fs::create_directories(sys::path::parent_path(File.Path));
      if (Error E = writeOutputs(File))
        return E;
    }
    tell(File.Path, IsKept);
  }

  if (Call.JobFor != Service::None)
    errs() << "texture-tidy: in '" << Files.back().Path
           << "', set TEXTURE_TIDY_URL to your copy of the package\n";
  if (Call.JobFor == Service::GitLab && Files.back().Path != GitLabPipeline)
    errs() << "texture-tidy: name that file under 'include' in '"
           << GitLabPipeline << "'\n";
  errs() << "texture-tidy: commit these files; the gate is 'texture-tidy "
            "--baseline="
         << BaselineName << " .'\n";
  return Finished;
}

} // namespace ttidy::tool
