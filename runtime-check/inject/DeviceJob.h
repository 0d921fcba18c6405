// One launch's job for the helper kernels: what is sent, and what comes back.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_INJECT_DEVICEJOB_H
#define TEXTURE_TIDY_RUNTIME_CHECK_INJECT_DEVICEJOB_H

#include "runtime-check/model/Verdict.h"

namespace ttidy::sanitizer {

class Workspace;

/// As many bytes on the device as in mapped host memory.
struct Slot {
  uint64_t Device = 0, HostOnDevice = 0;
  char *Host = nullptr;
  size_t Bytes = 0;
  size_t ZeroBytes = 0; ///< So many on the device are zero, after the header.
};

struct Shadow {
  uint64_t Cells, Bytes;
  StreamId Owner;
  unsigned Users = 0;
};

struct DeviceJob {
  /// Gives P's regions their cells, which must suffice. Throws Unsupported.
  DeviceJob(Workspace &From, const Launch &L, Plan &P, Shadow *Cells);

  std::array<unsigned, 2> grid(bool IsAfter) const;
  /// Whether the helper before the launch has anything to do.
  bool needsPreparing() const {
    return !Work.TallyBytes || Place.ZeroBytes < Work.ResultBytes;
  }
  /// The last argument of the checked copy.
  std::string argument(const Plan &P) const;
  bool isDone() const;
  Outcome read(const Launch &L, const Plan &P) const;
  /// For a launch that never finished.
  Outcome lastWords() const;

  Slot Place;
  Shadow *Cells;
  Job Work;

private:
  void writeControl(Workspace &From, const Launch &L, const Plan &P);
  Outcome readChanges(const Plan &P) const;
  Outcome readTallies(const Launch &L, const Plan &P) const;
  Outcome readUsages() const;
  template <typename Item> Item *data(uint64_t Offset = 0) const {
    return reinterpret_cast<Item *>(Place.Host + sizeof(Mailbox) + Offset);
  }

  Control Sent{}; ///< With offsets for addresses.
};

uint64_t shadowBytes(const Plan &P);

} // namespace ttidy::sanitizer

#endif
