// All that the sanitizer keeps in a checked process, and the table of the calls
// that it follows.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_SESSION_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_SESSION_H

#include "runtime-check/inject/Collector.h"
#include "runtime-check/inject/Replay.h"
#include "runtime-check/inject/Stacks.h"
#include "runtime-check/report/Filters.h"
#include <bit>
#include <cupti.h>
#include <mutex>
#include <span>

namespace ttidy::sanitizer {

class Session final : public Reporter {
public:
  explicit Session(const Settings &Chosen);

  void report(Finding F) override;
  void gap(const std::string &Text, const std::string &Kernel) override;
  void count(std::optional<Coverage> From, std::optional<Coverage> To) override;
  /// Says that a call could not be followed.
  void lose(std::string_view Why);
  /// Counts the launch as excluded, if the user's filters exclude it.
  bool exclude(const std::string &Symbol, StreamId Stream);
  void skipLaunch(const std::string &Symbol, const std::string &Why,
                  StreamId Stream);
  /// The same for work that may also record events and wait for them.
  void skipOpaqueWork(const std::string &Symbol, const std::string &Why);

  void endContext(ContextId Context, bool IsReset);
  const CudaLimits &limitsOf(ContextId Context);
  /// Frees memory in the model, before a call that unmaps it without waiting.
  void forgetMemory(uint64_t Base);

  // Loading a module and freeing memory wait for the whole device, which may be
  // waiting for the program. So they are done only when it is idle. Context
  // must be the current one.
  CUresult queryStreams(ContextId Context);
  /// Waits for a short time at most, and not again until it was seen idle.
  bool becomesIdle(ContextId Context);
  /// Throws Unsupported if it doesn't.
  void requireIdle(ContextId Context);
  /// Returns whether any may have been freed.
  bool freeShadows(ContextId Context);

  void endTurn();
  /// Something has happened that a plan may depend on.
  void forgetRoutines() {
    if (!Routines.empty())
      Routines.clear();
  }

  /// The driver's queue holds about a thousand launches, and each result that
  /// is due has two helper kernels there.
  static constexpr size_t MostDue = 96;

  /// Held by every handler; guards all else.
  std::mutex Lock;
  /// Held through a launch call, so that no other thread's launch gets between
  /// a kernel and its helpers. Taken before Lock.
  std::timed_mutex Turn;
  bool TurnIsStuck = false;
  /// The threads that are in a call which may give the device work.
  std::atomic<unsigned> Queuing = 0;
  std::atomic<bool> IsForked = false;

  const Settings Chosen;
  const KernelFilter Included, Excluded;
  Journal Log;
  Stacks Traces;
  Tracker State;
  Kernels Code;
  std::map<uint64_t, ReferenceCalls> References;
  std::map<ContextId, Workspace> Workspaces;
  std::map<StackId, std::string> KernelLaunchedAt;
  Collector Results;
  /// The routine launches since then, by kernel, shape and arguments.
  std::unordered_map<std::string, std::shared_ptr<QueuedLaunch>> Routines;
  std::map<CUstream, ContextId> Streams;
  unsigned Captures = 0; ///< In progress.
  std::map<CUgraphExec, std::shared_ptr<Replay>> Graphs;
  std::unordered_map<size_t, StackId> NodeOrigins;
  std::map<uint64_t, unsigned> ImportCounts; ///< Of other processes' memory.
  std::map<CUgraphicsResource, std::vector<std::weak_ptr<Memory>>>
      GraphicsMemory;

private:
  std::set<ContextId> HeldContexts;
  std::map<ContextId, CudaLimits> Limits;
  std::map<std::string, uint64_t> Records;
};

/// Holds the session's lock, and keeps our own CUDA calls from coming back to
/// us. False, and nothing is held, if this thread is already inside, or in a
/// forked child.
class OwnCalls {
public:
  explicit OwnCalls(Session &S);
  OwnCalls(const OwnCalls &) = delete;
  OwnCalls &operator=(const OwnCalls &) = delete;
  ~OwnCalls();
  explicit operator bool() const { return Locked.mutex() != nullptr; }
  static bool areInProgress();

  std::unique_lock<std::mutex> Locked;

private:
  int Errno = errno;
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
  Caller caller() const;
  /// The handle for our own calls, in which null is the legacy stream.
  CUstream stream(CUstream Given) const {
    return !Given && PerThreadStream ? CU_STREAM_PER_THREAD : Given;
  }
  StreamId streamId(CUstream Given) const;
  /// Work on such a stream only becomes part of a graph.
  bool isCapturing(CUstream Given) const;
  /// Tries to, until the call ends. It may release the lock meanwhile.
  void takeTurn() const;
  /// Throws Unsupported unless helper kernels can be queued on this stream.
  void requireRoom(CUstream Given, size_t MostDue) const;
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
std::span<const Handler> moduleHandlers();
std::span<const Handler> graphHandlers();
std::span<const Handler> mappingHandlers();
std::span<const Handler> refusalHandlers();

/// Whether a field that the program may have left unset holds an enumerator.
template <typename Enum> bool isValid(const Enum &Field, Enum Last) {
  return std::bit_cast<unsigned>(Field) <= static_cast<unsigned>(Last);
}

Format formatOf(CUarray_format Kind, unsigned Components);
/// Also for an array that we didn't see made, such as one from OpenGL.
MemoryPtr arrayOf(const Call &C, CUarray Handle);
MemoryPtr mipmapOf(const Call &C, CUmipmappedArray Handle);
/// Likewise for pinned memory, a __device__ variable or an imported buffer.
/// Null if CUDA doesn't know the address.
MemoryPtr adoptMemory(const Call &C, uint64_t Address);
/// For the nodes of a graph.
void followCopy(const Call &C, StreamId Stream, const CUDA_MEMCPY3D &Copy);
void followFill(const Call &C, StreamId Stream,
                const CUDA_MEMSET_NODE_PARAMS &Fill);

} // namespace ttidy::sanitizer

#endif
