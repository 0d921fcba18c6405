#include "tests/support/ScratchFolder.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/raw_ostream.h"

using namespace llvm;

namespace ttidy::test {

static void require(std::error_code Failure, const Twine &Path) {
  if (Failure)
    reportFatalUsageError(Path + ": " + Failure.message());
}

ScratchFolder::ScratchFolder() {
  SmallString<128> Made;
  SmallString<128> Real;
  require(sys::fs::createUniqueDirectory("texture-tidy-test", Made), Made);
  require(sys::fs::real_path(Made, Real), Made);
  Root = Real.str();
}

ScratchFolder::~ScratchFolder() {
  require(sys::fs::remove_directories(Root), Root);
}

std::string ScratchFolder::path(StringRef Name) const {
  return Root + "/" + Name.str();
}

void ScratchFolder::write(StringRef Name, const Twine &Content) const {
  writeFile(path(Name), Content);
}

void ScratchFolder::link(StringRef Name, StringRef Target) const {
  require(sys::fs::create_link(Target, path(Name)), Name);
}

std::string readFile(const Twine &Path) {
  ErrorOr<std::unique_ptr<MemoryBuffer>> File = MemoryBuffer::getFile(Path);
  return File ? (*File)->getBuffer().str() : "";
}

void writeFile(const Twine &Path, const Twine &Content) {
  std::string Name = Path.str();
  require(sys::fs::create_directories(sys::path::parent_path(Name)), Name);
  std::error_code Failure;
  raw_fd_ostream File(Name, Failure);
  require(Failure, Name);
  File << Content;
}

} // namespace ttidy::test
