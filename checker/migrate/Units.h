// The project's files, and which of them the compiler reads together.
#ifndef TEXTURE_TIDY_CHECKER_MIGRATE_UNITS_H
#define TEXTURE_TIDY_CHECKER_MIGRATE_UNITS_H

#include "checker/migrate/SourceFile.h"
#include "checker/report/SourceCache.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseMap.h"
#include <map>

namespace ttidy::migrate {

class Units {
public:
  /// Also reads what \p Paths include from beside them. An include that a flag
  /// would lead to is taken to be the nearest of \p Paths with that name.
  Units(ArrayRef<std::string> Paths, SourceCache &Sources);

  /// In the order of their paths.
  auto files() const { return llvm::make_second_range(Files); }
  /// The copies of texture_binding.h, which are not among the files.
  ArrayRef<std::string> bindingHeaders() const { return BindingHeaders; }
  bool includes(const SourceFile &File, StringRef Path) const;
  bool includesBindingHeader(const SourceFile &File, uint32_t Before) const;

  /// Whether it is read with a header of the project's that is not there.
  bool lacksHeader(const SourceFile &File) const;

  bool shareUnit(const SourceFile &A, const SourceFile &B) const;
  /// Whether some unit reads \p First before \p Second.
  bool precedes(const Token &First, const Token &Second) const;
  /// The main files of the units that read \p File.
  std::vector<const SourceFile *> mainFilesOf(const SourceFile &File) const;
  /// The conditions of the includes that lead to \p File, in its first unit.
  std::vector<const Branch *> includedUnder(const SourceFile &File) const;

private:
  /// The includes that lead from a main file to a file, the first time.
  using Route = std::vector<const Include *>;
  struct Unit {
    const SourceFile *Main = nullptr;
    llvm::DenseMap<const SourceFile *, Route> Routes;
  };

  std::vector<std::string> resolve(const SourceFile &From,
                                   StringRef Name) const;
  void enter(const SourceFile &File, Route &Way);

  std::map<std::string, SourceFile> Files;
  std::multimap<std::string, std::string> PathsByName;
  std::vector<std::string> BindingHeaders;
  llvm::DenseMap<const Include *, std::vector<std::string>> Targets;
  std::vector<Unit> All;
  llvm::DenseMap<const SourceFile *, llvm::BitVector> Readers;
};

/// The length of the folder that holds both.
size_t closeness(StringRef PathA, StringRef PathB);

} // namespace ttidy::migrate

#endif
