#include "runtime-check/inject/Kernels.h"
#include "runtime-check/ptx/Fatbin.h"
#include <algorithm>
#include <cstring>
#include <fatbinary_section.h>
#include <fstream>
#include <iterator>

namespace ttidy::sanitizer {

std::shared_ptr<Image> Image::fromMemory(const void *Code) {
  auto New = std::make_shared<Image>();
  const int Magic = FATBINC_MAGIC;
  if (std::strncmp(static_cast<const char *>(Code),
                   reinterpret_cast<const char *>(&Magic), sizeof Magic) != 0) {
    New->Storage = imageBytes(Code);
    New->Parts = {New->Storage};
    return New;
  }
  const auto *Wrapper = static_cast<const __fatBinC_Wrapper_t *>(Code);
  New->Parts = {imageBytes(Wrapper->data)};
  if (Wrapper->version == FATBINC_LINK_VERSION)
    for (const auto *const *Part =
             static_cast<const void *const *>(Wrapper->filename_or_fatbins);
         Part && *Part; ++Part)
      New->Parts.push_back(imageBytes(*Part));
  return New;
}

std::shared_ptr<Image> Image::fromFile(const char *Path) {
  auto New = std::make_shared<Image>();
  std::ifstream File(Path, std::ios::binary);
  New->Storage.assign(std::istreambuf_iterator<char>(File), {});
  New->Parts = {New->Storage};
  return New;
}

static unsigned currentArchitecture() {
  CUdevice Device = 0;
  int Major = 0;
  int Minor = 0;
  require(cuCtxGetDevice(&Device), "asking for the device");
  cuDeviceGetAttribute(&Major, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR,
                       Device);
  cuDeviceGetAttribute(&Minor, CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR,
                       Device);
  return Major * 10 + Minor;
}

static std::shared_ptr<const ptx::Module>
moduleDefining(Image &From, const std::string &Symbol) {
  const unsigned Architecture = currentArchitecture();
  std::string Failure = "its module's PTX doesn't define it";
  for (size_t I = 0; I < From.Parts.size(); ++I) {
    try {
      auto &M = From.Parsed[{I, Architecture}];
      if (!M)
        M = std::make_shared<ptx::Module>(
            ptx::parse(extractPtx(From.Parts[I], Architecture)));
      if (const auto F = M->Functions.find(Symbol);
          F != M->Functions.end() && F->second.IsDefined)
        return M;
    } catch (const Unsupported &Why) {
      Failure = Why.what();
    }
  }
  throw Unsupported(Failure);
}

LoadedKernel::LoadedKernel(Image &From, CUfunction Original,
                           const std::string &Symbol, Tracker &State,
                           ContextId Context)
    : Source(moduleDefining(From, Symbol)), Original(Original) {
  Code = std::make_shared<Kernel>(describeKernel(*Source, Symbol));
  if (!Code->Obstacle.empty())
    throw Unsupported(Code->Obstacle);
  CUmodule Module = nullptr;
  require(cuFuncGetModule(&Module, Original), "finding its module");
  for (const std::string &Name : Code->Variables) {
    const ptx::Variable &V = Source->Variables.at(Name);
    CUdeviceptr Address = 0;
    if (V.Where == ptx::Space::Other)
      continue;
    if (!cuModuleGetGlobal(&Address, nullptr, Module, Name.c_str()))
      Symbols[Name] = Address;
    // A literal may be duplicated; anything else would lose its value.
    else if (!Name.starts_with("$str") && !Name.starts_with("__"))
      throw Unsupported(
          concat("its variable '", readableName(Name), "' could not be found"));
  }
  for (const std::string &Name : Code->References)
    if (const uint64_t Handle = findReference(Module, *Source, Name)) {
      Symbols[Name] = Handle;
      Texture &T = State.reference(Context, Handle);
      T.Name = readableName(Name);
      T.IsSurface = Source->Variables.at(Name).Where == ptx::Space::Surface;
    }
}

int LoadedKernel::attribute(CUfunction_attribute Name) const {
  int Value = 0;
  cuFuncGetAttribute(&Value, Name, Original);
  return Value;
}

CheckedCopy &LoadedKernel::copyFor(const Plan &P, bool IsCooperative) {
  const Depth How = P.Channels.empty() ? Depth::Full : Depth::Light;
  // Registers are handed out in eights. With 64 any block fits, and with 32 as
  // many blocks as ever, which a cooperative launch counts on.
  const int Free = How == Depth::Full && !IsCooperative ? 64 : 32;
  const int Registers = std::clamp(
      (attribute(CU_FUNC_ATTRIBUTE_NUM_REGS) + 7) / 8 * 8, Free, 255);
  return Copies.try_emplace({How, Registers}, *this, How, Registers)
      .first->second;
}

void Kernels::load(const void *Handle, std::shared_ptr<Image> Loaded) {
  Owners[Handle] = {std::move(Loaded)};
}

void Kernels::derive(const void *Child, const void *Parent,
                     bool IsContextFree) {
  const auto Known = Owners.find(Parent);
  Owners[Child] = {Known == Owners.end() ? nullptr : Known->second.Loaded,
                   IsContextFree};
}

void Kernels::unload(const void *Handle) {
  const auto Known = Owners.find(Handle);
  if (Known == Owners.end())
    return;
  const std::shared_ptr<Image> Gone = Known->second.Loaded;
  CUcontext Current = nullptr;
  cuCtxGetCurrent(&Current);
  std::erase_if(Owners, [&](const auto &O) { return O.second.Loaded == Gone; });
  std::erase_if(Entries, [&](const auto &E) {
    if (E.second.Loaded == Gone && E.second.Found &&
        E.first.first == idOf(Current))
      for (auto &[Kind, Copy] : E.second.Found->Copies)
        Copy.unload();
    return E.second.Loaded == Gone || !E.second.Loaded;
  });
}

void Kernels::endContext(ContextId Context) {
  std::erase_if(Entries,
                [&](const auto &E) { return E.first.first == Context; });
}

std::shared_ptr<LoadedKernel> Kernels::find(ContextId Context,
                                            CUfunction Handle,
                                            const char *Symbol,
                                            Tracker &State) {
  const auto [At, IsNew] = Entries.try_emplace({Context, Handle});
  Entry &E = At->second;
  if (IsNew) {
    try {
      if (CUmodule Module = nullptr;
          !Owners.contains(Handle) && !cuFuncGetModule(&Module, Handle))
        derive(Handle, Module);
      const Owner &O = Owners[Handle];
      E.Loaded = O.Loaded;
      if (!O.Loaded)
        throw Unsupported(
            "its module was loaded unseen, as runtimes before CUDA 12 do");
      CUfunction Function = Handle;
      if (O.IsContextFree)
        require(
            cuKernelGetFunction(&Function, reinterpret_cast<CUkernel>(Handle)),
            "loading it");
      E.Found = std::make_shared<LoadedKernel>(*O.Loaded, Function, Symbol,
                                               State, Context);
    } catch (const Unsupported &Why) {
      E.Failure = Why.what();
    }
  }
  if (!E.Found)
    throw Unsupported(E.Failure);
  return E.Found;
}

} // namespace ttidy::sanitizer
