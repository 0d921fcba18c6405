// The files as Clang sees them: decoded, and with small faults fixed in place.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_SOURCEFILES_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_SOURCEFILES_H

#include "llvm/Support/VirtualFileSystem.h"
#include <map>
#include <string>

namespace ttidy::frontend {

/// Serves one job. Each file is read once, however often it is parsed.
class SourceFiles : public llvm::vfs::ProxyFileSystem {
public:
  explicit SourceFiles(llvm::StringRef WorkingDirectory);

  llvm::Expected<llvm::StringRef> text(const llvm::Twine &Path);
  /// Of the text before any patch; 0 if the file was not read.
  uint64_t hashOf(const llvm::Twine &Path);

  // These queue an edit within a line. Offsets are those of the latest parse.
  void overwrite(llvm::StringRef Path, size_t Offset, llvm::StringRef Text);
  void insert(llvm::StringRef Path, size_t Offset, llvm::StringRef Text);

  void applyPatches();
  void dropPatches() { Edits.clear(); }

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override;
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &Path) override;

private:
  llvm::Expected<std::string &> load(const llvm::Twine &Path,
                                     const llvm::vfs::Status &Status);

  struct Edit {
    std::string Inserted;
    std::string Overwritten;
  };

  std::map<llvm::sys::fs::UniqueID, std::string> Texts;
  std::map<llvm::sys::fs::UniqueID, uint64_t> Hashes;
  std::map<std::pair<llvm::sys::fs::UniqueID, size_t>, Edit> Edits;
};

} // namespace ttidy::frontend

#endif
