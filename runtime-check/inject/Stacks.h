// Host call stacks. They are named only when a finding needs them.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_STACKS_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_STACKS_H

#include "runtime-check/report/Finding.h"
#include <map>

struct backtrace_state;

namespace ttidy::sanitizer {

class Stacks {
public:
  StackId capture();
  /// From the program's call into CUDA out to main. Kernel names the launch
  /// stub to leave out.
  std::vector<Frame> framesOf(StackId Id, const std::string &Kernel);
  /// The name of a global, or empty if the program has no symbols.
  std::string variableAt(const void *Address);

private:
  backtrace_state *tables();
  const std::vector<Frame> &symbolize(void *ReturnAddress);

  std::map<std::vector<void *>, StackId> Ids;
  std::vector<const std::vector<void *> *> ById;
  std::map<void *, std::vector<Frame>> Symbols;
  backtrace_state *Tables = nullptr;
};

} // namespace ttidy::sanitizer

#endif
