#include "checker/frontend/parse/SourceFiles.h"
#include "checker/base/SourceText.h"
#include "checker/frontend/lower/Insertions.h"
#include "checker/source/BindingCopy.h"
#include "checker/source/Lexer.h"
#include "checker/source/Observations.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/xxhash.h"

namespace ttidy::frontend {

using llvm::StringRef;
using llvm::vfs::Status;

namespace {

class TextFile : public llvm::vfs::File {
public:
  TextFile(Status Info, StringRef Text) : Info(std::move(Info)), Text(Text) {}

  llvm::ErrorOr<Status> status() override { return Info; }
  std::error_code close() override { return {}; }

  // A copy, since a later patch must not reach a unit that is already parsed.
  llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>>
  getBuffer(const llvm::Twine &Name, int64_t, bool, bool) override {
    return llvm::MemoryBuffer::getMemBufferCopy(Text, Name);
  }

private:
  Status Info;
  StringRef Text;
};

} // namespace

SourceFiles::SourceFiles(StringRef WorkingDirectory)
    : ProxyFileSystem(source::observed(llvm::vfs::createPhysicalFileSystem())) {
  // A database may name a build folder that is gone; absolute paths still work.
  if (!WorkingDirectory.empty())
    std::ignore =
        getUnderlyingFS().setCurrentWorkingDirectory(WorkingDirectory);
}

llvm::Expected<std::string &> SourceFiles::load(const llvm::Twine &Path,
                                                const Status &Status) {
  llvm::SmallString<128> Absolute;
  Path.toVector(Absolute);
  if (std::error_code Failure = makeAbsolute(Absolute))
    return llvm::errorCodeToError(Failure);
  if (auto Known = Texts.find(Status.getUniqueID()); Known != Texts.end()) {
    source::observeText(Absolute);
    return Known->second;
  }
  auto Buffer = readSourceText(Absolute);
  source::observeText(Absolute, Buffer ? std::optional((*Buffer)->getBuffer())
                                       : std::nullopt);
  if (!Buffer)
    return Buffer.takeError();
  std::string &Text = Texts[Status.getUniqueID()];
  Text = (*Buffer)->getBuffer();
  Hashes[Status.getUniqueID()] = llvm::xxh3_64bits(Text);
  if (source::isBindingHeader(Text))
    Text = source::standInForBindingHeader(Text);
  source::joinLaunchBrackets(Text);
  return Text;
}

uint64_t SourceFiles::hashOf(const llvm::Twine &Path) {
  llvm::ErrorOr<Status> Info = getUnderlyingFS().status(Path);
  return Info ? Hashes[Info->getUniqueID()] : 0;
}

llvm::Expected<StringRef> SourceFiles::text(const llvm::Twine &Path) {
  llvm::ErrorOr<Status> Info = getUnderlyingFS().status(Path);
  if (!Info)
    return llvm::errorCodeToError(Info.getError());
  llvm::Expected<std::string &> Text = load(Path, *Info);
  if (!Text)
    return Text.takeError();
  return StringRef(*Text);
}

void SourceFiles::overwrite(StringRef Path, size_t Offset, StringRef Text) {
  if (llvm::ErrorOr<Status> Info = getUnderlyingFS().status(Path))
    Edits[{Info->getUniqueID(), Offset}].Overwritten = Text;
}

void SourceFiles::insert(StringRef Path, size_t Offset, StringRef Text) {
  if (llvm::ErrorOr<Status> Info = getUnderlyingFS().status(Path))
    Edits[{Info->getUniqueID(), Offset}].Inserted =
        (InsertionBegin + Text + InsertionEnd).str();
}

void SourceFiles::applyPatches() {
  for (const auto &[Where, Change] : llvm::reverse(Edits))
    if (std::string &Text = Texts[Where.first]; Where.second <= Text.size())
      Text.replace(Where.second, Change.Overwritten.size(),
                   Change.Inserted + Change.Overwritten);
  Edits.clear();
}

llvm::ErrorOr<Status> SourceFiles::status(const llvm::Twine &Path) {
  llvm::ErrorOr<Status> Info = getUnderlyingFS().status(Path);
  if (!Info || Info->isDirectory())
    return Info;
  llvm::Expected<std::string &> Text = load(Path, *Info);
  if (Text)
    return Status::copyWithNewSize(*Info, Text->size());
  // An unreadable header counts as missing, which doesn't end the parse.
  llvm::consumeError(Text.takeError());
  return std::make_error_code(std::errc::no_such_file_or_directory);
}

llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
SourceFiles::openFileForRead(const llvm::Twine &Path) {
  llvm::ErrorOr<Status> Info = status(Path);
  if (!Info)
    return Info.getError();
  if (Info->isDirectory())
    return std::make_error_code(std::errc::is_a_directory);
  return std::make_unique<TextFile>(*Info, Texts[Info->getUniqueID()]);
}

} // namespace ttidy::frontend
