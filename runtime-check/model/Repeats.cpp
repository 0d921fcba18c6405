#include "runtime-check/model/Repeats.h"
#include "runtime-check/model/Races.h"
#include "runtime-check/report/Text.h"
#include <algorithm>

namespace ttidy::sanitizer {

bool isRoutine(const Tracker &State, const QueuedLaunch &Q) {
  return !State.Order.mayOverlap() && Q.P.How == Method::Original &&
         Q.P.Suspects.empty() && !Q.P.AddressedArray && Q.P.Shortfall.empty() &&
         !Q.Result.WasRefused;
}

void repeatLaunch(Tracker &State, const QueuedLaunch &Q) {
  const Moment When = State.Order.enqueue(Q.L.Stream);
  for (const auto &[M, A] : Q.P.Accesses) {
    A->When = When;
    if (!std::ranges::count(M->Unfinished, A))
      findRivals(State, A, *M);
  }
}

std::string observationKey(const Launch &L, const Plan &P) {
  std::string Key;
  if (!L.Code->DecidingBytes)
    return Key;
  for (const uint32_t Byte : *L.Code->DecidingBytes)
    Key += L.argument<char>(Byte);
  appendBytes(Key, L.Grid, L.Block, P.How, P.HasGauges, P.Views.size(),
              P.Segments.size(), P.Regions.size());
  for (const View &V : P.Views)
    appendBytes(Key, V);
  for (const Segment &S : P.Segments)
    appendBytes(Key, S.Begin, S.End, S.Region, S.Measured);
  for (const Region &R : P.Regions)
    appendBytes(Key, R.Begin, R.End, R.Shift);
  for (const Plan::Channel &C : P.Channels)
    appendBytes(Key, C.Target.value_or(NoRegion), C.Told);
  return Key;
}

std::shared_ptr<const QueuedLaunch>
findObservation(Tracker &State, const Launch &L, const std::string &Key) {
  auto Earlier = lookUp(State.historyOf(L.Code).Observed, Key);
  return Earlier && !Earlier->Result.WasRefused &&
                 Earlier->Result.Shortfall.empty()
             ? Earlier
             : nullptr;
}

void keepObservation(Tracker &State, std::string Key,
                     const std::shared_ptr<const QueuedLaunch> &Q) {
  constexpr size_t MostObservations = 256;
  auto &Observed = State.historyOf(Q->L.Code).Observed;
  if (Observed.size() == MostObservations)
    Observed.erase(Observed.begin());
  Observed[std::move(Key)] = Q;
}

static bool isLarge(const Plan &P) {
  constexpr size_t ManyViews = 16;
  return P.Views.size() >= ManyViews;
}

/// The arguments that can bear on a plan, and the state of the program.
static std::string inputsOf(const Tracker &State, const Launch &L) {
  std::string Inputs;
  appendBytes(Inputs, State.Version, State.Order.mayOverlap());
  for (uint32_t Word = 0; Word < L.Arguments.size(); Word += 8)
    if (State.Memories.memoryAt(L.word(Word)))
      appendBytes(Inputs, Word, L.word(Word));
  for (const uint32_t Word : L.Code->Loads.Words)
    appendBytes(Inputs, L.word(Word));
  for (const Site &S : L.Code->Sites) {
    for (const uint32_t Word : S.From.Words)
      appendBytes(Inputs, L.word(Word));
    for (const auto &[At, T] : S.Offsets)
      Inputs += L.Arguments.substr(At, T.Bytes);
  }
  return Inputs;
}

/// Its launches can then share their accesses: each stands for those before.
static bool isReusable(const Plan &P) {
  return isLarge(P) && P.How == Method::FullCopy && P.Signature.empty() &&
         P.Identity.empty() && P.Regions.empty() &&
         std::ranges::none_of(
             P.Accesses, [](const auto &A) { return A.second->IsMeasured; });
}

std::shared_ptr<Plan> planOrReuse(Tracker &State, const Launch &L) {
  KernelHistory &Past = State.historyOf(L.Code);
  if (Past.LargePlan && L.Overlaps.empty() &&
      State.Order.isAloneSince(Past.LargePlanTick, L.Stream) &&
      Past.LargePlanInputs == inputsOf(State, L))
    return Past.LargePlan;
  auto New = std::make_shared<Plan>(planLaunch(State, L));
  Past.LargePlan = isReusable(*New) ? New : nullptr;
  if (Past.LargePlan) {
    Past.LargePlanInputs = inputsOf(State, L);
    Past.LargePlanTick = State.Order.now();
  }
  return New;
}

bool repeatsQuietVerdict(const Tracker &State, const QueuedLaunch &Q) {
  // The first verdict leaves a history that the second may turn on.
  return Q.P.QuietVerdicts >= 2 && State.Copies.empty() &&
         !State.Out.wants(Rule::EarlyDestroy) && !Q.Result.Overflowed &&
         Q.Result.Usages == Q.P.LastUsages;
}

void noteVerdict(Tracker &State, const QueuedLaunch &Q, bool WasQuiet) {
  Plan &P = *Q.Planned;
  if (!isLarge(P) || State.historyOf(Q.L.Code).LargePlan != Q.Planned)
    return;
  if (Q.Result.Usages != P.LastUsages) {
    P.LastUsages = Q.Result.Usages;
    P.QuietVerdicts = 0;
  }
  P.QuietVerdicts = WasQuiet && Q.Counted->Counted != Coverage::Unchecked
                        ? P.QuietVerdicts + 1
                        : 0;
}

} // namespace ttidy::sanitizer
