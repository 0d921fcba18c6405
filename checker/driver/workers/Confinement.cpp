#include "checker/driver/workers/Confinement.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/Signals.h"
#include "llvm/Support/thread.h"
#include <csignal>
#include <cstring>
#include <malloc.h>
#include <new>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace ttidy::driver {
namespace {

enum ExitCode { OutOfMemory = 101, OutOfStack };

} // namespace

constexpr unsigned MostStackBytes = 256U << 20;

/// The lowest address of this thread's big stack; 0 if it has none.
static thread_local uintptr_t StackEnd = 0;

uint64_t memoryCap() {
  rlimit Mapped{};
  rlimit Writable{};
  getrlimit(RLIMIT_AS, &Mapped);
  getrlimit(RLIMIT_DATA, &Writable);
  return std::min(Mapped.rlim_cur, Writable.rlim_cur);
}

void runOnBigStack(function_ref<void()> Task) {
  if (StackEnd) {
    Task();
    return;
  }
  unsigned Bytes = std::min<uint64_t>(MostStackBytes, memoryCap() / 16);
  llvm::thread Runner(std::optional<unsigned>{Bytes}, [&] {
    StackEnd = reinterpret_cast<uintptr_t>(__builtin_frame_address(0)) - Bytes;
    Task();
  });
  // A handler that cleans up must stop the task, and not run beside it.
  sigset_t All;
  sigset_t Before;
  sigfillset(&All);
  pthread_sigmask(SIG_BLOCK, &All, &Before);
  Runner.join();
  pthread_sigmask(SIG_SETMASK, &Before, nullptr);
}

static void onFault(int Signal, siginfo_t *Fault, void *) {
  constexpr uintptr_t Slack = 1U << 20;
  auto Address = reinterpret_cast<uintptr_t>(Fault->si_addr);
  if (StackEnd && Address > StackEnd - Slack && Address < StackEnd + Slack)
    _exit(OutOfStack);
  raise(Signal);
}

static void watchStack() {
  static char Spare[1U << 16];
  stack_t Stack{};
  Stack.ss_sp = Spare;
  Stack.ss_size = sizeof Spare;
  sigaltstack(&Stack, nullptr);
  struct sigaction Action{};
  Action.sa_sigaction = onFault;
  Action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_RESETHAND;
  sigaction(SIGSEGV, &Action, nullptr);
}

/// The writable memory that the process has mapped, used or not.
static uint64_t dataBytes() {
  constexpr size_t DataField = 5;
  auto Sizes = MemoryBuffer::getFileAsStream("/proc/self/statm");
  SmallVector<StringRef> Fields;
  if (Sizes)
    (*Sizes)->getBuffer().split(Fields, ' ');
  uint64_t Pages = 0;
  if (Fields.size() <= DataField || Fields[DataField].getAsInteger(10, Pages))
    return MostStackBytes;
  return Pages * sys::Process::getPageSizeEstimate();
}

static void lowerLimit(int Resource, uint64_t Value) {
  rlimit Limit{};
  getrlimit(Resource, &Limit);
  Limit.rlim_cur = std::min<rlim_t>(Limit.rlim_cur, Value);
  setrlimit(Resource, &Limit);
}

void confine(pid_t Parent, const Limits &Allowed) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != Parent)
    _exit(0);
  // LLVM's handlers would print a stack and remove the parent's files.
  sys::unregisterHandlers();
  signal(SIGINT, SIG_IGN);
  signal(SIGPROF, SIG_DFL);
  watchStack();
  // Each parse and each run would give its memory back, and the next one would
  // have the system clear it again.
  constexpr int KeptBytes = 32 << 20;
  mallopt(M_MMAP_THRESHOLD, KeptBytes);
  mallopt(M_TOP_PAD, KeptBytes);
  lowerLimit(RLIMIT_CORE, 0);
  lowerLimit(RLIMIT_DATA, dataBytes() + (Allowed.Mebibytes << 20));
  std::set_new_handler([] { _exit(OutOfMemory); });
  install_bad_alloc_error_handler(
      [](void *, const char *, bool) { _exit(OutOfMemory); });
  // Such as a thread that gets no stack.
  install_fatal_error_handler([](void *, const char *Reason, bool) {
    if (StringRef(Reason).starts_with("pthread_create"))
      _exit(OutOfMemory);
    abort();
  });
}

void allowSeconds(uint64_t Seconds) {
  itimerval Timer{};
  Timer.it_value.tv_sec = static_cast<time_t>(Seconds);
  setitimer(ITIMER_PROF, &Timer, nullptr);
}

std::string explainEnd(int Status, const Limits &Allowed) {
  int Signal = WIFSIGNALED(Status) ? WTERMSIG(Status) : 0;
  int Code = WIFEXITED(Status) ? WEXITSTATUS(Status) : 0;
  if (Code == OutOfMemory && memoryCap() >> 20 <= Allowed.Mebibytes)
    return formatv("ran out of memory (the system allows {0} MiB)",
                   memoryCap() >> 20);
  if (Code == OutOfMemory)
    return formatv("ran out of memory (it may use {0} MiB; {1} changes that)",
                   Allowed.Mebibytes, MemoryVariable);
  if (Code == OutOfStack)
    return "ran out of stack: the code nests too deeply";
  if (Signal == SIGPROF)
    return formatv("ran out of time (it may use {0} s; {1} changes that)",
                   Allowed.Seconds, TimeVariable);
  if (Signal == SIGXCPU)
    return "ran out of the processor time that the system allows";
  if (Signal == SIGKILL)
    return "was killed, perhaps because the system ran out of memory";
  if (Signal)
    return formatv("crashed ({0})", strsignal(Signal));
  return formatv("stopped with status {0}", Code);
}

} // namespace ttidy::driver
