// The project's files, and which of them the compiler reads together.
#ifndef TEXTURE_TIDY_CHECKER_SOURCE_UNITS_H
#define TEXTURE_TIDY_CHECKER_SOURCE_UNITS_H

#include "checker/source/Includes.h"
#include "checker/source/SourceFile.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseMap.h"
#include <map>
#include <set>

namespace ttidy::source {

class Units {
public:
  /// A file for which this gives no text is left out.
  using TextOf = llvm::function_ref<StringRef(StringRef Path)>;

  /// Also reads what the files of \p Paths include. One that another includes
  /// is no main file.
  Units(ArrayRef<SearchPath> Paths, TextOf Read);

  /// In the order of their paths.
  auto files() const { return llvm::make_second_range(Files); }
  const std::set<std::string> &leftOut() const { return LeftOut; }
  /// The paths that \p Directive leads to, in any unit.
  ArrayRef<std::string> targetsOf(const Include &Directive) const;

  /// An include, and the file that has it.
  using Step = std::pair<const SourceFile *, const Include *>;
  ArrayRef<Step> includersOf(const SourceFile &File) const;

  /// Whether it is read with a header of the project's that is not there.
  bool lacksHeader(const SourceFile &File) const;

  /// One bit for each unit.
  const llvm::BitVector &readersOf(const SourceFile &File) const {
    return Readers.at(&File);
  }
  bool shareUnit(const SourceFile &A, const SourceFile &B) const {
    return readersOf(A).anyCommon(readersOf(B));
  }
  /// Whether some unit reads \p First before \p Second.
  bool precedes(const Token &First, const Token &Second) const;
  /// The main files of the units that read \p File.
  std::vector<const SourceFile *> mainFilesOf(const SourceFile &File) const;
  /// The conditions of the includes that lead to \p File, in its first unit.
  std::vector<const Branch *> includedUnder(const SourceFile &File) const;

private:
  class Loader;

  /// The includes that lead from a main file to a file, the first time.
  using Route = llvm::SmallVector<const Include *, 4>;
  struct Unit {
    const SourceFile *Main = nullptr;
    llvm::DenseMap<const SourceFile *, Route> Routes;
  };
  /// Of two files: the tokens of the first that lie before Head precede all of
  /// the second, and those of the second from Tail on follow all of the first.
  struct Order {
    int64_t Head = 0, Tail = INT64_MAX;
  };

  Order orderOf(const SourceFile &First, const SourceFile &Second) const;

  std::map<std::string, SourceFile, std::less<>> Files;
  std::set<std::string> LeftOut;
  std::deque<Include> Forced;
  llvm::DenseMap<const Include *, std::vector<std::string>> Targets;
  llvm::DenseMap<const SourceFile *, std::vector<Step>> Includers;
  std::vector<Unit> All;
  llvm::DenseMap<const SourceFile *, llvm::BitVector> Readers;
  mutable llvm::DenseMap<std::pair<const SourceFile *, const SourceFile *>,
                         Order>
      Orders;
};

} // namespace ttidy::source

#endif
