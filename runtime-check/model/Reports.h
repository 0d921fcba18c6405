// Sends findings on, and keeps the count of how far each launch was checked.
#ifndef TEXTURE_TIDY_RUNTIME_CHECK_MODEL_REPORTS_H
#define TEXTURE_TIDY_RUNTIME_CHECK_MODEL_REPORTS_H

#include "runtime-check/model/Resources.h"
#include <functional>
#include <utility>

namespace ttidy::sanitizer {

class Reports {
public:
  Reports(Reporter &To, RuleSet Enabled, std::function<StackId()> Here)
      : Here(std::move(Here)), To(To), Enabled(Enabled) {}

  bool wants(Rule R) const { return Enabled.has(R); }
  /// Returns its number, unless its rule is off.
  std::optional<FindingId> report(Finding F);
  /// At the call in progress.
  void reportHere(Finding F);
  void withdraw(FindingId Earlier, uint64_t Times) {
    To.withdraw(Earlier, Times);
  }

  std::shared_ptr<Account> openAccount(const Launch &L);
  void recount(Account &Launch, Coverage Now);
  void closeAccount(const Account &Launch) {
    To.count(Launch.Site, Launch.Counted, {});
  }
  /// Says why a launch was not checked, or not wholly.
  void admit(Account &Launch, const std::string &Why);
  /// Says why a launch that has PTX was checked only by its bytes.
  void explain(const Launch &L) { To.remark(*L.WhyOriginal, L.Code->Name); }

  /// The number of findings so far.
  uint64_t reported() const { return Reported; }

  /// Captures the stack of the call in progress.
  const std::function<StackId()> Here;

private:
  Reporter &To;
  const RuleSet Enabled;
  uint64_t Reported = 0;
};

} // namespace ttidy::sanitizer

#endif
