// Which of a run's objects a caller can reach between two calls.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_EXPOSURE_H
#define TEXTURE_TIDY_CHECKER_CHECK_EXPOSURE_H

#include "checker/exec/Machine.h"

namespace ttidy::analysis {

class Exposure {
public:
  /// \p Ask is for private fields and static variables.
  Exposure(Machine &State, std::function<Privacy(ir::NameId)> Ask)
      : State(State), Ask(std::move(Ask)) {}

  /// Lowers each object's Access to what it is now.
  void mark();

private:
  Privacy privacyOf(ir::NameId Held);

  Machine &State;
  std::function<Privacy(ir::NameId)> Ask;
  llvm::DenseMap<ir::NameId, Privacy> Answers;
  size_t Marked = 0;
};

} // namespace ttidy::analysis

#endif
