// Takes PTX, a cubin or a fat binary all the way to what its kernels are
// checked by.
#include "runtime-check/ptx/Assembly.h"
#include "runtime-check/ptx/Fatbin.h"
#include "runtime-check/ptx/MachineCode.h"
#include "runtime-check/ptx/Rewriter.h"
#include "runtime-check/ptx/Unsupported.h"

using namespace ttidy::sanitizer;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) try {
  if (const std::string Cubin = extractCubin({Data, Size}, 90); !Cubin.empty())
    MachineCode(Cubin).describe("stencil");
  const PtxText Source = extractPtx({Data, Size}, 90, 75).value_or(PtxText());
  const ptx::Module M = ptx::parse(Source.Text);
  ptx::assemblyOf(M, Source.Options);
  for (const auto &[Name, F] : M.Functions) {
    if (!F.IsKernel)
      continue;
    const Kernel K = describeKernel(M, Name);
    ptx::Rounding Sums(M, K);
    // As if the assembler had fused every sum.
    Arithmetic Fused;
    for (unsigned Line = 0; Line < F.Body.size() + 2; ++Line)
      Fused[Line].Fused = 1;
    Sums.imitate(std::move(Fused));
    rewrite(M, K, Sums,
            {Depth::Full, 90, {K.Variables.begin(), K.Variables.end()}});
    if (!K.Channels.empty())
      rewrite(M, K, Sums,
              {K.Gauges.empty() ? Depth::Light : Depth::Ranged,
               90,
               {},
               K.Scouts.empty() ? nullptr : K.Scouts.data()});
  }
  return 0;
} catch (const Unsupported &) {
  return 0;
}
