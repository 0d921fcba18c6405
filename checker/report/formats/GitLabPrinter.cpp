#include "checker/base/Display.h"
#include "checker/report/formats/Formats.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/SHA256.h"

using namespace llvm;
using json::Object;

namespace ttidy {

static Object issue(StringRef Rule, StringRef Severity, StringRef Text,
                    StringRef Path, uint32_t Line, std::string Fingerprint) {
  return Object{
      {"description", printable(Text)},
      {"check_name", Rule},
      {"fingerprint", std::move(Fingerprint)},
      {"severity", Severity},
      {"location", Object{{"path", validUTF8(Path)},
                          {"lines", Object{{"begin", std::max(Line, 1U)}}}}}};
}

void printGitLab(const Report &Outcome, const FormatContext &Context,
                 raw_ostream &OS) {
  json::Array Issues;
  for (const ReportedFinding &F : Outcome.Findings) {
    StringRef Usual =
        F.Rule == IncompleteRule || F.IsFragile ? "minor" : "major";
    Issues.push_back(issue(
        F.Rule, F.IsError ? "critical" : Usual,
        F.Advice.empty() ? F.Message : F.Message + "; " + adviceOf(F),
        relativeTo(Context.Root, F.Where.File), F.Where.Line, F.Fingerprint));
  }
  for (const Failure &Input : Outcome.Failures) {
    StringRef Path = relativeTo(Context.Root, Input.Path);
    Issues.push_back(issue(
        "texture-tidy", "blocker", "not analysed: " + Input.Reason, Path, 1,
        toHex(SHA256::hash(arrayRefFromStringRef(Path)), /*LowerCase=*/true)));
  }
  json::OStream(OS, /*IndentSize=*/2).value(std::move(Issues));
  OS << '\n';
}

} // namespace ttidy
