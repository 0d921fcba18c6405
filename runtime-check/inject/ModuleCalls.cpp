// Modules and libraries, and the kernels that are looked up in them.
#include "runtime-check/inject/Session.h"

namespace ttidy::sanitizer {

/// Keeps the options that bear on rounding.
static std::shared_ptr<Image> withOptions(std::shared_ptr<Image> Loaded,
                                          std::span<const CUjit_option> Names,
                                          void *const *Values) {
  for (size_t I = 0; I < Names.size(); ++I)
    if (const auto Value = static_cast<unsigned>(idOf(Values[I]));
        Names[I] == CU_JIT_OPTIMIZATION_LEVEL)
      Loaded->Options += concat(" -O", Value);
    else if (Names[I] == CU_JIT_GENERATE_DEBUG_INFO && Value)
      Loaded->Options += " -g";
    else if (Names[I] == CU_JIT_MAX_REGISTERS && Value)
      Loaded->Options += concat(" -maxrregcount=", Value);
    else if (Names[I] == CU_JIT_CACHE_MODE && Value)
      Loaded->Options += " -dlcm";
  return Loaded;
}

static constexpr Handler Handlers[] = {
    {"cuLibraryLoadData", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuLibraryLoadData_params>();
       C.S.Code.load(*P.library, withOptions(Image::fromMemory(P.code),
                                             {P.jitOptions, P.numJitOptions},
                                             P.jitOptionsValues));
     }},
    {"cuLibraryLoadFromFile", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuLibraryLoadFromFile_params>();
       C.S.Code.load(*P.library, withOptions(Image::fromFile(P.fileName),
                                             {P.jitOptions, P.numJitOptions},
                                             P.jitOptionsValues));
     }},
    {"cuModuleLoadData", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuModuleLoadData_params>();
       C.S.Code.load(*P.module, Image::fromMemory(P.image));
     }},
    {"cuModuleLoadDataEx", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuModuleLoadDataEx_params>();
       C.S.Code.load(*P.module,
                     withOptions(Image::fromMemory(P.image),
                                 {P.options, P.numOptions}, P.optionValues));
     }},
    {"cuModuleLoadFatBinary", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuModuleLoadFatBinary_params>();
       C.S.Code.load(*P.module, Image::fromMemory(P.fatCubin));
     }},
    {"cuModuleLoad", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuModuleLoad_params>();
       C.S.Code.load(*P.module, Image::fromFile(P.fname));
     }},
    {"cuLibraryGetKernel", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuLibraryGetKernel_params>();
       C.S.Code.derive(*P.pKernel, P.library, true);
     }},
    {"cuLibraryEnumerateKernels", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuLibraryEnumerateKernels_params>();
       unsigned Count = 0;
       cuLibraryGetKernelCount(&Count, P.lib);
       for (CUkernel Each : std::span(P.kernels, std::min(Count, P.numKernels)))
         C.S.Code.derive(Each, P.lib, true);
     }},
    {"cuLibraryGetModule", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuLibraryGetModule_params>();
       C.S.Code.derive(*P.pMod, P.library);
     }},
    {"cuKernelGetFunction", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuKernelGetFunction_params>();
       C.S.Code.derive(*P.pFunc, P.kernel);
     }},
    {"cuModuleGetFunction", Phase::OnSuccess,
     [](const Call &C) {
       const auto &P = C.parameters<cuModuleGetFunction_params>();
       C.S.Code.derive(*P.hfunc, P.hmod);
     }},
    {"cuLibraryUnload", Phase::Before,
     [](const Call &C) {
       C.S.Code.unload(C.parameters<cuLibraryUnload_params>().library);
     }},
    {"cuModuleUnload", Phase::Before,
     [](const Call &C) {
       C.S.Code.unload(C.parameters<cuModuleUnload_params>().hmod);
     }},
};

std::span<const Handler> moduleHandlers() { return Handlers; }

} // namespace ttidy::sanitizer
