// One run of Clang's parser, and all that went wrong in it.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_PARSE_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_PARSE_H

#include "checker/frontend/job/Flags.h"
#include "checker/frontend/parse/SourceFiles.h"
#include "checker/source/CudaWords.h"
#include "clang/Basic/SourceLocation.h"
#include <memory>
#include <set>

namespace clang {
class ASTContext;
class CompilerInstance;
class DeclContext;
class FrontendAction;
class Parser;
class Preprocessor;
class SourceManager;
} // namespace clang

namespace ttidy::frontend {

/// The name under which ParseRequest::Preamble is included.
inline constexpr llvm::StringLiteral PreamblePath =
    "/texture-tidy-builtin/preamble.h";
inline constexpr llvm::StringLiteral FixedPartPath =
    "/texture-tidy-builtin/fixed.h";
inline constexpr llvm::StringLiteral EmptyFilePath =
    "/texture-tidy-builtin/empty.h";

struct ParseRequest {
  const CompileJob &Job;
  const Flags &Given;
  llvm::IntrusiveRefCntPtr<SourceFiles> Files;
  Language Lang = Language::Cuda;
  Pass Side = Pass::Host;
  std::string Preamble; ///< Read as a system header before the file.
  /// What comes before even that, as text and as Clang has compiled it. Both
  /// may be empty.
  std::string FixedPart;
  llvm::StringRef Precompiled;
};

/// A stand-in, and the type that it must be for a conversion to work or two
/// declarations to agree. Both are empty if there is no such pair.
struct SameType {
  std::string StandIn, Is;
};

struct CompileError {
  struct Note {
    unsigned Id = 0;
    clang::SourceLocation Loc;
    SameType Wants;
  };

  unsigned Id = 0; ///< One of clang::diag.
  clang::SourceLocation Loc;
  std::string Message;
  bool IsFatal = false; ///< Clang reports nothing after it.
  std::vector<Note> Notes;
  const clang::DeclContext *Scope = nullptr; ///< That the message names.
  std::string Name;                          ///< The first that it quotes.
  /// The classes in its types, qualified and each before its template
  /// arguments, and `int`.
  std::vector<std::string> Types;
  SameType Wants;
};

/// A position that outlives the parse.
struct Place {
  std::string Path;
  unsigned Line = 0;
  unsigned Column = 0;
  auto operator<=>(const Place &) const = default;
};

using Line = std::pair<std::string, unsigned>; ///< A path and a number.

inline Line lineOf(const Place &Where) { return {Where.Path, Where.Line}; }

class Backlog;
struct Inventory;

/// Where the program met a macro that a repair made up.
struct MacroUses {
  std::set<Line> Lines;
  bool IsTested = false;     ///< As by `#ifdef`.
  bool SwallowsSite = false; ///< It drops a launch or a texture operation.
};

struct Remark {
  Place Where;
  std::string Detail;
  auto operator<=>(const Remark &) const = default;
};

/// Texture code or a launch that isn't compiled, and what keeps it from that.
struct Inactive {
  Remark What;
  std::string Kernel; ///< Empty unless it is a launch.
};

/// What the preprocessor met in the user's files.
struct Preprocessing {
  std::set<std::string> UserFiles;
  std::set<Remark> MissingHeaders;
  std::set<std::string> Frameworks; ///< Our headers for those that it includes.
  std::string FirstHiddenHeader;    ///< Of a framework, as it is written.
  /// By the place of the kernel's name, or of the first texture operation.
  std::map<Place, Inactive> InactiveCode;
  std::set<Remark> KernelsInStrings; ///< Detail names a fetch.
  std::set<Remark> SwallowedLines;   ///< At the comment; Detail is the line.
  /// In templates that could not be instantiated; Detail names the template.
  std::map<Place, Inactive> UninstantiatedLaunches;
  bool TestsArchitecture = false; ///< Code may depend on `__CUDA_ARCH__`.
};

/// Whether any of the user's files does.
bool holdsTextureCode(const Preprocessing &Seen, SourceFiles &Files);

class ParsedUnit {
public:
  static llvm::Expected<std::unique_ptr<ParsedUnit>>
  parse(const ParseRequest &Request);
  ~ParsedUnit();

  /// Makes the instantiations that were put off, which may add errors. Only
  /// then can it be lowered.
  void complete();

  clang::ASTContext &context() const;
  const clang::SourceManager &sources() const;
  bool isKeyword(llvm::StringRef Word) const;
  bool isMacro(llvm::StringRef Word) const;
  /// Whether \p Word may be a parameter of the macro whose body \p Loc is in.
  bool mayBeMacroParameter(llvm::StringRef Word,
                           clang::SourceLocation Loc) const;
  /// Whether the program uses the global declaration of this name.
  bool refersTo(llvm::StringRef Name) const;
  /// Whether the user's code declares this name, in any scope.
  bool declares(llvm::StringRef Name) const;
  const Inventory &inventory() const;

  std::vector<CompileError> Errors;
  std::vector<clang::SourceLocation> LostLines; ///< Swallowed by comments.
  /// Those of instantiations that the program didn't ask for.
  std::vector<CompileError> TrialErrors;
  std::vector<clang::SourceLocation> UnusedTemplates; ///< That no trial fitted.
  Preprocessing Seen;
  std::map<std::string, MacroUses> StandInMacros;

private:
  class ParseAction;

  ParsedUnit();

  std::unique_ptr<clang::CompilerInstance> Compiler;
  std::unique_ptr<clang::FrontendAction> Action;
  /// It reads a template's body when that is first used.
  std::unique_ptr<clang::Parser> Reader;
  Backlog *PutOff = nullptr;
  mutable std::unique_ptr<Inventory> Contents;
};

/// Where a location was expanded; empty if that is in no file.
Place placeOf(const clang::SourceManager &Sources, clang::SourceLocation Loc);

/// The name that is spelt at Loc, which may be empty.
source::NameUse nameAt(const clang::SourceManager &Sources,
                       clang::SourceLocation Loc);

bool isUserCode(const clang::SourceManager &Sources, clang::SourceLocation Loc);

} // namespace ttidy::frontend

#endif
