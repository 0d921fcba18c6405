#include "runtime-check/inject/Workspace.h"
#include "runtime-check/device/Embedded.h"
#include <algorithm>
#include <bit>
#include <sys/mman.h>

namespace ttidy::sanitizer {

bool fitsOnDevice(uint64_t Bytes) {
  // Left free for the stacks and modules that the driver allocates by itself.
  constexpr uint64_t Headroom = 256 << 20;
  size_t Free = 0;
  size_t Total = 0;
  return !cuMemGetInfo(&Free, &Total) && Free > Headroom &&
         Bytes < Free - Headroom;
}

void Workspace::loadHelpers() {
  constexpr const char *Doing = "loading the sanitizer's kernels";
  CUmodule Module = nullptr;
  require(cuModuleLoadData(&Module, HelpersCode), Doing);
  require(cuModuleGetFunction(&Before, Module, BeforeKernel), Doing);
  require(cuModuleGetFunction(&After, Module, AfterKernel), Doing);
}

CUstream Workspace::ownStream() {
  if (!Own)
    require(cuStreamCreate(&Own, CU_STREAM_NON_BLOCKING), "making a stream");
  return Own;
}

Slot Workspace::takeSlot(size_t Bytes) {
  constexpr const char *Doing = "allocating its control block";
  Bytes = std::bit_ceil(std::max<size_t>(Bytes, 4 << 10));
  if (!FreeSlots.contains(Bytes)) {
    const size_t Batch = std::max<size_t>(Bytes, 256 << 10);
    // The pages are ours, so that they can still be read when CUDA has ended.
    void *Host = mmap(nullptr, Batch, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CUdeviceptr Device = 0;
    CUdeviceptr Mapped = 0;
    CUresult Result = Host == MAP_FAILED ? CUDA_ERROR_OUT_OF_MEMORY
                                         : cuMemAlloc(&Device, Batch);
    if (Result && Host != MAP_FAILED)
      munmap(Host, Batch);
    require(Result, Doing);
    require(cuMemHostRegister(Host, Batch, CU_MEMHOSTREGISTER_DEVICEMAP),
            Doing);
    require(cuMemHostGetDevicePointer(&Mapped, Host, 0), Doing);
    for (size_t At = 0; At < Batch; At += Bytes)
      FreeSlots.emplace(Bytes, Slot{Device + At, Mapped + At,
                                    static_cast<char *>(Host) + At, Bytes});
  }
  return FreeSlots.extract(FreeSlots.lower_bound(Bytes)).mapped();
}

Shadow *Workspace::findShadow(uint64_t Bytes, StreamId Owner, uint64_t Limit) {
  uint64_t Total = 0;
  for (Shadow &S : Shadows) {
    if (S.Bytes >= Bytes && (!S.Users || S.Owner == Owner)) {
      S.Owner = Owner;
      return &S;
    }
    Total += S.Bytes;
  }
  if (Total + Bytes > Limit)
    return nullptr;
  // Small ones come in few sizes, since freeing one would wait for the device.
  if (constexpr uint64_t Small = 64 << 20; Bytes < Small)
    Bytes = std::min(std::bit_ceil(Bytes), Limit - Total);
  CUdeviceptr Cells = 0;
  if (!fitsOnDevice(Bytes) || cuMemAlloc(&Cells, Bytes))
    return nullptr;
  return &Shadows.emplace_back(Shadow{Cells, Bytes, Owner});
}

void Workspace::giveBack(const DeviceJob &Done) {
  Slot Free = Done.Place;
  Free.ZeroBytes = Done.Work.TallyBytes
                       ? std::max<size_t>(Free.ZeroBytes, Done.Work.ResultBytes)
                       : 0;
  // The latest comes first, since it is likely to be zero.
  FreeSlots.emplace_hint(FreeSlots.lower_bound(Free.Bytes), Free.Bytes, Free);
  if (Done.Cells)
    --Done.Cells->Users;
}

void Workspace::freeUnusedShadows() {
  std::erase_if(
      Shadows, [](const Shadow &S) { return !S.Users && !cuMemFree(S.Cells); });
}

} // namespace ttidy::sanitizer
