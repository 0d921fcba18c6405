// Work in a process of its own, which can be dropped at any moment.
#ifndef TEXTURE_TIDY_CHECKER_TOOL_LSP_BACKGROUNDTASK_H
#define TEXTURE_TIDY_CHECKER_TOOL_LSP_BACKGROUNDTASK_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include <string>
#include <sys/types.h>

namespace ttidy::tool::lsp {

class BackgroundTask {
public:
  explicit BackgroundTask(llvm::function_ref<std::string()> Work);
  /// Ends the process, if it still runs.
  ~BackgroundTask();
  BackgroundTask(const BackgroundTask &) = delete;
  BackgroundTask &operator=(const BackgroundTask &) = delete;

  /// Becomes readable when `readMore` won't wait. Negative if it didn't start.
  int descriptor() const { return Pipe; }
  /// False once there is no more.
  bool readMore();
  /// Cut short, or empty, if the process crashed.
  const std::string &output() const { return Output; }

private:
  pid_t Process = -1;
  int Pipe = -1;
  std::string Output;
};

} // namespace ttidy::tool::lsp

#endif
