// A folder of results by key. Any number of runs may share it.
#ifndef TEXTURE_TIDY_CHECKER_DRIVER_CACHE_H
#define TEXTURE_TIDY_CHECKER_DRIVER_CACHE_H

#include "llvm/Support/Error.h"
#include <optional>
#include <string>

namespace ttidy::driver {

/// A 128-bit hash, in hexadecimal.
std::string digest(llvm::StringRef Bytes);

class Cache {
public:
  /// Holds nothing and keeps nothing.
  Cache() = default;
  /// Makes the folder if need be.
  static llvm::Expected<Cache> open(llvm::StringRef Folder);

  bool isEnabled() const { return !Folder.empty(); }

  /// A damaged entry counts as a missing one.
  std::optional<std::string> load(llvm::StringRef Key) const;
  /// An entry appears whole or not at all. After a failure nothing more is
  /// stored.
  void store(llvm::StringRef Key, llvm::StringRef Content);
  /// Drops old entries, and says why if storing failed.
  llvm::Error close();

private:
  std::string pathOf(llvm::StringRef Key) const;

  std::string Folder;
  bool HasGrown = false;
  std::string Trouble;
};

} // namespace ttidy::driver

#endif
