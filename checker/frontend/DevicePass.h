// Joins the two passes of a file whose code depends on `__CUDA_ARCH__`.
#ifndef TEXTURE_TIDY_CHECKER_FRONTEND_DEVICEPASS_H
#define TEXTURE_TIDY_CHECKER_FRONTEND_DEVICEPASS_H

#include "checker/ir/IR.h"

namespace ttidy::frontend {

/// Gives Host's kernels and device functions the bodies that they have in
/// Device. A function that both sides call gets a DeviceVersion if it differs.
void mergeDevicePass(ir::Module &Host, const ir::Module &Device);

/// The index of a file in Module::Files, where it is added if it is new.
uint32_t internFile(ir::Module &Module, const ir::File &File);

} // namespace ttidy::frontend

#endif
