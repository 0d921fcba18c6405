#include "checker/driver/workers/Limits.h"
#include "llvm/Support/Process.h"

using namespace llvm;

namespace ttidy::driver {

static Error readLimit(StringRef Variable, StringRef Unit, uint64_t &Limit) {
  std::string Text = sys::Process::GetEnv(Variable).value_or("");
  if (Text.empty())
    return Error::success();
  uint32_t Number = 0;
  if (StringRef(Text).getAsInteger(10, Number) || Number == 0)
    return createStringError(Variable + ": '" + Text +
                             "' is not a positive number of " + Unit);
  Limit = Number;
  return Error::success();
}

Expected<Limits> Limits::fromEnvironment() {
  Limits Result;
  if (Error E = readLimit(TimeVariable, "seconds", Result.Seconds))
    return E;
  if (Error E = readLimit(MemoryVariable, "MiB", Result.Mebibytes))
    return E;
  return Result;
}

} // namespace ttidy::driver
