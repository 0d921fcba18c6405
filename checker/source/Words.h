// Code with its brackets matched, and the small questions of syntax that can be
// answered without a parse.
#ifndef TEXTURE_TIDY_CHECKER_SOURCE_WORDS_H
#define TEXTURE_TIDY_CHECKER_SOURCE_WORDS_H

#include "checker/source/SourceFile.h"

namespace ttidy::source {

struct Item;

/// A token, or what a macro has made of one.
struct Piece {
  StringRef Text;
  /// Where it is spelt, which is where an edit of it goes.
  const Token *Origin = nullptr;
  /// Itself, or the name of the outermost macro whose body it comes from.
  const Token *Site = nullptr;
  Token::Kind What = Token::Code;
  bool IsPasted = false; ///< Origin is only its first part.
  bool IsExpanded = false;
};

/// As they are written.
std::vector<Piece> piecesOf(const SourceFile &File);

/// A file's words are adjacent in memory, with an empty one before and two
/// after.
struct Word : Piece {
  /// Its neighbours in one build: alternatives to it are passed over.
  const Word *Before = nullptr, *After = nullptr;
  const Word *Partner = nullptr; ///< Of a bracket.
  const Word *Opener = nullptr;  ///< The bracket that it is in, if any.
  const Item *In = nullptr;      ///< The innermost declaration.
  /// A bracket whose partner depends on the build.
  bool IsSplit = false;

  bool is(StringRef Spelling) const { return Text == Spelling; }
  bool isOneOf(std::initializer_list<StringRef> Spellings) const {
    return llvm::is_contained(Spellings, Text);
  }
  bool opens() const { return Partner > this; }
  /// The next word at the same depth of brackets.
  const Word *skip() const { return (opens() ? Partner : this) + 1; }
  const SourceFile &file() const { return *Site->File; }
};

struct WordList {
  std::vector<Word> Words;
  const Word *Unmatched = nullptr; ///< The first bracket without a partner.

  /// Without the empty ones.
  ArrayRef<Word> code() const {
    return ArrayRef(Words).drop_front().drop_back(2);
  }
};

WordList linkWords(ArrayRef<Piece> Pieces);

/// The `>` that ends the template arguments which \p Open begins, or null.
const Word *closerOfAngle(const Word &Open);
/// The `<` of the template arguments that \p Close ends, or null.
const Word *openerOfAngle(const Word &Close);
/// What follows \p Name and its template arguments.
const Word &afterName(const Word &Name);
/// The first word of the qualified name that ends in \p Name.
const Word &startOfName(const Word &Name);
/// The name before the template arguments and the bracket \p Open, or null.
const Word *nameBefore(const Word &Open);

/// \p Open, the commas between its items, and its partner.
std::vector<const Word *> delimitersOf(const Word &Open,
                                       bool AreParameters = false);
bool isEmptyList(const Word &Open);
/// Whether they stand in one macro or outside of all, in this order.
bool areWrittenInOrder(ArrayRef<const Word *> Words);

/// Whether a variable or a function is declared with \p Name, as in `T *name`.
bool declares(const Word &Name);
bool isMemberAccess(const Word &Name);

/// The first word of the statement of a block that has \p At, and its last.
std::pair<const Word *, const Word *> statementAround(const Word &At);

} // namespace ttidy::source

#endif
