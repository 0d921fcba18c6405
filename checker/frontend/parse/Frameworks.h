// Libraries whose buffer types we declare ourselves, with bodies: OpenCV,
// PyTorch and Kokkos. The headers are in checker/cuda/headers/frameworks.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_FRAMEWORKS_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_FRAMEWORKS_H

#include "checker/frontend/parse/Parse.h"

namespace ttidy::frontend {

/// Defined before a parse that is not to use our headers.
inline constexpr llvm::StringLiteral OwnHeadersMacro = "__TT_OWN_FRAMEWORKS";
/// Defined by a parse in which ours took the place of a header that exists.
inline constexpr llvm::StringLiteral HidesHeaderMacro = "__TT_HIDES_FRAMEWORK";

/// Whether the user's code tests how a framework was built, or its version.
bool testsFrameworkBuild(const ParsedUnit &Unit, SourceFiles &Files);

} // namespace ttidy::frontend

#endif
