// All that the sanitizer keeps in a checked process, and the table of the calls
// that it follows.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_SESSION_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_SESSION_H

#include "runtime-check/inject/Kernels.h"
#include "runtime-check/inject/Stacks.h"
#include "runtime-check/inject/Workspace.h"
#include "runtime-check/report/Filters.h"
#include <cupti.h>
#include <mutex>
#include <span>

namespace ttidy::sanitizer {

class Session final : public Reporter {
public:
  explicit Session(const Settings &Chosen);

  void report(Finding F) override;
  void gap(const std::string &Text) override;
  void endContext(ContextId Context, bool IsReset);
  const CudaLimits &limitsOf(ContextId Context);

  /// Held by every handler; guards all else.
  std::mutex Lock;
  /// Held from the start of an instrumented launch to its end. Taken before
  /// Lock.
  std::mutex Running;

  const Settings Chosen;
  const KernelFilter Included, Excluded;
  Journal Log;
  Stacks Traces;
  Tracker State;
  Kernels Code;
  std::map<uint64_t, ReferenceCalls> References;
  std::map<ContextId, Workspace> Workspaces;
  std::map<StackId, std::string> KernelLaunchedAt;

private:
  std::map<ContextId, CudaLimits> Limits;
  std::map<std::string, uint64_t> Records;
};

/// One CUDA call, before or after it runs.
struct Call {
  Session &S;
  const CUpti_CallbackData &Data;
  std::unique_lock<std::mutex> &Locked;
  bool PerThreadStream; ///< What its null stream means.

  /// A call's variants for per-thread streams have the same parameters.
  template <typename Parameters> Parameters &parameters() const {
    // CUPTI hands out the copy that the driver goes on to use.
    return *static_cast<Parameters *>(const_cast<void *>(Data.functionParams));
  }
  bool succeeded() const {
    return !*static_cast<const int *>(Data.functionReturnValue);
  }
  ContextId context() const { return idOf(Data.context); }
  /// The handle for our own calls, in which null is the legacy stream.
  CUstream stream(CUstream Given) const {
    return !Given && PerThreadStream ? CU_STREAM_PER_THREAD : Given;
  }
  StreamId streamId(CUstream Given) const;
  /// Work on such a stream only becomes part of a graph.
  bool isCapturing(CUstream Given) const;
};

enum class Phase : uint8_t { Before, After, OnSuccess };

struct Handler {
  std::string_view Function; ///< A last '*' matches what no other name does.
  Phase When;
  void (*Run)(const Call &);
};

std::span<const Handler> memoryHandlers();
std::span<const Handler> streamHandlers();
std::span<const Handler> textureHandlers();
std::span<const Handler> launchHandlers();

Format formatOf(CUarray_format Kind, unsigned Components);
/// Also for an array that we didn't see made, such as one from OpenGL.
MemoryPtr arrayOf(const Call &C, CUarray Handle);

} // namespace ttidy::sanitizer

#endif
