#include "tests/property/Outcome.h"
#include <algorithm>

namespace ttidy::test {
namespace {
enum DocumentedBound : unsigned {
#define LIMIT(Name, Value, Effect, Counts) Name = (Value),
#include "checker/base/Limits.def"
};
} // namespace

Verdict Outcome::at(unsigned Site) const {
  auto Found = Verdicts.find(Site);
  return Found == Verdicts.end() ? Verdict::Clean : Found->second;
}

bool mayBeUnchecked(const Program &P) {
  return anyStep(P.Steps, [&](const Step &S) {
    if (S.Does == Action::Loop)
      return S.Iterations > UnrolledIterations;
    if (S.Does == Action::Launch)
      return S.ShiftFrom == ShiftSource::OpaqueCall ||
             P.Kernels[S.Runs].hasOpaqueCall();
    return S.Hidden != Opaque::No;
  });
}

static std::string launchName(unsigned Site) {
  return "launch " + std::to_string(Site);
}

static std::string describe(const Findings &Set) {
  std::string Text;
  for (const auto &[Site, Rule] : Set)
    Text += (Text.empty() ? "" : ", ") + Rule + " at " + launchName(Site);
  return "{" + Text + "}";
}

std::string describe(const Outcome &Said) {
  std::string Text = describe(Said.Printed);
  for (auto [Site, Given] : Said.Verdicts)
    if (Given != Verdict::Clean)
      Text += ", " + launchName(Site) +
              (Given == Verdict::Faulty ? " faulty" : " unchecked");
  return Text;
}

static std::string falseAlarm(const Expectation &Owed, const Outcome &Said) {
  for (const Finding &F : Said.Printed) {
    bool IsFairDoubt = F.second == "texture-write-read" &&
                       Said.Hedged.contains(F) &&
                       Owed.Undecidable.contains(F.first);
    if (!Owed.Allowed.contains(F) && !IsFairDoubt)
      return (Said.Hedged.contains(F) ? "false \"may\": " : "false alarm: ") +
             describe(Findings{F});
  }
  for (auto [Site, Given] : Said.Verdicts)
    if (Given == Verdict::Faulty && !Owed.Undecidable.contains(Site) &&
        std::ranges::none_of(Owed.Allowed,
                             [&](const Finding &F) { return F.first == Site; }))
      return "harmless but called faulty: " + launchName(Site);
  return "";
}

std::string objection(const Expectation &Owed, const Outcome &Said,
                      bool MayBeUnchecked) {
  for (const auto &[Site, Faults] : Owed.Required)
    if (Said.at(Site) == Verdict::Clean)
      return "faulty but called clean: " + launchName(Site) + " for " +
             describe(*Faults.begin());
  if (std::string Alarm = falseAlarm(Owed, Said); !Alarm.empty())
    return Alarm;
  for (const auto &[Site, Faults] : Owed.Required) {
    if (MayBeUnchecked && Said.Open.contains(Site))
      continue;
    if (Said.at(Site) == Verdict::Unchecked)
      return "unchecked without cause: " + launchName(Site) + " for " +
             describe(*Faults.begin());
    for (const Findings &Choices : Faults)
      if (std::ranges::none_of(Choices, [&](const Finding &F) {
            return Said.Printed.contains(F);
          }))
        return "not printed: " + describe(Choices);
  }
  return "";
}

} // namespace ttidy::test
