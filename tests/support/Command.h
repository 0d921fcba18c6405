// Runs the programs that a user has beside `texture-tidy`.
#ifndef TEXTURE_TIDY_TESTS_SUPPORT_COMMAND_H
#define TEXTURE_TIDY_TESTS_SUPPORT_COMMAND_H

#include "tests/support/Tool.h"

namespace ttidy::test {

/// Runs Script with `sh -e` in Folder. `$TIDY` is the binary under test, and
/// git knows a user and none of this machine's settings.
ToolRun runShell(const ScratchFolder &Folder, const llvm::Twine &Script);

bool isInstalled(llvm::StringRef Program);

/// Text with the first From in it replaced; there must be one.
std::string replaced(std::string Text, llvm::StringRef From,
                     llvm::StringRef To);

} // namespace ttidy::test

#endif
