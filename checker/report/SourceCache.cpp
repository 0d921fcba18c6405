#include "checker/report/SourceCache.h"
#include "checker/report/SourceText.h"

using namespace llvm;

namespace ttidy {

std::vector<StringRef> splitLines(StringRef Text) {
  std::vector<StringRef> Lines;
  while (!Text.empty()) {
    Lines.push_back(Text.take_front(Text.find_first_of("\r\n")));
    Text = Text.drop_front(Lines.back().size());
    Text.consume_front("\r");
    Text.consume_front("\n");
  }
  return Lines;
}

ArrayRef<StringRef> SourceCache::lines(StringRef Path) {
  auto [Entry, IsNew] = Files.try_emplace(Path);
  File &Source = Entry->second;
  if (IsNew && !errorToBool(readSourceText(Path).moveInto(Source.Text)))
    Source.Lines = splitLines(Source.Text->getBuffer());
  return Source.Lines;
}

} // namespace ttidy
