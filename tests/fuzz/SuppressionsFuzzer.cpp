// Reads the input as a source file that may hold suppression comments.
#include "checker/base/SourceText.h"
#include "checker/report/SourceCache.h"
#include "checker/report/filters/Suppressions.h"

using namespace llvm;
using namespace ttidy;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const uint8_t *Data, size_t Size) {
  auto Text =
      expectedToOptional(decodeSourceText(MemoryBuffer::getMemBufferCopy(
          StringRef(reinterpret_cast<const char *>(Data), Size))));
  if (!Text)
    return 0;
  std::vector<StringRef> Lines = splitLines((*Text)->getBuffer());
  Suppressions Comments(Lines);

  bool HasSeenComment = false;
  for (uint32_t Line = 1; Line <= Lines.size() + 2; ++Line) {
    HasSeenComment |= Line <= Lines.size() && Lines[Line - 1].contains("OLINT");
    if (Comments.covers(Line, "texture-write-read") &&
        (!HasSeenComment || Line == Lines.size() + 2))
      report_fatal_error("a line is silenced that no comment reaches");
  }
  for (uint32_t Line : Comments.unpairedLines())
    if (Line == 0 || Line > Lines.size() || !Lines[Line - 1].contains("OLINT"))
      report_fatal_error("an unpaired comment is on the wrong line");
  return 0;
}
