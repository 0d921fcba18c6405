#include "runtime-check/model/Verdict.h"
#include "runtime-check/model/LaunchRules.h"
#include "runtime-check/model/Notes.h"
#include "runtime-check/model/Races.h"
#include "runtime-check/model/Repeats.h"
#include <algorithm>

namespace ttidy::sanitizer {

static void judgeAll(Tracker &State, const QueuedLaunch &Q) {
  if (Q.P.runsCopy())
    judgeCopy(State, Q);
  else
    judgeComparison(State, Q);
  for (const auto &[M, A] : Q.P.Accesses)
    judgeRivals(State, *A, *M);
}

static void judge(Tracker &State, QueuedLaunch &Q) {
  const Plan &P = Q.P;
  if (const auto Earlier = std::exchange(Q.SameAs, nullptr);
      Earlier && !Q.Result.WasRefused)
    Q.Result =
        Earlier->HasResult && !Earlier->Result.WasRefused
            ? Earlier->Result
            : Outcome{.Shortfall = "the launch that it repeats has no result"};
  if (Q.Result.WasRefused) {
    for (const auto &[M, A] : P.Accesses)
      *A = {};
    State.Out.closeAccount(*Q.Counted);
    ++State.Version;
    return;
  }
  if (P.ReadsAnything)
    State.Copies.noteReadOfAll();
  for (const MemoryPtr &M : P.Read)
    State.Copies.noteRead(*M);
  for (const std::string *Shortfall :
       {&std::as_const(Q).Result.Shortfall, &P.Shortfall})
    if (!Shortfall->empty())
      State.Out.admit(*Q.Counted, *Shortfall);
  if (!repeatsQuietVerdict(State, Q)) {
    const uint64_t Before = State.Out.reported();
    judgeAll(State, Q);
    noteVerdict(State, Q, Before == State.Out.reported());
  }
  State.Out.recount(*Q.Counted, P.runsCopy()         ? Coverage::Instrumented
                                : P.Suspects.empty() ? Coverage::Cleared
                                                     : Coverage::Compared);
  if (Q.Counted->Counted == Coverage::Compared)
    State.Out.explain(Q.L);
}

std::shared_ptr<QueuedLaunch>
queueLaunch(Tracker &State, Launch L, std::shared_ptr<Plan> P, Moment When,
            std::shared_ptr<const QueuedLaunch> SameAs) {
  if (!L.Overlaps.empty())
    markOverlaps(State, L, *P);
  auto Q = std::make_shared<QueuedLaunch>(std::move(L), std::move(P), When,
                                          State.Copies.TimingPoints);
  Q->Counted = State.Out.openAccount(Q->L);
  Q->SameAs = std::move(SameAs);
  if (State.Order.mayOverlap())
    ++State.historyOf(Q->L.Code).Launches;
  for (const TexturePtr &T : Q->P.Textures)
    State.Textures.acceptSampler(*T);
  for (const Plan::Suspect &S : Q->P.Suspects)
    State.Textures.acceptSampler(*S.Used);
  for (const auto &[M, A] : Q->P.Accesses) {
    A->When = When;
    A->Stack = Q->L.Stack;
    A->By = Q->Counted;
    A->Pattern = (Q->SameAs ? Q->SameAs->When : When).Tick;
    M->KernelMayHaveWritten |= A->Does == AccessKind::Write;
    findRivals(State, A, *M);
  }
  if (const MemoryPtr &Array = Q->P.AddressedArray)
    State.suspect(
        Q->L.Context, When,
        atLaunch(Rule::ArrayAsPointer, Q->L,
                 "is passed an array's handle where it takes a pointer, and "
                 "the GPU then meets an illegal address",
                 {allocationNote(*Array)},
                 "read the array through a texture or surface, or use "
                 "cudaMalloc"));
  State.Steps.add([&State, Q] { judge(State, *Q); }, &Q->HasResult);
  return Q;
}

void finishLaunch(Tracker &State, QueuedLaunch &Q, Outcome Result) {
  Q.Result = std::move(Result);
  Q.HasResult = true;
  State.Steps.advance();
}

} // namespace ttidy::sanitizer
