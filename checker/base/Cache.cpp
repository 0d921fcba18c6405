#include "checker/base/Cache.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace ttidy {

/// LLVM prunes only the files whose names start so.
constexpr StringLiteral Prefix = "/llvmcache-";
constexpr uint64_t MaxEntryBytes = uint64_t{1} << 30;
constexpr uint64_t MaxCacheBytes = uint64_t{1} << 30;
constexpr std::chrono::days MaxIdleTime(30);

std::string digest(StringRef Bytes) {
  XXH128_hash_t Hash =
      xxh3_128bits(ArrayRef(Bytes.bytes_begin(), Bytes.size()));
  return formatv("{0:x-16}{1:x-16}", Hash.high64, Hash.low64);
}

/// Starts an entry. It covers the key, too, in case an entry was renamed.
static std::string checksum(StringRef Key, StringRef Content) {
  return digest(digest(Key) + digest(Content));
}

Expected<Cache> Cache::open(StringRef Folder) {
  std::error_code Failure = sys::fs::create_directories(Folder);
  if (!Failure && !sys::fs::is_directory(Folder))
    Failure = std::make_error_code(std::errc::not_a_directory);
  if (Failure)
    return createStringError("cannot use '" + Folder +
                             "' as the cache: " + Failure.message());
  Cache Result;
  Result.Folder = Folder;
  return Result;
}

Cache Cache::part(StringRef Name, StringRef Identity) const {
  Cache Part;
  if (isEnabled())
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
  if (!isEnabled())
    return std::nullopt;
  std::string Path = pathOf(Key);
  sys::fs::file_status Status;
  if (sys::fs::status(Path, Status) || !sys::fs::is_regular_file(Status) ||
      Status.getSize() > MaxEntryBytes)
    return std::nullopt;
  const bool IsSmall = Status.getSize() < LeastMappedBytes;
  auto File = MemoryBuffer::getFile(Path, /*IsText=*/false,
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
  auto Write = [&](raw_ostream &OS) {
    // An error that is left on the stream would end the program.
    auto &File = static_cast<raw_fd_ostream &>(OS);
    File << checksum(Identity + Key.str(), Content) << Content;
    File.flush();
    Error Failure = errorCodeToError(File.error());
    File.clear_error();
    return Failure;
  };
  std::ignore = sys::fs::create_directory(Folder);
  if (Error Reason = writeToOutput(pathOf(Key), Write))
    return createStringError("cannot write to the cache '" + Folder +
                             "': " + toString(std::move(Reason)));
  return Error::success();
}

void Cache::whileLocked(StringRef Key, function_ref<void()> Work) const {
  // The holder may be suspended. Without the lock, only time is lost.
  constexpr std::chrono::seconds Patience(10);
  int Lock = -1;
  const bool IsOpen = isEnabled() && !sys::fs::create_directory(Folder) &&
                      !sys::fs::openFileForWrite(pathOf(Key) + ".lock", Lock,
                                                 sys::fs::CD_OpenAlways);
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
  if (isEnabled())
    pruneCache(Folder, Policy);
}

} // namespace ttidy
