#include "runtime-check/inject/CheckedCopy.h"
#include "runtime-check/inject/Kernels.h"
#include <algorithm>

namespace ttidy::sanitizer {

void ReferenceCalls::add(Call New) {
  std::erase_if(Calls,
                [&](const Call &Old) { return Old.Setting == New.Setting; });
  Calls.push_back(std::move(New));
  ++Version;
}

uint64_t findReference(CUmodule In, const Kernel &User,
                       const std::string &Name) {
  CUtexref Texture = nullptr;
  CUsurfref Surface = nullptr;
  if (User.Surfaces.contains(Name))
    return cuModuleGetSurfRef(&Surface, In, Name.c_str()) ? 0 : idOf(Surface);
  return cuModuleGetTexRef(&Texture, In, Name.c_str()) ? 0 : idOf(Texture);
}

void CheckedCopy::adopt(const Assembled &Made, const Scout *Part) {
  const ptx::Rounding &Sums = Of.rounding();
  Module = Made.Module;
  Function = Made.Function;
  if (Of.Built.Fuses && Sums.leavesChoice())
    Sums.verify(arithmeticOf(Made.Cubin), Part);
  cuFuncGetAttribute(&MostThreads, CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK,
                     Function);
  for (const CUfunction_attribute Name :
       {CU_FUNC_ATTRIBUTE_NON_PORTABLE_CLUSTER_SIZE_ALLOWED,
        CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_WIDTH,
        CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_HEIGHT,
        CU_FUNC_ATTRIBUTE_REQUIRED_CLUSTER_DEPTH})
    if (const int Value = Of.attribute(Name))
      cuFuncSetAttribute(Function, Name, Value);
}

void CheckedCopy::connect(CUstream Quiet) {
  const SymbolTable &Symbols = *Of.Symbols;
  std::vector<uint64_t> Addresses;
  for (const std::string &Name : Of.Code->Variables)
    Addresses.push_back(Symbols.contains(Name) ? Symbols.at(Name) : 0);
  // It is missing only if the copy has no use for it.
  if (CUdeviceptr Table = 0;
      !Addresses.empty() &&
      !cuModuleGetGlobal(&Table, nullptr, Module, AddressTable)) {
    require(cuMemcpyHtoDAsync(Table, Addresses.data(),
                              Addresses.size() * sizeof(uint64_t), Quiet),
            "a copy");
    require(cuStreamSynchronize(Quiet), "a copy");
  }
  for (const std::string &Name : Of.Code->References)
    if (const uint64_t To = findReference(Module, *Of.Code, Name);
        To && Symbols.contains(Name))
      Mirrors.push_back({To, Symbols.at(Name), 0});
}

CheckedCopy::CheckedCopy(LoadedKernel &Of, const Scout *Part,
                         const std::function<Assembled()> &Assemble,
                         CUstream Quiet)
    : Of(Of) {
  try {
    adopt(Assemble(), Part);
    connect(Quiet);
  } catch (const Unsupported &Why) {
    Failure = Why.what();
  }
}

bool fitsAtOnce(CUfunction Function, const Launch &L, unsigned SharedBytes) {
  const int Threads = L.Block[0] * L.Block[1] * L.Block[2];
  CUdevice Device = 0;
  int Processors = 0;
  int Blocks = 0;
  cuCtxGetDevice(&Device);
  cuDeviceGetAttribute(&Processors, CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT,
                       Device);
  cuOccupancyMaxActiveBlocksPerMultiprocessor(&Blocks, Function, Threads,
                                              SharedBytes);
  return std::cmp_less_equal(uint64_t{L.Grid[0]} * L.Grid[1] * L.Grid[2],
                             Blocks * Processors);
}

CUfunction CheckedCopy::function(const Launch &L, unsigned SharedBytes) const {
  const unsigned Threads = L.Block[0] * L.Block[1] * L.Block[2];
  if (!Failure.empty())
    throw Unsupported(Failure);
  if (Threads > static_cast<unsigned>(MostThreads) ||
      Threads > static_cast<unsigned>(
                    Of.attribute(CU_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK)))
    throw Unsupported("its blocks are too large for its registers");
  if (SharedBytes)
    cuFuncSetAttribute(
        Function, CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
        Of.attribute(CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES));
  return Function;
}

void CheckedCopy::mirror(const Tracker &State,
                         const std::map<uint64_t, ReferenceCalls> &References) {
  for (Mirror &M : Mirrors) {
    const auto Made = References.find(M.From);
    if (Made == References.end() || Made->second.Version == M.Version)
      continue;
    const TexturePtr T = State.Textures.findReference(M.From);
    const bool Dangles =
        T && T->Storage && T->Storage->Array && T->Storage->Freed;
    for (const ReferenceCalls::Call &C : Made->second.Calls)
      if (!Dangles || C.Setting != ReferenceCalls::Binding)
        C.Repeat(M.To);
    M.Version = Made->second.Version;
  }
}

void CheckedCopy::unload() {
  if (Module)
    cuModuleUnload(std::exchange(Module, nullptr));
}

} // namespace ttidy::sanitizer
