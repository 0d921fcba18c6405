#include "checker/trace/Provenance.h"

namespace ttidy::analysis {

const Provenance *Provenance::towardsBase() const {
  if (isLoad())
    return previous();
  return pointerBase(Left.Sym) || !pointerBase(Right.Sym) ? Left.From
                                                          : Right.From;
}

llvm::StringRef Provenance::spelling() const {
  if (!isLoad() || !At || At->Spelling == ir::NoIndex)
    return {};
  return Unit->Strings[At->Spelling];
}

} // namespace ttidy::analysis
