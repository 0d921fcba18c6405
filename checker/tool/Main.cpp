#include "checker/driver/Analyse.h"
#include "checker/ir/Printer.h"
#include "checker/report/RuleFilter.h"
#include "checker/report/Summary.h"
#include "checker/report/TextPrinter.h"
#include "checker/tool/CommandLine.h"
#include "checker/tool/RulePages.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/PrettyStackTrace.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace ttidy::tool {
namespace {

enum ExitStatus { Finished = 0, WarningsWereErrors = 1, Failed = 2 };

} // namespace

static Expected<ExitStatus> listChecks(const driver::Request &Asked) {
  Expected<std::vector<StringRef>> Names = driver::enabledChecks(Asked);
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

static Expected<ExitStatus> dumpIR(const driver::Request &Asked) {
  Expected<driver::Plan> Work = driver::makePlan(Asked);
  if (!Work)
    return Work.takeError();
  Expected<driver::Program> Loaded = driver::loadProgram(Asked, *Work);
  if (!Loaded)
    return Loaded.takeError();
  for (const ir::Module &M : Loaded->Modules)
    ir::print(M, outs());
  Report Outcome;
  Outcome.Failures = Loaded->Failures;
  printSummary(Outcome, Verbosity::Quiet, Asked.WorkingDirectory, errs());
  return Outcome.Failures.empty() ? Finished : Failed;
}

static Expected<ExitStatus> checkFiles(const CommandLine &Call) {
  Expected<driver::Plan> Work = driver::makePlan(Call.Asked);
  if (!Work)
    return Work.takeError();
  SourceCache Sources;
  Expected<Report> Outcome = driver::analyse(Call.Asked, *Work, Sources);
  if (!Outcome)
    return Outcome.takeError();
  outs().enable_colors(Call.UseColor.value_or(
      outs().has_colors() &&
      sys::Process::GetEnv("NO_COLOR").value_or("").empty()));
  printFindings(*Outcome, Sources, Call.Asked.WorkingDirectory, outs());
  outs().flush();
  printSummary(*Outcome, Call.Detail, Call.Asked.WorkingDirectory, errs());
  if (!Outcome->Failures.empty())
    return Failed;
  return any_of(Outcome->Findings, [](const auto &F) { return F.IsError; })
             ? WarningsWereErrors
             : Finished;
}

static Expected<ExitStatus> perform(CommandLine Call) {
  SmallString<256> Here;
  if (std::error_code Failure = sys::fs::current_path(Here))
    return createStringError("cannot find the working directory: " +
                             Failure.message());
  Call.Asked.WorkingDirectory = Here.str();
  switch (Call.Does) {
  case Action::Check:
    return checkFiles(Call);
  case Action::ListChecks:
    return listChecks(Call.Asked);
  case Action::Explain:
    return explain(Call.RuleToExplain);
  case Action::DumpIR:
    return dumpIR(Call.Asked);
  }
  llvm_unreachable("unknown action");
}

static ExitStatus run(ArrayRef<const char *> Arguments) {
  std::optional<CommandLine> Call = parseCommandLine(Arguments);
  if (!Call)
    return Failed;
  ExitStatus Status = Failed;
  if (Error Reason = perform(std::move(*Call)).moveInto(Status))
    printError(toString(std::move(Reason)), errs());
  outs().flush();
  if (outs().has_error()) {
    printError("cannot write the output: " + outs().error().message(), errs());
    outs().clear_error();
    return Failed;
  }
  return Status;
}

} // namespace ttidy::tool

int main(int Count, const char **Arguments) {
  InitLLVM Runtime(Count, Arguments);
  setBugReportMsg(
      "texture-tidy crashed. Please report this, with the input.\n");
  int Status = 0;
  ttidy::driver::runOnBigStack(
      [&] { Status = ttidy::tool::run(ArrayRef(Arguments, Count)); });
  return Status;
}
