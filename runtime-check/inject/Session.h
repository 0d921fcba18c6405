// All that the sanitizer keeps in a checked process, and the table of the calls
// that it follows.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_SESSION_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_SESSION_H

#include "runtime-check/inject/Collector.h"
#include "runtime-check/inject/Contexts.h"
#include "runtime-check/inject/Recorder.h"
#include "runtime-check/inject/Replay.h"
#include "runtime-check/report/Filters.h"
#include <bit>
#include <cupti.h>
#include <mutex>
#include <span>

namespace ttidy::sanitizer {

struct GraphTable {
  std::map<CUgraphExec, std::shared_ptr<Replay>> Replays;
  std::unordered_map<size_t, StackId> NodeOrigins;
  unsigned Captures = 0; ///< In progress.
};

/// Memory that belongs to other processes or to a graphics API.
struct Imports {
  std::map<uint64_t, unsigned> OpenCounts;
  std::map<CUgraphicsResource, std::vector<std::weak_ptr<Memory>>> Graphics;
};

/// A launch that is cleared at once when it is made again.
struct Routine {
  std::shared_ptr<QueuedLaunch> First;
  uint64_t Version; ///< The model's, while it holds.
};

/// Owns the parts, and does what takes several of them.
class Session {
public:
  explicit Session(const Settings &Chosen);

  /// Counts the launch as excluded, if the user's filters exclude it.
  bool exclude(const std::string &Symbol, StreamId Stream);
  void skipLaunch(const std::string &Symbol, const std::string &Why,
                  StreamId Stream);
  /// The same for work that may also record events and wait for them.
  void skipOpaqueWork(const std::string &Symbol, const std::string &Why);

  void endContext(ContextId Context, bool IsReset);
  /// Frees memory in the model, before a call that unmaps it without waiting.
  void forgetMemory(uint64_t Base);

  /// Only if the device becomes idle. Returns whether any may have been freed.
  bool freeShadows(ContextId Context);

  /// The driver's queue holds about a thousand launches, and each result that
  /// is due has two helper kernels there.
  static constexpr size_t MostDue = 96;

  /// Held by every handler; guards all else.
  std::mutex Lock;
  std::atomic<bool> IsForked = false;
  const Settings Chosen;

  Recorder Out;
  Tracker State;
  Kernels Code;
  std::map<uint64_t, ReferenceCalls> References;
  LaunchTurns Turns;
  Contexts Devices{Turns};
  Collector Results;
  GraphTable Graphs;
  Imports Imported;
  /// By kernel, shape and arguments.
  std::unordered_map<std::string, Routine> Routines;

private:
  const KernelFilter Included, Excluded;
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
