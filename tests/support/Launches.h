// Reads the verdicts of a JSON report.
#ifndef TEXTURE_TIDY_TESTS_SUPPORT_LAUNCHES_H
#define TEXTURE_TIDY_TESTS_SUPPORT_LAUNCHES_H

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/JSON.h"

namespace ttidy::test {

/// `file:line kernel verdict code...` for each launch.
inline std::vector<std::string> launchesOf(llvm::StringRef Report) {
  std::vector<std::string> Found;
  const llvm::json::Value Parsed = llvm::cantFail(llvm::json::parse(Report));
  for (const auto &Each : *Parsed.getAsObject()->getArray("launches")) {
    const llvm::json::Object &Launch = *Each.getAsObject();
    Found.push_back(llvm::formatv("{0}:{1} {2} {3}", *Launch.getString("file"),
                                  *Launch.getInteger("line"),
                                  *Launch.getString("kernel"),
                                  *Launch.getString("verdict")));
    for (const auto &Why : *Launch.getArray("reasons"))
      Found.back() += " " + Why.getAsObject()->getString("code")->str();
  }
  return Found;
}

} // namespace ttidy::test

#endif
