#include "checker/tool/CommandLine.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/CommandLine.h"

using namespace llvm;

namespace ttidy::tool {

static constexpr StringLiteral Overview =
    "finds texture hazards in CUDA code, with no GPU and no toolkit";

static constexpr unsigned MaxJobs = 1024;

static cl::OptionCategory Category("texture-tidy options");

static cl::list<std::string> Paths(cl::Positional, cl::cat(Category),
                                   cl::desc("PATH... [-- compiler flags]"));

static cl::opt<std::string>
    Database("p", cl::value_desc("build"), cl::cat(Category),
             cl::desc("Take flags from compile_commands.json in this folder.\n"
                      "With no PATH, check every source that it lists."));

static cl::list<std::string>
    Checks("checks", cl::value_desc("globs"), cl::cat(Category),
           cl::desc("Comma-separated globs that add to the default rules or,\n"
                    "after '-', remove from them: '-*,texture-stale-*'."));

static cl::list<std::string> WarningsAsErrors(
    "warnings-as-errors", cl::value_desc("globs"), cl::cat(Category),
    cl::desc("Make these rules' findings errors, and the status 1.\n"
             "'wrong' and 'fragile' choose findings by their impact."));

static cl::opt<std::string>
    Config("config", cl::value_desc("yaml"), cl::cat(Category),
           cl::desc("Use this configuration, not the .texture-tidy files."));

static cl::opt<std::string> ConfigFile(
    "config-file", cl::value_desc("file"), cl::cat(Category),
    cl::desc("Use this configuration file, not the .texture-tidy files."));

static cl::opt<bool>
    DumpConfig("dump-config", cl::cat(Category),
               cl::desc("Print the first PATH's configuration and exit."));

static cl::opt<std::string> HeaderFilter(
    "header-filter", cl::value_desc("regex"), cl::cat(Category),
    cl::desc("Report only on the headers that match (default: all)."));

static cl::opt<std::string>
    ExcludeHeaderFilter("exclude-header-filter", cl::value_desc("regex"),
                        cl::cat(Category),
                        cl::desc("Don't report on the headers that match."));

static cl::opt<Format> ReportFormat(
    "format", cl::cat(Category), cl::init(Format::Text),
    cl::desc("The form of the report:"),
    cl::values(
        clEnumValN(Format::Text, "text", "as Clang prints (default)"),
        clEnumValN(Format::JSON, "json", "for scripts"),
        clEnumValN(Format::SARIF, "sarif", "SARIF 2.1.0"),
        clEnumValN(Format::GitHub, "github", "annotations in GitHub Actions"),
        clEnumValN(Format::GitLab, "gitlab", "GitLab's Code Quality report"),
        clEnumValN(Format::HTML, "html", "one page, for people")));

static cl::opt<std::string>
    Output("output", cl::value_desc("file"), cl::cat(Category),
           cl::desc("Write the report here, not to standard output."));

static cl::opt<bool>
    ApplyFixes("fix", cl::cat(Category),
               cl::desc("Apply the safe fixes of the enabled rules."));
static cl::opt<bool> FixNotes("fix-notes", cl::cat(Category),
                              cl::desc("Apply the suggested fixes too."));
static cl::opt<bool>
    FixDiff("fix-diff", cl::cat(Category),
            cl::desc("Print those fixes as a patch, and change nothing."));
static cl::opt<std::string>
    ExportFixes("export-fixes", cl::value_desc("file"), cl::cat(Category),
                cl::desc("Also write the findings in clang-tidy's YAML."));

static cl::opt<std::string>
    HeaderFolder("header-folder", cl::value_desc("folder"), cl::cat(Category),
                 cl::desc("Where a migration puts texture_binding.h (default:\n"
                          "beside the library that uses it)."));

static cl::opt<std::string> SourceRoot(
    "source-root", cl::value_desc("folder"), cl::cat(Category),
    cl::desc("Where paths in baselines, JSON, SARIF and annotations\n"
             "start (default: the top of the repository)."));

static cl::opt<std::string>
    BaselineFile("baseline", cl::value_desc("file"), cl::cat(Category),
                 cl::desc("Leave out the findings that this file lists."));

static cl::opt<std::string> WriteBaseline(
    "write-baseline", cl::value_desc("file"), cl::cat(Category),
    cl::desc("Accept today's findings by listing them in this file."));

static cl::opt<std::string>
    Diff("diff", cl::value_desc("revision"), cl::cat(Category),
         cl::desc("Report only what is new since this git revision;\n"
                  "'main...' is where HEAD forked from main."));

static cl::list<std::string> Runs(
    "runs", cl::value_desc("file"), cl::cat(Category),
    cl::desc("Join this JSON report of texture-sanitizer. May be repeated."));

static cl::opt<Service> Init(
    "init", cl::cat(Category), cl::ValueOptional,
    cl::desc("Write a configuration and a baseline for a strict gate:"),
    cl::values(clEnumValN(Service::None, "", ""),
               clEnumValN(Service::GitHub, "github", "and a GitHub workflow"),
               clEnumValN(Service::GitLab, "gitlab", "and a GitLab job")));

static cl::opt<std::string> LineFilter(
    "line-filter", cl::value_desc("json"), cl::cat(Category),
    cl::desc("Report only findings that touch these lines:\n"
             "[{\"name\":\"a.cu\",\"lines\":[[1,3]]},{\"name\":\"b.cuh\"}]"));

static cl::opt<bool> ListChecks("list-checks", cl::cat(Category),
                                cl::desc("List the enabled rules and exit."));

static cl::opt<std::string> Explain("explain", cl::value_desc("rule"),
                                    cl::cat(Category),
                                    cl::desc("Print a rule's page and exit."));

static cl::list<std::string>
    ExtraArgs("extra-arg", cl::value_desc("flag"), cl::cat(Category),
              cl::desc("Add a compiler flag after the others."));

static cl::list<std::string>
    ExtraArgsBefore("extra-arg-before", cl::value_desc("flag"),
                    cl::cat(Category),
                    cl::desc("Add a compiler flag before the others."));

static cl::opt<std::string> CudaPath(
    "cuda-path", cl::value_desc("folder"), cl::cat(Category),
    cl::desc("Use this toolkit's headers, not the bundled declarations."));

static cl::opt<std::string>
    CacheDirectory("cache-dir", cl::value_desc("folder"), cl::cat(Category),
                   cl::desc("Keep the cache here, not in your cache folder."));
static cl::opt<bool> NoCache("no-cache", cl::cat(Category),
                             cl::desc("Neither read nor write a cache."));
static cl::opt<bool>
    AllFiles("all-files", cl::cat(Category),
             cl::desc("Also analyse the programs that use no texture."));
static cl::opt<bool>
    Serve("lsp", cl::cat(Category),
          cl::desc("Serve an editor, on standard input and output."));
static cl::opt<bool>
    Stdio("stdio", cl::cat(Category), cl::Hidden,
          cl::desc("Changes nothing. Some editors add it to --lsp."));

static cl::opt<unsigned>
    Jobs("j", cl::Prefix, cl::value_desc("jobs"), cl::cat(Category),
         cl::desc("Use this many threads (default: one for each core)."));

static cl::opt<bool> Quiet("quiet", cl::cat(Category),
                           cl::desc("Leave out the summary."));

static cl::opt<bool>
    Verbose("verbose", cl::cat(Category),
            cl::desc("List every obstacle, unchecked launch and dead kernel."));

static cl::opt<std::string>
    TimeTrace("time-trace", cl::value_desc("file"), cl::cat(Category),
              cl::desc("Write where the time went, for a trace viewer."));

static cl::opt<bool>
    UseColor("use-color", cl::cat(Category),
             cl::desc("Colour the findings (default: on a terminal)."));

static cl::opt<bool>
    DumpIR("dump-ir", cl::cat(Category),
           cl::desc("Print each file's intermediate form; check nothing."));

static cl::opt<bool> DumpEvents(
    "dump-events", cl::cat(Category),
    cl::desc("Print the events that the rules see to standard error."));

static cl::extrahelp Epilogue(R"(
A PATH is a file or a folder; all that is named is analysed together. Compiler
flags may be nvcc's, GCC's or Clang's.

Examples:
  texture-tidy .
  texture-tidy src/blur.cu -- -Iinclude -DUSE_TEXTURES
  texture-tidy --checks='-*,texture-legacy-reference' --fix .
  texture-tidy -p build --warnings-as-errors='texture-*'
  texture-tidy . --baseline=baseline.json --format=sarif --output=report.sarif

Exit status: 0 when the run finished, 1 when --warnings-as-errors matched, 2 for
a wrong call or an input that could not be analysed.
)");

static void printVersion(raw_ostream &OS) {
  OS << "texture-tidy " TEXTURE_TIDY_VERSION " (LLVM " LLVM_VERSION_STRING
        ")\n";
}

static bool isGiven(const cl::Option &Option) {
  return Option.getNumOccurrences() > 0;
}

static std::optional<std::string> valueOf(const cl::opt<std::string> &Option) {
  return isGiven(Option) ? std::optional(Option.getValue()) : std::nullopt;
}

static std::string findConflict() {
  int OtherActions = ListChecks + DumpIR + DumpConfig + Serve +
                     isGiven(Explain) + isGiven(Init);
  if (OtherActions > 1)
    return "choose one of --list-checks, --explain, --dump-config, --dump-ir, "
           "--init and --lsp";
  if (isGiven(Init) &&
      (isGiven(Database) || isGiven(BaselineFile) || isGiven(Diff) ||
       isGiven(LineFilter) || isGiven(Config) || isGiven(ConfigFile) ||
       any_of(Paths, [](StringRef Path) { return Path != "."; })))
    return "--init sets up the working directory as a whole; give it only "
           "--checks and compiler flags, and name folders in 'Exclude' later";
  if (isGiven(Runs) && OtherActions)
    return "--runs needs a run that checks files";
  // An unset variable in a script must not pass for an option left out.
  for (const auto *Option :
       {&ConfigFile, &Output, &ExportFixes, &HeaderFolder, &SourceRoot,
        &BaselineFile, &WriteBaseline, &Diff, &TimeTrace})
    if (isGiven(*Option) && Option->empty())
      return "--" + Option->ArgStr.str() + " needs a value";
  for (const auto *Option : {&Output, &ExportFixes, &WriteBaseline, &TimeTrace})
    if (isGiven(*Option) && OtherActions)
      return "--" + Option->ArgStr.str() + " needs a run that checks files";
  for (const auto *Option : {&ApplyFixes, &FixNotes, &FixDiff})
    if (*Option && (OtherActions || isGiven(WriteBaseline)))
      return "--" + Option->ArgStr.str() + " needs a run that reports findings";
  if (FixDiff && ReportFormat != Format::Text &&
      (!isGiven(Output) || Output == "-"))
    return "two outputs go to standard output; use --output";
  if (Stdio && !Serve)
    return "--stdio needs --lsp";
  if (NoCache && isGiven(CacheDirectory))
    return "choose one of --cache-dir and --no-cache";
  if (isGiven(Config) && isGiven(ConfigFile))
    return "choose one of --config and --config-file";
  for (const auto *Option : {&BaselineFile, &Diff, &LineFilter})
    if (isGiven(*Option) && isGiven(WriteBaseline))
      return "--write-baseline lists every finding; leave out --" +
             Option->ArgStr.str();
  if (Quiet && Verbose)
    return "choose one of --quiet and --verbose";
  if (Jobs > MaxJobs)
    return "-j asks for too many threads";
  return "";
}

static Action chosenAction() {
  if (ListChecks)
    return Action::ListChecks;
  if (DumpConfig)
    return Action::DumpConfig;
  if (isGiven(Explain))
    return Action::Explain;
  if (Serve)
    return Action::Serve;
  if (isGiven(Init))
    return Action::Init;
  return DumpIR ? Action::DumpIR : Action::Check;
}

std::optional<CommandLine> parseCommandLine(ArrayRef<const char *> Arguments) {
  ArrayRef<const char *> Own =
      Arguments.take_until([](StringRef Word) { return Word == "--"; });
  cl::HideUnrelatedOptions(Category);
  cl::SetVersionPrinter(printVersion);
  if (!cl::ParseCommandLineOptions(static_cast<int>(Own.size()), Own.data(),
                                   Overview, &errs()))
    return std::nullopt;
  if (std::string Conflict = findConflict(); !Conflict.empty()) {
    printError(Conflict, errs());
    return std::nullopt;
  }

  CommandLine Result;
  Result.Does = chosenAction();
  Result.RuleToExplain = Explain;
  if (Quiet || Verbose)
    Result.Detail = Quiet ? Verbosity::Quiet : Verbosity::Verbose;
  if (isGiven(UseColor))
    Result.UseColor = UseColor.getValue();
  Result.ReportFormat = ReportFormat;
  Result.ReportFile = valueOf(Output).value_or("-");
  Result.Fixes = ApplyFixes || FixNotes || FixDiff;
  Result.FixesNotes = FixNotes;
  Result.PrintsPatch = FixDiff;
  Result.FixesFile = ExportFixes;
  Result.BaselineFile = BaselineFile;
  Result.NewBaselineFile = WriteBaseline;
  Result.HeaderFolder = HeaderFolder;
  Result.SourceRoot = SourceRoot;
  Result.LineFilter = LineFilter;
  Result.Revision = Diff;
  Result.RunFiles = Runs;
  Result.TraceFile = TimeTrace;
  Result.JobFor = Init;

  Result.Configured.Text = valueOf(Config);
  Result.Configured.File = valueOf(ConfigFile);
  config::Configuration &Overrides = Result.Configured.Overrides;
  Overrides.Checks = join(Checks, ",");
  Overrides.WarningsAsErrors = join(WarningsAsErrors, ",");
  Overrides.HeaderFilterRegex = valueOf(HeaderFilter);
  Overrides.ExcludeHeaderFilterRegex = valueOf(ExcludeHeaderFilter);

  driver::Request &Asked = Result.Asked;
  Asked.Paths = Paths;
  Asked.Database = Database;
  Asked.FlagsBefore = ExtraArgsBefore;
  if (Own.size() < Arguments.size())
    append_range(Asked.FlagsAfter, Arguments.drop_front(Own.size() + 1));
  append_range(Asked.FlagsAfter, ExtraArgs);
  Asked.CudaPath = CudaPath;
  Asked.CacheDirectory = CacheDirectory;
  Asked.UsesCache = !NoCache;
  Asked.TakesAllFiles = AllFiles;
  Asked.LogsProgress = !Quiet;
  Asked.Jobs = Jobs;
  Asked.DumpsEvents = DumpEvents;
  return Result;
}

} // namespace ttidy::tool
