// The project's copies of texture_binding.h, and the includes of them.
#ifndef TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_HOST_BINDINGHEADER_H
#define TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_HOST_BINDINGHEADER_H

#include "checker/edit/migrate/references/Refusal.h"
#include "llvm/ADT/MapVector.h"

namespace ttidy::migrate {

bool isOutdatedHeader(StringRef Copy);
/// Whether it is as an earlier release wrote it.
bool isRenewable(StringRef Copy);
Edit renewHeader(StringRef Path, StringRef Copy);

/// The tokens before which the header has to be included for the sake of \p
/// Use: itself, or the blocks that its file is included in.
std::vector<const Token *> includePlacesFor(const Token &Use,
                                            const Project &Code);

class BindingHeaders {
public:
  /// \p Places are all that need the header. A new copy goes into \p Folder, or
  /// beside the library that uses it if that is empty.
  BindingHeaders(ArrayRef<const Token *> Places, StringRef Folder,
                 const Project &Code);

  /// The copy that has to be written for \p Place; empty if it is there.
  StringRef writtenFor(const Token &Place) const;
  /// Set if another file has its path, or the code has one of its names.
  Obstacle findClash(const Token &Place) const;
  /// What \p Place needs: the file and an include, unless they are there.
  std::vector<Edit> editsFor(const Token &Place) const;

private:
  struct User {
    const Branch *Under = nullptr; ///< The innermost that holds all its places.
    uint32_t First = 0;
    std::string Copy;
  };

  void chooseFolders();
  std::vector<Edit> findEdits(const SourceFile &File) const;

  const Project &Code;
  llvm::StringMap<std::string> Copies; ///< Their texts, by their paths.
  llvm::MapVector<const SourceFile *, User> Users;
  mutable llvm::DenseMap<const SourceFile *, std::vector<Edit>> EditsByFile;
};

} // namespace ttidy::migrate

#endif
