// Learns the bounds and lifetimes of PyTorch's tensors, which CUDA never sees.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_TENSORS_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_TENSORS_H

namespace ttidy::sanitizer {

struct Call;

/// Call it before memory is allocated. It does nothing without PyTorch.
void followTensors(const Call &C);

} // namespace ttidy::sanitizer

#endif
