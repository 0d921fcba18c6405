// What a user's choices come to, for the engine.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_SETTINGS_H
#define TEXTURE_TIDY_CHECKER_CHECK_SETTINGS_H

#include "checker/base/CudaLimits.h"
#include "checker/check/Check.h"
#include "checker/exec/Model.h"

namespace ttidy::analysis {

struct Settings {
  std::set<std::string, std::less<>> EnabledRules;
  CudaLimits Hardware;
  ModelTable Models;
  bool DumpsEvents = false;
  bool RecordsViews = false; ///< A migration is verified by them.
};

/// Fails on a wrong option.
llvm::Expected<Settings> prepare(const CheckSettings &Chosen);

} // namespace ttidy::analysis

#endif
