// Takes PTX, a cubin or a fat binary all the way to what its kernels are
// checked by.
#include "runtime-check/ptx/Fatbin.h"
#include "runtime-check/ptx/MachineCode.h"
#include "runtime-check/ptx/Rewriter.h"
#include "runtime-check/ptx/Rounding.h"
#include "runtime-check/ptx/Unsupported.h"

using namespace ttidy::sanitizer;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) try {
  if (const std::string Cubin = extractCubin({Data, Size}, 90); !Cubin.empty())
    MachineCode(Cubin).describe("stencil");
  const PtxText Source = extractPtx({Data, Size}, 90, 75).value_or(PtxText());
  const ptx::Module M = ptx::parse(Source.Text);
  const bool Fuses = ptx::assemblyOf(M, Source.Options).Fuses;
  for (const auto &[Name, F] : M.Functions) {
    if (!F.IsKernel)
      continue;
    const Kernel K = describeKernel(M, Name);
    rewrite(M, K, {K.Variables.begin(), K.Variables.end()}, Depth::Full, Fuses);
    if (!K.Channels.empty())
      rewrite(M, K, {}, Depth::Light);
  }
  return 0;
} catch (const Unsupported &) {
  return 0;
}
