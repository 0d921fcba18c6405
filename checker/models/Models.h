// What library calls mean: the CUDA runtime and driver, device functions, and
// the parts of C and C++ that have no body to interpret.
#ifndef TEXTURE_TIDY_CHECKER_MODELS_MODELS_H
#define TEXTURE_TIDY_CHECKER_MODELS_MODELS_H

#include "checker/analysis/Model.h"
#include "llvm/Support/Error.h"

namespace ttidy::models {

analysis::ModelTable builtinModels();

/// Add the functions that a user describes, in a list with `;` between them.
/// docs/configuration.md has the notation.
llvm::Error addUserAllocators(analysis::ModelTable &Table,
                              llvm::StringRef Descriptions);
llvm::Error addUserBinders(analysis::ModelTable &Table,
                           llvm::StringRef Descriptions);

} // namespace ttidy::models

#endif
