#include "runtime-check/model/Verdict.h"
#include "runtime-check/model/LaunchRules.h"
#include "runtime-check/model/Notes.h"
#include "runtime-check/model/Races.h"
#include <algorithm>

namespace ttidy::sanitizer {

static void judge(Tracker &State, const QueuedLaunch &Q) {
  const Plan &P = Q.P;
  if (Q.Result.WasRefused) {
    for (const auto &[M, A] : P.Accesses)
      *A = {};
    State.closeAccount(*Q.Counted);
    return;
  }
  if (P.ReadsAnything)
    State.noteReadOfAll();
  for (const MemoryPtr &M : P.Read)
    State.noteRead(*M);
  for (const std::string *Shortfall : {&Q.Result.Shortfall, &P.Shortfall})
    if (!Shortfall->empty())
      State.admit(*Q.Counted, *Shortfall);
  if (P.runsCopy())
    judgeCopy(State, Q);
  else
    judgeComparison(State, Q);
  for (const auto &[M, A] : P.Accesses)
    judgeRivals(State, *A, *M);
  State.recount(*Q.Counted, P.runsCopy()         ? Coverage::Instrumented
                            : P.Suspects.empty() ? Coverage::Cleared
                                                 : Coverage::Compared);
}

std::shared_ptr<QueuedLaunch> queueLaunch(Tracker &State, Launch L, Plan P,
                                          Moment When) {
  auto Q = std::make_shared<QueuedLaunch>(std::move(L), std::move(P), When);
  Q->Counted = State.openAccount(Q->L.Code);
  if (State.Order.sawSeveralStreams())
    ++State.lessonsOf(Q->L.Code).Launches;
  for (const TexturePtr &T : Q->P.Textures)
    State.acceptSampler(*T);
  for (const Plan::Suspect &S : Q->P.Suspects)
    State.acceptSampler(*S.Used);
  for (const auto &[M, A] : Q->P.Accesses) {
    A->When = When;
    A->Stack = Q->L.Stack;
    A->By = Q->Counted;
    M->KernelMayHaveWritten |= A->Does == Deed::Write;
    findRivals(State.Order, A, *M);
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

bool isRoutine(const Tracker &State, const QueuedLaunch &Q) {
  return !State.Order.sawSeveralStreams() && Q.P.How == Method::Original &&
         Q.P.Suspects.empty() && !Q.P.AddressedArray && Q.P.Shortfall.empty() &&
         !Q.Result.WasRefused;
}

void repeatLaunch(Tracker &State, const QueuedLaunch &Q) {
  const Moment When = State.Order.enqueue(Q.L.Stream);
  for (const auto &[M, A] : Q.P.Accesses) {
    A->When = When;
    if (!std::ranges::count(M->Unfinished, A))
      findRivals(State.Order, A, *M);
  }
}

} // namespace ttidy::sanitizer
