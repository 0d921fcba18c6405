// Host call stacks. They are named only when a finding needs them.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_STACKS_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_STACKS_H

#include "runtime-check/report/Finding.h"
#include <deque>
#include <map>
#include <set>
#include <unordered_map>

struct backtrace_state;

namespace ttidy::sanitizer {

/// When the binary that holds Address was written; nothing for the heap.
std::optional<FileTime> timeOfBinary(const void *Address);

class Stacks {
public:
  StackId capture();
  /// From the program's call into CUDA out to main. Kernel names the launch
  /// stub to leave out.
  std::vector<Frame> framesOf(StackId Id, const std::string &Kernel);
  /// The name of a global, or empty if the program has no symbols.
  std::string variableAt(const void *Address);

private:
  /// A stack that was unwound, and the places that held its return addresses.
  struct Trail {
    std::vector<std::pair<void *const *, void *>> Slots;
    StackId Id;
  };

  /// They know the binary that holds Address.
  backtrace_state *tablesFor(const void *Address);
  const std::vector<Frame> &symbolize(void *ReturnAddress);

  std::map<std::vector<void *>, StackId> Ids;
  std::vector<const std::vector<void *> *> ById;
  std::map<void *, std::vector<Frame>> Symbols;
  /// By the stack pointer. Comparing one is far cheaper than unwinding.
  std::unordered_map<const void *, std::deque<Trail>> Trails;
  backtrace_state *Tables = nullptr;
  std::set<std::string> InTables; ///< The binaries that were loaded by then.
};

} // namespace ttidy::sanitizer

#endif
