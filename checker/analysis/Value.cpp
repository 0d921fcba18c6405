#include "checker/analysis/Value.h"

namespace ttidy::analysis {

Place placeOf(const ir::Module &Unit, ir::Location Loc) {
  if (Loc.File >= Unit.Files.size())
    return {Unit.Path, 1, 1};
  return {Unit.Files[Loc.File].Path, Loc.Line, Loc.Column};
}

const Site *Site::inUserCode() const {
  for (const Site *Each = this; Each; Each = Each->Caller) {
    const auto &Files = Each->Function.Unit->Files;
    uint32_t File = Each->At->Loc.File;
    if (File < Files.size() && !Files[File].IsSystem)
      return Each;
  }
  return this;
}

Place Site::place() const {
  const Site *User = inUserCode();
  return placeOf(*User->Function.Unit, User->At->Loc);
}

llvm::StringRef Site::text(uint32_t Spelling) const {
  if (Spelling == ir::NoIndex)
    return {};
  return Function.Unit->Strings[Spelling];
}

const Origin *Origin::towardsBase() const {
  if (isLoad())
    return previous();
  return pointerBase(Left.Sym) || !pointerBase(Right.Sym) ? Left.From
                                                          : Right.From;
}

llvm::StringRef Origin::spelling() const {
  if (!isLoad() || !At || At->Spelling == ir::NoIndex)
    return {};
  return Unit->Strings[At->Spelling];
}

} // namespace ttidy::analysis
