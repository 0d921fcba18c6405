// Takes PTX or a fat binary all the way to the checked copies of its kernels.
#include "runtime-check/ptx/Fatbin.h"
#include "runtime-check/ptx/Module.h"
#include "runtime-check/ptx/Rewriter.h"
#include "runtime-check/ptx/Unsupported.h"

using namespace ttidy::sanitizer;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char *Data, size_t Size) try {
  const ptx::Module M = ptx::parse(extractPtx({Data, Size}, 90));
  for (const auto &[Name, F] : M.Functions) {
    if (!F.IsKernel)
      continue;
    const Kernel K = describeKernel(M, Name);
    rewrite(M, K, {K.Variables.begin(), K.Variables.end()}, Depth::Full);
    if (!K.Channels.empty())
      rewrite(M, K, {}, Depth::Light);
  }
  return 0;
} catch (const Unsupported &) {
  return 0;
}
