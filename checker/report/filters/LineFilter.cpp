#include "checker/report/filters/LineFilter.h"
#include "checker/report/Identity.h"
#include "llvm/ADT/STLExtras.h"

using namespace llvm;

namespace ttidy {

static LineRanges linesOf(ArrayRef<FileLines> Filter, StringRef File) {
  LineRanges Result;
  for (const FileLines &Entry : Filter) {
    StringRef Folder = File;
    if (Folder.consume_back(Entry.Name) &&
        (Folder.empty() || Folder.ends_with("/") ||
         Entry.Name.starts_with('/') || Entry.Name.starts_with('.')))
      append_range(Result, Entry.Lines);
  }
  return Result;
}

bool touches(ArrayRef<Place> Places, SourceCache &Sources,
             ArrayRef<FileLines> Filter) {
  return any_of(Places, [&](const Place &Where) {
    if (Where.File.empty())
      return false;
    uint32_t Last =
        statementAt(Sources.lines(Where.File), Where.Line, Where.Column)
            .LastLine;
    return any_of(linesOf(Filter, Where.File), [&](const LineRange &Range) {
      return Where.Line == 0 ||
             (Range.First <= Last && Where.Line <= Range.Last);
    });
  });
}

} // namespace ttidy
