#include "checker/frontend/parse/Frameworks.h"
#include "checker/cuda/Headers.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

namespace ttidy::frontend {

using llvm::StringRef;

std::string frameworkHeaderFor(StringRef Written) {
  constexpr std::pair<StringRef, StringRef> ByPrefix[] = {
      {"opencv2/", "opencv.h"},
      {"opencv2\\", "opencv.h"},
      {"ATen/", "torch.h"},
      {"c10/", "torch.h"},
      {"torch/csrc/", "torch.h"},
      {"torch/serialize/", "torch.h"},
      {"torch/all.h", "torch.h"},
      {"torch/cuda.h", "torch.h"},
      {"torch/extension.h", "torch.h"},
      {"torch/library.h", "torch.h"},
      {"torch/python.h", "torch.h"},
      {"torch/script.h", "torch.h"},
      {"torch/torch.h", "torch.h"},
      {"torch/types.h", "torch.h"}};
  auto PathOf = [](StringRef Ours) {
    return (cuda::HeaderRoot + "frameworks/" + Ours).str();
  };
  for (auto [Prefix, Ours] : ByPrefix)
    if (Written.starts_with(Prefix))
      return PathOf(Ours);
  if (Written.consume_front("Kokkos_") && Written.consume_back(".hpp") &&
      llvm::all_of(Written, llvm::isAlpha))
    return PathOf("kokkos.h");
  return "";
}

bool testsFrameworkBuild(const ParsedUnit &Unit, SourceFiles &Files) {
  static const llvm::Regex Test("^[ \t]*#[ "
                                "\t]*(el)?if.*(HAVE_OPENCV_|(CV|TORCH|KOKKOS)_["
                                "A-Z_]*VERSION|KOKKOS_ENABLE_)",
                                llvm::Regex::Newline);
  return llvm::any_of(Unit.Seen.UserFiles, [&](const std::string &Path) {
    return Test.match(llvm::expectedToOptional(Files.text(Path)).value_or(""));
  });
}

} // namespace ttidy::frontend
