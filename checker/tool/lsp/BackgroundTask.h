// Work in a process of its own, which can be dropped at any moment.
#ifndef TEXTURE_TIDY_CHECKER_TOOL_LSP_BACKGROUNDTASK_H
#define TEXTURE_TIDY_CHECKER_TOOL_LSP_BACKGROUNDTASK_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"
#include <optional>
#include <string>
#include <sys/types.h>

namespace ttidy::tool::lsp {

/// Appends what one read gives. False at the end, or after an error.
bool readInto(std::string &Bytes, int Descriptor);

class BackgroundTask {
public:
  using Sender = llvm::function_ref<void(llvm::StringRef)>;

  explicit BackgroundTask(llvm::function_ref<void(Sender)> Work);
  /// Ends the process, if it still runs.
  ~BackgroundTask();
  BackgroundTask(const BackgroundTask &) = delete;
  BackgroundTask &operator=(const BackgroundTask &) = delete;

  /// Becomes readable when `readMore` won't wait. Negative if it didn't start.
  int descriptor() const { return Pipe; }
  /// False once there is no more.
  bool readMore() { return readInto(Unread, Pipe); }
  /// The next thing that was sent, once all of it has been read.
  std::optional<std::string> next();

private:
  pid_t Process = -1;
  int Pipe = -1;
  std::string Unread;
};

} // namespace ttidy::tool::lsp

#endif
