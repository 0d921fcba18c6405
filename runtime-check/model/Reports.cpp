#include "runtime-check/model/Reports.h"

namespace ttidy::sanitizer {

std::optional<FindingId> Reports::report(Finding F) {
  if (!wants(F.Broken))
    return std::nullopt;
  ++Reported;
  return To.report(std::move(F));
}

void Reports::reportHere(Finding F) {
  F.Warning.Stack = Here();
  report(std::move(F));
}

std::shared_ptr<Account> Reports::openAccount(const Launch &L) {
  To.count(L.Site, std::nullopt, Coverage::Awaited);
  return std::make_shared<Account>(Account{L.Code, L.Site});
}

void Reports::recount(Account &Launch, Coverage Now) {
  if (Launch.Counted != Coverage::Unchecked)
    To.count(Launch.Site, std::exchange(Launch.Counted, Now), Now);
}

void Reports::admit(Account &Launch, const std::string &Why) {
  if (Launch.Counted != Coverage::Unchecked)
    To.gap(Why, Launch.Code->Name);
  recount(Launch, Coverage::Unchecked);
}

} // namespace ttidy::sanitizer
