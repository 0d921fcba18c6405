#include "runtime-check/inject/Check.h"
#include "runtime-check/inject/Session.h"
#include "runtime-check/model/Repeats.h"
#include <cstring>

namespace ttidy::sanitizer {

std::string packArguments(const Kernel &K, void **Arguments, void **Extra) {
  if (K.Parameters.empty())
    return "";
  std::string Bytes(K.Parameters.back().Offset + K.Parameters.back().Bytes,
                    '\0');
  if (Arguments) {
    for (size_t I = 0; I < K.Parameters.size(); ++I)
      std::memcpy(&Bytes[K.Parameters[I].Offset], Arguments[I],
                  K.Parameters[I].Bytes);
    return Bytes;
  }
  const void *Buffer = nullptr;
  size_t Size = 0;
  for (void **Option = Extra; Option && *Option != CU_LAUNCH_PARAM_END;
       Option += 2)
    if (idOf(*Option) == CU_LAUNCH_PARAM_BUFFER_POINTER_AS_INT)
      Buffer = Option[1];
    else if (idOf(*Option) == CU_LAUNCH_PARAM_BUFFER_SIZE_AS_INT)
      Size = *static_cast<const size_t *>(Option[1]);
  if (!Buffer)
    throw Unsupported("it was given no arguments");
  std::memcpy(Bytes.data(), Buffer, std::min(Size, Bytes.size()));
  return Bytes;
}

std::vector<void *> pointersInto(std::string &Arguments, const Kernel &K) {
  std::vector<void *> Pointers;
  Pointers.reserve(K.Parameters.size() + 1);
  for (const Parameter &Each : K.Parameters)
    Pointers.push_back(&Arguments[Each.Offset]);
  return Pointers;
}

std::vector<void *> Check::copyArguments() {
  std::vector<void *> All = pointersInto(Queued->L.Arguments, *Queued->L.Code);
  All.push_back(LastArgument.data());
  return All;
}

/// A node keeps this through clones and child graphs, unlike its handle.
static size_t originKey(const Request &R) {
  return std::hash<std::string>()(R.Loaded->Code->Symbol + R.Arguments);
}

void noteOrigin(const Call &C, const Request &R) {
  constexpr size_t MostOrigins = 1 << 16;
  if (C.S.Graphs.NodeOrigins.size() == MostOrigins)
    C.S.Graphs.NodeOrigins.clear();
  if (!R.Loaded->Code->Sites.empty() || C.S.Out.ListsSites)
    C.S.Graphs.NodeOrigins[originKey(R)] = C.S.Out.Traces.capture();
}

namespace {

class Preparer {
public:
  Preparer(const Call &C, const Request &R, const Setting &Where)
      : S(C.S), R(R), Where(Where), Loaded(*R.Loaded),
        W(S.Devices.workspace(C.context())),
        L{Loaded.Code, R.Arguments, R.Grid,         R.Block, Where.Stream,
          C.context(), 0,           Loaded.Symbols, 0,       Loaded.WhyOriginal,
          C.caller()} {}

  Check run() {
    L.Overlaps = Where.Overlaps;
    if (L.Code->TriggersLater)
      S.State.Order.expectOverlap();
    const Moment When = S.State.Order.enqueue(L.Stream);
    if (L.WhyOriginal)
      planAsItIs();
    else
      planCopy();
    if (P->How == Method::Compared)
      prepareComparison();
    if (P->How != Method::Original || !P->Suspects.empty() ||
        P->AddressedArray || S.Out.ListsSites)
      takeStacks();
    Result.Queued =
        queueLaunch(S.State, std::move(L), std::move(P), When, SameAs);
    if ((Result.Copy || !Result.Scouts.empty()) && !Observation.empty())
      keepObservation(S.State, std::move(Observation), Result.Queued);
    return std::move(Result);
  }

private:
  void planAsItIs() {
    P = std::make_shared<Plan>(planComparison(S.State, L));
    if (!Loaded.LoadsReadOnly || !P->Shortfall.empty())
      return;
    Launch Described = L;
    Described.Code = Loaded.LoadsReadOnly;
    if (planLaunch(S.State, Described).MayLoadItsStores)
      P->Shortfall = *L.WhyOriginal;
  }

  void planCopy() {
    P = planOrReuse(S.State, L);
    if (!P->runsCopy())
      return;
    Observation = observationKey(L, *P);
    SameAs = findObservation(S.State, L, Observation);
    if (SameAs)
      return;
    try {
      prepareCopy();
    } catch (const Unsupported &Why) {
      const bool ComparingServes = !P->MayLoadItsStores;
      Result = {};
      L.WhyOriginal = std::make_shared<std::string>(Why.what());
      P = std::make_shared<Plan>(planComparison(S.State, L));
      if (!ComparingServes)
        P->Shortfall = Why.what();
    }
  }

  void requireHelpers() {
    Where.RequireRoom();
    if (W.hasHelpers())
      return;
    S.Devices.requireIdle(L.Context);
    W.loadHelpers();
  }

  Shadow *findShadow() {
    const uint64_t Bytes = shadowBytes(*P);
    const uint64_t Limit = S.Chosen.ShadowLimit;
    Shadow *Found = W.findShadow(Bytes, Where.ShadowOwner, Limit);
    if (!Found && Bytes <= Limit && S.freeShadows(L.Context))
      Found = W.findShadow(Bytes, Where.ShadowOwner, Limit);
    return Found;
  }

