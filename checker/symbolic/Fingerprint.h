// Each launch has thread indices of its own, so its terms are not those of the
// launch before. A fingerprint is the same for formulas that differ only so.
#ifndef TEXTURE_TIDY_CHECKER_SYMBOLIC_FINGERPRINT_H
#define TEXTURE_TIDY_CHECKER_SYMBOLIC_FINGERPRINT_H

#include "checker/symbolic/Term.h"
#include "llvm/ADT/DenseMap.h"
#include <vector>

namespace ttidy::analysis {

class Fingerprint {
public:
  Fingerprint &add(int64_t Number) {
    Words.push_back(Number);
    return *this;
  }
  /// Either may be null.
  Fingerprint &add(Term Value);
  Fingerprint &add(Condition When);

  std::vector<int64_t> take() { return std::move(Words); }

private:
  /// Writes a name for \p Node, and says whether its parts must follow.
  bool name(const Dependence *Node);

  std::vector<int64_t> Words;
  llvm::DenseMap<const Dependence *, int64_t> Numbers;
};

} // namespace ttidy::analysis

#endif
