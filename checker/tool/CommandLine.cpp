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
    cl::desc("Make these rules' findings errors, and the status 1."));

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

static cl::opt<std::string> CacheDirectory(
    "cache-dir", cl::value_desc("folder"), cl::cat(Category),
    cl::desc("Keep parsed files here, and reuse those that are unchanged."));

static cl::opt<unsigned>
    Jobs("j", cl::Prefix, cl::value_desc("jobs"), cl::cat(Category),
         cl::desc("Use this many threads (default: one for each core)."));

static cl::opt<bool> Quiet("quiet", cl::cat(Category),
                           cl::desc("Leave out the summary."));

static cl::opt<bool> Verbose(
    "verbose", cl::cat(Category),
    cl::desc("List every obstacle, and each fetch that was not traced."));

static cl::opt<bool>
    UseColor("use-color", cl::cat(Category),
             cl::desc("Colour the findings (default: on a terminal)."));

static cl::opt<bool>
    DumpIR("dump-ir", cl::cat(Category),
           cl::desc("Print each file's intermediate form; check nothing."));

static cl::extrahelp Epilogue(R"(
A PATH is a file or a folder; all that is named is analysed together. Compiler
flags may be nvcc's, GCC's or Clang's.

Examples:
  texture-tidy .
  texture-tidy src/blur.cu -- -Iinclude -DUSE_TEXTURES
  texture-tidy -p build --warnings-as-errors='texture-*'

Exit status: 0 when the run finished, 1 when --warnings-as-errors matched, 2 for
a wrong call or an input that could not be analysed.
)");

static void printVersion(raw_ostream &OS) {
  OS << "texture-tidy " TEXTURE_TIDY_VERSION " (LLVM " LLVM_VERSION_STRING
        ")\n";
}

static StringRef findConflict() {
  if (ListChecks + DumpIR + (Explain.getNumOccurrences() > 0) > 1)
    return "choose one of --list-checks, --explain and --dump-ir";
  if (Quiet && Verbose)
    return "choose one of --quiet and --verbose";
  if (Jobs > MaxJobs)
    return "-j asks for too many threads";
  return "";
}

static Action chosenAction() {
  if (ListChecks)
    return Action::ListChecks;
  if (Explain.getNumOccurrences())
    return Action::Explain;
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
  if (StringRef Conflict = findConflict(); !Conflict.empty()) {
    printError(Conflict, errs());
    return std::nullopt;
  }

  CommandLine Result;
  Result.Does = chosenAction();
  Result.RuleToExplain = Explain;
  if (Quiet || Verbose)
    Result.Detail = Quiet ? Verbosity::Quiet : Verbosity::Verbose;
  if (UseColor.getNumOccurrences())
    Result.UseColor = UseColor.getValue();

  driver::Request &Asked = Result.Asked;
  Asked.Paths = Paths;
  Asked.Database = Database;
  Asked.FlagsBefore = ExtraArgsBefore;
  if (Own.size() < Arguments.size())
    append_range(Asked.FlagsAfter, Arguments.drop_front(Own.size() + 1));
  append_range(Asked.FlagsAfter, ExtraArgs);
  Asked.CudaPath = CudaPath;
  Asked.CacheDirectory = CacheDirectory;
  Asked.Checks = join(Checks, ",");
  Asked.WarningsAsErrors = join(WarningsAsErrors, ",");
  Asked.Jobs = Jobs;
  return Result;
}

} // namespace ttidy::tool
