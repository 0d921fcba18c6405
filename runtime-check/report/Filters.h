// What the user chose to see: rules, kernels and suppressions. The parsers
// throw std::invalid_argument with a message for the user.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_REPORT_FILTERS_H
#define TEXTURE_TIDY_RUNTIME_CHECK_REPORT_FILTERS_H

#include "runtime-check/report/Journal.h"
#include <functional>

namespace ttidy::sanitizer {

/// Applies comma-separated globs in order; a leading '-' removes.
RuleSet applyChecks(RuleSet Enabled, std::string_view Globs);

/// Patterns in compute-sanitizer's form: kne=NAME, kns=SUBSTRING or
/// regex=REGEX, separated by commas, or a bare substring.
class KernelFilter {
public:
  explicit KernelFilter(const std::vector<std::string> &Patterns);
  bool empty() const { return Tests.empty(); }
  bool matches(const std::string &Name) const;

private:
  std::vector<std::function<bool(const std::string &)>> Tests;
};

/// A line RULE:PATTERN, both globs.
struct Suppression {
  std::string RuleGlob, Pattern;
};

std::vector<Suppression> parseSuppressions(std::string_view Text);

/// Removes and counts each finding whose kernel, or a function or file of whose
/// frames, matches.
void suppress(Results &All, const std::vector<Suppression> &Suppressions);

} // namespace ttidy::sanitizer

#endif
