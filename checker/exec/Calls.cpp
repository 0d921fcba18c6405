// Calls: to a model, into a body, or past code that we don't have.
#include "checker/exec/Executor.h"
#include "checker/exec/Opaque.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/SaveAndRestore.h"

namespace ttidy::analysis {
namespace {

/// A const method that returns a scalar.
bool isGetter(const ir::Function &Callee,
              llvm::ArrayRef<ir::Argument> Arguments) {
  return !Callee.Class.empty() && !Arguments.empty() &&
         Callee.Result.Kind != ir::TypeKind::Aggregate &&
         Arguments[0].PointsToConst && Callee.Result.Kind != ir::TypeKind::Void;
}

} // namespace

llvm::SmallVector<Value>
Executor::evaluateArguments(Frame &Current, const ir::Instruction &Step) {
  llvm::SmallVector<Value> Values;
  for (const ir::Argument &Argument : Step.Arguments)
    Values.push_back(evaluate(Current, Argument.Value, Argument.Ty));
  return Values;
}

Value Executor::addressOf(FunctionRef Function) {
  Object *&Known = Shared.Statics[Function.Item];
  if (!Known) {
    Known = State.Store.create(ObjectKind::Function, Terms.always());
    Known->Function = Function;
  }
  return {State.Store.addressOf(Known)};
}

Value Executor::call(Value Callee, llvm::ArrayRef<Value> Values,
                     ir::Type Result, llvm::ArrayRef<ir::Argument> Arguments) {
  Condition Before = State.Path;
  Condition After = Terms.never();
  Value Merged;
  for (const Target &Each : State.targets(Callee)) {
    State.Path = Each.When;
    Value Returned = Each.In && Each.In->Kind == ObjectKind::Function
                         ? call(Each.In->Function, Values, Result, Arguments)
                         : callMissing(nullptr, Values, Result, Arguments);
    if (Merged.Sym && Returned.Sym)
      Returned.Sym = Terms.select(Terms.given(Each.When, Before), Returned.Sym,
                                  Merged.Sym);
    Merged = Returned;
    After = Terms.either(After, State.Path);
  }
  State.Path = After;
  return Merged;
}

Value Executor::callUnknown(llvm::ArrayRef<Value> Values,
                            llvm::ArrayRef<ir::Argument> Arguments,
                            ir::Type Result, Reach How) {
  for (auto [Position, Passed] : llvm::enumerate(Values)) {
    ir::Argument Argument =
        Position < Arguments.size() ? Arguments[Position] : ir::Argument();
    bool IsClass = Argument.Ty.Kind == ir::TypeKind::Aggregate;
    if (!isPointerLike(Passed.Sym))
      continue;
    uint64_t Size = Argument.PointsToOne ? Argument.Pointee.Size : 0;
    if (IsClass)
      Size = Argument.Ty.Size;
    State.escape(Passed, Size ? static_cast<int64_t>(Size) : ToTheEnd,
                 IsClass || Argument.PointsToConst ? Reach::Reads : How);
  }
  return State.unknownFrom(Values, Result);
}

Value Executor::callModel(const Model &Entry, FunctionRef Callee,
                          llvm::ArrayRef<Value> Values, ir::Type Result,
                          llvm::ArrayRef<ir::Argument> Arguments) {
  Call Modelled{*this, State, *Callee.Item, Values, Arguments, {}, Result};
  if (Callee->Result.Kind == ir::TypeKind::Aggregate && !Values.empty()) {
    Modelled.ResultAddress = Values.front();
    Modelled.ResultType = Callee->Result;
    Modelled.Values = Values.drop_front();
    Modelled.Arguments = Arguments.drop_front(Arguments.empty() ? 0 : 1);
  }
  auto Blame = State.blame(Entry.Kind == Role::Computes
                               ? UnknownReason::Library
                               : UnknownReason::LibraryResource);
  Value Returned = Entry.Run(Modelled);
  return Returned.Sym ? Returned : Value{Terms.constant(0)};
}

Value Executor::callMissing(const ir::Function *Callee,
                            llvm::ArrayRef<Value> Values, ir::Type Result,
                            llvm::ArrayRef<ir::Argument> Arguments) {
  bool IsLibrary = Callee ? Callee->IsSystem && !Callee->IsStandIn
                          : State.Here.Function->IsSystem;
  auto Blame = State.blame(IsLibrary ? UnknownReason::Library
                                     : UnknownReason::MissingCode);
  auto Perform = [&](llvm::ArrayRef<ir::Argument> How) {
    return callUnknown(Values, How, Result, Reach::WritesAll);
  };
  auto PerformInFull = [&](llvm::ArrayRef<ir::Argument> How) {
    Value Returned = Perform(How);
    if (!IsLibrary)
      afterMissingCode(Callee, Values, Arguments);
    return Returned;
  };
  if (Callee && Callee->IsSystem && Values.size() == Arguments.size() &&
      llvm::any_of(Arguments, std::mem_fn(&ir::Argument::IsStandIn)))
    return stateOf<OpaqueObjects>(*this, State)
        .call(*Callee, Values, Arguments, PerformInFull);
  if (Callee && isGetter(*Callee, Arguments))
    if (auto Keys =
            scalarsOf(State, Values.drop_front(), Arguments.drop_front()))
      return State.memoize(Values[0], Callee->Symbol, std::move(*Keys),
                           [&] { return Perform(Arguments); });
  return PerformInFull(Arguments);
}

Value Executor::call(FunctionRef Callee, llvm::ArrayRef<Value> Values,
                     ir::Type Result, llvm::ArrayRef<ir::Argument> Arguments) {
  Callee = versionOf(Callee);
  auto [Known, IsNew] = Shared.KnownModels.try_emplace(Callee.Item);
  if (IsNew)
    Known->second = Shared.Models.find(*Callee.Item);
  if (const Model *Entry = Known->second)
    return callModel(*Entry, Callee, Values, Result, Arguments);
  if (!Callee->HasBody)
    return callMissing(Callee.Item, Values, Result, Arguments);
  if (Callee->IsSystem || Arguments.size() != Values.size())
    return callBody(Callee, Values, Result, Arguments);

  // Where one side lacks a header, a scalar of the other is a class to it.
  auto IsClass = [](ir::Type Ty) { return Ty.Kind == ir::TypeKind::Aggregate; };
  llvm::SmallVector<Value> Passed(Values);
  llvm::SmallVector<ir::Argument> Written(Arguments);
  const bool DropsResult = IsClass(Result) && !IsClass(Callee->Result) &&
                           Values.size() == Callee->Parameters.size() + 1;
  const bool AddsResult = !IsClass(Result) && IsClass(Callee->Result) &&
                          Values.size() + 1 == Callee->Parameters.size();
  auto Missing = [&](ir::Type Ty) {
    auto Blame = State.blame(UnknownReason::MissingCode);
    return State.unknown(Ty, Foreign);
  };
  if (DropsResult) {
    auto Blame = State.blame(UnknownReason::MissingCode);
    State.setUnknown(Values.front(), static_cast<int64_t>(Result.Size),
                     Foreign);
    Passed.erase(Passed.begin());
    Written.erase(Written.begin());
  } else if (AddsResult) {
    Passed.insert(Passed.begin(), Missing(PointerType));
    Written.insert(Written.begin(), {.Ty = PointerType});
  }
  for (auto [Given, How, Taken] :
       llvm::zip(Passed, Written, Callee->Parameters))
    if (IsClass(How.Ty) != IsClass(Taken.Ty))
      Given = Missing(IsClass(Taken.Ty) ? PointerType : Taken.Ty);
  const Value Returned =
      callBody(Callee, Passed, DropsResult ? Callee->Result : Result, Written);
  return AddsResult && Result.Kind != ir::TypeKind::Void ? Missing(Result)
                                                         : Returned;
}

int64_t Executor::depthOf(FunctionRef Callee) const {
  return llvm::count_if(Stack, [&](const Frame *Each) {
    return Each->Function.Item == Callee.Item;
  });
}

void Executor::havocGlobals(FunctionRef Callee, Reach How, Trait As) {
  const Effects &Does = Code.effectsOf(Callee);
  for (auto [Unit, Global] : Does.Changed)
    if (!isReference(*Global))
      State.Store.havoc(
          {State.Path, objectOf({Unit, Global}), Terms.constant(0)},
          Global->Ty.Size ? static_cast<int64_t>(Global->Ty.Size) : ToTheEnd,
          How != Reach::WritesAll, As);
}

Value Executor::skipBody(FunctionRef Callee, llvm::ArrayRef<Value> Values,
                         ir::Type Result,
                         llvm::ArrayRef<ir::Argument> Arguments) {
  const Effects &Does = Code.effectsOf(Callee);
  Reach How =
      Does.has(Effects::UsesDevice) ? Reach::WritesData : Reach::WritesNumbers;
  if (Does.has(Effects::StoresPointers | Effects::Allocates | Effects::Binds))
    How = Reach::WritesAll;
  if (Callee->Result.Kind == ir::TypeKind::Aggregate && !Values.empty())
    State.setUnknown(Values.front(), static_cast<int64_t>(Callee->Result.Size),
                     Foreign);
  havocGlobals(Callee, How, Foreign);
  const Footprint &Fields = Code.footprintOf(Callee);
  llvm::SaveAndRestore Skipped(
      State.Skipped, Fields.IsOpen || Callee->IsSystem ? nullptr : &Fields);
  return callUnknown(Values, Arguments, Result, How);
}

void Executor::widenPath(const Frame &Finished) {
  if (!State.Path->isFalse() && State.Path != Finished.Entered &&
      Terms.given(State.Path, Finished.Entered)->Tests > limit::ResultTests)
    State.Path = Finished.Entered;
}

std::unique_ptr<LibraryState> &Executor::libraryState(const void *Key) {
  std::unique_ptr<LibraryState> *&Slot = Shared.LibrariesByKey[Key];
  if (!Slot)
    Slot = &Shared.Libraries.emplace_back();
  return *Slot;
}

Value Executor::enter(FunctionRef Callee, llvm::ArrayRef<Value> Values) {
  Shared.Visited.insert({Callee.Unit, Callee.Item});
  Frame Current{Callee, State.Here.At ? State.site() : nullptr, ++Shared.Frames,
                State.Path};
  Stack.push_back(&Current);
  llvm::scope_exit Leave([&] { Stack.pop_back(); });
  llvm::SaveAndRestore Where(State.Here);
  auto Blame = State.blame(UnknownReason::Imprecision);
  Current.Returned = Terms.never();
  // After the registers come the addresses of the classes passed by value.
  Current.Registers.resize(Callee->RegisterCount + Callee->Parameters.size());
  Current.Locals.resize(Callee->Locals.size());
  if (Callee->Body.empty())
    return {};
  State.Here = {Callee, &Callee->Body.front(), Current.Caller};

  for (auto [Position, Parameter] : llvm::enumerate(Callee->Parameters)) {
    bool IsClass = Parameter.Ty.Kind == ir::TypeKind::Aggregate;
    Value Passed =
        Position < Values.size()
            ? Values[Position]
            : State.unknown(IsClass ? PointerType : Parameter.Ty, Foreign);
    if (IsClass) {
      Current.Registers[Callee->RegisterCount + Position] = Passed;
      continue;
    }
    Object *Local = localOf(Current, static_cast<uint32_t>(Position));
    Local->Parameter = &Parameter;
    if (Assignment *How =
            State.store({State.Path, Local, Terms.constant(0)},
                        static_cast<int64_t>(Parameter.Ty.Size), Passed))
      How->IsArgument = true;
  }

  afterEntry(Current);

  uint32_t Watermark = Terms.watermark();
  auto End = static_cast<uint32_t>(Callee->Body.size());
  run(Current, 0, End);
  State.Path = Terms.either(State.Path, Current.Returned);
  if (auto Last = Current.Waiting.find(End); Last != Current.Waiting.end())
    State.Path = Terms.either(State.Path, Last->second);
  for (Object *Local : Current.Locals)
    if (Local)
      Local->Held->Expired = Terms.always();
  if (Current.Result.Sym)
    Current.Result.Sym = Terms.under(Current.Result.Sym, State.Path);
  beforeExit(Current, Watermark);
  return Current.Result;
}

} // namespace ttidy::analysis
