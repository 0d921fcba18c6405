#include "checker/tool/Outputs.h"
#include "checker/base/Display.h"
#include "checker/base/TimeTrace.h"
#include "checker/check/Check.h"
#include "checker/driver/inputs/Inputs.h"
#include "checker/driver/inputs/Paths.h"
#include "checker/report/OutputFile.h"
#include "checker/report/formats/Formats.h"
#include "checker/report/formats/TextPrinter.h"
#include "checker/tool/Fixing.h"
#include "checker/tool/RulePages.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace ttidy::tool {

/// `--output a.cu b.cu` is an easy slip.
static bool isInput(StringRef Path, const CommandLine &Call,
                    const Scope &Checked) {
  auto IsIt = [&](const Twine &Input) {
    return sys::fs::equivalent(Input, Path);
  };
  auto IsUnit = [&](const driver::Unit &U) { return IsIt(U.Job.Path); };
  StringRef Database = Call.Asked.Database;
  return sys::fs::is_regular_file(Path) &&
         (driver::isSourceFile(Path) || driver::isHeaderFile(Path) ||
          any_of(Call.RunFiles, IsIt) ||
          sys::path::filename(Path) == config::FileName ||
          IsIt(Call.BaselineFile) || IsIt(Call.Configured.File.value_or("")) ||
          IsIt(Database) || IsIt(Database + "/compile_commands.json") ||
          any_of(Checked.plan().Sources, IsUnit) ||
          any_of(Checked.plan().Headers, IsUnit));
}

Error checkOutputs(const CommandLine &Call, const Scope &Checked) {
  StringSet<> Taken;
  for (const std::string *Path : {&Call.ReportFile, &Call.FixesFile,
                                  &Call.NewBaselineFile, &Call.TraceFile}) {
    if (Path->empty())
      continue;
    if (isInput(*Path, Call, Checked))
      return createStringError("'" + *Path +
                               "' is an input, and would be overwritten");
    if (!Taken.insert(driver::normalizePath(*Path, Call.Asked.WorkingDirectory))
             .second)
      return createStringError(
          *Path == "-" ? "two outputs go to standard output; use --output"
                       : "two outputs go to '" + *Path + "'");
    if (Error E = *Path == "-" ? Error::success() : checkWritable(*Path))
      return E;
  }
  return Error::success();
}

static std::vector<RuleDescription> describeRules() {
  std::vector<RuleDescription> Rules;
  for (const RuleInfo &Rule : allRules())
    Rules.push_back({Rule.Name, Rule.Summary, "", Rule.OnByDefault});
  Rules.push_back(
      {IncompleteRule,
       "A launch was not checked, or texture code could not be read."});
  for (RuleDescription &Rule : Rules)
    Rule.Page = findRulePage(Rule.Name).value_or(Rule.Summary);
  return Rules;
}

static void printReport(const CommandLine &Call, const Report &Outcome,
                        const FormatContext &Context, raw_ostream &OS) {
  switch (Call.ReportFormat) {
  case Format::Text:
    OS.enable_colors(Call.UseColor.value_or(
        Call.ReportFile == "-" && outs().has_colors() &&
        sys::Process::GetEnv("NO_COLOR").value_or("").empty()));
    printFindings(Outcome, Context.Sources, Context.WorkingDirectory, OS);
    break;
  case Format::JSON:
    printJSON(Outcome, Context, OS);
    break;
  case Format::SARIF:
    printSARIF(Outcome, Context, OS);
    break;
  case Format::GitHub:
    printGitHub(Outcome, Context, OS);
    break;
  case Format::GitLab:
    printGitLab(Outcome, Context, OS);
    break;
  case Format::HTML:
    printHTML(Outcome, Context, OS);
    break;
  }
}

Error writeReport(const CommandLine &Call, const Scope &Checked, StringRef Root,
                  const Report &Outcome, const Baseline *Accepted,
                  const Selection &Chosen, SourceCache &Sources) {
  ArrayRef<driver::Unit> Units = Checked.plan().Sources;
  FormatContext Context{Sources,
                        Root,
                        Call.Asked.WorkingDirectory,
                        Units.empty() ? StringRef() : Units.front().Job.Path,
                        TEXTURE_TIDY_VERSION,
                        describeRules()};
  std::vector<OutputFile> Files;
  auto Add = [&](const std::string &Path,
                 function_ref<void(raw_ostream &)> Print) {
    raw_string_ostream OS(Files.emplace_back(OutputFile{Path}).Content);
    Print(OS);
  };
  // Standard output is the patch alone, so that it can be piped.
  if (Call.PrintsPatch && Call.ReportFile == "-")
    printReport(Call, Outcome, Context, errs());
  else
    Add(Call.ReportFile,
        [&](raw_ostream &OS) { printReport(Call, Outcome, Context, OS); });
  if (Call.PrintsPatch)
    Add("-", [&](raw_ostream &OS) {
      const StringRef Here = Call.Asked.WorkingDirectory;
      const StringRef Folder = patchFolder(Chosen.Edits, Here, Root);
      if (Folder != Here)
        errs() << "texture-tidy: apply the patch in '" << printable(Folder)
               << "'\n";
      printPatch(Chosen.Edits, Sources, Folder, OS);
    });
  else
    append_range(Files, fixedFiles(Chosen, Sources));
  if (!Call.FixesFile.empty())
    Add(Call.FixesFile,
        [&](raw_ostream &OS) { printFixes(Outcome, Context, OS); });
  if (Accepted)
    Add(Call.NewBaselineFile, [&](raw_ostream &OS) { Accepted->print(OS); });
  if (!Call.TraceFile.empty())
    Files.push_back({Call.TraceFile, finishTimeTrace()});
  return writeOutputs(
      Files, [&] { return verifyUnchanged(Chosen, Outcome, Sources); });
}

} // namespace ttidy::tool
