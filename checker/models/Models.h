// What library calls mean: the CUDA runtime and driver, device functions, and
// the parts of C and C++ that have no body to interpret.
#ifndef TEXTURE_TIDY_CHECKER_MODELS_MODELS_H
#define TEXTURE_TIDY_CHECKER_MODELS_MODELS_H

#include "checker/base/CudaLimits.h"
#include "checker/exec/Model.h"
#include "llvm/Support/Error.h"

namespace ttidy::analysis::models {

/// \p Hardware says where a bind that returns an offset puts texel 0.
ModelTable builtinModels(const CudaLimits &Hardware = {});

/// Add the functions that a user describes, in a list with `;` between them.
/// docs/configuration.md has the notation.
llvm::Error addUserAllocators(ModelTable &Table, llvm::StringRef Descriptions);
llvm::Error addUserBinders(ModelTable &Table, llvm::StringRef Descriptions);

} // namespace ttidy::analysis::models

#endif
