// The words of every file with their macros expanded, and what they declare.
#ifndef TEXTURE_TIDY_CHECKER_SOURCE_PROJECT_H
#define TEXTURE_TIDY_CHECKER_SOURCE_PROJECT_H

#include "checker/source/Expansion.h"
#include "checker/source/Outline.h"

namespace ttidy::source {

class Project {
public:
  Project(ArrayRef<SearchPath> Paths, Units::TextOf Read);

  /// The names, strings and `<<<` that are spelt so.
  ArrayRef<const Word *> words(StringRef Spelling) const;
  /// The words that come from the same token, \p Of among them.
  unsigned expansionsOf(const Word &Of) const {
    return Expansions.lookup(Of.Origin);
  }
  ArrayRef<const Word *> strings() const { return Strings; }
  ArrayRef<Word> wordsOf(const SourceFile &File) const;
  /// The innermost bracket that is open at \p Offset, or null.
  const Word *openerAt(const SourceFile &File, uint32_t Offset) const;
  /// Set if the structure of \p File is in doubt.
  const Word *unmatchedIn(const SourceFile &File) const {
    return Lists.at(&File).Unmatched;
  }

  bool areRelated(const Word &A, const Word &B) const {
    return Files.shareUnit(A.file(), B.file());
  }
  /// Whether each unit that reads \p File reads one of \p Others too.
  bool isAlwaysReadWith(const SourceFile &File,
                        ArrayRef<const SourceFile *> Others) const;
  ArrayRef<const Item *> itemsNamed(StringRef Name) const;
  /// The declarations of this kind and name that the code at \p From may mean.
  std::vector<const Item *> itemsNamed(StringRef Name, Item::Kind What,
                                       const Word &From) const;
  /// \p Function with its overloads, prototypes and definitions in all files.
  const std::vector<const Item *> &familyOf(const Item &Function) const;
  /// Whether a local variable or a member hides a global \p Name at \p At.
  bool isHidden(StringRef Name, const Word &At) const;
  bool isClass(StringRef Name, const Word &From) const {
    return !itemsNamed(Name, Item::Class, From).empty();
  }
  bool isMember(const Item &Of) const {
    return Of.Owner || isClass(Of.className(), *Of.First);
  }

  const Units Files;
  Expander Macros;

private:
  /// Those that all its includes stand in.
  const std::vector<StringRef> &namespacesAround(const SourceFile &File);

  std::map<const SourceFile *, std::vector<StringRef>> Surroundings;
  llvm::DenseMap<const SourceFile *, WordList> Lists;
  std::deque<Item> Items;
  llvm::StringMap<std::vector<const Word *>> Index;
  llvm::StringMap<std::vector<const Item *>> ItemsByName;
  mutable std::deque<std::vector<const Item *>> Families;
  mutable llvm::DenseMap<const Item *, const std::vector<const Item *> *>
      FamilyByMember;
  std::vector<const Word *> Strings;
  llvm::DenseMap<const Token *, unsigned> Expansions;
};

/// A declaration that the linker may join to others of its name.
struct Linkable {
  const Word *Name = nullptr;
  bool IsDefinition = false;
  bool IsInternal = false;
};
/// The positions in \p All of those that are one thing with the one at \p Seed:
/// they are read together, or one is the nearest definition of the other.
std::vector<size_t> linkedWith(size_t Seed, ArrayRef<Linkable> All,
                               const Project &Code);

} // namespace ttidy::source

#endif
