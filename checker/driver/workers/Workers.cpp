#include "checker/driver/workers/Workers.h"
#include "checker/base/TimeTrace.h"
#include "checker/driver/workers/Confinement.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/Process.h"
#include <chrono>
#include <csignal>
#include <list>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;
using namespace std::chrono_literals;

namespace ttidy::driver {

using Clock = std::chrono::steady_clock;

/// A task that is blocked uses no processor time, so the clock bounds it too.
constexpr unsigned ClockSecondsPerSecond = 20;

static bool sendAll(int Socket, const void *Data, size_t Size) {
  for (const char *Next = static_cast<const char *>(Data); Size > 0;) {
    ssize_t Sent =
        sys::RetryAfterSignal(-1, send, Socket, Next, Size, MSG_NOSIGNAL);
    if (Sent <= 0)
      return false;
    Next += Sent;
    Size -= Sent;
  }
  return true;
}

static bool receiveAll(int Socket, void *Data, size_t Size) {
  for (char *Next = static_cast<char *>(Data); Size > 0;) {
    ssize_t Received = sys::RetryAfterSignal(-1, read, Socket, Next, Size);
    if (Received <= 0)
      return false;
    Next += Received;
    Size -= Received;
  }
  return true;
}

static bool sendText(int Socket, const std::string &Text) {
  const size_t Size = Text.size();
  return sendAll(Socket, &Size, sizeof Size) &&
         sendAll(Socket, Text.data(), Size);
}

static bool receiveText(int Socket, std::string &Text) {
  size_t Size = 0;
  if (!receiveAll(Socket, &Size, sizeof Size))
    return false;
  Text.resize(Size);
  return receiveAll(Socket, Text.data(), Size);
}

[[noreturn]] static void serve(const Batch &Work, int Socket, pid_t Parent) {
  confine(Parent, Work.Allowed);
  restartTimeTrace();
  for (size_t Task = 0; receiveAll(Socket, &Task, sizeof Task);) {
    allowSeconds(Work.Allowed.Seconds);
    if (!sendText(Socket, Work.Perform(Task)) ||
        !sendText(Socket, takeTimeTrace()))
      break;
  }
  _exit(0);
}

namespace {

struct Worker {
  pid_t Process = 0;
  int Socket = -1;
  size_t Task = 0;
  Clock::duration Waited{};
};

class Pool {
public:
  explicit Pool(const Batch &Work) : Work(Work) {}

  void run() {
    for (hire(); !Busy.empty(); hire())
      collect();
  }

private:
  Error start();
  void hire();
  void assign(Worker &Idle);
  void collect();
  /// Whether the worker goes on with another task.
  bool takeReply(Worker &Done);
  static int dismiss(const Worker &Leaving);

  const Batch &Work;
  size_t NextTask = 0;
  std::list<Worker> Busy;
};

} // namespace

Error Pool::start() {
  int Ends[2];
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, Ends) != 0)
    return errorCodeToError(errnoAsErrorCode());
  pid_t Parent = getpid();
  pid_t Child = fork();
  if (Child == 0)
    serve(Work, Ends[1], Parent);
  std::error_code Failure = errnoAsErrorCode();
  close(Ends[1]);
  if (Child < 0) {
    close(Ends[0]);
    return errorCodeToError(Failure);
  }
  assign(Busy.emplace_back(Worker{Child, Ends[0]}));
  return Error::success();
}

void Pool::hire() {
  while (NextTask < Work.Tasks && Busy.size() < Work.Jobs) {
    Error Reason = start();
    if (!Reason)
      continue;
    if (!Busy.empty()) {
      consumeError(std::move(Reason));
      return;
    }
    Work.Receive(NextTask++, createStringError("could not be started: " +
                                               toString(std::move(Reason))));
  }
}

void Pool::assign(Worker &Idle) {
  Idle.Task = NextTask++;
  Idle.Waited = {};
  // If the worker is gone, its missing reply will show that.
  sendAll(Idle.Socket, &Idle.Task, sizeof Idle.Task);
}

int Pool::dismiss(const Worker &Leaving) {
  // A process that is already ending keeps its own status.
  kill(Leaving.Process, SIGKILL);
  close(Leaving.Socket);
  int Status = 0;
  sys::RetryAfterSignal(-1, waitpid, Leaving.Process, &Status, 0);
  return Status;
}

bool Pool::takeReply(Worker &Done) {
  size_t Task = Done.Task;
  std::string Reply;
  std::string Trace;
  if (!receiveText(Done.Socket, Reply) || !receiveText(Done.Socket, Trace)) {
    Work.Receive(Task,
                 createStringError(explainEnd(dismiss(Done), Work.Allowed)));
    return false;
  }
  addTimeTrace(Trace);
  bool GoesOn = NextTask < Work.Tasks;
  if (GoesOn)
    assign(Done);
  else
    dismiss(Done);
  Work.Receive(Task, std::move(Reply));
  return GoesOn;
}

void Pool::collect() {
  constexpr std::chrono::milliseconds Interval = 200ms;
  if (Work.Wait)
    Work.Wait(min_element(Busy, [](const Worker &A, const Worker &B) {
                return A.Task < B.Task;
              })->Task);
  SmallVector<pollfd> Sockets;
  for (const Worker &Each : Busy)
    Sockets.push_back({Each.Socket, POLLIN, 0});
  Clock::time_point Before = Clock::now();
  poll(Sockets.data(), Sockets.size(), Interval.count());
  // The time for which the user suspended the run doesn't count.
  auto Passed = std::min<Clock::duration>(Clock::now() - Before, Interval);
  std::chrono::seconds Patience(Work.Allowed.Seconds * ClockSecondsPerSecond);

  auto Each = Busy.begin();
  for (const pollfd &Socket : Sockets) {
    bool Stays = true;
    Each->Waited += Passed;
    if (Socket.revents) {
      Stays = takeReply(*Each);
    } else if (std::chrono::floor<std::chrono::seconds>(Each->Waited) >=
               Patience) {
      Stays = false;
      dismiss(*Each);
      Work.Receive(Each->Task,
                   createStringError("gave no answer for " +
                                     Twine(Patience.count()) + " s"));
    }
    Each = Stays ? std::next(Each) : Busy.erase(Each);
  }
}

/// For a debugger or a profiler.
static void runInProcess(const Batch &Work) {
  for (size_t Task = 0; Task < Work.Tasks; ++Task)
    Work.Receive(Task, Work.Perform(Task));
}

void runInWorkers(const Batch &Work) {
  // If whoever started us ignores this signal, we would learn no status.
  signal(SIGCHLD, SIG_DFL);
  runOnBigStack([&] {
    if (sys::Process::GetEnv("TEXTURE_TIDY_IN_PROCESS") == "1")
      runInProcess(Work);
    else
      Pool(Work).run();
  });
}

} // namespace ttidy::driver
