#include "tests/support/Spawned.h"
#include "llvm/Support/FileSystem.h"
#include <csignal>
#include <fcntl.h>
#include <fstream>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace llvm;

namespace ttidy::test {

constexpr int HangMilliseconds = 240'000;

Spawned::Spawned(const ScratchFolder &Folder,
                 const std::vector<std::string> &Arguments,
                 const Surroundings &Around) {
  std::string Script = "set -e\n" + Around.Setup + "\nexec \"$0\" \"$@\"";
  std::vector<const char *> Words{"sh", "-c", Script.c_str(),
                                  TEXTURE_TIDY_BINARY};
  for (const std::string &Argument : Arguments)
    Words.push_back(Argument.c_str());
  Words.push_back(nullptr);

  int Ends[2] = {-1, -1};
  EXPECT_EQ(0, Around.ErrorsGoToTerminal
                   ? openpty(&Ends[0], &Ends[1], nullptr, nullptr, nullptr)
                   : pipe(Ends));
  int Output = creat(Captured.path("output").c_str(), S_IRUSR | S_IWUSR);
  Process = fork();
  if (Process == 0) {
    setpgid(0, 0);
    dup2(Output, STDOUT_FILENO);
    dup2(Ends[1], STDERR_FILENO);
    if (chdir(Folder.root().c_str()) == 0)
      execv("/bin/sh", const_cast<char **>(Words.data()));
    _exit(127);
  }
  EXPECT_GT(Process, 0);
  close(Output);
  close(Ends[1]);
  ErrorStream = Ends[0];
}

Spawned::~Spawned() {
  if (Process > 0) {
    kill(-Process, SIGKILL);
    waitpid(Process, nullptr, 0);
  }
  close(ErrorStream);
}

bool Spawned::readMore() {
  pollfd Stream{ErrorStream, POLLIN, 0};
  if (poll(&Stream, 1, HangMilliseconds) <= 0) {
    ADD_FAILURE() << "the run or one of its workers hangs";
    kill(-Process, SIGKILL);
    return false;
  }
  char Buffer[4096];
  ssize_t Size = read(ErrorStream, Buffer, sizeof Buffer);
  Errors.append(Buffer, std::max<ssize_t>(Size, 0));
  return Size > 0;
}

bool Spawned::awaitError(StringRef Text) {
  while (!StringRef(Errors).contains(Text))
    if (!readMore())
      return false;
  return true;
}

pid_t Spawned::awaitWorker() const {
  constexpr int Pause = 10;
  for (int Waited = 0; Waited < HangMilliseconds; Waited += Pause) {
    std::error_code Failure;
    for (sys::fs::directory_iterator
             Thread("/proc/" + Twine(Process) + "/task", Failure),
         End;
         !Failure && Thread != End; Thread.increment(Failure))
      if (pid_t Child = 0; std::ifstream(Thread->path() + "/children") >> Child)
        return Child;
    poll(nullptr, 0, Pause);
  }
  return 0;
}

ToolRun Spawned::finish() {
  // Each worker holds the stream open.
  while (readMore()) {
  }
  int Status = 0;
  waitpid(std::exchange(Process, 0), &Status, 0);
  return {WIFSIGNALED(Status) ? -WTERMSIG(Status) : WEXITSTATUS(Status),
          readFile(Captured.path("output")), Errors};
}

} // namespace ttidy::test
