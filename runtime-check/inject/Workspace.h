// The control block and the shadow of one context. It serves one launch at a
// time, and its memory goes with the context. Throws Unsupported.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_WORKSPACE_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_WORKSPACE_H

#include "runtime-check/inject/Driver.h"
#include "runtime-check/model/Verdict.h"

namespace ttidy::sanitizer {

class Workspace {
public:
  /// Gives each region its cells, and returns their bytes; nothing if there are
  /// more than Limit, or than the device has free.
  std::optional<uint64_t> clearShadow(Plan &P, uint64_t Limit, CUstream Stream);
  /// Returns the address of the control block, or of the tallies.
  CUdeviceptr upload(const Launch &L, const Plan &P, CUstream Stream);
  /// Waits for the launch. If it died, the outcome has its last words, if any.
  std::pair<Outcome, CUresult> collect(const Launch &L, const Plan &P,
                                       CUstream Stream);
  /// Gives the shadow back if the program would otherwise lack these bytes.
  void makeRoom(uint64_t Bytes);

private:
  void reserve(size_t Bytes);
  void releaseShadow();
  Outcome readUsages() const;
  Outcome readTallies(const Launch &L, const Plan &P) const;

  CUdeviceptr Block = 0, Shadow = 0;
  char *Staging = nullptr;
  Usage *LastWords = nullptr;
  size_t BlockBytes = 0, ShadowBytes = 0;
  Control Sent{};
};

} // namespace ttidy::sanitizer

#endif
