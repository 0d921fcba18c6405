// All JSON. The library is slow to compile, so no header includes it.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_REPORT_JSON_H
#define TEXTURE_TIDY_RUNTIME_CHECK_REPORT_JSON_H

#include "runtime-check/report/Journal.h"
#include <variant>

namespace ttidy::sanitizer {

struct Record {
  uint64_t Number = 0;
  std::variant<Finding, Gap, LaunchSite, SourceUse> Content;
};

std::string encode(const Record &R);
std::optional<Record> decodeRecord(const std::string &Text);

std::string encode(const Settings &S);
std::optional<Settings> decodeSettings(const std::string &Text);

/// The output of --format=json.
std::string printJson(const Results &All,
                      RuleSet Enabled = RuleSet::defaults());
/// The output of --format=sarif.
std::string printSarif(const Results &All, std::string_view Version);

} // namespace ttidy::sanitizer

#endif
