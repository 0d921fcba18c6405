// Which bodies are run, and what skipping one does. A call is entered if it
// can bear on a launch, and given up if it turns out too deep or too long.
#include "checker/exec/HostInterpreter.h"

namespace ttidy::analysis {

std::optional<Limit> HostInterpreter::limitOnRecursion(FunctionRef Callee) {
  int64_t Depth = depthOf(Callee);
  if (Depth == 0)
    FirstSteps[Callee.Item] = Shared.Work.steps();
  if (Depth < limit::Recursion * (Callee->IsSystem ? 2 : 1))
    return std::nullopt;
  // Known values steer it through the levels of a multigrid cycle, say.
  bool IsKnown = Code.effectsOf(Callee).has(Effects::UsesDevice) &&
                 llvm::all_of(Stack, [&](const Frame *Each) {
                   return Each->Function.Item != Callee.Item ||
                          Each->Entered == State.Path;
                 });
  // A pyramid's levels differ at the top, in the middle and at the bottom.
  if (!IsKnown && (!Code.effectsOf(Callee).has(Effects::UsesTextures) ||
                   Depth > limit::Recursion))
    return Limit::Recursion;
  if (Depth >= limit::KnownRecursion)
    return Limit::KnownRecursion;
  if (Shared.Work.steps() - FirstSteps[Callee.Item] > limit::RecursionSteps)
    return Limit::RecursionSteps;
  return std::nullopt;
}

std::optional<Limit> HostInterpreter::limitOnEntering(FunctionRef Callee) {
  if (std::ssize(Stack) >= limit::CallDepth)
    return Limit::CallDepth;
  if (std::optional<Limit> Reached = limitOnRecursion(Callee))
    return Reached;
  if (auto Found = Costly.find(Callee.Item); Found != Costly.end())
    return Found->second;
  return std::nullopt;
}

bool HostInterpreter::canBearOnLaunch(FunctionRef Callee) const {
  const Effects &Does = Code.effectsOf(Callee);
  const bool IsCheap =
      !Does.has(Effects::Loops) && (!Does.has(Effects::Branches) ||
                                    Callee->Result.Kind == ir::TypeKind::Float);
  if (Callee->IsSystem || IsCheap || Does.has(Effects::Allocates))
    return true;
  // A program without textures is followed for its allocations alone.
  if (!UsesTextures)
    return Does.has(Effects::StoresPointers) || !Does.has(Effects::Loops);
  // Whole numbers may be sizes, flags or handles. Reals are only data.
  return Does.has(Effects::UsesDevice | Effects::CallsIndirectly |
                  Effects::StoresPointers | Effects::DoesMoreThanReals) ||
         (Callee->Result.Kind != ir::TypeKind::Void &&
          Callee->Result.ElementKind != ir::TypeKind::Float);
}

void HostInterpreter::escapeGlobalsOf(FunctionRef Callee) {
  const Effects &Does = Code.effectsOf(Callee);
  if (Does.has(Effects::UsesDevice))
    for (auto [Unit, Global] : Does.Named)
      State.Store.markEscaped(objectOf({Unit, Global}), State.stamp().Time);
}

Value HostInterpreter::callBody(FunctionRef Callee,
                                llvm::ArrayRef<Value> Values, ir::Type Result,
                                llvm::ArrayRef<ir::Argument> Arguments) {
  const Effects &Does = Code.effectsOf(Callee);
  bool UsesDevice = Does.has(Effects::UsesDevice);
  std::optional<Limit> Reached = limitOnEntering(Callee);
  const bool Matters = canBearOnLaunch(Callee);
  if (!Reached && Matters) {
    Condition Entered = State.Path;
    size_t Blamed = Costly.size();
    size_t Launches = State.Events.Launches.size();
    // A container must not spend all that the helper around it has.
    const Limit OwnWork =
        Callee->IsSystem && !Does.has(Effects::CallsIndirectly)
            ? Limit::LibraryWork
            : Limit::HelperWork;
    Budget::Allowance Allowed =
        Does.has(Effects::UsesTextures)
            ? Budget::Allowance(Shared.Work, Budget::Textures,
                                Limit::EntrySteps, Limit::EntryWork)
        : UsesDevice ? Budget::Allowance(Shared.Work, Budget::Device,
                                         Limit::DeviceHelperSteps,
                                         Limit::DeviceHelperWork)
                     : Budget::Allowance(Shared.Work, Budget::Computing,
                                         Limit::HelperSteps, OwnWork);
    Value Returned =
        mayBePool(Callee) ? callPool(Callee, Values) : enter(Callee, Values);
    Reached = Shared.Work.entryLimit() ? std::nullopt : Allowed.reached();
    bool IsToBlame = !Callee->IsSystem && Costly.size() == Blamed &&
                     (UsesDevice || State.Events.Launches.size() == Launches);
    if (IsToBlame && Reached)
      Costly[Callee.Item] = *Reached;
    if (!Reached)
      return Returned;
    StoppedAt.reset();
    State.Path = Entered;
  }

  auto Blame = State.blame(Reached ? UnknownReason::HitLimit
                                   : UnknownReason::Imprecision,
                           Reached.value_or(Limit()));
  if (Does.has(Effects::UsesTextures)) {
    State.noteLimit();
    State.Events.Abandoned.push_back({Callee, 0, ir::NoIndex, State.doubt()});
  }
  if (Does.has(Effects::Binds))
    for (auto [Unit, Global] : Does.Named)
      if (Object *Bindings = objectOf({Unit, Global})->Bindings)
        State.Store.havoc({State.Path, Bindings, Terms.constant(0)}, ToTheEnd,
                          /*KeepPointers=*/false);
  // It may have filled pinned or managed memory, wherever it found that.
  if (Reached || Does.has(Effects::Loops))
    State.emit(State.Events.Transfers).How = Transfer::HostAccess;
  escapeGlobalsOf(Callee);
  Value Returned = skipBody(Callee, Values, Result, Arguments);
  if (UsesDevice)
    State.emitGap();
  return Returned;
}

} // namespace ttidy::analysis
