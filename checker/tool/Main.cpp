#include "checker/driver/Analyse.h"
#include "checker/driver/inputs/Paths.h"
#include "checker/driver/workers/Progress.h"
#include "checker/ir/Printer.h"
#include "checker/report/filters/RuleFilter.h"
#include "checker/report/formats/Summary.h"
#include "checker/tool/CheckFiles.h"
#include "checker/tool/CommandLine.h"
#include "checker/tool/Init.h"
#include "checker/tool/RulePages.h"
#include "checker/tool/Scope.h"
#include "checker/tool/lsp/Server.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"
#include <csignal>
#include <fcntl.h>
#include <malloc.h>
#include <unistd.h>

using namespace llvm;

namespace ttidy::tool {

static Error verifyOverrides(const config::Configuration &Given) {
  std::vector<StringRef> Rules = driver::allCheckNames();
  Error All = Error::success();
  auto Add = [&](StringRef Option, Error Reason) {
    if (Reason)
      All = joinErrors(
          std::move(All),
          createStringError(Option + ": " + toString(std::move(Reason))));
  };
  Add("--checks", RuleFilter(Given.Checks).verify(Rules));
  Add("--warnings-as-errors",
      RuleFilter(Given.WarningsAsErrors).verifyAsErrors(Rules));
  Add("--header-filter",
      config::verifyRegex(Given.HeaderFilterRegex.value_or("")));
  Add("--exclude-header-filter",
      config::verifyRegex(Given.ExcludeHeaderFilterRegex.value_or("")));
  return All;
}

/// That of the first path, or else of the working directory.
static Expected<const config::Configuration *>
firstConfiguration(const driver::Request &Asked,
                   config::ConfigurationFinder &Finder) {
  std::string Path = driver::normalizePath(
      Asked.Paths.empty() ? "." : Asked.Paths.front(), Asked.WorkingDirectory);
  return sys::fs::is_directory(Path) ? Finder.forFolder(Path)
                                     : Finder.forFile(Path);
}

static Expected<ExitStatus> dumpConfig(const driver::Request &Asked,
                                       config::ConfigurationFinder &Finder) {
  auto Settings = firstConfiguration(Asked, Finder);
  if (!Settings)
    return Settings.takeError();
  config::printConfiguration(**Settings, outs());
  return Finished;
}

static Expected<ExitStatus> listChecks(const driver::Request &Asked,
                                       config::ConfigurationFinder &Finder) {
  auto Settings = firstConfiguration(Asked, Finder);
  if (!Settings)
    return Settings.takeError();
  Expected<std::vector<StringRef>> Names = enabledRules(**Settings);
  if (!Names)
    return Names.takeError();
  sort(*Names);
  outs() << "Enabled checks:\n";
  for (StringRef Name : *Names)
    outs() << "    " << Name << '\n';
  return Finished;
}

static Expected<ExitStatus> explain(StringRef Rule) {
  std::optional<StringRef> Page = findRulePage(Rule);
  if (!Page)
    return unknownRuleError(Rule, driver::allCheckNames());
  outs() << *Page;
  return Finished;
}

static Expected<ExitStatus> dumpIR(const driver::Request &Asked,
                                   config::ConfigurationFinder &Finder) {
  Expected<Scope> Chosen = Scope::create(Asked, Finder);
  if (!Chosen)
    return Chosen.takeError();
  Expected<driver::Program> Loaded = driver::loadProgram(Asked, Chosen->plan());
  if (!Loaded)
    return Loaded.takeError();
  for (const ir::Module &M : Loaded->Modules)
    ir::print(M, outs());
  Report Outcome;
  Outcome.Failures = Loaded->Failures;
  printSummary(Outcome, Verbosity::Quiet, Asked.WorkingDirectory, errs());
  return Outcome.Failures.empty() ? Finished : Failed;
}

static Expected<ExitStatus> perform(CommandLine Call) {
  SmallString<256> Here;
  if (std::error_code Failure = sys::fs::current_path(Here))
    return createStringError("cannot find the working directory: " +
                             Failure.message());
  Call.Asked.WorkingDirectory = Here.str();
  if (Error E = verifyOverrides(Call.Configured.Overrides))
    return E;
  if (std::optional<std::string> &File = Call.Configured.File)
    File = driver::normalizePath(*File, Here);
  config::ConfigurationFinder Finder(Call.Configured, Here,
                                     driver::allCheckNames());
  switch (Call.Does) {
  case Action::Check:
    return checkFiles(Call, Finder);
  case Action::ListChecks:
    return listChecks(Call.Asked, Finder);
  case Action::Explain:
    return explain(Call.RuleToExplain);
  case Action::DumpConfig:
    return dumpConfig(Call.Asked, Finder);
  case Action::DumpIR:
    return dumpIR(Call.Asked, Finder);
  case Action::Init:
    return initialize(std::move(Call), Finder);
  case Action::Serve:
    return lsp::serve(std::move(Call));
  }
  llvm_unreachable("unknown action");
}

static ExitStatus run(ArrayRef<const char *> Arguments) {
  std::optional<CommandLine> Call = parseCommandLine(Arguments);
  if (!Call)
    return Failed;
  ExitStatus Status = Failed;
  handleAllErrors(perform(std::move(*Call)).moveInto(Status),
                  [](const ErrorInfoBase &Reason) {
                    printError(Reason.message(), errs());
                  });
  return Status;
}

/// The next file to be opened would take a closed stream's number, and get its
/// text. Writing to these still fails.
static void reserveStandardStreams() {
  int Descriptor = 0;
  do
    Descriptor = open("/dev/null", O_RDONLY);
  while (Descriptor >= 0 && Descriptor <= STDERR_FILENO);
  close(Descriptor);
}

/// LLVM would exit with 1, the status for findings, if a stream has failed.
static void settleStreams() {
  outs().flush();
  if (outs().has_error()) {
    printError("cannot write the output: " + outs().error().message(), errs());
    _exit(Failed);
  }
  errs().clear_error();
}

} // namespace ttidy::tool

int main(int Count, const char **Arguments) {
  ttidy::tool::reserveStandardStreams();
  InitLLVM Runtime(Count, Arguments);
  // At exit, since `--help` never returns. The streams must be made first, so
  // that they are destroyed later.
  outs();
  errs();
  std::atexit(ttidy::tool::settleStreams);
  setBugReportMsg(
      "texture-tidy crashed. Please report this, with the input.\n");
  ttidy::driver::announceInterrupts();
  // A write beyond the limit on file size then fails like any other. Ignoring
  // the signal wouldn't last, as LLVM sets a handler for it in each worker.
  sigset_t Blocked;
  sigemptyset(&Blocked);
  sigaddset(&Blocked, SIGXFSZ);
  sigprocmask(SIG_BLOCK, &Blocked, nullptr);
  // A thread's heap would else grow by a system call for each page.
  mallopt(M_TOP_PAD, 16 << 20);
  int Status = 0;
  ttidy::driver::runOnBigStack(
      [&] { Status = ttidy::tool::run(ArrayRef(Arguments, Count)); });
  return Status;
}
