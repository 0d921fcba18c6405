// The program's CUDA contexts: their streams, their limits and our workspaces.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_CONTEXTS_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_CONTEXTS_H

#include "runtime-check/inject/LaunchTurns.h"
#include "runtime-check/inject/Workspace.h"

namespace ttidy::sanitizer {

class Contexts {
public:
  explicit Contexts(const LaunchTurns &Turns) : Turns(Turns) {}

  Workspace &workspace(ContextId Context) { return Workspaces[Context]; }
  const CudaLimits &limitsOf(ContextId Context);
  void endContext(ContextId Context);

  /// The driver uses a handle again while the old stream's work may still run,
  /// so the model knows streams by ids.
  StreamId addStream(CUstream Handle, ContextId Context);
  void removeStream(CUstream Handle) { Streams.erase(Handle); }
  StreamId idOfStream(CUstream Handle) const;

  // Loading a module and freeing memory wait for the whole device, which may be
  // waiting for the program. So they are done only when it is idle. Context
  // must be the current one.
  CUresult queryStreams(ContextId Context);
  /// Waits for a short time at most, and not again until it was seen idle.
  bool becomesIdle(ContextId Context);
  /// Throws Unsupported if it doesn't.
  void requireIdle(ContextId Context);

private:
  struct Stream {
    StreamId Id;
    ContextId Context;
  };

  const LaunchTurns &Turns;
  std::map<ContextId, Workspace> Workspaces;
  std::map<CUstream, Stream> Streams;
  StreamId LastStream = 0;
  std::set<ContextId> HeldContexts;
  std::map<ContextId, CudaLimits> Limits;
};

} // namespace ttidy::sanitizer

#endif
