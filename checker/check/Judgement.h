// What one function's launches come to, for any caller: it runs alone, and
// then in the orders that settle what it takes from its object or its file.
#ifndef TEXTURE_TIDY_CHECKER_CHECK_JUDGEMENT_H
#define TEXTURE_TIDY_CHECKER_CHECK_JUDGEMENT_H

#include "checker/check/RunEntry.h"

namespace ttidy::analysis {

/// Makes a run, or takes its stored result.
using RunMaker = llvm::function_ref<EntryResult(const Context &)>;

struct Judgement {
  EntryResult Alone;
  /// With the launches that Alone has too, and no others.
  std::vector<EntryResult> Orders;

  /// Whether a caller may have more to show.
  bool isOpen() const;
};

Judgement judgeFunction(const Surroundings &Around, FunctionRef Entry,
                        RunMaker Run);

} // namespace ttidy::analysis

#endif
