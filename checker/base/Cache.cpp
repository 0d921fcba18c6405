#include "checker/base/Cache.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/xxhash.h"
#include <fcntl.h>
#include <unistd.h>

using namespace llvm;

namespace ttidy {

/// LLVM prunes only the files whose names start so.
constexpr StringLiteral Prefix = "/llvmcache-";
constexpr uint64_t MaxEntryBytes = uint64_t{1} << 30;
constexpr uint64_t MaxCacheBytes = uint64_t{1} << 30;
constexpr std::chrono::days MaxIdleTime(30);
/// Entries hold the user's code.
constexpr sys::fs::perms FolderMode = sys::fs::owner_all;
constexpr unsigned EntryMode = 0600;

std::string digest(StringRef Bytes) {
  XXH128_hash_t Hash =
      xxh3_128bits(ArrayRef(Bytes.bytes_begin(), Bytes.size()));
  return formatv("{0:x-16}{1:x-16}", Hash.high64, Hash.low64);
}

/// Starts an entry. It covers the key, too, in case an entry was renamed.
static std::string checksum(StringRef Key, StringRef Content) {
  return digest(digest(Key) + digest(Content));
}

/// Whoever can write an entry decides a verdict.
static bool isOwn(const sys::fs::file_status &Status) {
  return Status.getUser() == geteuid();
}

static bool belongsToAnother(StringRef Folder) {
  sys::fs::file_status Status;
  return !sys::fs::status(Folder, Status) && !isOwn(Status);
}

/// Whether all the files in \p Folder and in its parts are the cache's.
static bool holdsOnlyCache(StringRef Folder) {
  std::error_code Failure;
  for (sys::fs::recursive_directory_iterator Entry(Folder, Failure), End;
       !Failure && Entry != End; Entry.increment(Failure))
    if (!sys::path::filename(Entry->path()).starts_with("llvmcache") &&
        (Entry.level() > 0 || !sys::fs::is_directory(Entry->path())))
      return false;
  return !Failure;
}

/// A folder with other uses, such as `/tmp`, keeps its mode.
static void makePrivate(StringRef Folder) {
  sys::fs::file_status Status;
  if (!sys::fs::status(Folder, Status) && isOwn(Status) &&
      Status.permissions() & (sys::fs::group_all | sys::fs::others_all) &&
      !(Status.permissions() & sys::fs::sticky_bit) && holdsOnlyCache(Folder))
    std::ignore = sys::fs::setPermissions(Folder, Status.permissions() &
                                                      sys::fs::owner_all);
}

/// Fails unless the folder is there afterwards, and is the user's.
static Error prepareForWriting(StringRef Folder) {
  if (std::error_code Failure = sys::fs::create_directory(
          Folder, /*IgnoreExisting=*/true, FolderMode))
    return errorCodeToError(Failure);
  return belongsToAnother(Folder)
             ? createStringError("it belongs to another user")
             : Error::success();
}

Expected<Cache> Cache::open(StringRef Folder) {
  std::error_code Failure =
      sys::fs::create_directories(Folder, /*IgnoreExisting=*/true, FolderMode);
  if (!Failure && !sys::fs::is_directory(Folder))
    Failure = std::make_error_code(std::errc::not_a_directory);
  if (Failure)
    return createStringError("cannot use '" + Folder +
                             "' as the cache: " + Failure.message());
  makePrivate(Folder);
  Cache Result;
  Result.Folder = Folder;
  return Result;
}

Cache Cache::part(StringRef Name, StringRef Identity) const {
  Cache Part;
  if (isEnabled() && !belongsToAnother(Folder))
    Part.Folder = (Folder + "/" + Name).str();
  Part.Identity = digest(Identity);
  return Part;
}

std::string Cache::pathOf(StringRef Key) const {
  return (Folder + Prefix + digest(Identity + digest(Key))).str();
}

std::optional<Cache::Entry> Cache::load(StringRef Key) const {
  // A small entry is read, so that whatever happens to its file does no harm.
  constexpr uint64_t LeastMappedBytes = 4 << 20;
  constexpr size_t ChecksumSize = 32;
  if (!isEnabled() || belongsToAnother(Folder))
    return std::nullopt;
  const std::string Path = pathOf(Key);
  // Opening a pipe would wait.
  const int Descriptor =
      ::open(Path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (Descriptor < 0)
    return std::nullopt;
  const scope_exit Close([&] { close(Descriptor); });
  sys::fs::file_status Status;
  if (sys::fs::status(Descriptor, Status) || !isOwn(Status) ||
      !sys::fs::is_regular_file(Status) || Status.getSize() > MaxEntryBytes)
    return std::nullopt;
  const bool IsSmall = Status.getSize() < LeastMappedBytes;
  auto File = MemoryBuffer::getOpenFile(Descriptor, Path, Status.getSize(),
                                        /*RequiresNullTerminator=*/IsSmall,
                                        /*IsVolatile=*/IsSmall);
  if (!File)
    return std::nullopt;
  StringRef Content = (*File)->getBuffer().substr(ChecksumSize);
  if (!(*File)->getBuffer().starts_with(
          checksum(Identity + Key.str(), Content)))
    return std::nullopt;
  return Entry{std::move(*File), Content};
}

Error Cache::store(StringRef Key, StringRef Content) const {
  if (!isEnabled())
    return Error::success();
  auto Write = [&]() -> Error {
    if (Error E = prepareForWriting(Folder))
      return E;
    const std::string Path = pathOf(Key);
    auto Staged = sys::fs::TempFile::create(Path + ".%%%%%%%%", EntryMode);
    if (!Staged)
      return Staged.takeError();
    raw_fd_ostream File(Staged->FD, /*shouldClose=*/false);
    File << checksum(Identity + Key.str(), Content) << Content;
    File.flush();
    Error Failure = errorCodeToError(File.error());
    // An error that is left on the stream would end the program.
    File.clear_error();
    return Failure ? joinErrors(std::move(Failure), Staged->discard())
                   : Staged->keep(Path);
  };
  if (Error Reason = Write())
    return createStringError("cannot write to the cache '" + Folder +
                             "': " + toString(std::move(Reason)));
  return Error::success();
}

void Cache::whileLocked(StringRef Key, function_ref<void()> Work) const {
  // The holder may be suspended. Without the lock, only time is lost.
  constexpr std::chrono::seconds Patience(10);
  int Lock = -1;
  const bool IsOpen = isEnabled() && !errorToBool(prepareForWriting(Folder)) &&
                      !sys::fs::openFileForWrite(pathOf(Key) + ".lock", Lock,
                                                 sys::fs::CD_OpenAlways,
                                                 sys::fs::OF_None, EntryMode);
  if (IsOpen)
    std::ignore = sys::fs::tryLockFile(Lock, Patience);
  Work();
  if (IsOpen)
    std::ignore = sys::Process::SafelyCloseFileDescriptor(Lock);
}

void Cache::prune(bool IsUrgent) const {
  CachePruningPolicy Policy;
  Policy.Expiration = MaxIdleTime;
  Policy.MaxSizeBytes = MaxCacheBytes;
  if (IsUrgent)
    Policy.Interval = std::chrono::seconds(0);
  if (isEnabled() && !belongsToAnother(Folder))
    pruneCache(Folder, Policy);
}

} // namespace ttidy
