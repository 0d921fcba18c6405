// A folder of results by key. Any number of runs and threads may share it.
#ifndef TEXTURE_TIDY_CHECKER_BASE_CACHE_H
#define TEXTURE_TIDY_CHECKER_BASE_CACHE_H

#include "llvm/Support/Error.h"
#include "llvm/Support/MemoryBuffer.h"
#include <optional>
#include <string>

namespace ttidy {

/// A 128-bit hash, in hexadecimal.
std::string digest(llvm::StringRef Bytes);

class Cache {
public:
  struct Entry {
    std::unique_ptr<llvm::MemoryBuffer> File;
    llvm::StringRef Content; ///< Aligned to 16 bytes.
  };

  /// Holds nothing and keeps nothing.
  Cache() = default;
  /// Makes the folder if need be.
  static llvm::Expected<Cache> open(llvm::StringRef Folder);
  /// A cache in a subfolder, with bounds of its own, for results that depend on
  /// \p Identity as well as on their key.
  Cache part(llvm::StringRef Name, llvm::StringRef Identity) const;

  bool isEnabled() const { return !Folder.empty(); }

  /// A damaged entry counts as a missing one.
  std::optional<Entry> load(llvm::StringRef Key) const;
  /// An entry appears whole or not at all.
  llvm::Error store(llvm::StringRef Key, llvm::StringRef Content) const;
  /// Other processes with the same key wait, so that they don't all do the
  /// work.
  void whileLocked(llvm::StringRef Key, llvm::function_ref<void()> Work) const;
  /// Drops old entries. Unless \p IsUrgent, it does so only now and then.
  void prune(bool IsUrgent = false) const;

private:
  std::string pathOf(llvm::StringRef Key) const;

  std::string Folder;
  std::string Identity;
};

} // namespace ttidy

#endif
