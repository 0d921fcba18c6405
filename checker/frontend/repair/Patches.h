// Edits for code that can't take a stand-in as it is written. Each returns
// whether the error is of its kind, and Files has an edit for it.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_REPAIR_PATCHES_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_REPAIR_PATCHES_H

#include "checker/frontend/parse/Parse.h"

namespace ttidy::frontend {

/// A spelling location in one of the user's files.
struct Spot {
  std::string Path;
  llvm::StringRef Before; ///< The file's text up to it.
};

std::optional<Spot> spotOf(const clang::SourceManager &Sources,
                           clang::SourceLocation Loc);

/// What Before holds of the declaration or statement that it ends in.
llvm::StringRef headOf(llvm::StringRef Before);

/// Text as blanks, with its lines kept.
std::string blanked(llvm::StringRef Text);

/// Whatever missing type a kernel returns, it is `void`.
bool patchKernelResult(const ParsedUnit &Unit, const CompileError &Error,
                       SourceFiles &Files);

/// A missing macro may have brought its own semicolon.
bool patchSemicolon(const ParsedUnit &Unit, const CompileError &Error,
                    llvm::function_ref<bool(llvm::StringRef)> IsMissing,
                    SourceFiles &Files);

bool patchForStandIn(const ParsedUnit &Unit, const CompileError &Error,
                     SourceFiles &Files);

/// Turns `table->cuInit`, where the table's type is missing, into `cuInit`.
/// Returns the function's name, or nothing if the error is of another kind.
llvm::StringRef patchApiTable(const ParsedUnit &Unit, const CompileError &Error,
                              SourceFiles &Files);

/// Makes a member that our class lacks the member of a stand-in. Returns
/// whether the error is of that kind.
bool patchFrameworkMember(const ParsedUnit &Unit, const CompileError &Error,
                          SourceFiles &Files);

} // namespace ttidy::frontend

#endif
