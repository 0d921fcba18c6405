// What a file may have to do with textures and with other files, told from its
// tokens. Where these leave a doubt, the answer is yes.
#ifndef TEXTURE_TIDY_CHECKER_SOURCE_SUMMARY_H
#define TEXTURE_TIDY_CHECKER_SOURCE_SUMMARY_H

#include "llvm/ADT/StringRef.h"
#include <string>
#include <vector>

namespace ttidy::source {

struct Summary {
  /// It names a texture, a surface, a read-only load or a CUDA array.
  bool HasTextures = false;
  bool HasRestrict = false;
  bool HasDeviceCode = false;
  bool HasMain = false; ///< Under no `#if`, so that it surely is a program.
  // Sorted hashes of names, without their qualifiers.
  std::vector<uint64_t> Uses;       ///< Called or declared.
  std::vector<uint64_t> Exports;    ///< Defined, and of use to other files.
  std::vector<uint64_t> OuterNames; ///< Outside of brackets and bodies.
  /// A name and its signature, which roughly tells overloads and members apart.
  std::vector<std::pair<uint64_t, uint64_t>> Declares;
  /// Signatures, and the names alone.
  std::vector<uint64_t> Defines;

  /// A definition in a class, or with a qualifier, that other files may use.
  /// Whether its plain name reaches it depends on what the scope is.
  struct Member {
    uint64_t Scope = 0, Name = 0;
    auto operator<=>(const Member &) const = default;
  };
  std::vector<Member> Members;
  /// Those that it defines or opens. A base is a way to a member.
  std::vector<uint64_t> Classes, DerivedClasses, Namespaces;

  /// One that may make, paste or change the name of a declaration.
  struct NamingMacro {
    uint64_t Name = 0;
    std::string Directive;
    std::vector<uint64_t> Mentions;
  };
  std::vector<NamingMacro> Macros;
};

/// The use of a name that is declared `virtual`.
uint64_t virtualKeyOf(uint64_t Name);

/// \p Text ends in a null.
Summary summaryOf(llvm::StringRef Text);

/// Adds what \p Text holds once its macros are expanded, with \p Directives
/// before it.
void addExpanded(Summary &To, llvm::StringRef Directives, llvm::StringRef Text);

} // namespace ttidy::source

#endif
