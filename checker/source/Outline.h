// The declarations of a file that stand in namespaces and classes.
#ifndef TEXTURE_TIDY_CHECKER_SOURCE_OUTLINE_H
#define TEXTURE_TIDY_CHECKER_SOURCE_OUTLINE_H

#include "checker/source/Words.h"

namespace ttidy::source {

enum class Side : uint8_t { Host, Device, Both, Kernel };

struct Item {
  enum Kind : uint8_t { Function, Class, Alias, Other };

  Kind What = Other;
  const Word *First = nullptr, *Last = nullptr;
  const Word *Name = nullptr; ///< Null if it has none.
  /// Of a function. Branches of `#if` may give it several.
  std::vector<const Word *> ParameterLists;
  const Word *Body = nullptr;
  const Word *TemplateHead = nullptr; ///< The `<` after `template`.
  const Item *Owner = nullptr;        ///< The class that it stands in.
  std::vector<StringRef> Namespaces;
  Side Runs = Side::Host;
  bool IsInternal = false; ///< Static, or in an unnamed namespace.

  bool isFunction() const { return What == Function; }
  bool isTemplate() const {
    return TemplateHead || (Owner && Owner->isTemplate());
  }
  const Item &outermost() const { return Owner ? Owner->outermost() : *this; }
  /// The class that it stands in or is qualified with; empty if there is none.
  StringRef className() const;
  /// Whether \p Spelling is among its words outside of brackets.
  const Word *specifier(StringRef Spelling) const;
};

/// Adds to \p Items, and sets each word's `In`. The file is read inside
/// \p Namespaces.
void outline(std::vector<Word> &Words, std::deque<Item> &Items,
             ArrayRef<StringRef> Namespaces = {});

/// The word `namespace` if \p Brace opens one, or null.
const Word *namespaceOf(const Word &Brace);

/// Where the code at \p At runs, which a `__device__` lambda changes.
Side sideOf(const Word &At);
/// The head of the lambda whose body \p Brace opens, from its `[`; or null.
const Word *lambdaOf(const Word &Brace);
/// The parameter or local variable that \p Name stands for; or null.
const Word *localDeclarationOf(StringRef Name, const Word &At);

} // namespace ttidy::source

#endif
