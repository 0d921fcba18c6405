// Expands the project's macros in every way that some build could: a macro with
// several definitions gives alternatives, as an `#if` does.
#ifndef TEXTURE_TIDY_CHECKER_SOURCE_EXPANSION_H
#define TEXTURE_TIDY_CHECKER_SOURCE_EXPANSION_H

#include "checker/source/Units.h"
#include "checker/source/Words.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/StringSaver.h"
#include <optional>

namespace ttidy::source {

class Expander {
public:
  explicit Expander(const Units &Files);
  /// For a file alone, whatever it includes.
  explicit Expander(const SourceFile &File) { add(File); }

  /// Nothing if the result would be too large.
  std::optional<std::vector<Piece>> expand(const SourceFile &File);
  /// In all files.
  ArrayRef<const Macro *> definitionsOf(StringRef Name) const;

private:
  using Pieces = std::vector<Piece>;

  void add(const SourceFile &File);
  std::vector<const Macro *> visible(const Piece &Name) const;
  void expand(ArrayRef<Piece> In, Pieces &Out);
  void substitute(const Macro &Definition, const Piece &Name,
                  ArrayRef<Piece> List, Pieces &Out);

  const Units *Files = nullptr;
  llvm::StringMap<std::vector<const Macro *>> Macros;
  llvm::StringSet<> Functions; ///< Names that are declared as one somewhere.
  std::vector<StringRef> Active;
  int64_t Budget = 0;
  llvm::BumpPtrAllocator Arena;
  llvm::StringSaver Pasted{Arena};
};

} // namespace ttidy::source

#endif
