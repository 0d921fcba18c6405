// YAML text -> a tree whose nodes know their place, for error messages.
#ifndef TEXTURE_TIDY_CHECKER_CONFIG_YAMLDOCUMENT_H
#define TEXTURE_TIDY_CHECKER_CONFIG_YAMLDOCUMENT_H

#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace ttidy::config {

struct YAMLNode {
  enum Shape { Null, Scalar, List, Map } Is = Null;
  std::string Text;
  std::vector<YAMLNode> Children;
  size_t Offset = 0;
  std::string Key; ///< For the child of a map.
  size_t KeyOffset = 0;

  const YAMLNode *find(llvm::StringRef ChildKey) const;
};

struct YAMLDocument {
  std::string Name;
  std::string Text;
  YAMLNode Root;

  /// Fails on bad syntax, a repeated key and a second document.
  static llvm::Expected<YAMLDocument> parse(llvm::StringRef Text,
                                            llvm::StringRef Name);

  /// `name:line:column: message`.
  llvm::Error error(size_t Offset, const llvm::Twine &Message) const;
};

} // namespace ttidy::config

#endif
