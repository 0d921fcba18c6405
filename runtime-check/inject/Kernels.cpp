#include "runtime-check/inject/Kernels.h"
#include "runtime-check/inject/NoSignals.h"
#include "runtime-check/inject/Stacks.h"
#include "runtime-check/ptx/Fatbin.h"
#include "runtime-check/report/Sources.h"
#include <algorithm>
#include <cstring>
#include <fatbinary_section.h>
#include <fstream>
#include <future>
#include <iterator>

namespace ttidy::sanitizer {

std::shared_ptr<Image> Image::fromMemory(const void *Code) {
  auto New = std::make_shared<Image>();
  New->Written = timeOfBinary(Code);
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
  New->Written = timeOfFile(Path);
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

static const std::vector<Image::Source> &sourcesOf(Image &From, unsigned Device,
                                                   unsigned Virtual) {
  std::vector<Image::Source> &Sources = From.Sources[{Device, Virtual}];
  while (Sources.size() < From.Parts.size()) {
    const std::string_view Part = From.Parts[Sources.size()];
    Image::Source &New = Sources.emplace_back();
    try {
      const std::optional<PtxText> Ptx = extractPtx(Part, Device, Virtual);
      if (!Ptx)
        continue;
      auto Parsed = std::make_shared<ptx::Module>(ptx::parse(Ptx->Text));
      Parsed->Built = From.Written;
      New = {std::move(Parsed), concat(Ptx->Options, " ", From.Options)};
    } catch (const Unsupported &Why) {
      New.Failure = Why.what();
    }
  }
  return Sources;
}

/// Null if the driver compiles the image's PTX instead.
static const Image::Binary *binaryOf(Image &From, unsigned Device) {
  if (!From.Binaries.contains(Device)) {
    std::string Cubin = extractCubin(From.Parts.at(0), Device);
    From.Binaries[Device] =
        Cubin.empty() ? std::nullopt
                      : std::optional(Image::Binary{std::move(Cubin)});
  }
  const std::optional<Image::Binary> &Known = From.Binaries[Device];
  return Known ? &*Known : nullptr;
}

static std::vector<Parameter> parametersOf(CUfunction Function) {
  std::vector<Parameter> All;
  for (size_t Offset = 0, Bytes = 0;
       !cuFuncGetParamInfo(Function, All.size(), &Offset, &Bytes);)
    All.push_back(
        {"", static_cast<uint32_t>(Offset), static_cast<uint32_t>(Bytes)});
  return All;
}

static std::string adviceFor(unsigned Device) {
  return concat(
      "it has no PTX for the code that runs. For an exact answer, use "
      "nvcc -arch=sm_",
      Device, ", CMake's CUDA_ARCHITECTURES=", Device,
      ", nvrtcGetPTX with -arch=compute_", Device,
      ", or for CuPy CUPY_COMPILE_WITH_PTX=1");
}

LoadedKernel::LoadedKernel(std::shared_ptr<Image> Loaded, CUfunction Original,
                           const std::string &Symbol, Tracker &State,
                           ContextId Context)
    : Original(Original), From(std::move(Loaded)),
      Device(currentArchitecture()) {
  const auto &Sources =
      sourcesOf(*From, Device, attribute(CU_FUNC_ATTRIBUTE_PTX_VERSION));
  std::string Why = adviceFor(Device);
  std::shared_ptr<Kernel> Described;
  for (const Image::Source &Each : Sources) {
    if (!Each.Failure.empty())
      Why = Each.Failure;
    if (!Each.Parsed || !Each.Parsed->Functions.contains(Symbol) ||
        !Each.Parsed->Functions.at(Symbol).IsDefined)
      continue;
    try {
      Source = Each.Parsed;
      Code = Described =
          std::make_shared<Kernel>(describeKernel(*Source, Symbol));
      findSymbols(*Described, State, Context);
      Built = ptx::assemblyOf(*Source, Each.Options);
      if (Described->Obstacle.empty())
        return;
      Why = Described->Obstacle;
    } catch (const Unsupported &Obstacle) {
      Why = Obstacle.what();
    }
    break;
  }

  WhyOriginal = std::make_shared<std::string>(Why);
  if (Described && std::ranges::any_of(Described->Sites, [](const Site &S) {
        return S.Code.Op == Operation::ReadOnlyLoad;
      }))
    LoadsReadOnly = Described;
  if (const Image::Binary *Binary = binaryOf(*From, Device)) {
    auto Outline = std::make_shared<Kernel>(Binary->Code.describe(Symbol));
    Outline->Parameters = parametersOf(Original);
    findSymbols(*Outline, State, Context);
    Code = std::move(Outline);
  } else if (!Described) {
    throw Unsupported(Why);
  } else if (!Described->Obstacle.empty()) {
    for (const Image::Source &Each : Sources)
      if (Each.Parsed)
        addUnfollowedSites(*Described, *Each.Parsed);
  }
}

void LoadedKernel::findSymbols(const Kernel &K, Tracker &State,
                               ContextId Context) {
  CUmodule Module = nullptr;
  require(cuFuncGetModule(&Module, Original), "finding its module");
  for (const std::string &Name : K.Variables) {
    const ptx::Variable &V = Source->Variables.at(Name);
    CUdeviceptr Address = 0;
    if (V.Where == ptx::Space::Other)
      continue;
    if (!cuModuleGetGlobal(&Address, nullptr, Module, Name.c_str()))
      (*Symbols)[Name] = Address;
    // A literal may be duplicated; anything else would lose its value.
    else if (!Name.starts_with("$str") && !Name.starts_with("__"))
      throw Unsupported(
          concat("its variable '", readableName(Name), "' could not be found"));
  }
  for (const std::string &Name : K.References)
    if (const uint64_t Handle = findReference(Module, K, Name)) {
      (*Symbols)[Name] = Handle;
      Texture &T = State.Textures.reference(Context, Handle);
      T.Name = readableName(Name);
      T.IsSurface = K.Surfaces.contains(Name);
    }
}

int LoadedKernel::attribute(CUfunction_attribute Name) const {
  int Value = 0;
  cuFuncGetAttribute(&Value, Name, Original);
  return Value;
}

std::string LoadedKernel::textOf(const ptx::Rounding &Sums, Depth How,
                                 const Scout *Part) const {
  CopyOptions Options{How, Device, {}, Part};
  for (const auto &[Name, Address] : *Symbols)
    Options.Shared.insert(Name);
  return rewrite(*Source, *Code, Sums, Options);
}

Arithmetic LoadedKernel::runningArithmetic(const ptx::Rounding &Sums) const {
  const std::string &Symbol = Code->Symbol;
  const Image::Binary *Running = binaryOf(*From, Device);
  if (Running)
    if (auto Read = Sums.relabel(ptxArithmeticOf(Running->Cubin, Symbol)))
      return std::move(*Read);
  const Assembled Bare = assemble(textOf(Sums, Depth::Bare), Symbol, Built);
  cuModuleUnload(Bare.Module);
  // A cubin may come from another version of the assembler than the driver's.
  if (Running && Running->Code.describe(Symbol).FusedSums !=
                     MachineCode(Bare.Cubin).describe(Symbol).FusedSums)
    throw Unsupported("the driver would round a checked copy unlike its cubin. "
                      "For an exact answer, build it with -lineinfo or "
                      "--fmad=false");
  return arithmeticOf(Bare.Cubin);
}

const ptx::Rounding &LoadedKernel::rounding() try {
  if (!RoundingFailure.empty())
    throw Unsupported(RoundingFailure);
  if (Learnt)
    return *Learnt;
  auto Sums = std::make_unique<ptx::Rounding>(*Source, *Code);
  if (!Built.Fuses)
    Sums->forbidFusing();
  else if (Sums->leavesChoice())
    Sums->imitate(runningArithmetic(*Sums));
  Learnt = std::move(Sums);
  return *Learnt;
} catch (const Unsupported &Why) {
  RoundingFailure = Why.what();
  throw;
}

ptx::Assembly LoadedKernel::optionsFor(int Registers) const {
  ptx::Assembly Options = Built;
  Options.Registers = Registers;
  return Options;
}

int LoadedKernel::registersFor(bool IsSparing) const {
  // Registers are handed out in eights. With 64 any block fits, and with 32 as
  // many blocks as ever.
  return std::clamp((attribute(CU_FUNC_ATTRIBUTE_NUM_REGS) + 7) / 8 * 8,
                    IsSparing ? 32 : 64, 255);
}

CheckedCopy &
LoadedKernel::copyFor(const CopyKind &Kind,
                      const std::function<CUstream()> &BeforeLoading) {
  if (const auto Known = Copies.find(Kind); Known != Copies.end())
    return Known->second;
  const auto Assemble = [&] {
    return assemble(textOf(rounding(), Kind.How), Code->Symbol,
                    optionsFor(Kind.Registers));
  };
  return Copies.try_emplace(Kind, *this, nullptr, Assemble, BeforeLoading())
      .first->second;
}

void LoadedKernel::loadScouts(Depth How, int Registers, CUstream Quiet) {
  const ptx::Rounding &Sums = rounding();
  CUcontext Context = nullptr;
  cuCtxGetCurrent(&Context);
  std::vector<std::future<std::string>> Cubins;
  Cubins.reserve(Code->Scouts.size());
  for (const Scout &Part : Code->Scouts) {
    const NoSignals Inherited;
    Cubins.push_back(
        std::async(std::launch::async | std::launch::deferred, [&] {
          return linkCubin(Context, textOf(Sums, How, &Part),
                           optionsFor(Registers));
        }));
  }
  for (size_t I = 0; I < Cubins.size(); ++I) {
    const Scout *Part = &Code->Scouts[I];
    Copies.try_emplace(
        {How, Registers, Part}, *this, Part,
        [&] { return loadCubin(Cubins[I].get(), Code->Symbol); }, Quiet);
  }
}

std::vector<const CheckedCopy *>
LoadedKernel::scoutsFor(Depth How,
                        const std::function<CUstream()> &BeforeLoading) {
  const int Registers = registersFor(false);
  std::vector<const CheckedCopy *> All;
  for (const Scout &Part : Code->Scouts) {
    if (!Copies.contains({How, Registers, &Part}))
      loadScouts(How, Registers, BeforeLoading());
    All.push_back(&Copies.at({How, Registers, &Part}));
    if (!All.back()->isUsable())
      return {};
  }
  return All;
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
      E.Found = std::make_shared<LoadedKernel>(O.Loaded, Function, Symbol,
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
