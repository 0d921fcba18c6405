#include "checker/driver/Cache.h"
#include "llvm/Support/CachePruning.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/xxhash.h"

using namespace llvm;

namespace ttidy::driver {

/// LLVM prunes only the files whose names start so.
constexpr StringLiteral Prefix = "/llvmcache-";
constexpr uint64_t MaxEntryBytes = uint64_t{1} << 30;
constexpr uint64_t MaxCacheBytes = uint64_t{2} << 30;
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

std::string Cache::pathOf(StringRef Key) const {
  return (Folder + Prefix + digest(Key)).str();
}

std::optional<std::string> Cache::load(StringRef Key) const {
  if (!isEnabled())
    return std::nullopt;
  std::string Path = pathOf(Key);
  sys::fs::file_status Status;
  if (sys::fs::status(Path, Status) || !sys::fs::is_regular_file(Status) ||
      Status.getSize() > MaxEntryBytes)
    return std::nullopt;
  auto Entry = MemoryBuffer::getFile(Path, /*IsText=*/false,
                                     /*RequiresNullTerminator=*/true,
                                     /*IsVolatile=*/true);
  if (!Entry)
    return std::nullopt;
  auto [Checksum, Content] = (*Entry)->getBuffer().split('\n');
  if (Checksum != checksum(Key, Content))
    return std::nullopt;
  return Content.str();
}

void Cache::store(StringRef Key, StringRef Content) {
  if (!isEnabled() || !Trouble.empty())
    return;
  auto Write = [&](raw_ostream &OS) {
    // An error that is left on the stream would end the program.
    auto &File = static_cast<raw_fd_ostream &>(OS);
    File << checksum(Key, Content) << '\n' << Content;
    File.flush();
    Error Failure = errorCodeToError(File.error());
    File.clear_error();
    return Failure;
  };
  if (Error Reason = writeToOutput(pathOf(Key), Write))
    Trouble = toString(std::move(Reason));
  HasGrown = true;
}

Error Cache::close() {
  if (!Trouble.empty())
    return createStringError("cannot write to the cache '" + Folder +
                             "': " + Trouble);
  CachePruningPolicy Policy;
  Policy.Expiration = MaxIdleTime;
  Policy.MaxSizeBytes = MaxCacheBytes;
  if (HasGrown)
    pruneCache(Folder, Policy);
  return Error::success();
}

} // namespace ttidy::driver
