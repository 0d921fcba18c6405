// What a parse learnt from the disk. While all of it holds, parsing the same
// job again would give the same module.
#ifndef TEXTURE_TIDY_CHECKER_SOURCE_OBSERVATIONS_H
#define TEXTURE_TIDY_CHECKER_SOURCE_OBSERVATIONS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/IntrusiveRefCntPtr.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/Twine.h"
#include <optional>
#include <string>
#include <vector>

namespace llvm::vfs {
class FileSystem;
} // namespace llvm::vfs

namespace ttidy::source {

struct MissingInclude;

struct Observation {
  std::string Question;
  uint64_t Answer = 0; ///< A hash.
};

/// Collects what its thread observes while it lives, in place of an older log.
class ObservationLog {
public:
  ObservationLog();
  ~ObservationLog();
  ObservationLog(const ObservationLog &) = delete;
  ObservationLog &operator=(const ObservationLog &) = delete;

  void add(llvm::StringRef Question, uint64_t Answer);
  bool has(llvm::StringRef Question) const {
    return Answers.contains(Question);
  }
  std::vector<Observation> observations() const;

private:
  llvm::StringMap<uint64_t> Answers;
  ObservationLog *Outer;
};

/// Asks the disk each question once in the life of the process.
bool stillHolds(const Observation &Earlier);

// These do nothing unless there is a log.

void observeAgain(llvm::ArrayRef<Observation> Earlier);
/// Records which paths exist and what folders hold. Even without a log, it adds
/// the overlay's new files.
llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem>
observed(llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> Disk);
/// Content is what `readSourceText` gave, if it succeeded.
void observeText(const llvm::Twine &Path,
                 std::optional<llvm::StringRef> Content);
/// Reads the file itself, unless the log has its text.
void observeText(const llvm::Twine &Path);
void observeSearch(const MissingInclude &Include, llvm::StringRef ProjectRoot,
                   const std::optional<std::string> &Found);

} // namespace ttidy::source

#endif
