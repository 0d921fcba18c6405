// How the frontend reads code that has been migrated to texture_binding.h.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_BINDINGS_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_BINDINGS_H

#include "checker/frontend/Frontend.h"
#include <optional>

namespace ttidy::frontend {

/// The migration edits every branch of an `#if`, so one that it has edited
/// needs checking too. This is \p Job with the macros that turn on the inactive
/// bindings of \p Parsed; nothing if there are none, or if the job sets macros,
/// since it then tells how the program is built.
std::optional<CompileJob> withBindingsSwitchedOn(const CompileJob &Job,
                                                 const ir::Module &Parsed);

} // namespace ttidy::frontend

#endif
