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

  /// Overwrites part of a file for later parses.
  void patch(llvm::StringRef Path, size_t Offset, llvm::StringRef Replacement);

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &Path) override;
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
  openFileForRead(const llvm::Twine &Path) override;

private:
  llvm::Expected<std::string &> load(const llvm::Twine &Path,
                                     const llvm::vfs::Status &Status);

  std::map<llvm::sys::fs::UniqueID, std::string> Texts;
};

} // namespace ttidy::frontend

#endif
