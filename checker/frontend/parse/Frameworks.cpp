#include "checker/frontend/parse/Frameworks.h"
#include "llvm/Support/Regex.h"

namespace ttidy::frontend {

using llvm::StringRef;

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
