#include "checker/trace/Site.h"

namespace ttidy::analysis {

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

} // namespace ttidy::analysis
