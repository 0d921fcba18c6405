#include "checker/frontend/parse/Frameworks.h"
#include "checker/cuda/Headers.h"
#include "llvm/Support/Regex.h"

namespace ttidy::frontend {

using llvm::StringRef;

std::string frameworkHeaderFor(StringRef Written) {
  static const std::pair<StringRef, llvm::Regex> Frameworks[] = {
      {"opencv.h", llvm::Regex(R"(^opencv2[/\])")},
      {"torch.h", llvm::Regex("^(ATen/|c10/|torch/(csrc/|serialize/|(all|cuda|"
                              "extension|library|python|script|torch|types)"
                              "[.]h$))")},
      {"kokkos.h", llvm::Regex("^Kokkos_[A-Za-z]+[.]hpp$")}};
  for (const auto &[Ours, Names] : Frameworks)
    if (Names.match(Written))
      return (cuda::HeaderRoot + "frameworks/" + Ours).str();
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
