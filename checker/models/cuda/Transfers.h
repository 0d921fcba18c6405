// What a copy or a fill does, whichever call asks for it.
#ifndef TEXTURE_TIDY_CHECKER_MODELS_CUDA_TRANSFERS_H
#define TEXTURE_TIDY_CHECKER_MODELS_CUDA_TRANSFERS_H

#include "checker/models/cuda/Cuda.h"

namespace ttidy::analysis::models {

struct TransferSide {
  Value Memory;   ///< Unset for the source of a fill.
  CopySide Shape; ///< It has a position only if it is an array.
};

struct TransferRequest {
  TransferSide To, From;
  Term Size = nullptr;          ///< Of a plain run of bytes.
  Term Stream = nullptr;        ///< Null for a call without `Async`.
  std::array<Term, 3> Extent{}; ///< As in a Transfer.
  Term Direction = nullptr;     ///< A `cudaMemcpyKind`.
};

void transfer(Call &C, TransferRequest Asked);

/// How a graph's node describes its transfer.
enum class NodeForm : uint8_t { Box, Bytes, ToSymbol, FromSymbol, Fill };
/// Queues the transfer that the arguments \p Given describe.
void transferForNode(const Call &C, NodeForm Form, llvm::ArrayRef<Value> Given,
                     Term Stream);

/// Whether the host can't touch it, so that a call need not wait for it.
bool isOnDevice(const Object *Memory);

/// Logs that the current call takes \p Pointer for the address of memory.
void notePointerUse(Machine &State, Value Pointer);

} // namespace ttidy::analysis::models

#endif
