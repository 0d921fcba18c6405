// Calls: to a model, into a body, or past code that we don't have.
#include "checker/analysis/Interpreter.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/Support/SaveAndRestore.h"

namespace ttidy::analysis {
namespace {

constexpr unsigned MostTestsKept = 10;

/// A const method that takes nothing and returns a scalar.
bool isGetter(const ir::Function &Callee,
              llvm::ArrayRef<ir::Argument> Arguments) {
  return !Callee.Class.empty() && Arguments.size() == 1 &&
         Arguments[0].PointsToConst && Callee.Result.Kind != ir::TypeKind::Void;
}

/// Whether a function that we don't have looks like arithmetic: it returns a
/// real or fills in the caller's reals, and is handed no other memory.
bool onlyComputes(Machine &State, const ir::Function &Callee,
                  llvm::ArrayRef<Value> Values,
                  llvm::ArrayRef<ir::Argument> Arguments) {
  bool GivesReals =
      Callee.Result.ElementKind == ir::TypeKind::Float && !Arguments.empty();
  for (auto [Passed, Argument] : llvm::zip(Values, Arguments)) {
    if (Argument.Ty.Kind != ir::TypeKind::Pointer)
      continue;
    Object *Pointee = State.onlyTarget(Passed);
    if (!Pointee || Pointee->Kind != ObjectKind::Local)
      return false;
    GivesReals |= Argument.Pointee.ElementKind == ir::TypeKind::Float;
  }
  return GivesReals;
}

} // namespace

llvm::SmallVector<Value>
Interpreter::evaluateArguments(Frame &Current, const ir::Instruction &Step) {
  llvm::SmallVector<Value> Values;
  for (const ir::Argument &Argument : Step.Arguments)
    Values.push_back(evaluate(Current, Argument.Value, Argument.Ty));
  return Values;
}

Value Interpreter::addressOf(FunctionRef Function) {
  Object *&Known = Statics[Function.Item];
  if (!Known) {
    Known = State.Store.create(ObjectKind::Function, Terms.always());
    Known->Function = Function;
  }
  return {State.Store.addressOf(Known)};
}

Value Interpreter::call(Value Callee, llvm::ArrayRef<Value> Values,
                        ir::Type Result,
                        llvm::ArrayRef<ir::Argument> Arguments) {
  Condition Before = State.Path;
  Condition After = Terms.never();
  Value Merged;
  for (const Target &Each : State.targets(Callee)) {
    State.Path = Each.When;
    Value Returned;
    if (Each.In && Each.In->Kind == ObjectKind::Function) {
      Returned = call(Each.In->Function, Values, Result, Arguments);
    } else {
      if (!State.Running && !State.Here.Function->IsSystem)
        State.emit(State.Events.Gaps);
      Returned = callUnknown(Values, Arguments, Result);
    }
    if (Merged.Sym && Returned.Sym)
      Returned.Sym = Terms.select(Terms.given(Each.When, Before), Returned.Sym,
                                  Merged.Sym);
    Merged = Returned;
    After = Terms.either(After, State.Path);
  }
  State.Path = After;
  return Merged;
}

Value Interpreter::callUnknown(llvm::ArrayRef<Value> Values,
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
    State.handOver(Passed, Size ? static_cast<int64_t>(Size) : ToTheEnd,
                   IsClass || Argument.PointsToConst ? Reach::Reads : How);
  }
  return State.unknownFrom(Values, Result);
}

Value Interpreter::callModel(const Model &Entry, FunctionRef Callee,
                             llvm::ArrayRef<Value> Values, ir::Type Result,
                             llvm::ArrayRef<ir::Argument> Arguments) {
  Call Modelled{*this, State, *Callee.Item, Values, Arguments, {}, Result};
  if (Callee->Result.Kind == ir::TypeKind::Aggregate && !Values.empty()) {
    Modelled.ResultAddress = Values.front();
    Modelled.ResultType = Callee->Result;
    Modelled.Values = Values.drop_front();
    Modelled.Arguments = Arguments.drop_front(Arguments.empty() ? 0 : 1);
  }
  Value Returned = Entry.Run(Modelled);
  return Returned.Sym ? Returned : Value{Terms.constant(0)};
}

Value Interpreter::call(FunctionRef Callee, llvm::ArrayRef<Value> Values,
                        ir::Type Result,
                        llvm::ArrayRef<ir::Argument> Arguments) {
  if (State.Running && Callee->DeviceVersion != ir::NoIndex)
    Callee = {Callee.Unit, &Callee.Unit->Functions[Callee->DeviceVersion]};
  if (const Model *Entry = Code.modelOf(*Callee.Item))
    return callModel(*Entry, Callee, Values, Result, Arguments);
  if (!Callee->HasBody && isGetter(*Callee.Item, Arguments))
    return State.recall(Values[0], Callee->Symbol, {},
                        [&] { return callUnknown(Values, Arguments, Result); });
  if (!Callee->HasBody) {
    if ((!Callee->IsSystem || Callee->IsStandIn) && !State.Running) {
      Recorded.handOver(Values);
      State.emit(State.Events.Gaps).OnlyComputes =
          onlyComputes(State, *Callee.Item, Values, Arguments);
    }
    return callUnknown(Values, Arguments, Result);
  }
  return enterOrSkip(Callee, Values, Result, Arguments);
}

