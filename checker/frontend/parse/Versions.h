// Which toolkit and which host compiler the user's code is told that it has.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_VERSIONS_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_PARSE_VERSIONS_H

#include "checker/frontend/parse/Parse.h"

namespace ttidy::frontend {

/// `CUDART_VERSION` for the bundled declarations: the build's, or else the
/// latest that the unit's code can be built with.
unsigned cudaVersionFor(const Flags &Given, const source::Inclusions &Included,
                        SourceFiles &Files);

/// The build's architecture, or else the first with dependent launches if the
/// unit has them: their waits are written for it alone. 0 for the default.
unsigned architectureFor(const Flags &Given, const source::Inclusions &Included,
                         SourceFiles &Files);

/// Shows the user's files GCC's macros, unless the build uses Clang. The
/// system's headers must still know that Clang reads them.
void poseAsHostCompiler(clang::Preprocessor &PP, const Flags &Given);

} // namespace ttidy::frontend

#endif
