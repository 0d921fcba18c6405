// Runs the program with the sanitizer's library injected, and prints what that
// wrote to the journal.
#include "runtime-check/report/Json.h"
#include "runtime-check/report/Printer.h"
#include "runtime-check/report/Text.h"
#include "runtime-check/tool/Cupti.h"
#include "runtime-check/tool/Options.h"
#include <csignal>
#include <cstdio>
#include <cstring>
#include <dlfcn.h>
#include <filesystem>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace fs = std::filesystem;
using namespace ttidy::sanitizer;

static constexpr const char *InjectionVariable = "CUDA_INJECTION64_PATH";

namespace {

struct Failure : std::runtime_error {
  Failure(const std::string &Text, int Status)
      : runtime_error(Text), Status(Status) {}
  int Status;
};

struct TemporaryFile {
  TemporaryFile() {
    const char *Folder = std::getenv("TMPDIR");
    Path = fs::absolute(Folder && *Folder ? Folder : "/tmp") /
           "texture-sanitizer-XXXXXX";
    const int File = mkstemp(Path.data());
    if (File < 0)
      throw std::system_error(errno, std::generic_category(),
                              "can't create " + Path);
    close(File);
  }
  TemporaryFile(const TemporaryFile &) = delete;
  TemporaryFile &operator=(const TemporaryFile &) = delete;
  ~TemporaryFile() { unlink(Path.c_str()); }

  std::string Path;
};

} // namespace

static std::string findLibrary(const fs::path &Folder) {
  for (const char *Place : {TEXTURE_SANITIZER_LIBRARY_FOLDER, "../lib"})
    if (const fs::path Path = Folder / Place / TEXTURE_SANITIZER_LIBRARY;
        fs::exists(Path))
      return Path.lexically_normal();
  throw std::runtime_error(concat(
      TEXTURE_SANITIZER_LIBRARY " is missing from ",
      (Folder / TEXTURE_SANITIZER_LIBRARY_FOLDER).lexically_normal().string()));
}

static std::string expandLogName(std::string_view Pattern) {
  std::string Name;
  while (!Pattern.empty()) {
    size_t Length = 2;
    if (Pattern.starts_with("%p")) {
      Name += concat(getpid());
    } else if (Pattern.starts_with("%q{") && contains(Pattern, "}")) {
      Length = Pattern.find('}') + 1;
      const std::string Variable(Pattern.substr(3, Length - 4));
      const char *Value = std::getenv(Variable.c_str());
      if (!Value)
        throw std::invalid_argument(
            concat("--log-file: ", Variable, " is not set"));
      Name += Value;
    } else {
      Length = Pattern.starts_with("%%") ? 2 : 1;
      Name += Pattern[0];
    }
    Pattern.remove_prefix(Length);
  }
  return Name;
}

/// Returns the status that wait gives. Signals go on to the program, so that we
/// live to report.
static int runProgram(char **Command) {
  sigset_t Awaited;
  sigset_t Before;
  sigemptyset(&Awaited);
  for (const int Signal :
       {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1, SIGUSR2, SIGALRM})
    sigaddset(&Awaited, Signal);
  sigprocmask(SIG_BLOCK, &Awaited, &Before);
  std::signal(SIGCHLD, SIG_DFL);

  posix_spawnattr_t Attributes;
  posix_spawnattr_init(&Attributes);
  posix_spawnattr_setsigmask(&Attributes, &Before);
  posix_spawnattr_setflags(&Attributes, POSIX_SPAWN_SETSIGMASK);
  pid_t Child = 0;
  const int Error =
      posix_spawnp(&Child, Command[0], nullptr, &Attributes, Command, environ);
  posix_spawnattr_destroy(&Attributes);
  if (Error)
    throw Failure(
        concat("can't run '", Command[0], "': ", std::strerror(Error)),
        Error == ENOENT ? 127 : 126);

  int Status = 0;
  while (waitpid(Child, &Status, WNOHANG) == 0) {
    siginfo_t Sent;
    const int Signal = sigwaitinfo(&Awaited, &Sent);
    // The terminal signals the whole group, the program included.
    if (Signal > 0 && Signal != SIGCHLD && Sent.si_code != SI_KERNEL)
      kill(Child, Signal);
  }
  return Status;
}

