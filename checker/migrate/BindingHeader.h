// The project's copy of texture_binding.h, and the includes of it.
#ifndef TEXTURE_TIDY_CHECKER_MIGRATE_BINDINGHEADER_H
#define TEXTURE_TIDY_CHECKER_MIGRATE_BINDINGHEADER_H

#include "checker/migrate/Refusal.h"

namespace ttidy::migrate {

class BindingHeader {
public:
  /// \p Uses are all the tokens whose edits need the header. It goes into the
  /// deepest folder that holds them, unless the project has a copy.
  BindingHeader(ArrayRef<const Token *> Uses, const Project &Code);

  const std::string &path() const { return Path; }
  /// Set if another file has that path, or the code has one of its names.
  Obstacle findClash(const Token &Use) const;
  /// What \p Use needs: the file and an include, unless they are there.
  std::vector<Edit> editsFor(const Token &Use) const;

private:
  const Project &Code;
  std::string Path;
  bool Exists = false;
  llvm::DenseMap<const SourceFile *, std::vector<const Token *>> UsesByFile;
};

} // namespace ttidy::migrate

#endif
