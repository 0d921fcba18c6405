// What the host adds to the execution of instructions and calls.
#include "checker/exec/HostInterpreter.h"
#include "checker/exec/HostLoop.h"

namespace ttidy::analysis {
namespace {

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

/// An undeclared name in capitals is a macro, which can name any variable.
bool mayBeMacro(const ir::Function &Callee) {
  return Callee.IsStandIn &&
         llvm::StringRef(Callee.Name).upper() == Callee.Name;
}

/// What the user calls the place that a store writes. A declaration's has no
/// spelling.
llvm::StringRef targetName(const Site &Store) {
  ir::Operand Address = Store.At->Operands[0];
  if (Address.Kind == ir::OperandKind::Local)
    if (const ir::Local &Variable = Store.Function->Locals[Address.Index];
        Variable.Ty.Kind != ir::TypeKind::Aggregate)
      return Variable.Name;
  return Store.text(Store.At->Spelling);
}

/// Memory or a texture that a helper returns goes by the caller's name for it.
void renameReturned(Value Stored, const Site &Store) {
  const Atom *Address = Stored.Sym->asAtom(AtomKind::Address);
  const Provenance *From = Stored.From;
  if (!Address || !From || !From->isLoad() || !From->Holder->Variable ||
      !From->Holder->Held->Expired->isTrue())
    return;
  if (llvm::StringRef Name = targetName(Store);
      !Name.empty() && Address->Target->Name == From->spelling())
    Address->Target->Name = Name;
}

/// Globals are initialized when they are first touched, which may be late.
bool isInitial(const Assignment &Store) {
  const ir::Module &Unit = *Store.Where->Function.Unit;
  ir::Operand Address = Store.Where->At->Operands.empty()
                            ? ir::Operand()
                            : Store.Where->At->Operands[0];
  return Address.Kind == ir::OperandKind::Global &&
         Unit.Globals[Address.Index].Initializer ==
             Store.Where->Function.Item - Unit.Functions.data();
}

/// Whether \p Tested was read from memory that \p Unseen may have changed.
bool mayBeOutdated(Value Tested, const Gap &Unseen) {
  llvm::SmallSetVector<const Provenance *, 8> Steps;
  Steps.insert(Tested.From);
  for (size_t Next = 0; Next < Steps.size(); ++Next) {
    const Provenance *Step = Steps[Next];
    if (!Step)
      continue;
    if (!Step->isLoad()) {
      Steps.insert(Step->Left.From);
      Steps.insert(Step->Right.From);
      continue;
    }
    if (Step->Holder->EscapedAt && Step->Holder->EscapedAt < Unseen.Time &&
        (!Step->Source || Step->Source->Time < Unseen.Time ||
         isInitial(*Step->Source)))
      return true;
    Steps.insert(Step->previous());
  }
  return false;
}

} // namespace

void HostInterpreter::afterMissingCode(const ir::Function *Callee,
                                       llvm::ArrayRef<Value> Values,
                                       llvm::ArrayRef<ir::Argument> Arguments) {
  // NOLINTNEXTLINE(modernize-loop-convert): a callback may add a library.
  for (size_t Next = 0; Next < Shared.Libraries.size(); ++Next)
    Shared.Libraries[Next]->afterMissingCode(Values);
  // Programs often leave the choice of a device to a helper.
  if (!State.HasChosenDevice && State.Device->isConstant())
    State.Device = Terms.symbol(Input, Interval::atLeast(0));
  Gap &Unseen = State.emitGap();
  Unseen.OnlyComputes =
      Callee && onlyComputes(State, *Callee, Values, Arguments);
  // A pointer that we lost may lead to any function of ours.
  Unseen.ReachesAll = !Callee || mayBeMacro(*Callee);
  for (Value Passed : Values)
    if (const Object *Only =
            isPointerLike(Passed.Sym) ? State.onlyTarget(Passed) : nullptr;
        Only && Only->Kind == ObjectKind::Function)
      escapeGlobalsOf(Only->Function);
  Unseen.Time = State.stamp().Time;
  LastMissingCode = &Unseen;
}

void HostInterpreter::noteTableAccess(Frame &Current,
                                      const ir::Instruction &Step, Value Item) {
  if (Loops.empty() || Step.Operands[0].Kind != ir::OperandKind::Register ||
      !isPointerLike(Item.Sym))
    return;
  Value Address = evaluate(Current, Step.Operands[0], PointerType);
  for (HostLoop *Each : Loops)
    Each->notePointerAt(Address);
}

Value HostInterpreter::load(Frame &Current, const ir::Instruction &Step) {
  Value Loaded = Executor::load(Current, Step);
  if (Step.Operands.size() > 1 && Loaded.Sym->has(AnyUnknown) &&
      Step.Operands[1].Kind == ir::OperandKind::Integer)
    return evaluate(Current, Step.Operands[1]);
  // A caller's object has the one version of a method that there is.
  if (Step.Operands.size() > 1 && Loaded.Sym->has(AnyUnknown))
    if (FunctionRef Method = Code.onlyVersionOf(
            Code.function(*Current.Function.Unit, Step.Operands[1].Index)))
      return addressOf(Method);
  noteTableAccess(Current, Step, Loaded);
  return Loaded;
}

void HostInterpreter::store(Frame &Current, const ir::Instruction &Step,
                            Value Stored) {
  if (!Current.Function->IsSystem)
    renameReturned(Stored, State.Here);
  noteTableAccess(Current, Step, Stored);
  Executor::store(Current, Step, Stored);
}

void HostInterpreter::beforeBranch(Frame &Current, const ir::Instruction &Step,
                                   Value Tested, Condition &Taken) {
  if (Taken->Variable || Current.Function->IsSystem)
    return;
  if (!Loops.empty() && !Step.IsLoopTest)
    Loops.back()->branches().note(State.Here, Taken->isTrue(), Tested);
  if (!LastMissingCode ||
      !Code.effectsOf(Current.Function).has(Effects::ReadsCached))
    return;
  auto [Begin, End] = otherArm(*Current.Function.Item, Step, Taken->isTrue());
  if (mayBeOutdated(Tested, *LastMissingCode))
    State.Events.Doubtful.push_back(
        {Current.Function, Begin, End, LastMissingCode->Why});
}

// Code that didn't compile may have lost the statement that mattered.
void HostInterpreter::noteBrokenCode(FunctionRef Function) {
  if (Function->HasErrors)
    State.emitTotalGap(UnknownReason::BrokenCode).MayHideTextureCode =
        Code.effectsOf(Function).has(Effects::UsesTextures);
}

static size_t countDeviceEvents(const Trace &Log) {
  return Log.Launches.size() + Log.Bindings.size() + Log.Releases.size() +
         Log.Orderings.size() + Log.AllocationTargets.size() +
         Log.Descriptions.size();
}

void HostInterpreter::afterEntry(Frame &Current) {
  Current.EventsBefore = countDeviceEvents(State.Events);
  noteBrokenCode(Current.Function);
}

// A function that ends in `exit` may have been sent there by a value that we
// got wrong, so it rules nothing out.
void HostInterpreter::noteBypassed(const Frame &Finished) {
  if (State.Path->isFalse())
    return;
  for (auto [Begin, End] : Finished.Bypassed)
    if (KnownBypassed.insert({&Finished.Function->Body[Begin], End}).second)
      State.Events.Bypassed.push_back({Finished.Function, Begin, End});
}

void HostInterpreter::widenResult(Frame &Finished, uint32_t Watermark) {
  Term Result = Finished.Result.Sym;
  // A getter made no tests of its own, and may hand out a handle.
  if (!Result || isPointerLike(Result) ||
      llvm::none_of(Finished.Function->Body, [](const ir::Instruction &Step) {
        return Step.Code == ir::Opcode::Branch || Step.Code == ir::Opcode::Call;
      }))
    return;
  const Atom *Select = Result->asAtom(AtomKind::Select);
  if ((Select && Select->When->Tests > limit::ResultTests) ||
      (Result->has(Lost) && Result->NewestSymbol > Watermark)) {
    auto Blame = State.blame(UnknownReason::HitLimit, Limit::ResultTests);
    Finished.Result = {
        Terms.symbol(Foreign, Terms.bounds(Result), Result->IsReal)};
  }
}

void HostInterpreter::beforeExit(Frame &Finished, uint32_t Watermark) {
  FunctionRef Function = Finished.Function;
  const Effects &Does = Code.effectsOf(Function);
  if (std::optional<Limit> Reached = Shared.Work.reached()) {
    // All frames that the limit cuts short blame the place where it was hit.
    auto Blame = State.blame(UnknownReason::HitLimit, *Reached);
    if (!StoppedAt) {
      StoppedAt = State.doubt();
      if (Shared.Work.entryLimit())
        State.noteLimit();
    }
    if (Does.has(Effects::UsesDevice))
      State.Events.Abandoned.push_back(
          {Function, Finished.Unfinished, ir::NoIndex, *StoppedAt});
    State.Path = Terms.never();
    return;
  }
  noteBrokenCode(Function);
  if (Does.has(Effects::UsesDevice)) {
    noteBypassed(Finished);
    if (Finished.EventsBefore == countDeviceEvents(State.Events) &&
        !Does.has(Effects::UsesTextures))
      widenPath(Finished);
    return;
  }
  widenPath(Finished);
  widenResult(Finished, Watermark);
}

} // namespace ttidy::analysis
