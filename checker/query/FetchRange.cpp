#include "checker/query/FetchRange.h"
#include "checker/query/AccessKey.h"
#include "checker/query/ThreadSampler.h"

namespace ttidy::analysis {

static Ruling fetchesWellPast(Algebra &Terms, const Launch &In,
                              const Access &Fetch, Term Start, Term Size) {
  Condition When = Terms.forSome(Fetch.When, Varies);
  GuardedAccess Reach{&In, &Fetch,
                      Terms.under(Terms.subtract(Fetch.Offset, Start), When),
                      Terms.given(Fetch.When, When)};
  if (Reach.Offset->has(Data) || !Reach.Offset->has(Varies) ||
      Terms.bounds(Terms.subtract(Reach.Offset, Size), Fetch.When).High < 0)
    return false;
  // An index that a limit has cost us might have been judged.
  if (const UnknownReason *Why = blameOf(Reach.Offset, Lost);
      Reach.Offset->has(Lost))
    return Why && Why->Why == UnknownReason::HitLimit ? Ruling(*Why)
                                                      : Ruling(false);
  // Sizes that are picked for a choice by missing code need not go together.
  Size = Terms.under(Size, When);
  if (Size->has(HasSelect) && Size->has(Lost | Foreign))
    return false;
  AtomSet OfSize;
  collectUnknowns(Size, OfSize);
  ThreadSampler Sampler(Terms, When, Reach, Size);
  if (Sampler.unknowns().size() != OfSize.size() ||
      (!OfSize.empty() &&
       ThreadSampler(Terms, When, Reach).unknowns().size() != OfSize.size()))
    return false;
  for (unsigned Scenario = 0; Scenario < Sampler.ordinaryScenarios();
       ++Scenario) {
    if (!Sampler.choose(Scenario) && Size->has(Lost | Foreign))
      return false;
    auto Instances = Sampler.sample(Reach);
    if (!Instances && Terms.isExhausted())
      return UnknownReason{UnknownReason::HitLimit, Fetch.Where,
                           Limit::RuleWork};
    std::optional<double> Bytes = Sampler.value(Size);
    // An index or a size that only the run can compute is taken to be right.
    if (!Instances || Instances->empty() || !Bytes)
      return false;
    double Past = Instances->back().Offset - *Bytes;
    auto Block = static_cast<double>(Fetch.Size);
    for (Term Extent : llvm::ArrayRef(In.Extents).take_front(3))
      Block *= Sampler.value(Extent).value_or(1024);
    if (Past < *Bytes / 3 || Past < static_cast<double>(2 * Fetch.Size) ||
        (Past < Block && !Reach.Guard->has(Varies)))
      return false;
  }
  return true;
}

Ruling FetchRanges::goesWellPast(const Launch &In, const Access &Fetch,
                                 Term Start, Term Size) {
  Fingerprint Key;
  describeAccess(Key.add(Start).add(Size), In, Fetch);
  auto [Answer, IsNew] = Known.try_emplace(Key.take(), false);
  if (IsNew)
    Answer->second = fetchesWellPast(Terms, In, Fetch, Start, Size);
  return Answer->second;
}

} // namespace ttidy::analysis
