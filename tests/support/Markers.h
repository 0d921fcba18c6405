// The comments in test-inputs/ that say which findings are due; its README
// describes them.
#ifndef TEXTURE_TIDY_TESTS_SUPPORT_MARKERS_H
#define TEXTURE_TIDY_TESTS_SUPPORT_MARKERS_H

#include "tests/support/Tool.h"
#include "llvm/ADT/ArrayRef.h"
#include <set>
#include <string>
#include <tuple>
#include <vector>

namespace ttidy::test {

struct Markers {
  using Site = std::tuple<std::string, unsigned, std::string>; ///< With a rule.

  std::multiset<Site> Expected;
  std::set<Site> KnownMisses;
  std::set<std::string> Allowed;
  std::vector<std::string> Arguments;

  /// Adds the markers of one file.
  void read(llvm::StringRef File, llvm::StringRef Text);

  /// A sentence for each way in which Found differs from what is marked.
  std::vector<std::string> compare(llvm::ArrayRef<Warning> Found) const;
};

} // namespace ttidy::test

#endif
