#include "runtime-check/inject/Assembler.h"
#include <cstring>
#include <memory>

namespace ttidy::sanitizer {

static thread_local std::string *Awaited;

void noteCubin(std::string_view Cubin) {
  if (Awaited)
    *Awaited = Cubin;
}

namespace {

/// The driver's options, and the log that they point to.
struct Invocation {
  static constexpr unsigned DefaultLevel = 4;

  explicit Invocation(const ptx::Assembly &Options) : Options(Options) {}
  Invocation(const Invocation &) = delete;
  Invocation &operator=(const Invocation &) = delete;

  void check(CUresult Result) const {
    const std::string_view Error(Log, std::strcspn(Log, "\n"));
    require(Result, concat("compiling its checked copy",
                           Error.empty() ? "" : concat(" (", Error, ")")));
  }

  const ptx::Assembly &Options;
  char Log[512] = "";
  CUjit_option Names[5] = {CU_JIT_ERROR_LOG_BUFFER,
                           CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES,
                           CU_JIT_GENERATE_LINE_INFO, CU_JIT_OPTIMIZATION_LEVEL,
                           CU_JIT_MAX_REGISTERS};
  void *Values[5] = {Log, handleOf<void *>(sizeof Log - 1), handleOf<void *>(1),
                     handleOf<void *>(Options.Level.value_or(DefaultLevel)),
                     handleOf<void *>(Options.Registers.value_or(0))};
  unsigned Count = std::size(Names) - (Options.Registers ? 0 : 1);
};

} // namespace

static constexpr const char *Loading = "loading its checked copy";

Assembled assemble(const std::string &Ptx, const std::string &Symbol,
                   const ptx::Assembly &Options) {
  Invocation Jit(Options);
  Assembled Made;
  Awaited = &Made.Cubin;
  const CUresult Result = cuModuleLoadDataEx(&Made.Module, Ptx.c_str(),
                                             Jit.Count, Jit.Names, Jit.Values);
  Awaited = nullptr;
  Jit.check(Result);
  require(cuModuleGetFunction(&Made.Function, Made.Module, Symbol.c_str()),
          Loading);
  return Made;
}

std::string linkCubin(CUcontext Context, std::string Ptx,
                      const ptx::Assembly &Options) {
  Invocation Jit(Options);
  CUlinkState State = nullptr;
  Jit.check(cuCtxSetCurrent(Context));
  Jit.check(cuLinkCreate(Jit.Count, Jit.Names, Jit.Values, &State));
  const std::unique_ptr<CUlinkState_st, CUresult (*)(CUlinkState)> Owner(
      State, cuLinkDestroy);
  Jit.check(cuLinkAddData(State, CU_JIT_INPUT_PTX, Ptx.data(), Ptx.size() + 1,
                          nullptr, 0, nullptr, nullptr));
  void *Cubin = nullptr;
  size_t Bytes = 0;
  Jit.check(cuLinkComplete(State, &Cubin, &Bytes));
  return {static_cast<const char *>(Cubin), Bytes};
}

Assembled loadCubin(std::string Cubin, const std::string &Symbol) {
  Assembled Made{.Cubin = std::move(Cubin)};
  require(cuModuleLoadData(&Made.Module, Made.Cubin.data()), Loading);
  require(cuModuleGetFunction(&Made.Function, Made.Module, Symbol.c_str()),
          Loading);
  return Made;
}

} // namespace ttidy::sanitizer
