// Source file -> IR. This header needs none of Clang's.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_FRONTEND_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_FRONTEND_H

#include "checker/base/Cache.h"
#include "checker/frontend/job/CompileJob.h"
#include "checker/ir/IR.h"
#include "llvm/Support/Error.h"

namespace ttidy::frontend {

/// Parses and lowers one file. Compile errors become Module::Obstacles; an
/// error is returned only if nothing could be analysed. \p Preambles keeps
/// precompiled headers between processes. Thread-safe.
llvm::Expected<ir::Module> compile(const CompileJob &Job,
                                   const Cache &Preambles = {});

} // namespace ttidy::frontend

#endif
