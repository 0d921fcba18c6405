#include "checker/base/Overlay.h"
#include "checker/base/Archive.h"
#include "checker/base/Cache.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/Support/xxhash.h"
#include <set>

using namespace llvm;
using sys::fs::UniqueID;

namespace ttidy {

static std::map<UniqueID, std::string> &overrides() {
  static std::map<UniqueID, std::string> Texts;
  return Texts;
}

/// Those that only the overlay has.
static std::set<UniqueID> &newFolders() {
  static std::set<UniqueID> Folders;
  return Folders;
}

constexpr uint64_t NoDevice = UINT64_MAX - 2;

static std::string &trialIdentity() {
  static std::string Digest;
  return Digest;
}

/// Many paths lead to a file. One that is not on the disk is known by its
/// folder and its name.
static std::optional<UniqueID> identify(StringRef Path) {
  UniqueID Found;
  if (!sys::fs::getUniqueID(Path, Found))
    return Found;
  const StringRef Parent = sys::path::parent_path(Path);
  const StringRef Name = sys::path::filename(Path);
  const std::optional<UniqueID> Folder =
      Parent.empty() ? std::nullopt : identify(Parent);
  if (!Folder || Name == ".")
    return Folder;
  if (Name == "..")
    return identify(sys::path::parent_path(Parent));
  return UniqueID(NoDevice, xxh3_64bits(encode(Folder->getDevice(),
                                               Folder->getFile(), Name)));
}

void overrideSource(StringRef Path, std::string Text) {
  if (std::optional<UniqueID> File = identify(Path))
    overrides()[*File] = std::move(Text);
  for (StringRef Up = sys::path::parent_path(Path);
       !Up.empty() && !sys::fs::exists(Up); Up = sys::path::parent_path(Up))
    if (std::optional<UniqueID> Folder = identify(Up))
      newFolders().insert(*Folder);
}

TrialText::TrialText(const std::map<std::string, std::string> &ByPath)
    : Before(overrides()) {
  for (const auto &[Path, Text] : ByPath)
    overrideSource(Path, Text);
  trialIdentity() = digest(encode(ByPath));
}

TrialText::~TrialText() {
  overrides() = std::move(Before);
  newFolders().clear();
  trialIdentity().clear();
}

const std::string &TrialText::identity() { return trialIdentity(); }

const std::string *overlaidText(StringRef Path) {
  std::optional<UniqueID> File =
      overrides().empty() ? std::nullopt : identify(Path);
  auto Found = File ? overrides().find(*File) : overrides().end();
  return Found == overrides().end() ? nullptr : &Found->second;
}

namespace {

class DiskWithNewFiles : public vfs::ProxyFileSystem {
public:
  using ProxyFileSystem::ProxyFileSystem;

  ErrorOr<vfs::Status> status(const Twine &Path) override {
    ErrorOr<vfs::Status> Info = ProxyFileSystem::status(Path);
    SmallString<256> Absolute;
    Path.toVector(Absolute);
    if (Info || makeAbsolute(Absolute))
      return Info;
    std::optional<UniqueID> File = identify(Absolute);
    if (File && newFolders().contains(*File))
      return vfs::Status(Path, *File, {}, 0, 0, 0,
                         sys::fs::file_type::directory_file, sys::fs::all_all);
    if (!File || !overrides().contains(*File))
      return Info;
    return vfs::Status(Path, *File, {}, 0, 0, overrides().at(*File).size(),
                       sys::fs::file_type::regular_file, sys::fs::all_read);
  }

  bool exists(const Twine &Path) override { return !status(Path).getError(); }
};

} // namespace

IntrusiveRefCntPtr<vfs::FileSystem>
withNewFiles(IntrusiveRefCntPtr<vfs::FileSystem> Disk) {
  if (overrides().empty())
    return Disk;
  return makeIntrusiveRefCnt<DiskWithNewFiles>(std::move(Disk));
}

} // namespace ttidy
