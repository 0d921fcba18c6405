// `--lsp`: the Language Server Protocol on standard input and output.
#ifndef TEXTURE_TIDY_CHECKER_TOOL_LSP_SERVER_H
#define TEXTURE_TIDY_CHECKER_TOOL_LSP_SERVER_H

#include "checker/tool/CheckFiles.h"

namespace ttidy::tool::lsp {

/// Returns when the editor says so, or is gone.
ExitStatus serve(CommandLine Call);

} // namespace ttidy::tool::lsp

#endif
