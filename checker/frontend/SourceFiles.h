// The files as Clang sees them: decoded, and with small faults mended in place.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_SOURCEFILES_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_SOURCEFILES_H

#include "llvm/Support/VirtualFileSystem.h"
#include <map>
#include <string>

namespace ttidy::frontend {

/// Closes the gaps in `<< <` and `>> >`. No other token moves.
void joinLaunchBrackets(std::string &Text);

/// Serves one job. Each file is read once, however often it is parsed.
class SourceFiles : public llvm::vfs::ProxyFileSystem {
public:
  explicit SourceFiles(llvm::StringRef WorkingDirectory);

  llvm::Expected<llvm::StringRef> text(const llvm::Twine &Path);

  /// Queues an edit within a line. Offsets are those of the latest parse.
  void patch(llvm::StringRef Path, size_t Offset, size_t Length,
             llvm::StringRef Replacement);
  void applyPatches();
  void dropPatches() { Edits.clear(); }

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override;
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &Path) override;

private:
  llvm::Expected<std::string &> load(const llvm::Twine &Path,
                                     const llvm::vfs::Status &Status);

  struct Edit {
    size_t Length = 0;
    std::string Replacement;
  };

  std::map<llvm::sys::fs::UniqueID, std::string> Texts;
  std::map<std::pair<llvm::sys::fs::UniqueID, size_t>, Edit> Edits;
};

} // namespace ttidy::frontend

#endif
