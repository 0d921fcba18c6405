#include "checker/frontend/Frameworks.h"
#include "checker/cuda/Headers.h"
#include "checker/frontend/Patches.h"
#include "checker/frontend/lower/StandIns.h"
#include "clang/Basic/DiagnosticSema.h"
#include "llvm/Support/Regex.h"

namespace ttidy::frontend {

using namespace clang;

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

bool patchFrameworkMember(const ParsedUnit &Unit, const CompileError &Error,
                          SourceFiles &Files) {
  if ((Error.Id != diag::err_no_member &&
       Error.Id != diag::err_no_member_template) ||
      !findMember(dyn_cast_or_null<CXXRecordDecl>(Error.Scope), "__tt_rest"))
    return false;
  const std::optional<Spot> Here = spotOf(Unit.sources(), Error.Loc);
  if (!Here)
    return false;
  StringRef Lead = Here->Before.rtrim();
  if (Lead.consume_back("template"))
    Lead = Lead.rtrim();
  if (!Lead.ends_with(".") && !Lead.ends_with("->"))
    return false;
  Files.overwrite(Here->Path, Lead.size(),
                  blanked(Here->Before.substr(Lead.size())));
  Files.insert(Here->Path, Lead.size(), "__tt_rest().");
  return true;
}

} // namespace ttidy::frontend
