// PTX, parsed as far as rewriting needs: declarations, and statements with
// their operands as text.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_PTX_MODULE_H
#define TEXTURE_TIDY_RUNTIME_CHECK_PTX_MODULE_H

#include "runtime-check/report/Finding.h"
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ttidy::sanitizer::ptx {

struct Statement {
  std::string Guard; ///< Such as "%p1" or "!%p1".
  /// For a label, a brace or a directive, its whole text.
  std::string Opcode;
  std::vector<std::string> Operands;
  bool IsInstruction = false;
  int Location = -1; ///< In Module::Locations.
  unsigned Line = 0; ///< Of an instruction, in the PTX.

  /// "ld" for "ld.global.f32".
  std::string_view mnemonic() const;
  /// Also true of "shared" for "shared::cta".
  bool has(std::string_view Modifier) const;
  std::string text() const;
  /// Its first operand in brackets, if any.
  const std::string *address() const;
  bool writesRegister() const;
  /// A label, a jump, a call or the start of a call's arguments.
  bool endsBlock() const;
};

struct Function {
  std::string Name;
  std::string Header; ///< Everything before the body.
  std::vector<Statement> Body;
  bool IsKernel = false, IsDefined = false;
};

enum class Space { Global, Constant, Texture, Surface, Other };

struct Variable {
  Space Where = Space::Other;
  std::string Declaration, Initializer; ///< The latter starts with its "=".
};

struct Location {
  unsigned File = 0, Line = 0, Column = 0;
  int InlinedAt = -1;
  std::string NameLabel;
};

struct Module {
  std::string Version, Target;
  bool IsForDebugging = false;
  bool Fetches = false; ///< Some function has a texture fetch.
  std::map<std::string, Function, std::less<>> Functions;
  std::map<std::string, Variable, std::less<>> Variables;
  std::vector<Location> Locations;
  std::map<unsigned, std::string> Files;
  std::optional<FileTime> Built;              ///< For its frames.
  std::map<std::string, std::string> Strings; ///< Of .debug_str, by label.

  /// The innermost line outside CUDA's own headers.
  Frame sourceOf(const Statement &S) const;
  /// Whether S and all the calls that it is inlined into are in Thrust or CUB.
  /// Nothing if there is no line table.
  std::optional<bool> liesInLibrary(const Statement &S) const;
  /// The mangled names of the inlined functions around S, innermost first.
  std::vector<std::string_view> inlinedNames(const Statement &S) const;
};

/// Throws Unsupported if the text is not 64-bit PTX.
Module parse(std::string_view Text);

/// The names and registers in Text, as views into it.
std::vector<std::string_view> namesIn(std::string_view Text);

/// Splits at the commas outside brackets of any kind.
std::vector<std::string> splitList(std::string_view Text);

/// Text without the brackets or braces around it, if it has any.
std::string_view unwrapped(std::string_view Text);

/// The number that Text starts with, after any spaces; otherwise 0.
unsigned leadingNumber(std::string_view Text);

} // namespace ttidy::sanitizer::ptx

#endif