// What a helper's inner tests decided is of no use to its caller, and would
// weigh on every later condition.
void Interpreter::untangle(Frame &Finished, uint32_t Watermark) {
  if (!State.Path->isFalse() && State.Path != Finished.Entered &&
      Terms.given(State.Path, Finished.Entered)->Tests > MostTestsKept)
    State.Path = Finished.Entered;
  Term Result = Finished.Result.Sym;
  if (!Result || State.Running || isPointerLike(Result))
    return;
  const Atom *Select = Result->asAtom(AtomKind::Select);
  if ((Select && Select->When->Tests > MostTestsKept) ||
      (Result->has(Lost) && Result->NewestSymbol > Watermark))
    Finished.Result = {
        Terms.symbol(Foreign, Terms.bounds(Result), Result->IsReal)};
}

// A function that ends in `exit` may have been sent there by a value that we
// got wrong, so it rules nothing out.
void Interpreter::noteRuledOutCalls(const Frame &Finished) {
  if (!State.Events.IsWholeProgram || State.Path->isFalse())
    return;
  for (auto [Begin, End] : Finished.Bypassed)
    for (FunctionRef Callee :
         program().calleesOf(Finished.Function, Begin, End))
      RuledOut.insert({Callee.Unit, Callee.Item});
}

Value Interpreter::enter(FunctionRef Callee, llvm::ArrayRef<Value> Values) {
  Visited.insert({Callee.Unit, Callee.Item});
  Frame Current{Callee, State.Here.At ? State.site() : nullptr, ++NextFrame,
                State.Path};
  Stack.push_back(&Current);
  llvm::scope_exit Leave([&] { Stack.pop_back(); });
  llvm::SaveAndRestore Where(State.Here);
  Current.Returned = Terms.never();
  // After the registers come the addresses of the classes passed by value.
  Current.Registers.resize(Callee->RegisterCount + Callee->Parameters.size());
  Current.Locals.resize(Callee->Locals.size());
  if (Callee->Body.empty())
    return {};
  State.Here = {Callee, &Callee->Body.front(), Current.Caller};
  if (Callee->HasErrors)
    State.emit(State.Events.Gaps);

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
    if (State.Running)
      State.Running->HasRestrict |= Parameter.IsRestrict;
    else if (Parameter.Ty.Kind == ir::TypeKind::Pointer)
      State.LatestParameters[&Parameter] = Local;
    if (const Assignment *How =
            State.store({State.Path, Local, Terms.constant(0)},
                        static_cast<int64_t>(Parameter.Ty.Size), Passed))
      How->IsArgument = true;
  }

  uint32_t Watermark = Terms.watermark();
  bool HasFullBudget = hasSpentLessThan(4);
  auto End = static_cast<uint32_t>(Callee->Body.size());
  run(Current, 0, End);
  // What the budget cut short gets a run of its own, if that would get further.
  if (!State.Events.IsComplete && !HasFullBudget &&
      Code.of(Callee).UsesTextures)
    Visited.erase({Callee.Unit, Callee.Item});
  State.Path = Terms.either(State.Path, Current.Returned);
  if (auto Last = Current.Waiting.find(End); Last != Current.Waiting.end())
    State.Path = Terms.either(State.Path, Last->second);
  for (Object *Local : Current.Locals)
    if (Local)
      Local->Expired = Terms.always();
  // Code that didn't compile may have lost the statement that mattered.
  if (Callee->HasErrors)
    State.emit(State.Events.Gaps);
  if (Current.Result.Sym)
    Current.Result.Sym = Terms.under(Current.Result.Sym, State.Path);
  if (Code.of(Callee).UsesDevice)
    noteRuledOutCalls(Current);
  else
    untangle(Current, Watermark);
  return Current.Result;
}

void Interpreter::callBlindly(Value Callee) {
  if (Object *Only = State.onlyTarget(Callee);
      Only && Only->Kind == ObjectKind::Function)
    call(Only->Function, unknownArguments(Only->Function), {}, {});
}

void Interpreter::allowForCallsOf(Value Callee) {
  if (Object *Only = State.onlyTarget(Callee);
      Only && Only->Kind == ObjectKind::Function)
    forgetChangedGlobals(Only->Function, Reach::WritesNumbers, Input);
}

} // namespace ttidy::analysis
