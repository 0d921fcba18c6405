#include "runtime-check/inject/CheckedCopy.h"
#include "runtime-check/inject/Kernels.h"
#include <cstring>

namespace ttidy::sanitizer {

void ReferenceCalls::add(Call New) {
  std::erase_if(Calls,
                [&](const Call &Old) { return Old.Setting == New.Setting; });
  Calls.push_back(std::move(New));
  ++Version;
}

uint64_t findReference(CUmodule In, const ptx::Module &Source,
                       const std::string &Name) {
  CUtexref Texture = nullptr;
  CUsurfref Surface = nullptr;
  if (Source.Variables.at(Name).Where == ptx::Space::Surface)
    return cuModuleGetSurfRef(&Surface, In, Name.c_str()) ? 0 : idOf(Surface);
  return cuModuleGetTexRef(&Texture, In, Name.c_str()) ? 0 : idOf(Texture);
}

void CheckedCopy::compile(Depth How, int Registers) {
  std::set<std::string> Shared;
  for (const auto &[Name, Address] : Of.Symbols)
    Shared.insert(Name);
  const std::string Text = rewrite(*Of.Source, *Of.Code, Shared, How);

  char Log[512] = "";
  CUjit_option Options[] = {CU_JIT_MAX_REGISTERS, CU_JIT_ERROR_LOG_BUFFER,
                            CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
  void *Values[] = {handleOf<void *>(Registers), Log,
                    handleOf<void *>(sizeof Log - 1)};
  const CUresult Result = cuModuleLoadDataEx(
      &Module, Text.c_str(), std::size(Options), Options, Values);
  const std::string_view Error(Log, std::strcspn(Log, "\n"));
  require(Result, concat("compiling its checked copy",
                         Error.empty() ? "" : concat(" (", Error, ")")));
  require(cuModuleGetFunction(&Function, Module, Of.Code->Symbol.c_str()),
          "loading its checked copy");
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

void CheckedCopy::connect() {
  // It is missing only if the copy has no use for it.
  cuModuleGetGlobal(&Table, nullptr, Module, AddressTable);
  for (const auto &[Name, From] : Of.Symbols) {
    const ptx::Space Where = Of.Source->Variables.at(Name).Where;
    if (Where == ptx::Space::Constant) {
      Constant C{0, From, 0};
      require(cuModuleGetGlobal(&C.To, &C.Bytes, Module, Name.c_str()),
              "finding a constant");
      Constants.push_back(C);
    } else if (Where != ptx::Space::Global) {
      if (const uint64_t To = findReference(Module, *Of.Source, Name))
        Mirrors.push_back({To, From, 0});
    }
  }
}

CheckedCopy::CheckedCopy(const LoadedKernel &Of, Depth How, int Registers)
    : Of(Of) {
  try {
    compile(How, Registers);
    connect();
  } catch (const Unsupported &Why) {
    Failure = Why.what();
  }
}

CUfunction CheckedCopy::function(unsigned Threads, unsigned SharedBytes) const {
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

void CheckedCopy::prepare(const Plan &P, CUdeviceptr ControlBlock,
                          CUstream Stream) {
  std::vector<uint64_t> Words = {ControlBlock};
  for (const std::string &Name : Of.Code->Variables)
    Words.push_back(Of.Symbols.contains(Name) ? Of.Symbols.at(Name) : 0);
  for (const Plan::Channel &C : P.Channels)
    Words.insert(Words.end(), {static_cast<uint64_t>(C.Sizes.Bounds[1]) << 32 |
                                   C.Sizes.Bounds[0],
                               C.Sizes.Bounds[2]});
  if (Table && Words != TableContents) {
    require(cuMemcpyHtoDAsync(Table, Words.data(),
                              Words.size() * sizeof(uint64_t), Stream),
            "a copy");
    TableContents = std::move(Words);
  }
  for (const Constant &C : Constants)
    require(cuMemcpyDtoDAsync(C.To, C.From, C.Bytes, Stream), "a copy");
}

void CheckedCopy::mirror(const Tracker &State,
                         const std::map<uint64_t, ReferenceCalls> &References) {
  for (Mirror &M : Mirrors) {
    const auto Made = References.find(M.From);
    if (Made == References.end() || Made->second.Version == M.Version)
      continue;
    const TexturePtr T = State.findReference(M.From);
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
