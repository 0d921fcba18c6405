// Texture and surface references -> objects, as edits of the files on the disk.
//
//   files -> Project -> References -> changes for each -> groups -> fixes
//
// It reads tokens and not Clang's tree, since every branch of `#if` and every
// use of a macro must stay right, and a parse shows only one build.
#ifndef TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_MIGRATION_H
#define TEXTURE_TIDY_CHECKER_EDIT_MIGRATE_MIGRATION_H

#include "checker/report/Report.h"
#include "checker/report/SourceCache.h"
#include "checker/source/Includes.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace ttidy::migrate {

inline constexpr llvm::StringLiteral Rule = "texture-legacy-reference";

/// Findings for the references in \p Files that no parse has met, and so are
/// not among \p Parsed: those under an inactive `#if` or in an unused template.
/// An outdated copy of the header gets one too.
std::vector<Finding>
findUnparsedReferences(llvm::ArrayRef<source::SearchPath> Files,
                       llvm::ArrayRef<Finding> Parsed, SourceCache &Sources);

/// Why a file must be left alone, as in "is excluded"; empty if it need not.
using WhyUnwritable = llvm::function_ref<std::string(llvm::StringRef)>;

/// Gives each of the rule's findings a fix or a refusal. References without a
/// finding stay. Those that must migrate together get the same fix. \p Files
/// are all that may use a reference, whether or not they were checked.
void planMigration(llvm::MutableArrayRef<ReportedFinding> Findings,
                   llvm::ArrayRef<source::SearchPath> Files,
                   WhyUnwritable Unwritable, llvm::StringRef HeaderFolder,
                   SourceCache &Sources);

} // namespace ttidy::migrate

#endif
