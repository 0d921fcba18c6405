#include "runtime-check/inject/Assembler.h"
#include <cstring>

namespace ttidy::sanitizer {

static thread_local std::string *Awaited;

void noteCubin(std::string_view Cubin) {
  if (Awaited)
    *Awaited = Cubin;
}

// The driver's linker would hand out machine code too, but it may assemble for
// linking, and then fuses other sums.
Assembled assemble(const std::string &Ptx, const std::string &Symbol,
                   const ptx::Assembly &Options) {
  char Log[512] = "";
  constexpr unsigned DefaultLevel = 4;
  CUjit_option Names[] = {CU_JIT_ERROR_LOG_BUFFER,
                          CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES,
                          CU_JIT_GENERATE_LINE_INFO, CU_JIT_OPTIMIZATION_LEVEL,
                          CU_JIT_MAX_REGISTERS};
  void *Values[] = {Log, handleOf<void *>(sizeof Log - 1), handleOf<void *>(1),
                    handleOf<void *>(Options.Level.value_or(DefaultLevel)),
                    handleOf<void *>(Options.Registers.value_or(0))};
  Assembled Made;
  Awaited = &Made.Cubin;
  const CUresult Result = cuModuleLoadDataEx(
      &Made.Module, Ptx.c_str(), std::size(Names) - (Options.Registers ? 0 : 1),
      Names, Values);
  Awaited = nullptr;
  const std::string_view Error(Log, std::strcspn(Log, "\n"));
  require(Result, concat("compiling its checked copy",
                         Error.empty() ? "" : concat(" (", Error, ")")));
  require(cuModuleGetFunction(&Made.Function, Made.Module, Symbol.c_str()),
          "loading its checked copy");
  return Made;
}

} // namespace ttidy::sanitizer
