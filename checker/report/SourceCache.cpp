#include "checker/report/SourceCache.h"

using namespace llvm;

namespace ttidy {

ArrayRef<StringRef> SourceCache::lines(StringRef Path) {
  auto [Entry, IsNew] = Files.try_emplace(Path);
  File &Source = Entry->second;
  if (IsNew && !errorToBool(readSourceText(Path).moveInto(Source.Text)))
    Source.Lines = splitLines(Source.Text->getBuffer());
  return Source.Lines;
}

StringRef SourceCache::text(StringRef Path) {
  return lines(Path).empty() ? "" : Files[Path].Text->getBuffer();
}

} // namespace ttidy
