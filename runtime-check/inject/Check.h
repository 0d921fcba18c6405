// Gets one launch ready, whether it is made directly or by a graph.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_CHECK_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_CHECK_H

#include "runtime-check/inject/Kernels.h"
#include "runtime-check/inject/Workspace.h"

namespace ttidy::sanitizer {

struct Call;

/// A launch as the program asked for it.
struct Request {
  std::shared_ptr<LoadedKernel> Loaded;
  std::string Arguments;
  std::array<uint32_t, 3> Grid{}, Block{};
  unsigned SharedBytes = 0;
};

/// What may be done to a launch where it stands.
struct Setting {
  StreamId Stream; ///< Its own, or its lane in a graph.
  StreamId ShadowOwner;
  /// Asked only if helper kernels are needed. Throws Unsupported if they can't
  /// be queued.
  std::function<void()> RequireRoom;
  bool InGraph = false;
  bool CanCompare = true;       ///< The helpers run right beside it.
  std::vector<Moment> Overlaps; ///< The launches that it is a dependent of.
};

struct Check {
  std::shared_ptr<QueuedLaunch> Queued;
  std::optional<DeviceJob> Work;
  CUfunction Copy = nullptr;
  std::vector<CUfunction> Scouts; ///< Or else these, and then the original.
  std::string LastArgument;       ///< Of the copy or the scouts.

  /// They point into this.
  std::vector<void *> copyArguments();
};

/// Plans the launch and enters it in the model. Queues nothing on the device.
Check beginCheck(const Call &C, const Request &R, const Setting &Where);

/// Throws Unsupported.
void launchHelper(const Workspace &W, const DeviceJob &Work, bool IsAfter,
                  CUstream Stream);

/// After the program's launch call. QueuesHelper unless a graph node does.
void endCheck(const Call &C, Check &Done, CUstream Stream, bool QueuesHelper);

/// Lays out the arguments as K's parameters say. Throws Unsupported.
std::string packArguments(const Kernel &K, void **Arguments, void **Extra);
std::vector<void *> pointersInto(std::string &Arguments, const Kernel &K);

/// Remembers the call in progress as the one that put R in a graph.
void noteOrigin(const Call &C, const Request &R);

} // namespace ttidy::sanitizer

#endif
