#include "tests/support/Markers.h"
#include "checker/base/SourceText.h"
#include "checker/driver/inputs/CompilerFlags.h"
#include "llvm/Support/FormatVariadic.h"

using namespace llvm;

namespace ttidy::test {

/// The words between Marker and the next comment or the line's end.
static std::vector<std::string> wordsAfter(StringRef Marker, StringRef Line) {
  return driver::splitCommand(Line.split(Marker).second.split("// ").first);
}

void Markers::read(StringRef File, StringRef Text) {
  unsigned Number = 0;
  for (StringRef Line : splitLines(Text)) {
    ++Number;
    for (const std::string &Rule : wordsAfter("// expect:", Line))
      Expected.emplace(File, Number, Rule);
    for (const std::string &Rule : wordsAfter("// known-miss:", Line))
      KnownMisses.emplace(File, Number, Rule);
    for (const std::string &Rule : wordsAfter("// allow:", Line))
      Allowed.insert(Rule);
    append_range(Arguments, wordsAfter("// args:", Line));
  }
}

std::vector<std::string> Markers::compare(ArrayRef<Warning> Found) const {
  std::vector<std::string> Differences;
  auto Tell = [&](const Site &Where, StringRef What) {
    const auto &[File, Line, Rule] = Where;
    Differences.push_back(formatv("{0}:{1}: {2} {3}", File, Line, Rule, What));
  };
  std::multiset<Site> Due = Expected;
  std::set<std::string> Unused = Allowed;
  for (const Warning &W : Found) {
    Site Where{W.File, W.Line, W.Rule};
    if (!StringRef(W.LastNote).starts_with("to fix it, "))
      Tell(Where, "does not end with its advice");
    if (Due.extract(Where))
      continue;
    if (KnownMisses.contains(Where))
      Tell(Where, "is found now: mark it as expected");
    else if (!Allowed.contains(W.Rule))
      Tell(Where, "is unexpected");
    Unused.erase(W.Rule);
  }
  for (const Site &Where : Due)
    Tell(Where, "is missing");
  for (const std::string &Rule : Unused)
    Differences.push_back(Rule + " is allowed but not found: remove it");
  return Differences;
}

} // namespace ttidy::test
