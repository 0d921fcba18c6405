// Text that this process reads in place of what is on the disk. Changing it is
// not thread-safe.
#ifndef TEXTURE_TIDY_CHECKER_BASE_OVERLAY_H
#define TEXTURE_TIDY_CHECKER_BASE_OVERLAY_H

#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/FileSystem/UniqueID.h"
#include <map>
#include <string>

namespace llvm::vfs {
class FileSystem;
} // namespace llvm::vfs

namespace ttidy {

/// From now on \p Text stands for the file at \p Path, as an editor's unsaved
/// buffer does. The file need not exist.
void overrideSource(llvm::StringRef Path, std::string Text);

/// Overrides files while it lives, to see what edits would do. One at a time.
class TrialText {
public:
  explicit TrialText(const std::map<std::string, std::string> &ByPath);
  ~TrialText();
  TrialText(const TrialText &) = delete;
  TrialText &operator=(const TrialText &) = delete;

  /// A digest of the text that is on trial; empty if none is.
  static const std::string &identity();

private:
  std::map<llvm::sys::fs::UniqueID, std::string> Before;
};

/// Null if the file is not overridden.
const std::string *overlaidText(llvm::StringRef Path);

/// \p Disk, with a status for the files that only the overlay has.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
withNewFiles(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk);

} // namespace ttidy

#endif
