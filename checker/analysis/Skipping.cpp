// Which bodies are too deep or too heavy to run, and what skipping one forgets.
#include "checker/analysis/Interpreter.h"
#include "llvm/ADT/Twine.h"

namespace ttidy::analysis {
namespace {

/// Heavier code that never touches the device is skipped.
constexpr uint64_t HeaviestHelper = 6000;
constexpr uint64_t HeaviestHelperWhenShort = 300;
/// One that costs this many operations on conditions is skipped from then on.
constexpr uint64_t CostliestHelper = 20'000;
constexpr long DeepestRecursion = 2;
/// When known values steer it, as through the levels of a multigrid cycle.
constexpr long DeepestKnownRecursion = 12;

} // namespace

bool Interpreter::recursesTooDeeply(FunctionRef Callee) {
  long Depth = 0;
  bool IsKnown =
      !State.Running && Code.of(Callee).UsesDevice && hasSpentLessThan(16);
  for (const Frame *Each : Stack)
    if (Each->Function.Item == Callee.Item) {
      ++Depth;
      IsKnown &= Each->Entered == State.Path;
    }
  if (IsKnown)
    return Depth >= DeepestKnownRecursion;
  return Depth >= (Callee->IsSystem ? 2 * DeepestRecursion : DeepestRecursion);
}

bool Interpreter::isWorthEntering(FunctionRef Callee) {
  const Summary &Does = Code.of(Callee);
  if (Stack.size() >= Allowed.CallDepth || recursesTooDeeply(Callee)) {
    if (Does.UsesDevice) {
      State.noteLimit("calls of '" + Callee->Name +
                      "' were not followed any deeper");
    }
    return false;
  }
  // A program with no texture is followed only for its allocations.
  bool Matters = EvaluatesKernels ? Does.UsesDevice : Does.Allocates;
  if (State.Running || Matters || Callee->IsSystem)
    return true;
  if (Costly.contains(Callee.Item))
    return false;
  // Containers and wrappers of pointers are heavy, yet hold what we follow.
  bool IsShort = !EvaluatesKernels || !hasSpentLessThan(3);
  uint64_t Heaviest = IsShort ? HeaviestHelperWhenShort : HeaviestHelper;
  return Does.Weight <= Heaviest * (Does.StoresPointers ? 8 : 1) ||
         (Does.CallsIndirectly && !IsShort && hasSpentLessThan(8));
}

void Interpreter::forgetChangedGlobals(FunctionRef Callee, Reach How,
                                       Trait As) {
  for (auto [Unit, Global] : Code.of(Callee).Changed)
    if (!isReference(*Global))
      State.Store.forget(
          {State.Path, objectOf({Unit, Global}), Terms.constant(0)},
          Global->Ty.Size ? static_cast<int64_t>(Global->Ty.Size) : ToTheEnd,
          How != Reach::WritesAll, As);
}

Value Interpreter::enterOrSkip(FunctionRef Callee, llvm::ArrayRef<Value> Values,
                               ir::Type Result,
                               llvm::ArrayRef<ir::Argument> Arguments) {
  const Summary &Does = Code.of(Callee);
  if (isWorthEntering(Callee)) {
    uint64_t WorkBefore = Terms.workLeft();
    size_t Blamed = Costly.size();
    Value Returned = enter(Callee, Values);
    if (!Does.UsesDevice && !Callee->IsSystem && Costly.size() == Blamed &&
        WorkBefore - Terms.workLeft() > CostliestHelper)
      Costly.insert(Callee.Item);
    return Returned;
  }
  Reach How = Does.UsesDevice ? Reach::WritesData : Reach::WritesNumbers;
  if (Does.StoresPointers || Does.Allocates || Does.Binds)
    How = Reach::WritesAll;
  if (Callee->Result.Kind == ir::TypeKind::Aggregate && !Values.empty())
    State.scramble(Values.front(), static_cast<int64_t>(Callee->Result.Size),
                   Foreign);
  // It may have filled pinned or managed memory, wherever it found that.
  if (!State.Running)
    State.emit(State.Events.Transfers).How = Transfer::HostAccess;
  if (Does.UsesDevice)
    State.emit(State.Events.Gaps);
  forgetChangedGlobals(Callee, How, Foreign);
  return callUnknown(Values, Arguments, Result, How);
}

} // namespace ttidy::analysis
