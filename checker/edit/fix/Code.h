// A file as tokens, with the calls and statements that fixes edit. Tokens are
// what is on the disk, so no repair of ours and no macro stands in between.
#ifndef TEXTURE_TIDY_CHECKER_EDIT_FIX_CODE_H
#define TEXTURE_TIDY_CHECKER_EDIT_FIX_CODE_H

#include "checker/source/Edits.h"
#include "checker/source/Words.h"
#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"
#include <optional>

namespace ttidy::fix {

/// Tokens from First up to End.
struct Range {
  size_t First = 0, End = 0;

  size_t size() const { return End - First; }
  bool contains(size_t Token) const { return Token >= First && Token < End; }
};

struct Call {
  size_t Name = 0;
  Range Parentheses;
  llvm::SmallVector<Range> Arguments;
  llvm::SmallVector<Range, 4> Configuration; ///< Of a launch.
};

/// An expression or a declaration, with its semicolon.
struct Statement {
  Range Tokens;
  Range Block; ///< The braces around it.
  /// It is the body of an `if` or a loop, without braces of its own.
  bool IsBare = false;
};

class Code {
public:
  /// \p Text must outlive this.
  Code(std::string Path, llvm::StringRef Text);

  /// Empty past either end.
  llvm::StringRef operator[](size_t Token) const {
    return Token < Tokens.size() ? Tokens[Token].Text : "";
  }
  Range all() const { return {0, Tokens.size()}; }
  llvm::StringRef text(Range Of) const;
  bool areEqual(Range A, Range B) const;
  bool isName(size_t Token) const;
  /// Null outside of any `#if`.
  const source::Branch *branchOf(size_t Token) const {
    return written(Token).Under;
  }
  /// Whether the body of one of the file's macros has \p Name.
  bool isInMacro(llvm::StringRef Name) const;
  /// The tokens of \p Among that are spelt so.
  llvm::SmallVector<size_t> find(llvm::StringRef Spelling, Range Among) const;

  /// Nothing for a place in another file, or in a directive.
  std::optional<size_t> tokenAt(const Place &Where) const;
  /// The bracket that pairs with \p Token, and the one that encloses it.
  std::optional<size_t> partnerOf(size_t Token) const;
  std::optional<size_t> openerOf(size_t Token) const;
  /// The call or the launch whose function's name begins at \p Token.
  std::optional<Call> callAt(size_t Token) const;
  /// Nothing if \p Token is in a condition or a `return`, or if a directive
  /// divides the statement.
  std::optional<Statement> statementAround(size_t Token) const;
  /// The end of the statement of \p Block, compound or not, that has \p Token.
  size_t endOfTopStatement(Range Block, size_t Token) const;

  Edit replace(Range Old, const llvm::Twine &New) const;
  Edit insertBefore(size_t Token, const llvm::Twine &New) const;
  Edit insertAfter(size_t Token, const llvm::Twine &New) const;
  /// These indent \p Lines as the statement is, and add braces if it needs
  /// them.
  std::vector<Edit> addBefore(const Statement &Next,
                              llvm::StringRef Lines) const;
  /// \p Model is a token on a line of the right indentation.
  Edit addAfter(size_t LastToken, size_t Model, llvm::StringRef Lines) const;
  /// With its line, if it has that to itself.
  Edit remove(Range Old) const;
  /// The text of \p Of, without the indentation of its first line on the
  /// others.
  std::string unindented(Range Of) const;

private:
  const source::Token &written(size_t Token) const {
    return *Tokens[Token].Origin;
  }
  std::optional<size_t> indexOf(const source::Word *Of) const;
  llvm::StringRef indentationOf(size_t Token) const {
    return File.indentationAt(written(Token).Offset);
  }
  llvm::SmallVector<Range> split(Range Inside) const;
  size_t skipHeads(size_t First) const;

  const source::SourceFile File;
  const source::WordList List;
  const llvm::ArrayRef<source::Word> Tokens;
  llvm::StringMap<std::vector<size_t>> BySpelling;
};

} // namespace ttidy::fix

#endif