  Depth depth() const {
    return P->How == Method::FullCopy ? Depth::Full
           : P->HasGauges             ? Depth::Ranged
                                      : Depth::Light;
  }

  std::function<CUstream()> whenIdle() {
    return [this] {
      S.Devices.requireIdle(L.Context);
      return W.ownStream();
    };
  }

  /// Returns false if the launch can have none.
  bool useScouts() {
    if (L.Code->Scouts.empty() || depth() == Depth::Full || Where.InGraph)
      return false;
    for (const CheckedCopy *Each : Loaded.scoutsFor(depth(), whenIdle()))
      Result.Scouts.push_back(Each->function(L, 0));
    return !Result.Scouts.empty();
  }

  /// Returns false if the blocks of the original, but not of the copy, would
  /// all run at once.
  bool useCopy(bool SparesRegisters) {
    const int Registers =
        Loaded.registersFor(SparesRegisters || depth() == Depth::Light);
    CheckedCopy &Copy = Loaded.copyFor({depth(), Registers}, whenIdle());
    Result.Copy = Copy.function(L, R.SharedBytes);
    Copy.mirror(S.State, S.References);
    return !fitsAtOnce(Loaded.Original, L, R.SharedBytes) ||
           fitsAtOnce(Result.Copy, L, R.SharedBytes);
  }

  void prepareCopy() {
    if (Where.InGraph && !L.Code->References.empty())
      throw Unsupported("it uses texture references in a graph");
    const RelaxedCapture Relaxed;
    requireHelpers();
    Shadow *Cells = P->Regions.empty() ? nullptr : findShadow();
    if (!P->Regions.empty() && !Cells) {
      *P = planLaunch(S.State, L, false);
      if (!P->Regions.empty())
        P->Shortfall = "there is no memory for the shadow, so its writes were "
                       "not matched against its fetches";
      P->dropRegions();
      Observation.clear();
    }
    // Blocks that all run at once may wait for each other, in any launch.
    if (!useScouts() && !useCopy(false) && !useCopy(true))
      throw Unsupported("fewer blocks of its checked copy can run at once");
    Result.LastArgument = Result.Work.emplace(W, L, *P, Cells).argument(*P);
    uint64_t Watched = 0;
    for (const Region &Each : P->Regions)
      Watched += Each.End - Each.Begin;
    S.Out.Log.raise(Tally::ShadowBytes, shadowBytes(*P));
    S.Out.Log.raise(Tally::WatchedBytes, Watched);
  }

  void prepareComparison() try {
    if (!Where.CanCompare)
      throw Unsupported("its graph can't be cloned, and no checked copy runs");
    const RelaxedCapture Relaxed;
    requireHelpers();
    Result.Work.emplace(W, L, *P, nullptr);
  } catch (const Unsupported &Why) {
    dropWatches(*P, Why.what());
  }

  void takeStacks() {
    L.Stack = S.Out.Traces.capture();
    if (Where.InGraph) {
      L.GraphStack = L.Stack;
      if (const auto Origin = S.Graphs.NodeOrigins.find(originKey(R));
          Origin != S.Graphs.NodeOrigins.end())
        L.Stack = Origin->second;
    }
    L.Site = S.Out.noteLaunch(L.Stack, L.Code->Name);
  }

  Session &S;
  const Request &R;
  const Setting &Where;
  LoadedKernel &Loaded;
  Workspace &W;
  Launch L;
  std::shared_ptr<Plan> P;
  std::string Observation;
  std::shared_ptr<const QueuedLaunch> SameAs;
  Check Result;
};

} // namespace

Check beginCheck(const Call &C, const Request &R, const Setting &Where) {
  return Preparer(C, R, Where).run();
}

void launchHelper(const Workspace &W, const DeviceJob &Work, bool IsAfter,
                  CUstream Stream) {
  const auto [X, Y] = Work.grid(IsAfter);
  void *Argument = const_cast<Job *>(&Work.Work);
  require(cuLaunchKernel(W.helper(IsAfter), X, Y, 1, Job::Threads, 1, 1, 0,
                         Stream, &Argument, nullptr),
          "launching a helper kernel");
}

void endCheck(const Call &C, Check &Done, CUstream Stream, bool QueuesHelper) {
  Session &S = C.S;
  QueuedLaunch &Q = *Done.Queued;
  if (!Done.Work || !C.succeeded())
    finishLaunch(S.State, Q, {.WasRefused = !C.succeeded()});
  if (!Done.Work || (!QueuesHelper && !C.succeeded()))
    return;
  try {
    if (QueuesHelper)
      launchHelper(S.Devices.workspace(C.context()), *Done.Work, true,
                   C.stream(Stream));
    S.Results.add(Done.Queued, *Done.Work, C.streamId(Stream));
  } catch (const Unsupported &Why) {
    Outcome Result = Done.Work->lastWords();
    Result.Shortfall = Why.what();
    if (!Q.HasResult)
      finishLaunch(S.State, Q, std::move(Result));
  }
}

} // namespace ttidy::sanitizer
