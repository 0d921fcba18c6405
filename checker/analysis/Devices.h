// Which GPU is current. Each has its own binding for every texture reference.
#ifndef TEXTURE_TIDY_CHECKER_ANALYSIS_DEVICES_H
#define TEXTURE_TIDY_CHECKER_ANALYSIS_DEVICES_H

#include "checker/analysis/symbolic/Term.h"
#include "checker/ir/IR.h"
#include "llvm/ADT/DenseMap.h"

namespace ttidy::analysis {

class Devices {
public:
  /// Two unknown numbers are taken for one device, unless one call gives both,
  /// as in a loop over the devices.
  void choose(Term Number, const ir::Instruction *By) {
    bool IsOther =
        Last && (By == LastBy || (Last->isConstant() && Number->isConstant()));
    int64_t Fresh = IsOther ? int64_t{Known.size()} : Current;
    Current = Known.try_emplace(Number, Fresh).first->second;
    Last = Number;
    LastBy = By;
  }
  bool mayBeSeveral() const { return Known.size() > 1; }
  /// 0 for the first device, and another small number for each other.
  int64_t current() const { return Current; }

private:
  llvm::DenseMap<Term, int64_t> Known;
  Term Last = nullptr;
  const ir::Instruction *LastBy = nullptr;
  int64_t Current = 0;
};

} // namespace ttidy::analysis

#endif