/// For a run without a launch. Empty if the program simply made none.
static std::string whyNothingRan(const std::string &Library, bool Attached) {
  void *Driver = dlopen("libcuda.so.1", RTLD_LAZY);
  if (!Driver)
    return "there is no NVIDIA driver, so no GPU";
  unsetenv(InjectionVariable);
  const auto Init =
      reinterpret_cast<int (*)(unsigned)>(dlsym(Driver, "cuInit"));
  if (!Init || Init(0))
    return "the driver finds no usable GPU";
  if (Attached)
    return "";
  if (!dlopen(Library.c_str(), RTLD_LAZY))
    return dlerror();
  return "the program never started CUDA";
}

static int run(Options &O) {
  if (const char *Other = std::getenv(InjectionVariable); Other && *Other)
    throw std::runtime_error(concat("another tool is attached through ",
                                    InjectionVariable, " (", Other,
                                    "), and CUDA allows only one"));
  const fs::path Folder = fs::read_symlink("/proc/self/exe").parent_path();
  const std::string Library = findLibrary(Folder);
  O.Passed.Cupti = findCupti(Folder.parent_path());
  const std::string LogName = expandLogName(O.LogFile);
  // Opened first, so that a long run is not lost to a mistyped name.
  FILE *Log = LogName.empty() ? stderr : std::fopen(LogName.c_str(), "we");
  if (!Log)
    throw std::system_error(errno, std::generic_category(),
                            "can't write " + LogName);
  const TemporaryFile File;
  const Journal Shared(File.Path);
  O.Passed.JournalPath = File.Path;
  O.Passed.ListsSites = O.Format == ReportFormat::Json;
  setenv(SettingsVariable, encode(O.Passed).c_str(), 1);
  setenv(InjectionVariable, Library.c_str(), 1);

  const int Status = runProgram(O.Command);
  Results All = Shared.read();
  suppress(All, O.Suppressions);
  if (All.launches() == 0)
    if (const std::string Why = whyNothingRan(Library, All[Tally::Processes]);
        !Why.empty())
      All.Gaps.push_back({"nothing was checked: " + Why});
  if (WIFSIGNALED(Status))
    All.Gaps.push_back(
        {concat("the program was ended by signal ", WTERMSIG(Status), " (",
                strsignal(WTERMSIG(Status)), ")")});
  const bool FallsShort = O.RequiresChecked && !All.isComplete();
  if (FallsShort)
    All.Gaps.push_back({concat(
        "--require-checked fails: ", All.checked() ? "not all" : "nothing",
        " was checked")});
  const std::string Report = O.Format == ReportFormat::Json
                                 ? printJson(All, O.Passed.Enabled)
                             : O.Format == ReportFormat::Sarif
                                 ? printSarif(All, TEXTURE_SANITIZER_VERSION)
                                 : printText(All);
  if (std::fwrite(Report.data(), 1, Report.size(), Log) != Report.size() ||
      std::fflush(Log)) {
    const int Error = errno;
    std::fwrite(Report.data(), 1, Report.size(), stderr);
    throw std::system_error(Error, std::generic_category(),
                            "can't write " + LogName);
  }
  if (Status != 0)
    return Status;
  if (!All.Findings.empty() && O.ErrorExitCode)
    return W_EXITCODE(O.ErrorExitCode, 0);
  return W_EXITCODE(FallsShort ? 1 : 0, 0);
}

/// Ends as the program did, without a core file that would replace its own.
static int endLike(int Status) {
  if (!WIFSIGNALED(Status))
    return WEXITSTATUS(Status);
  const rlimit NoCore{};
  setrlimit(RLIMIT_CORE, &NoCore);
  sigset_t Fatal;
  sigemptyset(&Fatal);
  sigaddset(&Fatal, WTERMSIG(Status));
  std::signal(WTERMSIG(Status), SIG_DFL);
  sigprocmask(SIG_UNBLOCK, &Fatal, nullptr);
  std::raise(WTERMSIG(Status));
  return 128 + WTERMSIG(Status);
}

int main(int Count, char **Arguments) try {
  Options O = parseOptions(Count, Arguments);
  if (O.Answer.empty())
    return endLike(run(O));
  std::fputs(O.Answer.c_str(), stdout);
  return 0;
} catch (const std::exception &Error) {
  std::fprintf(stderr, "texture-sanitizer: error: %s\n", Error.what());
  const auto *Known = dynamic_cast<const Failure *>(&Error);
  return Known ? Known->Status : 2;
}
