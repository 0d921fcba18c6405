#include "checker/report/JSONFile.h"
#include "checker/base/Display.h"
#include "checker/base/JSONNesting.h"
#include "checker/base/SourceText.h"

using namespace llvm;

namespace ttidy {

Expected<json::Value> readJSON(StringRef Path) {
  Expected<std::unique_ptr<MemoryBuffer>> File = readSourceText(Path);
  if (!File)
    return File.takeError();
  const StringRef Text = (*File)->getBuffer();
  if (Text.trim().empty())
    return createStringError("it is empty");
  if (Text.contains("\n<<<<<<< "))
    return createStringError("it holds an unresolved merge conflict");
  if (nestsTooDeeply(Text))
    return createStringError("it is nested too deeply");
  Expected<json::Value> Document = json::parse(validUTF8(Text));
  if (!Document)
    return createStringError("it is not JSON: " +
                             toString(Document.takeError()));
  return Document;
}

} // namespace ttidy
