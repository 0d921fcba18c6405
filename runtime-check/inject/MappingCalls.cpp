// Memory that can go away without being freed: virtual mappings, memory of
// other processes, and graphics resources.
#include "runtime-check/inject/Session.h"

namespace ttidy::sanitizer {

/// A reservation is one buffer, whatever is mapped into it and whenever.
static void reserve(const Call &C) {
  const auto &P = C.parameters<cuMemAddressReserve_params>();
  const MemoryPtr M = C.S.State.Memories.allocate(0, *P.ptr, P.size);
  M->SawAllocation = false;
  M->unmap(M->whole(), M->Allocated);
}

/// A mapping is of no use until this call.
static void setAccess(const Call &C) {
  const auto &P = C.parameters<cuMemSetAccess_params>();
  for (const CUmemAccessDesc &D : std::span(P.desc, P.count))
    if (D.flags != CU_MEM_ACCESS_FLAGS_PROT_NONE)
      C.S.State.Memories.setMapped({P.ptr, P.ptr + P.size}, true);
}

static void closeImported(const Call &C) {
  const CUdeviceptr Base = C.parameters<cuIpcCloseMemHandle_params>().dptr;
  if (const auto Open = C.S.Imported.OpenCounts.find(Base);
      Open != C.S.Imported.OpenCounts.end() && !--Open->second) {
    C.S.Imported.OpenCounts.erase(Open);
    C.S.forgetMemory(Base);
  }
}

static void attach(const Call &C, CUgraphicsResource Resource,
                   const MemoryPtr &M) {
  std::vector<std::weak_ptr<Memory>> &Parts = C.S.Imported.Graphics[Resource];
  std::erase_if(Parts,
                [&](const auto &P) { return P.expired() || P.lock() == M; });
  if (M)
    Parts.push_back(M);
}

/// Programs keep a texture across frames, so a new mapping revives the memory.
static void setMapped(const Call &C, CUgraphicsResource Resource,
                      bool IsMapped) {
  for (const std::weak_ptr<Memory> &Part : C.S.Imported.Graphics[Resource])
    if (const MemoryPtr M = Part.lock(); M && IsMapped)
      M->map(M->whole());
    else if (M)
      M->unmap(M->whole(), C.S.State.Out.Here());
}

template <typename Parameters, bool IsMapped>
static void mapAll(const Call &C) {
  const auto &P = C.parameters<Parameters>();
  for (CUgraphicsResource Resource : std::span(P.resources, P.count))
    setMapped(C, Resource, IsMapped);
}

static constexpr Handler Handlers[] = {
    {"cuMemAddressReserve", Phase::OnSuccess, reserve},
    {"cuMemSetAccess", Phase::OnSuccess, setAccess},
    {"cuMemUnmap", Phase::Before,
     [](const Call &C) {
       const auto &P = C.parameters<cuMemUnmap_params>();
       C.S.Results.waitForReaders({P.ptr, P.ptr + P.size});
     }},
    {"cuMemUnmap", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuMemUnmap_params>();
       C.S.State.Memories.setMapped({P.ptr, P.ptr + P.size}, false);
     }},
    {"cuMemAddressFree", Phase::Before,
     [](const Call &C) {
       C.S.State.Memories.free(C.parameters<cuMemAddressFree_params>().ptr);
     }},

    {"cuIpcOpenMemHandle*", Phase::OnSuccess,
     [](const Call &C) {
       ++C.S.Imported
             .OpenCounts[*C.parameters<cuIpcOpenMemHandle_v2_params>().pdptr];
     }},
    {"cuIpcCloseMemHandle", Phase::Before, closeImported},

    {"cuGraphicsMapResources", Phase::OnSuccess,
     mapAll<cuGraphicsMapResources_params, true>},
    {"cuGraphicsUnmapResources", Phase::OnSuccess,
     mapAll<cuGraphicsUnmapResources_params, false>},
    {"cuGraphicsResourceGetMappedPointer_v2", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P =
           C.parameters<cuGraphicsResourceGetMappedPointer_v2_params>();
       if (P.pDevPtr)
         attach(C, P.resource, adoptMemory(C, *P.pDevPtr));
     }},
    // The handle of a graphics resource's array may name another one each time.
    {"cuGraphicsSubResourceGetMappedArray", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P =
           C.parameters<cuGraphicsSubResourceGetMappedArray_params>();
       C.S.State.Memories.forgetArray(idOf(*P.pArray));
       attach(C, P.resource, arrayOf(C, *P.pArray));
     }},
    {"cuGraphicsResourceGetMappedMipmappedArray", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P =
           C.parameters<cuGraphicsResourceGetMappedMipmappedArray_params>();
       C.S.State.Memories.forgetArray(idOf(*P.pMipmappedArray));
       attach(C, P.resource, mipmapOf(C, *P.pMipmappedArray));
     }},
    {"cuGraphicsUnregisterResource", Phase::OnSuccess,
     [](const Call &C) {
       CUgraphicsResource Resource =
           C.parameters<cuGraphicsUnregisterResource_params>().resource;
       setMapped(C, Resource, false);
       const auto Gone = C.S.Imported.Graphics.extract(Resource);
       for (const auto &Part : Gone.mapped())
         if (const MemoryPtr M = Part.lock();
             M && C.S.State.Memories.memoryAt(M->Base) == M)
           C.S.State.Memories.free(M->Base);
     }},
};

std::span<const Handler> mappingHandlers() { return Handlers; }

} // namespace ttidy::sanitizer
