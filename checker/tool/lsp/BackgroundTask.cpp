#include "checker/tool/lsp/BackgroundTask.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/raw_ostream.h"
#include <csignal>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ttidy::tool::lsp {

BackgroundTask::BackgroundTask(llvm::function_ref<void(Sender)> Work) {
  int Ends[2];
  if (pipe2(Ends, O_CLOEXEC) != 0)
    return;
  Process = fork();
  if (Process == 0) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    // Standard output carries the protocol.
    dup2(STDERR_FILENO, STDOUT_FILENO);
    llvm::raw_fd_ostream Out(Ends[1], /*shouldClose=*/false,
                             /*unbuffered=*/true);
    Work([&](llvm::StringRef Bytes) { Out << Bytes.size() << ':' << Bytes; });
    _exit(0);
  }
  close(Ends[1]);
  Pipe = Ends[0];
}

BackgroundTask::~BackgroundTask() {
  // Its workers end with it.
  if (Process > 0) {
    kill(Process, SIGKILL);
    llvm::sys::RetryAfterSignal(-1, waitpid, Process, nullptr, 0);
  }
  close(Pipe);
}

std::optional<std::string> BackgroundTask::next() {
  llvm::StringRef Rest = Unread;
  size_t Size = 0;
  if (Rest.consumeInteger(10, Size) || !Rest.consume_front(":") ||
      Rest.size() < Size)
    return std::nullopt;
  std::string Sent = Rest.take_front(Size).str();
  Unread = Rest.drop_front(Size).str();
  return Sent;
}

bool readInto(std::string &Bytes, int Descriptor) {
  char Chunk[1 << 16];
  const ssize_t Size =
      llvm::sys::RetryAfterSignal(-1, read, Descriptor, &Chunk, sizeof Chunk);
  if (Size > 0)
    Bytes.append(Chunk, Size);
  return Size > 0;
}

} // namespace ttidy::tool::lsp
