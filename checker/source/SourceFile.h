// A file as it is on the disk: its tokens in every branch of `#if`, its macros
// and its includes.
#ifndef TEXTURE_TIDY_CHECKER_SOURCE_SOURCEFILE_H
#define TEXTURE_TIDY_CHECKER_SOURCE_SOURCEFILE_H

#include "checker/base/Finding.h"
#include "checker/source/Lexer.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include <deque>

namespace ttidy::source {

using llvm::ArrayRef;
using llvm::StringRef;

class SourceFile;

/// One branch of an `#if`. Include guards, `#if 0` and `#if 1` have none.
struct Branch {
  const Branch *Outer = nullptr;
  const Branch *Earlier = nullptr; ///< Of the same `#if`.
  std::string Test;                ///< An expression; empty for `#else`.
  const SourceFile *File = nullptr;
  uint32_t Start = 0; ///< Of the line after the directive.
};

/// Whether only an editor's parser reads the code in \p Under.
bool isForEditors(const Branch *Under);

struct Token {
  /// The last three mark where alternatives begin, divide and end.
  enum Kind : uint8_t { Code, If, Else, Endif };

  StringRef Text;
  const SourceFile *File = nullptr;
  uint32_t Offset = 0;
  const Branch *Under = nullptr;
  Kind What = Code;
  bool FollowsDirective = false;
  /// Where the `#define` that holds it begins, plus 1; 0 outside of macros.
  uint32_t Definition = 0;

  uint32_t end() const { return Offset + static_cast<uint32_t>(Text.size()); }
  /// Whether both lie in one macro's body, or outside of macros in one file.
  /// The tokens between such two are adjacent in memory.
  bool isBeside(const Token &Other) const {
    return File == Other.File && Definition == Other.Definition;
  }
  /// Whether \p Other is beside it and comes later.
  bool leadsTo(const Token &Other) const {
    return isBeside(Other) && Offset < Other.Offset;
  }
  Place place() const;
};

struct Macro {
  Token Name;
  bool TakesArguments = false;
  bool IsVariadic = false;
  std::vector<StringRef> Parameters;
  std::vector<Token> Body;
  uint32_t Undefined = UINT32_MAX; ///< Where its own file undefines it.
};

struct Include {
  StringRef Name;
  const Branch *Under = nullptr;
  uint32_t Start = 0, End = 0; ///< Of its line, with the line's end.
  bool IsQuoted = false;
  bool IsForced = false; ///< By a flag, and so before the file begins.
};

class SourceFile {
public:
  /// \p Text must outlive this, and end in a null.
  SourceFile(std::string Path, StringRef Text);
  SourceFile(const SourceFile &) = delete;
  SourceFile &operator=(const SourceFile &) = delete;

  uint32_t startOfLine(uint32_t Offset) const;
  /// Before the line's end.
  uint32_t endOfLine(uint32_t Offset) const;
  StringRef indentationAt(uint32_t Offset) const;
  Place placeOf(uint32_t Offset) const;
  /// Nothing for a place in another file, or past the last line.
  std::optional<uint32_t> offsetOf(const Place &Where) const;

  const std::string Path;
  const StringRef Text;
  std::vector<Token> Tokens; ///< Outside of directives.
  std::deque<Macro> Macros;
  std::vector<Include> Includes;
  /// After the include guard or `#pragma once`, if there is one.
  uint32_t ContentStart = 0;

private:
  class Reader;

  std::string Lexed; ///< Text, with the gaps in `<< <` closed.
  std::deque<Branch> Branches;
  mutable std::vector<StringRef> Lines; ///< Split when first needed.

  ArrayRef<StringRef> lines() const;
};

/// From the start of \p First to the end of \p Last, which is beside it.
StringRef textOf(const Token &First, const Token &Last);
} // namespace ttidy::source

#endif
