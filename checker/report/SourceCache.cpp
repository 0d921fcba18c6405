#include "checker/report/SourceCache.h"

using namespace llvm;

namespace ttidy {

ArrayRef<StringRef> SourceCache::lines(StringRef Path) {
  auto [Entry, IsNew] = Files.try_emplace(Path);
  File &Source = Entry->second;
  if (IsNew && !errorToBool(readSourceBytes(Path).moveInto(Source.Saved)) &&
      !errorToBool(decodeSourceText(MemoryBuffer::getMemBuffer(
                                        Source.Saved->getMemBufferRef()))
                       .moveInto(Source.Text)))
    Source.Lines = splitLines(Source.Text->getBuffer());
  return Source.Lines;
}

StringRef SourceCache::saved(StringRef Path) {
  return lines(Path).empty() ? "" : Files[Path].Saved->getBuffer();
}

StringRef SourceCache::text(StringRef Path) {
  return lines(Path).empty() ? "" : Files[Path].Text->getBuffer();
}

} // namespace ttidy
